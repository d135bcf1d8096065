import { lowest } from "../../common/lists.js";
import { BlockRunner } from "../../study/runner/block-runner.js";
import type { Runner } from "../../study/runner/task.js";
import { Stopped, Thread } from "./thread.js";

const MOST_THREADS = 8;
/** Each thread holds its next block already, so that it never waits for the page. */
const BLOCKS_A_THREAD = 2;

/** Threads that play one run after another, so that each run finds them warm. */
export class WorkerPool {
  private readonly threads = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, MOST_THREADS) },
    () => new Thread(),
  );

  /** Once `signal` is aborted, the runner starts no more blocks. */
  runnerUntil(signal: AbortSignal): Runner {
    return new BlockRunner(async (block, timeLimit) => {
      if (signal.aborted) throw new Stopped();
      return lowest(this.threads, ({ load }) => load).call("playTask", block, timeLimit);
    }, this.threads.length * BLOCKS_A_THREAD);
  }

  stop(): void {
    for (const thread of this.threads) thread.stop();
  }
}
