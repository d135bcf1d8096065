import { z } from "zod";
import { capitalised } from "../../../../common/format.js";
import { InputError } from "../../../../common/input-error.js";
import {
  flag,
  label,
  listOf,
  oneOf,
  optionalKeys,
  orBare,
  parsed,
  setOf,
  settled,
  slashed,
  text,
  whole,
} from "../../../../common/shapes.js";
import { parseWhole } from "../../../../common/typed-values.js";
import { DELUXE_POWERS } from "../../catalog/deluxe-powers.js";
import type { WrittenPower } from "../../catalog/entries.js";
import { SWADE_POWERS } from "../../catalog/swade-powers.js";
import { CURABLE, INFLICTIONS } from "../../model/effect.js";
import { DEEDS } from "../../model/power.js";
import { TEMPLATES } from "../../model/setup.js";
import { parseDamage, writeDamage } from "../../rules/damage.js";
import { duration, effects, plainDice } from "./effect.js";
import { checkInState } from "./effect-checks.js";
import { mapOf } from "./map-of.js";
import { trait } from "./traits.js";
import { MAX_INCHES, parseRangeBands } from "./weapon.js";
import { fighterWhen, tags, word } from "./when.js";

const MAX_POWERS = 50;
const MAX_COST = 100;
const MAX_OPTIONS = 30;
export const MAX_TARGETS = 100;

const range = slashed((typed) => {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/\s*[x×*]\s*/, " x")
    .replace(/["”″]$/, "");
  if (text.includes("/")) return parseRangeBands(text);
  if (/^\d+$/.test(text)) return String(parseWhole(text, 1, MAX_INCHES));
  if (/^(self|touch|(smarts|spirit)( x[1-9])?)$/.test(text)) return text;
  throw new InputError(`Expected self, touch, smarts, "smarts x2", inches, or bands such as 12/24/48, not "${typed}".`);
});

const damage = parsed((typed) => {
  const read = parseDamage(String(typed));
  const [added] = read.attributes.map(capitalised);
  if (added) throw new InputError(`A power adds no ${added}. Expected damage such as 2d6, not "${typed}".`);
  return writeDamage(read);
});

const lastingEffects = settled(effects, (list, object) => {
  for (const [i, effect] of list.entries()) {
    checkInState(effect, (path, message) => object([i, ...path], message));
    if (effect.with) object([i, "with"], 'Anyone may be under a power, so its effects take no "with".');
  }
  return list;
});

const inflictions = setOf(oneOf(INFLICTIONS, "state"), INFLICTIONS.length);

/** The keys that may differ on a raise. */
const OF_A_RESULT = {
  damage: damage.optional(),
  resistBy: whole(-20, 20).optional(),
  ...optionalKeys(["inflicts", "regardless"], inflictions),
  tires: flag.optional(),
  by: whole(0, 100).optional(),
  effects: lastingEffects.optional(),
  edge: label.optional(),
  lasts: duration.optional(),
};

const LAYER = {
  cost: whole(0, MAX_COST).optional(),
  for: oneOf(["foe", "ally"], "kind of target").optional(),
  range: range.optional(),
  template: oneOf(
    TEMPLATES.filter((name) => name !== "strafe"),
    "template",
  ).optional(),
  ...optionalKeys(["deviates", "selective", "sure", "repeats", "anyAge", "opposed", "heavy"], flag),
  targets: whole(1, MAX_TARGETS).optional(),
  ...optionalKeys(["more", "upkeep"], whole(0, MAX_COST)),
  missiles: whole(1, 10).optional(),
  only: fighterWhen.optional(),
  resist: trait.optional(),
  ap: whole(0, 100).optional(),
  tags: tags.optional(),
  does: oneOf(
    DEEDS.filter((name) => name !== "summon"),
    "deed of a power",
  ).optional(),
  ends: setOf(oneOf(CURABLE, "state that can be ended"), CURABLE.length).optional(),
  shakeOff: setOf(trait, 5).optional(),
  ...OF_A_RESULT,
  raise: z.strictObject(OF_A_RESULT).optional(),
};

const named = <Value>(value: z.ZodType<Value>, what: string): z.ZodType<Record<string, Value>> =>
  mapOf(word, value, MAX_OPTIONS, `A power is limited to ${MAX_OPTIONS} ${what}.`);

const modifier = z.strictObject({
  ...LAYER,
  cost: whole(-MAX_COST, MAX_COST).optional(),
  moreDamage: plainDice.optional(),
  also: lastingEffects.optional(),
});

export const POWER_FIGURES = {
  base: label.meta({ examples: Object.keys({ ...SWADE_POWERS, ...DELUXE_POWERS }) }).optional(),
  ...LAYER,
  choices: named(z.strictObject(LAYER), "choices").optional(),
  separateChoices: flag.optional(),
  modifiers: named(modifier, "modifiers").optional(),
  omits: text.optional(),
};

export const powers: z.ZodType<WrittenPower[]> = listOf(
  orBare("base", label, z.strictObject({ name: label.optional(), ...POWER_FIGURES })),
  MAX_POWERS,
);
