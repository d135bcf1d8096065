import { BlockRunner } from "../../study/runner/block-runner.js";
import type { Runner } from "../../study/runner/task.js";
import { Stopped, Thread } from "./thread.js";

const MOST_THREADS = 8;
/** Each thread holds its next block already, so that it never waits for the page. */
const BLOCKS_A_THREAD = 2;

/** The threads of one run. */
export class WorkerPool {
  readonly threads = Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_THREADS) }, () => new Thread());
  isStopped = false;

  readonly runner: Runner = new BlockRunner(async (block, timeLimit) => {
    if (this.isStopped) throw new Stopped();
    return this.threads
      .reduce((idlest, one) => (one.load < idlest.load ? one : idlest))
      .call("playTask", block, timeLimit);
  }, this.threads.length * BLOCKS_A_THREAD);

  stop(): void {
    this.isStopped = true;
    for (const thread of this.threads) thread.stop();
  }
}
