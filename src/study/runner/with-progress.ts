import { requireTrialsWithinLimit } from "../../common/limits.js";
import type { OnWork } from "../../common/progress.js";
import { type Load, NO_LOAD, sumOf, times, trialOf, WARM_UP_COST } from "./load.js";
import type { Runner } from "./task.js";

/** Plays one part of a run, such as a point of a sweep or the search for one monster's count. */
export interface PartRunner extends Runner {
  /** Says how much the part has still to play, in place of what it last said. What it plays is taken off that. */
  expect(left: Load): void;
}

/** A runner whose progress is being reported. A task that is played on it directly is a part by itself. */
export interface WatchedRunner extends Runner {
  /** Once `play` has ended or failed, nothing more is expected of the part. */
  part<Value>(play: (runner: PartRunner) => Promise<Value>): Promise<Value>;
}

/** Wraps a runner so that it reports its progress over all the parts of a run. A run of too many trials is refused. */
export function withProgress(runner: Runner, mostTrials: number, onProgress?: OnWork): WatchedRunner {
  requireTrialsWithinLimit(mostTrials);
  let done = NO_LOAD;
  let left = NO_LOAD;
  /** The cost that is left in parts that know only their ceiling. */
  let doubtful = 0;

  function report(): void {
    const work = {
      done: done.cost,
      left: Math.max(0, left.cost),
      warmUp: WARM_UP_COST,
      isCeiling: doubtful > left.cost / 2,
    };
    onProgress?.(done.trials, done.trials + Math.max(0, Math.round(left.trials)), work);
  }

  async function part<Value>(play: (runner: PartRunner) => Promise<Value>): Promise<Value> {
    let own = NO_LOAD;
    let hasEnded = false;
    function expect(next: Load): void {
      if (hasEnded) return;
      left = sumOf([left, times(own, -1), next]);
      doubtful += (next.isCeiling ? next.cost : 0) - (own.isCeiling ? own.cost : 0);
      own = next;
    }
    function count(played: Load): void {
      done = sumOf([done, played]);
      expect({ ...own, trials: Math.max(0, own.trials - played.trials), cost: Math.max(0, own.cost - played.cost) });
      report();
    }
    try {
      const value = await play({
        expect,
        play(task, onPlayed) {
          const trial = trialOf(task);
          return runner.play(task, (trials) => {
            onPlayed?.(trials);
            count(times(trial, trials));
          });
        },
      });
      if (own.trials > 0) {
        expect(NO_LOAD);
        report();
      }
      return value;
    } finally {
      expect(NO_LOAD);
      hasEnded = true;
    }
  }

  return {
    part,
    play: (task, onPlayed) =>
      part((own) => {
        own.expect(times(trialOf(task), task.trials));
        return own.play(task, onPlayed);
      }),
  };
}
