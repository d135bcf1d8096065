import { describe, expect, test } from "vitest";
import { SAVAGE_QUESTIONS } from "../../../src/systems/savage/odds/questions.js";
import { expectSimulationToAgree } from "./ask.js";

const CASES = [
  [
    "attack",
    {
      die: "d8",
      damage: "2d8",
      parry: 5,
      toughness: 5,
      gangUp: 1,
      targetAllies: 1,
      rule: ["fanatics=on", "alliesCancelGangUp=on"],
    },
  ],
  ["trait", { die: "d8", tn: 6, rerolls: 2 }],
  ["trait", { die: "unskilled", extra: true, mod: 1, rerolls: 1 }],
  ["trait", { die: "d12+1", tn: 11, extraEffort: true, rule: ["extraEffort=on", "wildDie=d8"] }],
  ["opposed", { die: "d4", targetDie: "d6", mod: 1, targetExtra: true }],
  ["cooperative", { die: "d6", tn: 8, helperDie: "d4/d8/d12", helperExtra: true, rerolls: 1 }],
  ["group", { die: "d4", mod: -1 }],
  ["task", { die: "d8", successes: 5, rounds: 4, mod: -2, bennies: 3, helpers: 2, helperMod: -2 }],
  ["task", { die: "d6", successes: 3, rounds: 3, bennies: 2, extraEffort: true, rule: "extraEffort=on" }],
  ["fear", { die: "d4", penalty: -1, rerolls: 1 }],
  ["fear", { die: "d6", terror: true, penalty: -4, vigor: "d8" }],
  ["fear", { die: "d6", extra: true }],
  ["incapacitation", { die: "d8", aid: "d6", bennies: 2 }],
  ["incapacitation", { die: "d10", bleeding: true, mod: 2 }],
  ["incapacitation", { die: "d6", extra: true }],
  ["healing", { die: "d6", targetIncapacitated: true, rerolls: 2, withoutKit: true }],
  ["natural-healing", { die: "d8", wounds: 3, within: 20 }],
  ["natural-healing", { die: "d4", extra: true }],
  ["running", { die: "d10", difficultGround: true, atLeast: 6 }],
  ["jump", { die: "d4", rerolls: 1 }],
  ["hit", { die: "d8", parry: 6, wildAttack: true, gangUp: 2, wounds: 1, rerolls: 1 }],
  ["hit", { die: "d6", parry: 5, targetFullDefense: "d8", rule: "fullDefense=on", extra: true }],
  ["hit", { die: "d4", range: "medium", rof: 3, cover: "light", rerolls: 2 }],
  ["hit", { die: "d6", range: "short", rof: 4, extra: true }],
  ["hit", { die: "d10", range: "short", blind: true, targetStealth: "d6", aim: true }],
  ["hit", { die: "d6", range: "long", rof: 2, extraEffort: true, rule: "extraEffort=on" }],
  ["attack", { die: "d8", parry: 6, damage: "d8+d6", toughness: "8(2)", soak: "d8", ap: 1 }],
  ["attack", { die: "d8", range: "short", rof: 3, damage: "2d8", toughness: 6, soak: "d6", targetBennies: 2 }],
  ["attack", { die: "d6", parry: 5, damage: "2d6", toughness: 7, shaken: true, targetWounds: 2, soak: "d10" }],
  [
    "attack",
    {
      die: "d8",
      parry: 5,
      damage: "2d6",
      toughness: 9,
      drop: true,
      calledShot: "head",
      targetVigor: "d6",
      rule: "dropKnockout=on",
    },
  ],
  ["attack", { die: "d10", parry: 4, damage: "2d6", toughness: 8, disarm: true, targetStrength: "d8" }],
  ["attack", { die: "d8", parry: 5, damage: "2d4", toughness: 7, damageRerolls: 2, rule: "damageRerolls=on" }],
  ["attacks-until", { die: "d8", parry: 6, damage: "2d8", toughness: 7, soak: "d6", targetSpirit: "d6" }],
  ["attacks-until", { die: "d6", range: "short", damage: "2d6", toughness: 6, targetExtra: true, until: "wounded" }],
  ["cast", { die: "d8", power: "bolt", toughness: 6 }],
];

describe.each(["reference", "swade", "deluxe"])("trials bear out the exact odds in %s", (rules) => {
  test.each(CASES)("%s %j", (name, given) => expectSimulationToAgree(name, { ...given, rules }));
});

test("every question is among them", () => {
  expect(new Set(CASES.map(([name]) => name))).toEqual(new Set(SAVAGE_QUESTIONS.map(({ name }) => name)));
});
