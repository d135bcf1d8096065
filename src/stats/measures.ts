import type { TrialKey } from "../dice/trial-key.js";
import type { Causes } from "./causes.js";

/** A figure in an answer. */
export interface Metric {
  /** Its path in the JSON, such as ["sides", "heroes", "win"]. An encounter goes by its name. */
  readonly path: readonly string[];
  readonly label: string;
  readonly kind: "chance" | "mean";
}

/** A metric that each trial gives a whole number for. */
export interface Measure extends Metric {
  /** How many fighters that number is summed over. The estimate is the average for one of them. */
  readonly per: number;
  /** For a figure of only some trials, the index of the measure that is 1 in those. In the others it must be 0. */
  readonly among?: number;
}

/** How often each value has come up. `play` adds to the counts, and they are cleared before each block of trials. */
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
  /** What puts the players down, in a game that counts it. It is cleared before each block of trials. */
  readonly causes?: Causes;
  /** Plays one trial, allocating nothing. Its result depends on the key alone. */
  play(key: TrialKey): void;
  /** The cost of the last trial, in dice thrown. It decides how many trials a question with no exact odds gets. */
  work?(): number;
}
