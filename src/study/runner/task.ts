import { requireTrialsWithinLimit } from "../../common/limits.js";
import type { OnProgress } from "../../common/progress.js";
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

/** A runner whose progress is being reported. */
export interface WatchedRunner extends Runner {
  /** Says that the run has so many more trials to play than was thought, or fewer. */
  revise(trials: number): void;
}

/** Wraps a runner so that it reports its progress over all the tasks of a run of so many trials. */
export function withProgress(runner: Runner, expected: number, onProgress?: OnProgress): WatchedRunner {
  requireTrialsWithinLimit(expected);
  let total = expected;
  let done = 0;
  return {
    revise(trials) {
      total += trials;
    },
    play: (task, onPlayed) =>
      runner.play(task, (trials) => {
        onPlayed?.(trials);
        done += trials * (task.jobs.length - (task.repeatsBase ? 1 : 0));
        onProgress?.(done, total);
      }),
  };
}
