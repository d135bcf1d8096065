import { UNABLE } from "../../model/flags.js";
import { drawWeapons, hasWeaponsFor } from "../attack/weapons.js";
import type { Fighter } from "../state/fighter.js";
import type { Plan } from "../state/plan.js";
import { isInReach } from "../tactics/choice.js";
import { chooseTarget } from "../tactics/targeting.js";

/** Takes a plan's actions, once the fighter has moved. If its target falls, the rest go to another in reach. */
export function act(self: Fighter, plan: Plan): void {
  const { battle } = self;
  const { actions } = plan;
  self.multiPenalty = plan.multiPenalty;
  if (!hasWeaponsFor(self, plan) && !drawWeapons(self, plan)) return;
  for (let i = 0; i < actions.length && !self.is(UNABLE) && !battle.isOver; i++) {
    if (!self.target?.isStanding) chooseTarget(self);
    const { target } = self;
    const action = actions[i];
    if (target === null) return;
    if (!action.alwaysReady && !action.ready(self, target)) continue;
    if (battle.onGround && !isInReach(self, action, target)) continue;
    action.perform(self, target);
    self.clear(action.spends);
    if (action.counts) self.actionsTaken++;
  }
}
