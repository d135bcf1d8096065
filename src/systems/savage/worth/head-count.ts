import { cachedByContent } from "../../../common/cache.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Profile } from "../fight/state/profile.js";
import { lifeOf } from "./life.js";

/** Odds are rounded to a power of two, up to this one. */
const LONGEST_ODDS = 3;
/** The allies who join an attack, by whether a side has one fighter, two, three or four, or more. */
const GANG_UP = [0, 1, 2, 2, 3];

/** The size of a fight, as one kind of fighter sees it against one kind of foe. It is rough, so that the cells of a study share their work. */
export interface HeadCount {
  /** How many such foes there are to each such fighter, counting the others by how much it takes to put them down. */
  readonly odds: number;
  /** The allies that the fighter can expect to have on its target, and that the foe can. */
  readonly gangUp: number;
  readonly foesGangUp: number;
}

const shared = cachedByContent((count: HeadCount) => count, 200);

const lifeOfAll = (fighters: readonly Fighter[]): number =>
  fighters.reduce((sum, { profile }) => sum + lifeOf(profile), 0);

const gangUpOf = ({ length }: readonly Fighter[], odds: number): number =>
  // Those who are outnumbered seldom get to gang up.
  odds > 2 ? 0 : GANG_UP[Math.min(length, GANG_UP.length) - 1];

/** Equal counts are one object. */
export function headCountFor(
  self: Profile,
  allies: readonly Fighter[],
  foe: Profile,
  foes: readonly Fighter[],
): HeadCount {
  const doublings = Math.round(Math.log2(lifeOfAll(foes) / lifeOf(foe) / (lifeOfAll(allies) / lifeOf(self))));
  const odds = 2 ** Math.max(-LONGEST_ODDS, Math.min(LONGEST_ODDS, doublings));
  return shared({ odds, gangUp: gangUpOf(allies, odds), foesGangUp: gangUpOf(foes, 1 / odds) });
}
