import { chanceEstimate, meanEstimate } from "../../stats/intervals.js";
import type { Tally } from "../../stats/tally.js";
import type { Histogram } from "../../systems/simulation.js";
import type { Bin } from "./results.js";

type Tree = Record<string, unknown>;

function place(tree: Tree, [key, ...rest]: readonly string[], figure: unknown): void {
  if (rest.length === 0) {
    tree[key] = figure;
    return;
  }
  // A side may be called "constructor", which every object seems to have already.
  if (!Object.hasOwn(tree, key)) tree[key] = {};
  place(tree[key] as Tree, rest, figure);
}

function binsOf({ min, counts }: Histogram): Bin[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return [...counts].flatMap((count, i) => (count !== 0 ? [{ value: min + i, count, p: count / total }] : []));
}

/** A tally's estimates and histograms, each at its path. `average` estimates whatever is not a chance. */
export function figuresOf({ trials, totals, histograms }: Tally, average = meanEstimate): Tree {
  const figures: Tree = {};
  for (const { measure, moments } of totals) {
    const estimate = measure.kind === "chance" ? chanceEstimate : average;
    place(figures, measure.path, estimate(moments, trials, measure.per));
  }
  for (const histogram of histograms) place(figures, histogram.path, binsOf(histogram));
  return figures;
}
