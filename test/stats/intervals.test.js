import { sampleStandardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { Stream } from "../../src/dice/stream.js";
import { TrialKey } from "../../src/dice/trial-key.js";
import { chanceEstimate, countEstimate, meanEstimate } from "../../src/stats/intervals.js";

const momentsOf = (values) => ({
  sum: values.reduce((sum, value) => sum + BigInt(value), 0n),
  squares: values.reduce((sum, value) => sum + BigInt(value) ** 2n, 0n),
});

const repeated = (value, times) => Array(times).fill(value);

test.each([
  [81, 263],
  [1, 29],
  [500, 1000],
])("the ends of the interval for %i in %i solve Wilson's equation", (hits, trials) => {
  const { value, low, high } = chanceEstimate(momentsOf(repeated(1, hits)), trials);
  const score = (chance) => (value - chance) / Math.sqrt((chance * (1 - chance)) / trials);
  expect(value).toBe(hits / trials);
  expect(score(low)).toBeCloseTo(1.959964, 5);
  expect(score(high)).toBeCloseTo(-1.959964, 5);
});

test("what never or always happened is not called certain, and a group earns no narrower interval by it", () => {
  const gap = 3.841459 / (20 + 3.841459);
  expect(chanceEstimate(momentsOf([]), 20, 4)).toEqual({ value: 0, low: 0, high: expect.closeTo(gap, 6) });
  expect(chanceEstimate(momentsOf(repeated(4, 20)), 20, 4)).toEqual({
    value: 1,
    low: expect.closeTo(1 - gap, 6),
    high: 1,
  });
});

test("four who always fall together count as one", () => {
  const alone = chanceEstimate(momentsOf(repeated(1, 30)), 100);
  expect(chanceEstimate(momentsOf(repeated(4, 30)), 100, 4).low).toBeCloseTo(alone.low, 12);
});

test("a group never counts as more than its fighters, even when exactly half always fall", () => {
  expect(chanceEstimate(momentsOf(repeated(1, 100)), 100, 2)).toEqual(chanceEstimate(momentsOf(repeated(1, 100)), 200));
});

test("a mean's margin is 1.96 standard errors and an allowance for unseen trials, however large the mean", () => {
  const values = [3, 1, 4, 1, 5, 9, 2, 6];
  const margin = Math.hypot((1.959964 * sampleStandardDeviation(values)) / Math.sqrt(8), 3.841459 / 8);
  for (const shift of [0, 1e9]) {
    const { value, high } = meanEstimate(momentsOf(values.map((one) => one + shift)), 8);
    expect(value).toBe(31 / 8 + shift);
    expect(high - value).toBeCloseTo(margin, 5);
  }
});

/** Five fighters, who each fall 1 time in 10 on a good day and 7 in 10 on a bad one. */
function fallen(dice) {
  const risk = dice.below(2) === 0 ? 1 : 7;
  return repeated(0, 5).filter(() => dice.below(10) < risk).length;
}

test.each([
  ["chance", chanceEstimate, 0.95],
  // A trial's variance is 0.12, so the allowance makes the margin 1.96 √(1 + 3.84 / 24) = 2.11 standard errors.
  ["mean", meanEstimate, 0.965],
])(
  "a %s's interval holds the truth 95 times in 100 or more for fighters who share their luck",
  (_, estimate, share) => {
    const dice = new Stream("coverage");
    let held = 0;
    for (let seed = 0; seed < 2000; seed++) {
      dice.rekey(new TrialKey(seed, 0));
      const { low, high } = estimate(momentsOf(Array.from({ length: 200 }, () => fallen(dice))), 200, 5);
      if (low <= 0.4 && 0.4 <= high) held++;
    }
    // Three standard errors of 2,000 tries are 0.015.
    expect(Math.abs(held / 2000 - share)).toBeLessThan(0.015);
  },
);

test("a mean on which every trial agreed still has a width, and a count stays above 0", () => {
  const unseen = 3.841459 / 500;
  expect(meanEstimate(momentsOf(repeated(7, 500)), 500).high).toBeCloseTo(7 + unseen, 6);
  expect(countEstimate(momentsOf([]), 500)).toEqual({ value: 0, low: 0, high: expect.closeTo(unseen, 6) });
  // Any fight that did not last 100 rounds could have been up to 100 shorter.
  expect(countEstimate(momentsOf(repeated(100, 500)), 500).low).toBeCloseTo(100 - 100 * unseen, 5);
});
