import { z } from "zod";
import { optionalRules } from "../../common/rule-hints.js";
import { flag, label, oneOf, optionalKeys, parsed, whole } from "../../common/shapes.js";
import { FIGHT_SHAPE, TACTICS_SHAPE } from "../skirmish/shapes.js";
import type { System } from "../system.js";
import { ARMORS, BLOW_TYPES, SHIELD_PARRIES, type ShieldName } from "./armor.js";
import { parseCode, parsePenalty, writeCode, writePenalty } from "./code.js";
import { MOST_CRITICAL_DICE } from "./rules.js";
import type { Character } from "./setup.js";

const code = parsed((typed) => writeCode(parseCode(String(typed))));

const shield = z.preprocess(
  (typed) => (typeof typed === "string" ? typed.replace(/\s*shield$/i, "") : typed),
  oneOf(Object.keys(SHIELD_PARRIES) as ShieldName[], "shield"),
);

const character: z.ZodType<Character> = z.strictObject({
  dexterity: code,
  constitution: code,
  hitPoints: whole(1, 10_000),
  skills: z.record(label as z.ZodType<string, string>, code),
  weapon: z.strictObject({
    name: label.default("weapon"),
    damage: code,
    type: oneOf(BLOW_TYPES, "type of blow"),
    twoHanded: flag.default(false),
    skill: label.optional(),
  }),
  armor: oneOf(ARMORS, "armour").default("none"),
  dexPenalty: parsed((typed) => writePenalty(parsePenalty(String(typed)))).optional(),
  shield: shield.default("none"),
  freeActions: whole(0, 100).default(1),
  tactics: z.strictObject(TACTICS_SHAPE).prefault({}),
});

const rules = z.strictObject({
  criticalDice: whole(0, MOST_CRITICAL_DICE).optional(),
  armorTurnsGlancing: flag.optional(),
  ...optionalKeys(["pickUpTurns", "regripTurns"], whole(0, 100)),
});

export const shapes: System["shapes"] = {
  rules: optionalRules(rules, "wilddie rules d6"),
  character,
  member: {},
  side: {},
  fight: FIGHT_SHAPE,
};
