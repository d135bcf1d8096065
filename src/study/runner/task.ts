import type { Tally } from "../../stats/tally.js";
import type { Setup } from "../../systems/system.js";
import type { OddsRow } from "../../tables/odds-table.js";

/** What one cell plays, as plain data that can be sent to a worker: a fight, or a row of an odds table. */
export type Job = { system: string; setup: Setup } | { ask: string; params: OddsRow["params"]; characters?: object };

/** A range of trials to play for some cells. All roll the same dice, and each is compared with the first. */
export interface Task {
  readonly jobs: readonly Job[];
  /** True if another task also plays the first job. Here it is only for comparison, and does not count as progress. */
  readonly repeatsBase?: boolean;
  readonly seed: number;
  /** The number of the first trial. A run counts from 0. */
  readonly first: number;
  readonly trials: number;
}

/** Plays a study's trials, on whatever threads there are. */
export interface Runner {
  /** The memory that results may fill, if that is known. */
  readonly heapBytes?: number;
  /**
   * Resolves with one tally for each job once every trial is played. `onPlayed` is called with the size of each block
   * that ends.
   */
  play(task: Task, onPlayed?: (trials: number) => void): Promise<Tally[]>;
}
