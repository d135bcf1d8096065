import fc from "fast-check";
import { expect, test } from "vitest";
import { possibleBounds } from "../../src/dice/bounds.js";
import { distributionOf, TooMuchWork } from "../../src/dice/exact.js";
import { parseDice } from "../../src/dice/notation.js";
import { expressions, naivePool } from "./expressions.js";

const oddsOf = (text) => distributionOf(parseDice(text));

function expectSameOdds(fast, naive) {
  const values = [...naive.keys(), ...fast.entries().map(([value]) => value)];
  const worst = Math.max(...values.map((value) => Math.abs(fast.chanceOf(value) - (naive.get(value) ?? 0))));
  expect(worst).toBeLessThan(1e-12);
}

test("the fast odds equal those from listing every throw", () => {
  fc.assert(
    fc.property(expressions, ({ text, odds }) => expectSameOdds(oddsOf(text), odds)),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  [{ count: 6, sides: 6, mark: "kh", keep: 4 }, false],
  [{ count: 7, sides: 4, mark: "kl", keep: 6 }, false],
  [{ count: 3, sides: 3, mark: "kh", keep: 2 }, true],
  [{ count: 3, sides: 2, mark: "kl", keep: 2 }, true],
])("keeping from %o equals listing every throw", (pool, explodes) => {
  const text = `${pool.count}d${pool.sides}${explodes ? "!" : ""}${pool.mark}${pool.keep}`;
  expectSameOdds(oddsOf(text), naivePool(pool, explodes));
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

test("the bounds are those of the throws", () => {
  const plain = expressions.filter(({ text }) => !text.includes("!"));
  fc.assert(
    fc.property(plain, ({ text, odds }) => {
      const { min, max } = possibleBounds(parseDice(text));
      return min === Math.min(...odds.keys()) && max === Math.max(...odds.keys());
    }),
    { seed: 3 },
  );
  expect(possibleBounds(parseDice("min(d4!,9)-d6!"))).toEqual({ min: -Infinity, max: 8 });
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

test.each(["100d1000!", "100d100!kh50", "25d1000+25d1000"])("%s is past the budget", (text) => {
  expect(() => oddsOf(text)).toThrow(TooMuchWork);
});
