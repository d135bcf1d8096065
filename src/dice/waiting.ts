import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { Distribution } from "./distribution.js";

/** The exact odds of a wait stop once the chance that it is still going on is below this. */
const NEGLIGIBLE = 1e-14;
export const MOST_STEPS = 20_000;

/** The error for a simulated wait that passes MOST_STEPS. Leaving such trials out would make the average too low. */
export const endlessWait = (steps: string): InputError =>
  new InputError(
    `This may never happen: a trial was still going after ${grouped(MOST_STEPS)} ${steps}, which is the limit.`,
  );

/** A process that steps from state to state until it reaches one that ends it. */
export interface Process {
  readonly start: number;
  /** What a step is called, in the plural. */
  readonly steps: string;
  next(state: number): { entries(): Iterable<[state: number, chance: number]> };
  isOver(state: number): boolean;
}

/** Runs the process to its end exactly, and gives the distribution of `result(last state, steps taken)`. */
export function waitingOdds(process: Process, result: (state: number, steps: number) => number): Distribution {
  const moves = new Map<number, [state: number, chance: number][]>();
  const ends: [result: number, chance: number][] = [];
  let going = new Map([[process.start, 1]]);
  for (let steps = 1, left = 1; left > NEGLIGIBLE; steps++) {
    if (steps > MOST_STEPS) {
      throw new InputError(`This could take over ${grouped(MOST_STEPS)} ${process.steps}, which is the limit.`);
    }
    const reached = new Map<number, number>();
    for (const [state, p] of going) {
      const onward = moves.get(state) ?? [...process.next(state).entries()];
      moves.set(state, onward);
      for (const [next, share] of onward) reached.set(next, (reached.get(next) ?? 0) + p * share);
    }
    going = new Map();
    left = 0;
    for (const [state, p] of reached) {
      if (process.isOver(state)) ends.push([result(state, steps), p]);
      else {
        going.set(state, p);
        left += p;
      }
    }
  }
  return Distribution.of(ends);
}
