import type { Distribution } from "./distribution.js";
import { type Bounds, isWithin } from "./expression.js";
import { uncertain } from "./shares.js";

/** A roll's odds and its true range, which the odds hide if their tail is cut off. */
export interface KnownRoll {
  readonly odds: Distribution;
  readonly possible: Bounds;
}

const overlap = (one: Bounds, other: Bounds): boolean => one.min <= other.max && other.min <= one.max;

/** Makes a chance exactly 0 or 1 only if the event is impossible or certain. `followed` is the range of the odds. */
function settled(chance: number, wanted: Bounds, possible: Bounds, followed: Bounds): number {
  if (isWithin(possible.min, wanted) && isWithin(possible.max, wanted)) return 1;
  const isGap = chance === 0 && isWithin(wanted.min, followed) && isWithin(wanted.max, followed);
  return isGap || !overlap(wanted, possible) ? 0 : uncertain(chance);
}

export function chanceWithin({ odds, possible }: KnownRoll, wanted: Bounds): number {
  const chance = odds.expect((value) => Number(isWithin(value, wanted)));
  return settled(chance, wanted, possible, odds);
}

function chanceOfMore(ours: Distribution, theirs: Distribution): number {
  let below = theirs.expect((value) => Number(value < ours.min));
  let chance = 0;
  for (let value = ours.min; value <= ours.max; value++) {
    chance += ours.chanceOf(value) * below;
    below += theirs.chanceOf(value);
  }
  return chance;
}

const margins = (ours: Bounds, theirs: Bounds): Bounds => ({ min: ours.min - theirs.max, max: ours.max - theirs.min });

/** The chances that one roll comes to more than another, to the same, and to less. */
export function contest(ours: KnownRoll, theirs: KnownRoll): { win: number; tie: number; lose: number } {
  const byMargin = (chance: number, min: number, max: number): number =>
    settled(chance, { min, max }, margins(ours.possible, theirs.possible), margins(ours.odds, theirs.odds));
  const same = ours.odds.expect((value) => theirs.odds.chanceOf(value));
  return {
    win: byMargin(chanceOfMore(ours.odds, theirs.odds), 1, Infinity),
    tie: byMargin(same, 0, 0),
    lose: byMargin(chanceOfMore(theirs.odds, ours.odds), -Infinity, -1),
  };
}
