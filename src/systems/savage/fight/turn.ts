import { AWAY, BERSERK, BOUND, HELD, HOLDING, SHAKEN, STUNNED, UNABLE } from "../effects/states.js";
import { act } from "./act.js";
import { breakFree } from "./actions/grappling.js";
import { choosePlan } from "./choice.js";
import { fightWith } from "./engagement.js";
import { beginTurn, endTurn } from "./expiry.js";
import type { Fighter } from "./fighter.js";
import { wakeHolders } from "./hold.js";
import { refile } from "./lineup.js";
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
  if (battle.onGround) fightWith(self, plan);
  if (battle.onGround || (self.state & POSTURE) !== plan.posture) move(self, plan, target);
  if (battle.holders > 0 && mayAct && !plan.holds) wakeHolders(self, true);
  if (mayAct && !self.is(UNABLE | BOUND)) act(self, plan);
}

function comeBack(self: Fighter): void {
  self.state &= ~AWAY;
  self.battle.recorder?.tell("move", self, "comes back to the fight");
  chooseTarget(self);
  refile(self);
}

export function takeTurn(self: Fighter): void {
  const { battle } = self;
  battle.turn++;
  beginTurn(self);
  const alert = !self.is(SHAKEN | STUNNED) || recover(self);
  const struggles = alert && self.is(self.profile.escapes ? HELD : BOUND);
  const mayAct = struggles ? breakFree(self) : alert;
  if (!self.is(STUNNED | AWAY)) followPlan(self, mayAct);
  else if (mayAct && self.is(AWAY)) comeBack(self);
  if (self.is(HOLDING)) return;
  endTurn(self);
  if (self.is(BERSERK)) rageOn(self);
  if (battle.holders > 0) wakeHolders(self, false);
}
