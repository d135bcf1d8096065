import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { InputError } from "../../../../common/input-error.js";
import { findName } from "../../../../common/names.js";
import { label, parsed, settled } from "../../../../common/shapes.js";
import { ATTRIBUTES, type Attribute, isAttribute, parseTraitDie, SKILLS, writeTraitDie } from "../../rules/traits.js";
import { mapOf } from "./map-of.js";

const MAX_SKILLS = 100;

export const TRAITS: readonly string[] = [...ATTRIBUTES, ...SKILLS.keys()];

export const traitDie = parsed((typed) => writeTraitDie(parseTraitDie(String(typed)))).meta({
  only: {
    type: "string",
    pattern: "^ *(1?[dD](4|6|8|10|12)( *[+-] *[0-9]+)?|unskilled) *$",
    examples: ["d4", "d6", "d8", "d10", "d12"],
  },
});

/** Stricter than a suggestion, which would take Boating for Shooting and Piloting for Fighting. */
const isNearMiss = (typed: string, known: string): boolean =>
  distance(typed, known) <= (typed.length > 4 ? 2 : 1) || typed.slice(0, 5) === known.slice(0, 5);

/** One of the known names, or else a skill of the designer's own, in lower case. A likely slip is refused. */
export function parseTrait(typed: string, known: readonly string[] = TRAITS): string {
  const name = findName(typed, known);
  if (name) return name;
  const own = typed.trim().toLowerCase();
  const meant = known.find((one) => isNearMiss(own, one));
  if (meant) throw new InputError(`"${typed}" is not a known Trait. Did you mean "${meant}"?`);
  if (own in Object.prototype) throw new InputError(`"${typed}" cannot be the name of a skill.`);
  return own;
}

export const trait = label.pipe(parsed((typed) => parseTrait(String(typed))) as z.ZodType<string, string>);

const skillName = settled(trait, (name, object) => {
  if (isAttribute(name)) object([], `"${name}" belongs under "attributes".`);
  return name;
});

export const attributes = z.strictObject(
  Object.fromEntries(ATTRIBUTES.map((name) => [name, traitDie.default("d6")])),
) as z.ZodType as z.ZodType<Record<Attribute, string>>;

export const skills = mapOf(skillName, traitDie, MAX_SKILLS, `A character is limited to ${MAX_SKILLS} skills.`).meta({
  knownKeys: [...SKILLS.keys()],
});
