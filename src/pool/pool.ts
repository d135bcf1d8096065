import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { LIMITS } from "../common/limits.js";
import { parseWhole } from "../common/typed-values.js";
import { BlockRunner, type PlayBlock } from "../study/runner/block-runner.js";
import { playTask } from "../study/runner/play-task.js";
import type { Runner } from "../study/runner/task.js";
import { heapBytes } from "./heap.js";
import { BLOCKS_A_WORKER, startThreads, type Threads } from "./threads.js";

export interface Pool extends Runner {
  /** Ends the workers. Whatever is still being played fails. */
  close(): Promise<void>;
}

/**
 * Work runs on the main thread for this long, which is about what it costs to start workers. So a short run starts
 * none.
 */
const IN_PROCESS_MILLISECONDS = 200;

/** A runner on up to `workers` threads, by default one a core. With one, this thread does all the work. */
export function openPool(workers: number = Math.min(availableParallelism(), LIMITS.workers)): Pool {
  const size = parseWhole(workers, 1, LIMITS.workers);
  let threads: Promise<Threads> | undefined;
  let spent = 0;
  let closed = false;

  const playBlock: PlayBlock = async (block, timeLimit) => {
    // Lets signals and timers be handled between blocks.
    await setImmediate();
    if (closed) throw new Error("The pool is closed.");
    if (size > 1 && spent >= IN_PROCESS_MILLISECONDS) {
      threads ??= startThreads(size);
      return (await threads).playBlock(block, timeLimit);
    }
    const start = performance.now();
    const played = playTask(block, timeLimit);
    spent += performance.now() - start;
    return played;
  };

  const runner = new BlockRunner(playBlock, size > 1 ? size * BLOCKS_A_WORKER : 1);
  return {
    heapBytes: heapBytes(),
    play: (task, onPlayed) => runner.play(task, onPlayed),
    async close() {
      closed = true;
      await (await threads)?.stop();
    },
  };
}
