import { AWAY, BOUND, HELD, HOLDING, OUT, SHAKEN, STUNNED, UNABLE } from "../model/flags.js";
import { act } from "./actions/act.js";
import { breakFree } from "./actions/grappling.js";
import { closeTurn, openTurn } from "./clock.js";
import { recover } from "./harm/recovery.js";
import { offerInterrupts } from "./initiative/hold.js";
import { fightWith } from "./movement/engagement.js";
import { move, POSTURE } from "./movement/movement.js";
import { settlePowers } from "./powers/running.js";
import { canFollow, followRoutine } from "./routine.js";
import { weighConviction } from "./setting/conviction.js";
import type { Fighter } from "./state/fighter.js";
import type { Judge } from "./state/judge.js";
import type { Plan } from "./state/plan.js";
import { choosePlan } from "./tactics/choice.js";
import { cannotReach, holdsForFlier, keepClear } from "./tactics/fliers.js";
import { updateLineups } from "./tactics/lineup.js";
import { chooseTarget } from "./tactics/targeting.js";

function takePlace(self: Fighter, plan: Plan, target: Fighter): void {
  const { onGround } = self.battle;
  if (onGround) fightWith(self, plan);
  if (onGround || (self.flags & POSTURE) !== plan.posture) move(self, plan, target);
}

function takeActions(self: Fighter, plan: Plan, target: Fighter): void {
  if (cannotReach(self, plan, target)) return;
  if (self.battle.holders > 0 && !plan.holds) offerInterrupts(self, true);
  if (!self.is(UNABLE | BOUND)) act(self, plan);
}

/** One who may not act still moves as its plan would have it. */
function carryOut(self: Fighter, plan: Plan | null, target: Fighter, mayAct: boolean): void {
  if (plan === null || (mayAct && holdsForFlier(self, plan, target))) return;
  takePlace(self, plan, target);
  if (mayAct) takeActions(self, plan, target);
}

/** A turn that its tactics say nothing of. After a move it chooses again, since only then does it know where it stands. */
function improvise(self: Fighter, judge: Judge, target: Fighter, mayAct: boolean): void {
  const choice = judge.choose(self, target, mayAct ? "move and act" : "move");
  if (choice === null) carryOut(self, choosePlan(self, self.profile.plans, target), target, mayAct);
  else if (choice.routine !== null && mayAct && canFollow(self, choice.routine))
    followRoutine(self, choice.routine, target);
  else if (choice.plan.heading === "nowhere" || !choice.plan.attacks) {
    if (self.battle.hasFliers && self.battle.onGround) keepClear(self, choice.plan, target);
    carryOut(self, choice.plan, target, mayAct);
  } else if (!(mayAct && holdsForFlier(self, choice.plan, target))) {
    takePlace(self, choice.plan, target);
    if (!mayAct || self.is(UNABLE) || self.battle.isOver) return;
    const plan = target.isStanding ? judge.choose(self, target, "act")?.plan : undefined;
    if (plan !== undefined) takePlace(self, plan, target);
    takeActions(self, plan ?? choice.plan, target);
  }
}

function followPlan(self: Fighter, mayAct: boolean): void {
  chooseTarget(self);
  const { target, profile, judge, routine } = self;
  if (target === null) return;
  if (routine !== null && mayAct && self.team.dying === 0 && canFollow(self, routine)) {
    followRoutine(self, routine, target);
    return;
  }
  const plan = profile.fixedPlan ?? choosePlan(self, judge === null ? profile.plans : profile.givenPlans, target);
  if (plan !== null && mayAct && self.battle.recorder !== null) judge?.explainTarget(self, target, plan);
  if (plan === null && judge !== null) improvise(self, judge, target, mayAct);
  else carryOut(self, plan, target, mayAct);
}

function wantsToBreakFree(self: Fighter): boolean {
  const { judge, profile } = self;
  if (self.is(BOUND)) return true;
  if (profile.escapes !== null || judge === null) return profile.escapes !== false;
  chooseTarget(self);
  return self.target === null || judge.breaksFree(self, self.target);
}

function comeBack(self: Fighter): void {
  self.clear(AWAY);
  self.battle.recorder?.tell("move", self, "comes back to the fight");
  chooseTarget(self);
  updateLineups(self);
}

function takeOneTurn(self: Fighter): void {
  const { battle } = self;
  battle.turn++;
  openTurn(self);
  if (!self.isStanding) return;
  const alert = !self.is(SHAKEN | STUNNED) || recover(self);
  const isHelpless = self.profile.isHelpless || self.isSetBack;
  self.isSetBack = false;
  const struggles = self.is(HELD) && alert && !isHelpless && wantsToBreakFree(self);
  const mayAct = struggles ? breakFree(self) : alert;
  if (isHelpless) battle.recorder?.tell("state", self, "can do nothing");
  else if (!self.is(STUNNED | AWAY)) followPlan(self, mayAct);
  else if (mayAct && self.is(AWAY)) comeBack(self);
  if (self.is(HOLDING)) return;
  closeTurn(self);
  if (battle.holders > 0) offerInterrupts(self, false);
}

function takeExtraTurns(self: Fighter): void {
  while (self.hasExtraTurn && !self.is(OUT | HOLDING) && !self.battle.isOver) {
    self.hasExtraTurn = false;
    takeOneTurn(self);
  }
}

export function takeTurn(self: Fighter): void {
  const { battle } = self;
  if (battle.hasSettingRules) weighConviction(self);
  takeOneTurn(self);
  for (let more = 0; more < self.profile.extraTurns && !self.is(OUT | HOLDING) && !battle.isOver; more++)
    takeOneTurn(self);
  if (battle.hasSettingRules) takeExtraTurns(self);
  if (self.profile.caster !== null && !self.is(HOLDING) && !battle.isOver) settlePowers(battle, self);
}
