import { expect, test } from "vitest";
import { askOdds } from "../../../src/study/odds/ask-odds.js";
import { ask, expectSimulationToAgree, near } from "./ask.js";

test("a modifier's die aces", () => {
  // An Extra's d4 and a d4 fall short of 7 only with two faces of 1 to 3, or a 1 beside an ace and a 1.
  const short = 9 / 16 + 2 * (1 / 4) * (1 / 16);
  expect(ask("trait", { die: "d4", extra: true, tn: 7, mod: "d4" }).success).toBeCloseTo(1 - short, 10);
  expect(ask("trait", { die: "d4", extra: true, tn: 8, mod: "d4+1" }).success).toBeCloseTo(1 - short, 10);
});

test("it does not mend a critical failure", () => {
  expect(ask("trait", { die: "d8", mod: "d6+2" })).toMatchObject(near({ success: 47 / 48, criticalFailure: 1 / 48 }));
  expect(ask("hit", { die: "d8", parry: 4, mod: "d6+2" }).hit).toBeCloseTo(47 / 48, 10);
});

test("a die that is taken away is the mirror of an opposed roll", () => {
  // One acing d6 beats another as often as it loses, and they tie 5/36 + 5/36² + … = 1/7 of the time.
  expect(ask("trait", { die: "d6", extra: true, tn: 1, mod: "-d6" }).success).toBeCloseTo(3 / 7, 10);
});

test("it is kept for a reroll", () => {
  // An Extra's d6 fails 2/6 of the time after a 1 on the d4, and 1/6 after a 2.
  const fails = ((2 / 6) ** 2 + (1 / 6) ** 2) / 4;
  expect(ask("trait", { die: "d6", extra: true, mod: "d4", rerolls: 1 }).success).toBeCloseTo(1 - fails, 10);
});

test("numbers stay numbers in a list", () => {
  const { rows } = askOdds("trait", { die: "d8", mod: "0,+2,D6" });
  expect(rows.map(({ params }) => params.mod)).toEqual([0, 2, "d6"]);
  expect(rows.map(({ summary }) => summary.length)).toEqual([1, 1, 2]);
});

test.each(["2d6", "d1", "d100", "d6+d4", "d6+21", "d4..d8"])("%s is refused", (mod) =>
  expect(() => ask("trait", { die: "d8", mod })).toThrow(/Expected|sides|range/),
);

test.each([
  ["group", { mod: "-d4", extraEffort: true }],
  ["opposed", { targetDie: "d8", mod: "d6", targetMod: "-d4+1" }],
  ["cooperative", { tn: 9, mod: "d4", helperMod: "-d4" }],
  ["task", { mod: "d4-3", bennies: 1, helpers: 1 }],
  ["fear", { penalty: -2, mod: "d4-1" }],
  ["incapacitation", { mod: "d6", bennies: 1 }],
  ["healing", { mod: "-d4", rerolls: 1 }],
  ["natural-healing", { wounds: 2, mod: "d4" }],
  ["jump", { mod: "-d6" }],
  ["hit", { range: "long", rof: 3, mod: "d6", rerolls: 1 }],
  ["attack", { parry: 5, damage: "2d6", toughness: 5, mod: "-d4", extraEffort: true }],
  ["attacks-until", { parry: 8, damage: "2d8", toughness: 5, targetExtra: true, mod: "d6" }],
])("trials bear out %s %j", (name, given) => expectSimulationToAgree(name, { die: "d6", ...given }));
