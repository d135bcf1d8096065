import { type ExampleTrials, mergeExamples } from "./example-finder.js";
import type { Histogram, Measure } from "./measures.js";
import { addMoments, type Moments } from "./moments.js";
import { joined } from "./trimmed.js";

export interface Total {
  readonly measure: Measure;
  readonly moments: Moments;
}

/** All that some trials of one cell came to. Plain data, whose size does not depend on how many they were. */
export interface Tally {
  readonly trials: number;
  readonly totals: readonly Total[];
  /** Of this cell less its base, trial by trial, in the measures that both have. A base has none. */
  readonly differences: readonly Total[];
  readonly histograms: readonly Histogram[];
  /** Only a fight has them. */
  readonly examples?: ExampleTrials;
}

const mergeTotals = (one: readonly Total[], other: readonly Total[]): Total[] =>
  one.map(({ measure, moments }, i) => ({ measure, moments: addMoments(moments, other[i].moments) }));

/** Joins two tallies of the same cell. */
export const mergeTallies = (one: Tally, other: Tally): Tally => ({
  trials: one.trials + other.trials,
  totals: mergeTotals(one.totals, other.totals),
  differences: mergeTotals(one.differences, other.differences),
  histograms: one.histograms.map((histogram, i) => ({
    ...histogram,
    counts: joined(histogram.counts, other.histograms[i].counts, (a, b) => a + b),
  })),
  ...(one.examples && other.examples && { examples: mergeExamples(one.examples, other.examples) }),
});
