import type { TrialKey } from "../dice/trial-key.js";

/** A figure in an answer. */
export interface Metric {
  /** Where it stands in the JSON, such as ["sides", "heroes", "win"]. */
  readonly path: readonly string[];
  readonly label: string;
  readonly kind: "chance" | "mean";
}

/** A metric that each trial gives a whole number for. */
export interface Measure extends Metric {
  /** How many fighters that number is summed over. The estimate is the average for one of them. */
  readonly per: number;
}

/** Counts that `play` adds to. Whoever plays a block of trials clears them first. */
export interface Histogram {
  readonly path: readonly string[];
  /** The value that `counts[0]` stands for. */
  readonly min: number;
  readonly counts: Float64Array;
}

/** Anything that can be played trial by trial: a fight, or the rolls behind an exact question. */
export interface Simulation {
  readonly measures: readonly Measure[];
  /** The last trial's number for each measure. */
  readonly outcome: Int32Array;
  readonly histograms: readonly Histogram[];
  /** Plays one trial, allocating nothing. Its result depends on the key alone. */
  play(key: TrialKey): void;
  /** What the last trial cost, in plain dice thrown. It sets the trials of a question that has no exact odds. */
  work?(): number;
}
