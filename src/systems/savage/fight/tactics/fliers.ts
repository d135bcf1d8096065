import { ALOFT } from "../../model/effect.js";
import { AIMED } from "../../model/flags.js";
import { isOutOfReach } from "../harm/immunity.js";
import { apart, INCH, SLACK } from "../movement/geometry.js";
import { step } from "../movement/movement.js";
import { walkOf } from "../movement/pace.js";
import type { Fighter } from "../state/fighter.js";
import type { Plan } from "../state/plan.js";

// What a flier does to stay out of reach, and what its foes do about it.

import { WeaponAction } from "../actions/attacking.js";
import { Hold } from "../actions/footwork.js";

const HOLD = new Hold();

export const cannotReach = (self: Fighter, { lead }: Plan, target: Fighter): boolean =>
  self.battle.hasFliers && lead instanceof WeaponAction && isOutOfReach(target, self, lead.attack);

/** One who could walk up to such a foe goes on Hold instead, and keeps its move for then. Returns whether it did. */
export function holdsForFlier(self: Fighter, plan: Plan, target: Fighter): boolean {
  if (!cannotReach(self, plan, target) || !HOLD.ready(self)) return false;
  if (self.battle.onGround && apart(self, target) - walkOf(self) > plan.lead.reach(self)) return false;
  self.battle.recorder?.tell("hold", self, `waits for ${target.name} to swoop`, target);
  HOLD.perform(self);
  return true;
}

/** A flier who is going to shoot first draws off, within short range, to where its target could not walk up and strike from Hold. */
export function keepClear(self: Fighter, { lead }: Plan, target: Fighter): void {
  if (!(lead instanceof WeaponAction) || lead.attack.melee || !self.hasState(ALOFT) || self.is(AIMED)) return;
  const safe = Math.min(walkOf(target) + self.battle.longestReach + INCH, INCH * lead.attack.gear.ranges[0]);
  const distance = Math.min(walkOf(self), safe - apart(self, target));
  if (distance > SLACK) step(self, target, -distance);
}
