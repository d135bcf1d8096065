import { chiSquaredDistributionTable } from "simple-statistics";
import { expect } from "vitest";

/** Pearson's test of samples against [value, chance] pairs, in up to 20 classes, at the 0.5% level. */
export function expectFit(entries, sample, trials = 100_000) {
  const classes = [{ expected: 0, seen: 0 }];
  const classOf = new Map();
  let left = 1;
  for (const [value, chance] of entries) {
    if (classes.at(-1).expected >= trials / 20 && left > 0.001) classes.push({ expected: 0, seen: 0 });
    classes.at(-1).expected += chance * trials;
    classOf.set(value, classes.at(-1));
    left -= chance;
  }
  for (let trial = 0; trial < trials; trial++) {
    const value = sample();
    if (!classOf.has(value)) throw new Error(`${value} should never come up`);
    classOf.get(value).seen++;
  }
  const chiSquared = classes.reduce((sum, { expected, seen }) => sum + (seen - expected) ** 2 / expected, 0);
  expect(chiSquared).toBeLessThan(chiSquaredDistributionTable[classes.length - 1][0.005]);
}

/** Kolmogorov's test, which a right sample fails less than 1 time in 100,000. So it can be used many times over. */
export function expectSameShape(entries, samples) {
  const counts = new Map();
  for (const value of samples) counts.set(value, (counts.get(value) ?? 0) + 1);
  const possible = new Map(entries);
  expect([...counts.keys()].filter((value) => !possible.has(value))).toEqual([]);
  let [gap, widest] = [0, 0];
  for (const [value, chance] of entries.toSorted(([a], [b]) => a - b)) {
    gap += chance - (counts.get(value) ?? 0) / samples.length;
    widest = Math.max(widest, Math.abs(gap));
  }
  expect(widest).toBeLessThan(2.5 / Math.sqrt(samples.length));
}
