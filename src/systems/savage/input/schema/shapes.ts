import { z } from "zod";
import { holdingRules } from "../../../../common/rule-hints.js";
import { flag, oneOf, optionalKeys, orBare, parsed, slashed, whole } from "../../../../common/shapes.js";
import type { System } from "../../../system.js";
import { COVERS, LIGHTS, POSTURES } from "../../model/setup.js";
import { parseRest, writeRest } from "../../rules/rests.js";
import { PRESETS } from "../../rules/rule.js";
import { RULE_LIST, RULE_NAMES, RULES, type RuleName } from "../../rules/rules.js";
import { BOOK_SHAPE } from "./book.js";
import { bennies, character } from "./character.js";
import { effects } from "./effect.js";
import { style, tactics } from "./tactics.js";
import { MAX_INCHES } from "./weapon.js";

const preset = oneOf(PRESETS, "preset");

const override = (name: RuleName): z.ZodType => slashed<unknown>(RULES[name].parse).optional();

const houseRules = z.strictObject({
  preset: preset.default("reference"),
  ...Object.fromEntries(RULE_NAMES.map((name) => [name, override(name)])),
});

const ruleKeys = { ...RULE_LIST, names: Object.keys(houseRules.shape) };

const rules = holdingRules(orBare("preset", preset, holdingRules(houseRules, ruleKeys)).prefault({}), ruleKeys);

const circumstances = {
  cover: oneOf(["none", ...COVERS], "cover").optional(),
  light: oneOf(["bright", ...LIGHTS], "light").optional(),
  posture: oneOf(POSTURES, "posture").optional(),
  speed: whole(0, MAX_INCHES).optional(),
  ...optionalKeys(["difficultGround", "unstable", "unseen", "weaponReady"], flag),
};

const opening = optionalKeys(["surprised", "drop"], flag);

const field = { ...circumstances, distance: whole(0, MAX_INCHES).optional(), spacing: whole(1, 100).optional() };

export const shapes: System["shapes"] = {
  rules,
  character,
  member: {
    ...circumstances,
    ...opening,
    ...optionalKeys(["wounds", "fatigue"], whole(0, 20)),
    behind: whole(0, MAX_INCHES).optional(),
  },
  side: {
    ...circumstances,
    ...opening,
    bennies: bennies.optional(),
    effects: effects.optional(),
    tactics: tactics.optional(),
  },
  fight: {
    ...BOOK_SHAPE,
    ...circumstances,
    tactics: style.optional(),
    distance: field.distance,
    spacing: field.spacing,
    aftermath: z.strictObject({ aid: oneOf(["allies", "none"], "kind of aid").default("allies") }).prefault({}),
    maxRounds: override("maxRounds"),
    maxAttackers: override("maxAttackers"),
  },
  encounter: {
    fight: { rest: parsed((typed) => writeRest(parseRest(typed))).optional(), ...field },
    party: { ...circumstances, ...opening },
  },
};
