import { InputError } from "../common/input-error.js";
import { type Played, playTask } from "../study/play-task.js";
import type { Task } from "../study/task.js";

export interface Request {
  readonly block: Task;
  readonly timeLimit: number;
}

/** An error loses its class between threads, so a refusal of bad input travels as its message. */
export type Reply = Played | { readonly refusal: string };

export default function playBlock({ block, timeLimit }: Request): Reply {
  try {
    return playTask(block, timeLimit);
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
