import { requireTrialsWithinLimit } from "../../common/limits.js";
import type { OnProgress } from "../../common/progress.js";
import type { Tally } from "../../stats/tally.js";
import type { Setup } from "../../systems/system.js";
import type { OddsRow } from "../../tables/odds-table.js";

/** What one cell plays, as plain data that can be sent to a worker: a fight, or a row of an odds table. */
export type Job = { system: string; setup: Setup } | { ask: string; params: OddsRow["params"]; characters?: object };

/** Some cells by a range of trials. The cells meet the same dice, and each later one is compared with the first. */
export interface Task {
  readonly jobs: readonly Job[];
  /** Another task plays the same first job, so this one's is there only to be compared with, and is not progress. */
  readonly repeatsBase?: boolean;
  readonly seed: number;
  /** The number of the first trial. A run counts from 0. */
  readonly first: number;
  readonly trials: number;
}

/** What a study is handed to get its trials played, on whatever threads there are. */
export interface Runner {
  /** The memory that results may fill, if that is known. */
  readonly heapBytes?: number;
  /** Gives one tally a job, of every trial or not at all. `onPlayed` hears of each block's trials as it ends. */
  play(task: Task, onPlayed?: (trials: number) => void): Promise<Tally[]>;
}

/** The runner for a run of `total` trials, which tells of its progress over all tasks. */
export function watched(runner: Runner, total: number, onProgress?: OnProgress): Runner {
  requireTrialsWithinLimit(total);
  let done = 0;
  return {
    play: (task, onPlayed) =>
      runner.play(task, (trials) => {
        onPlayed?.(trials);
        done += trials * (task.jobs.length - (task.repeatsBase ? 1 : 0));
        onProgress?.(done, total);
      }),
  };
}
