// What Wounds cost, and how they mend or kill. Fights and the exact odds both follow these.

/** The most Wounds that one roll heals. */
export const MOST_HEALED = 2;

/** The penalty to Traits and Pace. `limit` is the Wounds that the character can stand with, and `cap` the rule `woundPenaltyCap`. */
export const woundPenaltyOf = (wounds: number, limit: number, cap: number, ignored = 0): number =>
  Math.min(0, ignored - Math.min(wounds, limit, cap));

/** The Wounds that a roll with this many successes heals. */
export const woundsHealed = (successes: number, healable: number): number => Math.min(successes, MOST_HEALED, healable);

/** What a Bleeding Out roll with this many successes leads to. */
export const bleedingFate = (successes: number): "dead" | "bleeding" | "stable" =>
  successes <= 0 ? "dead" : successes === 1 ? "bleeding" : "stable";
