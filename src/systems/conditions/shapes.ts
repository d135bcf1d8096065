import { z } from "zod";
import { grouped } from "../../common/format.js";
import { InputError } from "../../common/input-error.js";
import { LIMITS } from "../../common/limits.js";
import { findName, requireName } from "../../common/names.js";
import { optionalRules } from "../../common/rule-hints.js";
import { flag, label, listOf, oneOf, optionalKeys, orBare, parsed, settled, whole } from "../../common/shapes.js";
import { practicalBounds } from "../../dice/bounds.js";
import { isTooMuchWork } from "../../dice/exact.js";
import { parseDice } from "../../dice/notation.js";
import { FIGHT_SHAPE, TACTICS_SHAPE } from "../skirmish/shapes.js";
import type { System } from "../system.js";
import { parseBehaviour, parseRowNumber } from "./confusion.js";
import {
  type Affliction,
  type Attack,
  type Character,
  CONDITIONS,
  DEFENCES,
  FINAL,
  MOBILITY_SKILLS,
  STACKING,
} from "./setup.js";

const MOST_ITEMS = 20;
const LARGEST_ROLL = 1_000;

const diceFrom = (least: number, most: number): z.ZodType<string> =>
  parsed((typed) => {
    const expression = parseDice(String(typed));
    const { min, max } = practicalBounds(expression);
    if (min < least || max > most)
      throw new InputError(`Expected dice that give from ${grouped(least)} to ${grouped(most)}.`);
    if (isTooMuchWork(expression))
      throw new InputError(`A fight needs the exact odds of its dice, and "${typed}" is too much work.`);
    return String(typed).toLowerCase().replace(/\s/g, "");
  });

const dice = diceFrom(-LARGEST_ROLL, LARGEST_ROLL);

const condition = parsed((typed) => {
  if (findName(String(typed), ["tired"]))
    throw new InputError("The text names Tired but gives it no rule, so it cannot be simulated.");
  return requireName(String(typed), CONDITIONS, "condition");
}).meta({ only: { enum: CONDITIONS } });

const isAmong = (names: readonly string[], name: string): boolean => names.includes(name);

const affliction = settled<Affliction, Affliction>(
  orBare(
    "condition",
    condition,
    z.strictObject({ condition, ...optionalKeys(["rounds", "seconds"], diceFrom(1, LIMITS.rounds)) }),
  ),
  (given, object) => {
    const { condition, rounds, seconds } = given;
    if (condition === "stunned" && (!seconds || rounds))
      object([], 'Stunned lasts for "seconds", and takes no "rounds".');
    if (condition !== "stunned" && seconds) object(["seconds"], 'Only Stunned lasts for "seconds". Give "rounds".');
    if (rounds && isAmong([...STACKING, ...FINAL], condition))
      object(["rounds"], `"${condition}" lasts for the whole fight.`);
    return given;
  },
);

const conditions = listOf(
  settled(affliction, (given, object) => {
    if (isAmong(FINAL, given.condition)) object([], `A fighter who starts "${given.condition}" is not in the fight.`);
    return given;
  }),
  MOST_ITEMS,
);

const skilledRoll = { roll: dice, skill: oneOf(MOBILITY_SKILLS, "skill that mobility bears on").optional() };

const attack = settled<Attack, Attack>(
  z.strictObject({
    name: label.default("attack"),
    ...skilledRoll,
    seconds: whole(1, 6).default(4),
    ...optionalKeys(["damage", "morale"], dice),
    inflict: affliction.optional(),
    uses: whole(1, 10_000).optional(),
    ...optionalKeys(["ranged", "light", "combo"], flag),
  }),
  (given, object) => {
    if (!(given.damage || given.morale || given.inflict))
      object([], 'An attack needs "damage", "morale" or "inflict".');
    return given;
  },
);

const character: z.ZodType<Character> = z.strictObject({
  toughness: whole(1, 1_000),
  will: whole(1, 1_000),
  endurance: whole(-20, 100).default(0),
  perception: whole(-20, 100).default(0),
  speed: whole(0, 100).default(6),
  attacks: listOf(attack, MOST_ITEMS),
  defences: z.strictObject(optionalKeys(DEFENCES, orBare("roll", dice, z.strictObject(skilledRoll)))).prefault({}),
  conditions: conditions.prefault([]),
  tactics: z.strictObject({ ...TACTICS_SHAPE, finish: flag.default(false) }).prefault({}),
});

const rules = z.strictObject({
  undefended: whole(-LARGEST_ROLL, LARGEST_ROLL).optional(),
  fleeDistance: whole(1, 10_000).optional(),
  noise: whole(-100, 100).optional(),
  confusionTable: z.record(parsed(parseRowNumber) as z.ZodType<string, string>, parsed(parseBehaviour)).optional(),
});

export const shapes: System["shapes"] = {
  rules: optionalRules(rules, "wilddie rules conditions"),
  character,
  member: { conditions: conditions.optional() },
  side: {},
  fight: FIGHT_SHAPE,
};
