import fc from "fast-check";
import { expect, test } from "vitest";
import { possibleBounds, practicalBounds } from "../../src/dice/bounds.js";
import { distributionOf, TooMuchWork } from "../../src/dice/exact.js";
import { parseDice } from "../../src/dice/notation.js";
import { expressions, naivePool, poolText } from "./expressions.js";

const oddsOf = (text) => distributionOf(parseDice(text));

function expectSameOdds(fast, naive) {
  const values = [...naive.keys(), ...fast.entries().map(([value]) => value)];
  const worst = Math.max(...values.map((value) => Math.abs(fast.chanceOf(value) - (naive.get(value) ?? 0))));
  expect(worst).toBeLessThan(1e-12);
}

test("the fast odds equal those from listing every throw", () => {
  fc.assert(
    fc.property(expressions, ({ text, odds }) => expectSameOdds(oddsOf(text), odds)),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  { count: 6, sides: 6, mark: "kh", keep: 4 },
  { count: 7, sides: 4, mark: "kl", keep: 6 },
  { count: 7, sides: 4, mark: "dl1dh", keep: 3 },
  { count: 3, sides: 3, explode: "!", mark: "kh", keep: 2 },
  { count: 3, sides: 2, explode: "!", mark: "kl", keep: 2 },
  { count: 3, sides: 6, ro: ["=", 1], explode: "!!", mark: "dl", keep: 1, cs: [">=", 8], df: ["<=", 2] },
  { count: 3, sides: 6, rr: ["=", 2], explode: "!", on: [">=", 5], cs: [">=", 4], df: ["=", 1] },
])("the pool %o equals listing every throw", (pool) => {
  expectSameOdds(oddsOf(poolText(pool)), naivePool(pool));
});

test("a group of like rolls equals their pool", () => {
  const ten = `{${Array(10).fill("d8!")}}`;
  for (const keep of ["k3", "kl2", "dl7dh1", "k3cs>=9df=4"])
    expectSameOdds(oddsOf(ten + keep), new Map(oddsOf(`10d8!!${keep}`).entries()));
});

test.each([
  ["-1/2", -1],
  ["0-1/2", 0],
  ["5+-1/2", 4],
  ["7/2*2", 6],
  ["7*2/2", 7],
  ["1+2*3", 7],
  ["7/-2", -4],
  ["8/2/2", 2],
  ["5--2", 7],
  ["{3,9,5}k2*2", 28],
])("%s is %i", (text, value) => {
  expect(oddsOf(text).entries()).toEqual([[value, 1]]);
});

test("every throw of an exploding die is rerolled before it may ace", () => {
  // A throw of d6rr1 averages 4, and aces 1 time in 5.
  expect(oddsOf("d6rr1!").mean).toBeCloseTo(4 / (1 - 1 / 5), 12);
});

test("dropping from 30 exploding dice loses no chance that matters", () => {
  const whole = 30 * 5.5 * (10 / 9);
  expect(oddsOf("30d10!dl1").mean + oddsOf("30d10!kl1").mean).toBeCloseTo(whole, 9);
  expect(oddsOf("30d10!dh1").mean + oddsOf("30d10!kh1").mean).toBeCloseTo(whole, 9);
  expect(oddsOf("30d10!dl1").chanceOf(29) * 1e30).toBeCloseTo(1, 10);
});

test("multiples of dice are exact, however far apart their values lie", () => {
  expect(oddsOf("d100*10000+d100*100").chanceOf(10_100)).toBeCloseTo(1e-4, 15);
});

test("chances sum to 1, less a tail below 1e-12", () => {
  const pools = fc
    .tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 12 }), fc.nat(), fc.constantFrom("", "!"))
    .chain(([count, sides, keep, mark]) =>
      fc.constantFrom("kh", "kl").map((end) => `${count}d${sides}${mark}${end}${(keep % count) + 1}`),
    );
  const sumsToOne = (text) => Math.abs(oddsOf(text).expect(() => 1) - 1) < 1e-12;
  fc.assert(fc.property(pools, sumsToOne), { seed: 2, numRuns: 60, examples: [["100d2!"], ["20d10!kh5"]] });
});

test("the bounds hold every throw, and without counts or explosions are reached", () => {
  fc.assert(
    fc.property(expressions, ({ text, odds }) => {
      const [possible, practical] = [possibleBounds, practicalBounds].map((boundsOf) => boundsOf(parseDice(text)));
      const [values, exact] = [[...odds.keys()], oddsOf(text).entries()];
      expect(values.filter((value) => value < possible.min || value > possible.max)).toEqual([]);
      expect(exact.filter(([value]) => value < practical.min || value > practical.max)).toEqual([]);
      if (!/!|\dx|cs/.test(text)) expect(possible).toEqual({ min: Math.min(...values), max: Math.max(...values) });
    }),
    { seed: 3 },
  );
});

test.each([
  ["min(d4!,9)-d6!", -Infinity, 8],
  ["3d6!<=2", 9, Infinity],
  ["5d10!cs>=7df=1", -5, Infinity],
  ["5d6!!cs>=900", 0, 5],
  ["d6!*0", 0, 0],
  ["-6/d6!", -6, -1],
  ["d6!/d6!", 0, Infinity],
])("%s lies from %d to %d", (text, min, max) => {
  expect(possibleBounds(parseDice(text))).toEqual({ min, max });
});

test("100d6! has a hundred times the mean and variance of d6!", () => {
  // d6! is 6 times a geometric count (mean 1/5, variance 6/25), plus a d5 (mean 3, variance 2).
  const odds = oddsOf("100d6!");
  expect(odds.mean).toBeCloseTo(100 * (6 / 5 + 3), 8);
  expect(odds.sd ** 2).toBeCloseTo(100 * (36 * (6 / 25) + 2), 6);
});

test("the highest 5 and the lowest 15 of 20d10! average the whole pool", () => {
  expect(oddsOf("20d10!kh5").mean + oddsOf("20d10!kl15").mean).toBeCloseTo(20 * 5.5 * (10 / 9), 9);
});

test("the rarest total of plain dice keeps its precision", () => {
  expect(oddsOf("100d6").chanceOf(600) * 6 ** 100).toBeCloseTo(1, 10);
  expect(oddsOf("100d6kh3").chanceOf(3) * 6 ** 100).toBeCloseTo(1, 10);
});

test("an exploding d1 is 1", () => {
  expect(oddsOf("d1!").entries()).toEqual([[1, 1]]);
});

test.each(["100d1000!", "100d100!kh50", "25d1000+25d1000", `{${Array(30).fill("d6")}}k15`, "10d1000!>=2cs>=2"])(
  "%s is past the budget",
  (text) => {
    expect(() => oddsOf(text)).toThrow(TooMuchWork);
  },
);
