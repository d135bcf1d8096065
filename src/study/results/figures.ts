import { chanceEstimate, type Estimate, meanEstimate } from "../../stats/intervals.js";
import type { Tally } from "../../stats/tally.js";
import { type Total, trialsOf } from "../../stats/tally.js";
import type { Histogram } from "../../systems/simulation.js";
import type { Bin } from "./results.js";

type Tree = Record<string, unknown>;

function place(tree: Tree, path: readonly string[], figure: unknown): void {
  let node = tree;
  for (let i = 0; i < path.length - 1; i++) {
    // A side may be called "constructor", which every object seems to have already.
    if (!Object.hasOwn(node, path[i])) node[path[i]] = {};
    node = node[path[i]] as Tree;
  }
  node[path[path.length - 1]] = figure;
}

function binsOf({ min, counts }: Histogram): Bin[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const bins: Bin[] = [];
  counts.forEach((count, i) => {
    if (count !== 0) bins.push({ value: min + i, count, p: count / total });
  });
  return bins;
}

/** Undefined for a figure of only some trials, if there were none. `average` estimates whatever is not a chance. */
export function estimateOf({ measure, moments }: Total, tally: Tally, average = meanEstimate): Estimate | undefined {
  const trials = trialsOf(measure, tally);
  return trials === 0
    ? undefined
    : (measure.kind === "chance" ? chanceEstimate : average)(moments, trials, measure.per);
}

/** A tally's estimates and histograms, each at its path. */
export function figuresOf(tally: Tally, average = meanEstimate): Tree {
  const figures: Tree = {};
  for (const total of tally.totals) {
    const estimate = estimateOf(total, tally, average);
    if (estimate) place(figures, total.measure.path, estimate);
  }
  for (const histogram of tally.histograms) place(figures, histogram.path, binsOf(histogram));
  return figures;
}
