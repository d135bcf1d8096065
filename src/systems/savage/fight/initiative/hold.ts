import { BOUND, CARDLESS, HOLDING, UNABLE } from "../../model/flags.js";
import { act } from "../actions/act.js";
import { closeTurn } from "../clock.js";
import { loseHold } from "../harm/conditions.js";
import { fightWith, hasRoomFor } from "../movement/engagement.js";
import { move } from "../movement/movement.js";
import { contest } from "../rolling.js";
import type { Battle } from "../state/battle.js";
import type { Fighter } from "../state/fighter.js";
import { choosePlan } from "../tactics/choice.js";
import { turnTo } from "../tactics/targeting.js";

/** Those who are still on Hold draw no card. One who has been Bound gives it up, to struggle. */
export function renewHolds({ fighters }: Battle): void {
  for (let i = 0; i < fighters.length; i++) {
    const self = fighters[i];
    if (!self.is(HOLDING)) continue;
    if (self.is(BOUND)) loseHold(self);
    else self.setForRound(CARDLESS);
  }
}

function getsInFirst(self: Fighter, foe: Fighter): boolean {
  const trait = self.battle.rules.interruptTrait;
  return trait === "none" || contest(self, self.profile.check(trait), foe, foe.profile.check(trait)) > 0;
}

function leaveHold(self: Fighter, foe: Fighter, interrupting: boolean): void {
  const { battle } = self;
  const plan = battle.onGround || hasRoomFor(foe, self) ? choosePlan(self, self.profile.plansOffHold, foe) : null;
  if (plan === null || plan.holds || (interrupting && !getsInFirst(self, foe))) return;
  self.clear(HOLDING);
  battle.holders--;
  battle.turn++;
  battle.recorder?.tell("hold", self, interrupting ? `interrupts ${foe.name}` : "comes off Hold", foe);
  turnTo(self, foe);
  fightWith(self, plan);
  move(self, plan, foe);
  battle.offHold = self;
  if (!self.is(UNABLE)) act(self, plan);
  battle.offHold = null;
  closeTurn(self);
}

/** Lets those on Hold act on the foe whose turn it is: before its actions if they win the roll, or else after. */
export function offerInterrupts(foe: Fighter, interrupting: boolean): void {
  const { fighters, dice } = foe.battle;
  const start = dice.below(fighters.length);
  for (let i = 0; i < fighters.length && foe.isStanding; i++) {
    const self = fighters[(start + i) % fighters.length];
    if (self.is(HOLDING) && !self.is(BOUND) && self.team !== foe.team) leaveHold(self, foe, interrupting);
  }
}
