import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { afterAll, beforeAll, expect, test } from "vitest";
import { distributionOf } from "../../src/dice/exact.js";
import { parseDice } from "../../src/dice/notation.js";
import { expectSameShape } from "./fit.js";

const { engines, generator } = NumberGenerator;
const usual = generator.engine;

beforeAll(() => {
  generator.engine = engines.MersenneTwister19937.seed(1);
});

afterAll(() => {
  generator.engine = usual;
});

// Each row is our spelling, and rpg-dice-roller's where that differs. It explodes before it rerolls, so no row does both.
test.each([
  ["4d6k3"],
  ["2d20kl", "2d20kl1"],
  ["4d6d1"],
  ["5d8dh2"],
  ["5d6dl1dh1"],
  ["4dF+2"],
  ["d%"],
  ["2d6ro<=2", "2d6ro<=2"],
  ["4d6rr1k3", "4d6r=1k3"],
  ["3d10!>=9"],
  ["2d6!=1"],
  ["7d10!k3", "7d10!!k3"],
  ["8d10cs>=7", "8d10>=7"],
  ["5d10cs>=6df=1", "5d10>=6f=1"],
  ["6d10!>=9cs>=8", "6d10!>=9>=8"],
  ["5d6!!cs>=9", "5d6!!=6>=9"],
  ["5d10k3cs>=7", "5d10k3>=7"],
  ["{d8!,d8!,d6!}kh2"],
  ["{2d6,d12,3d4}dh1"],
  ["s8", "{d8!,d6!}kh1"],
  ["d6*d4-1"],
  ["(d6-4)/2", "floor((d6-4)/2)"],
])("rpg-dice-roller's rolls fit the exact odds of %s", (ours, theirs = ours) => {
  const roll = new DiceRoll(theirs);
  const totals = Array.from({ length: 2500 }, () => {
    roll.roll();
    return roll.total + 0;
  });
  expect(new Set(totals).size).toBeGreaterThan(2);
  expectSameShape(distributionOf(parseDice(ours)).entries(), totals);
});
