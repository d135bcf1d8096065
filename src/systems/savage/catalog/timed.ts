// Timed effects can be written in short forms. These are written out here, so that the kernel meets only one form.

import { isTimed } from "../model/changes.js";
import type { Effect } from "../model/effect.js";
import type { Character } from "../model/setup.js";
import type { Book } from "./entries.js";

/** A modifier with `lasts` gives a state that has that modifier alone. */
function asState(effect: Effect): Effect {
  const { change, by, of, dice, orBonus, exclusive, ...trigger } = effect;
  const name = effect.name ?? "effect";
  const timed = { name, change, by, of, dice, orBonus, exclusive };
  // The same modifier from two sources is one state, so it does not stack.
  return { ...trigger, name, change: "gain", state: JSON.stringify(timed), timed };
}

export const writtenOut = (effects: readonly Effect[], { states = {} }: Book): Effect[] =>
  effects.map((effect) => {
    if (isTimed(effect)) return asState(effect);
    const { change, state = "", lasts } = effect;
    const usual = change !== "end" && Object.hasOwn(states, state) ? states[state].lasts : undefined;
    return usual && !lasts ? { ...effect, lasts: usual } : effect;
  });

/** The effects of each of a scenario's states. */
export const statesOf = (book: Book): Character["states"] =>
  book.states &&
  Object.fromEntries(
    Object.entries(book.states).map(([state, { effects = [], shakeOff }]) => {
      const ending: Effect[] = shakeOff ? [{ change: "end", state, on: "turn-end", ...shakeOff }] : [];
      return [
        state,
        writtenOut(
          [...effects, ...ending].map((effect) => ({ name: state, ...effect })),
          book,
        ),
      ];
    }),
  );
