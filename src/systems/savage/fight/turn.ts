import { AWAY, BOUND, HELD, HOLDING, SHAKEN, STUNNED, UNABLE } from "../model/flags.js";
import { act } from "./actions/act.js";
import { breakFree } from "./actions/grappling.js";
import { closeTurn, openTurn } from "./clock.js";
import { recover } from "./harm/recovery.js";
import { offerInterrupts } from "./initiative/hold.js";
import { fightWith } from "./movement/engagement.js";
import { move, POSTURE } from "./movement/movement.js";
import { canFollow, followRoutine } from "./routine.js";
import type { Fighter } from "./state/fighter.js";
import { choosePlan } from "./tactics/choice.js";
import { updateLineups } from "./tactics/lineup.js";
import { chooseTarget } from "./tactics/targeting.js";

/** One who may not act still moves as its plan would have it. */
function followPlan(self: Fighter, mayAct: boolean): void {
  const { battle } = self;
  chooseTarget(self);
  const { target } = self;
  if (target === null) return;
  const { routine } = self.profile;
  if (routine !== null && mayAct && canFollow(self, routine)) {
    followRoutine(self, routine, target);
    return;
  }
  const plan = self.profile.fixedPlan ?? choosePlan(self, self.profile.plans, target);
  if (plan === null) return;
  if (battle.onGround) fightWith(self, plan);
  if (battle.onGround || (self.flags & POSTURE) !== plan.posture) move(self, plan, target);
  if (battle.holders > 0 && mayAct && !plan.holds) offerInterrupts(self, true);
  if (mayAct && !self.is(UNABLE | BOUND)) act(self, plan);
}

function comeBack(self: Fighter): void {
  self.clear(AWAY);
  self.battle.recorder?.tell("move", self, "comes back to the fight");
  chooseTarget(self);
  updateLineups(self);
}

export function takeTurn(self: Fighter): void {
  const { battle } = self;
  battle.turn++;
  openTurn(self);
  if (!self.isStanding) return;
  const alert = !self.is(SHAKEN | STUNNED) || recover(self);
  const struggles = self.is(HELD) && alert && (self.profile.escapes || self.is(BOUND));
  const mayAct = struggles ? breakFree(self) : alert;
  if (!self.is(STUNNED | AWAY)) followPlan(self, mayAct);
  else if (mayAct && self.is(AWAY)) comeBack(self);
  if (self.is(HOLDING)) return;
  closeTurn(self);
  if (battle.holders > 0) offerInterrupts(self, false);
}
