import type { Fighter } from "../state/fighter.js";
/**
 * Puts on the battle's stack every standing foe within `distance` of the fighter, and perhaps some who are farther off.
 * Returns where the list begins.
 */
export function gatherFoes(self: Fighter, distance: number): number {
  const { teams, stack } = self.battle;
  const first = stack.size;
  for (let i = 0; i < teams.length; i++) {
    const { positions } = teams[i];
    if (teams[i] === self.team || positions.gapFrom(self.x) > distance) continue;
    const { fighters, xs, ys } = positions;
    for (let at = positions.firstFrom(self.y - distance); at < ys.length && ys[at] <= self.y + distance; at++) {
      if (Math.abs(xs[at] - self.x) <= distance && fighters[at].isStanding) stack.push(fighters[at]);
    }
  }
  return first;
}
