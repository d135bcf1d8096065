import type { PackedState } from "../attack/packed-state.js";
import { countOf, HIT, RAISED, WOUND } from "../attack/packed-state.js";

// A casting's result is one whole number: what befell the target, above that the caster's flags, and then the Power
// Points spent. It is packed tightly, since its distribution has a place for every number in between.

const WOUND_BIT = 2 * HIT;
const TARGETS_PART = 32 * WOUND_BIT;

export const ACTIVATED = TARGETS_PART;
export const BACKLASH = 2 * ACTIVATED;
export const POINT = 2 * BACKLASH;

/** The target's part of a result. Several hits count as one. */
export const packTarget = (state: PackedState): number =>
  (state % HIT) + (countOf(state, HIT) > 0 ? HIT : 0) + WOUND_BIT * countOf(state, WOUND);

export const targetIn = (result: number): PackedState =>
  (result % WOUND_BIT) + WOUND * Math.floor((result % TARGETS_PART) / WOUND_BIT);

/** The mark of a power that takes effect to this degree. */
export const landed = (degree: number): PackedState => (degree > 0 ? HIT : 0) + (degree > 1 ? RAISED : 0);
