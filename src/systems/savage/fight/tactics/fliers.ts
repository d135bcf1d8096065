import { isOutOfReach } from "../harm/immunity.js";
import { apart } from "../movement/geometry.js";
import { walkOf } from "../movement/pace.js";
import type { Fighter } from "../state/fighter.js";
import type { Plan } from "../state/plan.js";

// What a fighter does when its plan is a blow, and its foe is aloft.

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
