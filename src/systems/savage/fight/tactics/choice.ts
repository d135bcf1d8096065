import { ADJACENT, apart } from "../movement/geometry.js";
import { distanceOf } from "../movement/pace.js";
import type { Fighter } from "../state/fighter.js";
import type { Action, Plan } from "../state/plan.js";

/** Whether an action can be done from where the fighter stands. */
export function isInReach(self: Fighter, action: Action, target: Fighter): boolean {
  const gap = apart(self, action.subject(self, target));
  return gap <= action.reach(self) && !(action.needsRoom && gap <= ADJACENT);
}

function canGetInReach(self: Fighter, { lead, heading, posture, closesIn, needsRoom }: Plan, target: Fighter): boolean {
  const walk = heading === "nowhere" ? 0 : distanceOf(self, posture, 0);
  if (needsRoom && apart(self, target) + (heading === "away" ? walk : 0) <= ADJACENT) return false;
  const gap = apart(self, lead.subject(self, target));
  return heading === "away" ? gap + walk <= lead.reach(self) : gap - walk <= lead.reach(self) || (closesIn && walk > 0);
}

function isOpen(self: Fighter, plan: Plan, target: Fighter): boolean {
  const { condition, needed } = plan;
  if (condition !== null && !condition.holds(self, target, null)) return false;
  for (let i = 0; i < needed.length; i++) if (!needed[i].ready(self, target)) return false;
  return !self.battle.onGround || canGetInReach(self, plan, target);
}

/** The first of a priority list that the fighter can carry out. */
export function choosePlan(self: Fighter, plans: readonly Plan[], target: Fighter): Plan | null {
  for (let i = 0; i < plans.length; i++) if (isOpen(self, plans[i], target)) return plans[i];
  return null;
}
