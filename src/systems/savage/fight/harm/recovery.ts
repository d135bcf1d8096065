import { SHAKEN, STUNNED, VULNERABLE } from "../../model/flags.js";
import { reengage } from "../movement/engagement.js";
import { rollTrait } from "../rolling.js";
import { spendBenny } from "../spending.js";
import type { Fighter } from "../state/fighter.js";
import { unshake } from "./conditions.js";

function recoverFromStun(self: Fighter): boolean {
  const { targetNumber, raiseSize, recorder } = self.battle;
  const total = rollTrait(self, self.profile.check("vigor", "unstun"), targetNumber);
  if (total < targetNumber) return false;
  self.clear(STUNNED);
  if (total < targetNumber + raiseSize) self.become(VULNERABLE);
  recorder?.tell("recovered", self, "is no longer Stunned");
  reengage(self);
  return true;
}

function recoverFromShaken(self: Fighter): boolean {
  const { battle, profile } = self;
  if (self.reeling > 0) {
    self.reeling--;
    return false;
  }
  const total = rollTrait(self, profile.unshake, battle.targetNumber);
  const passed = total >= battle.targetNumber;
  if (!passed && !(profile.buysUnshake && spendBenny(self, profile.reserve, "ending Shaken"))) return false;
  unshake(self);
  return !(passed && battle.unshakeNeedsRaise && total < battle.targetNumber + battle.raiseSize);
}

/** The rolls at the start of a turn. Returns whether the fighter may take actions in it. */
export function recover(self: Fighter): boolean {
  const awake = !self.is(STUNNED) || recoverFromStun(self);
  return (!self.is(SHAKEN) || recoverFromShaken(self)) && awake;
}
