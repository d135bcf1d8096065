import {
  BERSERK,
  BOUND,
  DROP,
  HELD,
  HOLDING,
  SHAKEN,
  STUNNED,
  THROUGH_NEXT_TURN,
  UNABLE,
  UNTIL_NEXT_TURN,
} from "../effects/states.js";
import { act } from "./act.js";
import { breakFree } from "./actions/grappling.js";
import { choosePlan } from "./choice.js";
import type { Fighter } from "./fighter.js";
import { impliedStates } from "./grip.js";
import { wakeHolders } from "./hold.js";
import { move, POSTURE } from "./movement.js";
import { rageOn } from "./rage.js";
import { recover } from "./recovery.js";
import { chooseTarget } from "./targeting.js";

/** One who may not act still moves as its plan would have it. */
function followPlan(self: Fighter, mayAct: boolean): void {
  const { battle } = self;
  chooseTarget(self);
  const { target } = self;
  if (target === null) return;
  const plan = self.profile.habit ?? choosePlan(self, self.profile.plans, target);
  if (plan === null) return;
  if (battle.onGround || (self.state & POSTURE) !== plan.posture) move(self, plan, target);
  if (battle.holders > 0 && mayAct && !plan.holds) wakeHolders(self, true);
  if (mayAct && !self.is(UNABLE | BOUND)) act(self, plan);
}

function endTurn(self: Fighter): void {
  if (self.expiring !== 0) self.state = (self.state & ~self.expiring) | (self.isStanding ? impliedStates(self) : 0);
  if (self.is(BERSERK)) rageOn(self);
  if (!self.is(HOLDING)) self.state &= ~DROP;
  self.multiPenalty = self.runPenalty = self.support = 0;
}

export function takeTurn(self: Fighter): void {
  const { battle } = self;
  battle.turn++;
  self.expiring = self.state & THROUGH_NEXT_TURN;
  self.state &= ~UNTIL_NEXT_TURN;
  self.guard = 0;
  const alert = !self.is(SHAKEN | STUNNED) || recover(self);
  const struggles = alert && self.is(self.profile.escapes ? HELD : BOUND);
  const mayAct = struggles ? breakFree(self) : alert;
  if (!self.is(STUNNED)) followPlan(self, mayAct);
  endTurn(self);
  if (battle.holders > 0 && !self.is(HOLDING)) wakeHolders(self, false);
}
