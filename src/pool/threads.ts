import { createRequire } from "node:module";
import { InputError } from "../common/input-error.js";
import type { PlayBlock } from "../study/runner/block-runner.js";
import type { BlockReply, BlockRequest } from "./worker.js";

/** Each worker holds its next block already, so that it never waits for the main thread. */
export const BLOCKS_A_WORKER = 2;

export interface Threads {
  playBlock: PlayBlock;
  stop(): Promise<void>;
}

export async function startThreads(workers: number): Promise<Threads> {
  const { Piscina } = await import("piscina");
  const piscina = new Piscina<BlockRequest, BlockReply>({
    filename: createRequire(import.meta.url).resolve("#worker"),
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: BLOCKS_A_WORKER,
  });
  // If an idle worker fails, later blocks might wait for it for ever. So its error is kept, and fails them instead.
  let idleFailure: Error | undefined;
  piscina.on("error", (error: Error) => {
    idleFailure = error;
  });
  const fail = (cause: Error): never => {
    throw new Error(`A worker thread failed, so its run has no result: ${cause.message}`, { cause });
  };
  // A second `destroy` during the first makes Piscina take the ending threads for failures, and start new ones.
  let stopped: Promise<void> | undefined;
  return {
    async playBlock(block, timeLimit) {
      if (idleFailure) fail(idleFailure);
      const reply = await piscina.run({ block, timeLimit }).catch(fail);
      if ("refusal" in reply) throw new InputError(reply.refusal);
      return reply;
    },
    stop() {
      stopped ??= piscina.destroy();
      return stopped;
    },
  };
}
