import { z } from "zod";
import { attempting } from "../../../../common/input-error.js";
import { findName } from "../../../../common/names.js";
import {
  flag,
  label,
  listOf,
  oneOf,
  optionalKeys,
  orBare,
  setOf,
  settled,
  text,
  whole,
} from "../../../../common/shapes.js";
import { TALENT_KINDS } from "../../catalog/entries.js";
import { parseRequirement } from "../../catalog/requirement.js";
import { BERSERK, INFLICTIONS } from "../../model/effect.js";
import { STATES } from "../../model/flags.js";
import { splitNegated } from "../../model/when.js";
import { duration, effects } from "./effect.js";
import { checkInState } from "./effect-checks.js";
import { mapOf } from "./map-of.js";
import { POWER_FIGURES } from "./power.js";
import { plans } from "./tactics.js";
import { trait } from "./traits.js";
import { WEAPON_FIGURES, weapons } from "./weapon.js";
import { tags, word } from "./when.js";

function withEditions<Shape extends z.ZodRawShape>(shape: Shape) {
  const own = { description: text.optional(), ...shape };
  return z.strictObject({ ...own, deluxe: z.union([z.strictObject(own), oneOf(["none"], "value here")]).optional() });
}

/** A list, or one line with commas between, as a rulebook prints it. */
const requires = settled(listOf(text, 20), (lines, object) => {
  const all = lines.flatMap((line) => line.split(",").map((one) => one.trim())).filter(Boolean);
  for (const one of all) attempting(object)([], () => parseRequirement(one));
  return all;
});

const talent = withEditions({
  effects: effects.optional(),
  ...optionalKeys(["ranked", "numbered", "optional", "repeats"], flag),
  tags: tags.optional(),
  weapons: weapons.optional(),
  powers: setOf(label, 20).optional(),
  ...optionalKeys(["actions", "compels"], plans),
  requires: requires.optional(),
  replaces: setOf(label, 20).optional(),
  omits: text.optional(),
});

/** An entry that is only effects may be just the list of them, or just one. */
const talentOrEffects = z
  .preprocess(
    (given) => (Array.isArray(given) || "change" in Object(given) ? { effects: given } : (given ?? {})),
    talent,
  )
  .meta({ orList: "effects" });

const WORN = ["description", "deluxe", "armor", "minStrength", "effects", "tags", "omits"];

const item = settled(
  withEditions({ ...WEAPON_FIGURES, armor: whole(0, 100).optional(), omits: text.optional() }),
  (given, object) => {
    const stray = given.armor !== undefined && Object.keys(given).find((key) => !WORN.includes(key));
    if (stray) object([stray], `"${stray}" has no effect on armour.`);
    return given;
  },
);

const MAX_STATES = 100;

const stateName = settled(word, (name, object) => {
  if (findName(name, [...INFLICTIONS, ...Object.keys(STATES), BERSERK]))
    object([], `"${name}" is one of the rules' own states. Give yours another name.`);
  if (splitNegated([name])[1].length > 0) object([], 'The name of a state cannot begin with "not".');
  return name;
});

const state = settled(
  z.strictObject({
    description: text.optional(),
    effects: effects.optional(),
    lasts: duration.optional(),
    shakeOff: orBare("roll", trait, z.strictObject({ roll: trait, by: whole(-100, 100).optional() })).optional(),
  }),
  (given, object) => {
    for (const [i, effect] of (given.effects ?? []).entries()) {
      checkInState(effect, (path, message) => object(["effects", i, ...path], message));
      if (effect.with) object(["effects", i, "with"], 'Anyone may be in a state, so its effects take no "with".');
    }
    return given;
  },
);

/** The top-level keys that define home-made entries. */
export const BOOK_SHAPE = {
  ...optionalKeys(TALENT_KINDS, z.record(label as z.ZodType<string, string>, talentOrEffects)),
  gear: z.record(label as z.ZodType<string, string>, item).optional(),
  powers: z.record(label as z.ZodType<string, string>, withEditions(POWER_FIGURES)).optional(),
  states: mapOf(stateName, state, MAX_STATES, `A scenario is limited to ${MAX_STATES} states.`).optional(),
};
