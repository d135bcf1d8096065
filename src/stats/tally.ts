import type { Cause } from "./causes.js";
import { mergeCauses } from "./causes.js";
import { type ExampleTrials, mergeExamples } from "./example-finder.js";
import type { Histogram, Measure } from "./measures.js";
import { addMoments, type Moments } from "./moments.js";
import { joined } from "./trimmed.js";

export interface Total {
  readonly measure: Measure;
  readonly moments: Moments;
}

/** The totals of some trials of one cell. It is plain data, and does not grow with the number of trials. */
export interface Tally {
  readonly trials: number;
  readonly totals: readonly Total[];
  /** Totals of this cell minus its base, trial by trial, for each measure that both have. Empty for a base. */
  readonly differences: readonly Total[];
  readonly histograms: readonly Histogram[];
  /** The trials that are worth a replay. Absent unless the cell is a fight. */
  readonly examples?: ExampleTrials;
  readonly causes?: readonly Cause[];
}

/** The number of trials that a measure is taken over. */
export const trialsOf = ({ among }: Measure, { trials, totals }: Tally): number =>
  among === undefined ? trials : Number(totals[among].moments.sum);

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
  ...(one.causes && other.causes && { causes: mergeCauses(one.causes, other.causes) }),
});
