import { InputError } from "../common/input-error.js";
import { type Played, playTask } from "../study/runner/play-task.js";
import type { Task } from "../study/runner/task.js";

export interface BlockRequest {
  readonly block: Task;
  readonly timeLimit: number;
}

/** An error loses its class between threads, so an InputError is sent back as its message. */
export type BlockReply = Played | { readonly refusal: string };

export default function playBlock({ block, timeLimit }: BlockRequest): BlockReply {
  try {
    return playTask(block, timeLimit);
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
