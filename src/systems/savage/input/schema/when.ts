import { z } from "zod";
import { requireName } from "../../../../common/names.js";
import { flag, label, optionalKeys, parsed, setOf } from "../../../../common/shapes.js";
import { parseComparison } from "../../effects/condition.js";
import { ATTACK_KINDS } from "../../model/attack-kinds.js";
import { STATES, type StateName } from "../../model/flags.js";
import type { FighterWhen } from "../../model/when.js";
import { type Comparison, QUANTITIES, SITUATION, type When } from "../../model/when.js";
import { mapOf } from "./map-of.js";

const MAX_TAGS = 30;
const NOT = /^not[\s-]+/i;

/** The keys of a condition that need an attack to be under way. */
export const ABOUT_ATTACK = ["attack", "weaponTags"] as const;

const inLowerCase = (name: string): string => name.trim().toLowerCase().replace(/\s+/g, " ");

/** A tag, a state or a counter. Its case and spacing do not matter. */
export const word = label.transform(inLowerCase).pipe(label as z.ZodType<string, string>);

export const tags = setOf(word, MAX_TAGS);

const comparison = parsed((typed): Comparison => {
  const written = String(typed).trim();
  const { min, max } = parseComparison(written);
  return min === max ? min : written;
});

const attackKind = parsed((typed) => {
  const text = String(typed).trim();
  const kind = requireName(text.replace(NOT, ""), ATTACK_KINDS, "kind of attack");
  return NOT.test(text) ? (`not ${kind}` as const) : kind;
});

const ofFighter = {
  ...optionalKeys(Object.keys(STATES) as StateName[], flag),
  ...optionalKeys(QUANTITIES, comparison),
  wildCard: flag.optional(),
  berserk: flag.optional(),
  states: tags.optional(),
  counters: mapOf(word, comparison, MAX_TAGS, `A condition is limited to ${MAX_TAGS} counters.`).optional(),
  tags: tags.optional(),
};

export const fighterWhen: z.ZodType<FighterWhen> = z.strictObject(ofFighter);

export const when: z.ZodType<When> = z.strictObject({
  ...ofFighter,
  ...optionalKeys(SITUATION, comparison),
  attack: setOf(attackKind, ATTACK_KINDS.length).optional(),
  weaponTags: tags.optional(),
  raise: flag.optional(),
  target: fighterWhen.optional(),
});
