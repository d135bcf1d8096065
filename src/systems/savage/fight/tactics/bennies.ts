import type { Fighter } from "../state/fighter.js";

export const hasBenny = (self: Fighter, reserve: number): boolean =>
  self.bennies + (self.profile.usesPool ? self.team.pool : 0) > reserve;

/** Spends one of the fighter's own Bennies, or else one of its side's, unless that would leave fewer than `reserve`. */
export function spendBenny(self: Fighter, reserve: number, purpose: string): boolean {
  if (!hasBenny(self, reserve)) return false;
  if (self.bennies > 0) self.bennies--;
  else self.team.pool--;
  self.score(self.scores.benniesSpent);
  self.battle.recorder?.benny(self, purpose);
  return true;
}
