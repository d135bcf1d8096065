import { capitalised } from "../../../../common/format.js";
import type { Curable, Infliction } from "../../model/effect.js";
import {
  BOUND,
  CROUCHING,
  DISTRACTED,
  ENTANGLED,
  HOLDING,
  PRONE,
  SHAKEN,
  STATES,
  STUNNED,
  VULNERABLE,
} from "../../model/flags.js";
import { impliedStates, release, setGrip } from "../attack/grip.js";
import { endTurn } from "../expiry.js";
import { reengage } from "../movement/engagement.js";
import { rollPlain } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";
import { updateLineups } from "../tactics/lineup.js";
import { incapacitate } from "./casualties.js";

export function loseHold(self: Fighter): void {
  self.clear(HOLDING);
  self.battle.holders--;
  self.battle.recorder?.tell("hold", self, "loses its Hold");
  endTurn(self);
}

/** Being Shaken again costs a Wound only when damage does it, which is not handled here. */
export function shake(self: Fighter): void {
  if (self.is(SHAKEN)) return;
  self.set(SHAKEN);
  self.battle.recorder?.tell("shaken", self, "is Shaken");
  if (self.is(HOLDING)) loseHold(self);
  updateLineups(self);
}

export function unshake(self: Fighter): void {
  if (!self.is(SHAKEN)) return;
  self.clear(SHAKEN);
  self.reeling = 0;
  self.battle.recorder?.tell("recovered", self, "is no longer Shaken");
  updateLineups(self);
}

function stun(self: Fighter): void {
  self.clear(CROUCHING);
  self.become(STUNNED | PRONE | DISTRACTED | VULNERABLE);
  self.battle.recorder?.tell("state", self, "is Stunned");
  if (self.is(HOLDING)) loseHold(self);
  release(self);
  reengage(self);
}

function tire(self: Fighter): void {
  const { rules, recorder } = self.battle;
  recorder?.tell("state", self, "takes a level of Fatigue");
  if (self.fatigue >= rules.fatigueLimit) {
    incapacitate(self);
    return;
  }
  self.fatigue++;
  self.updatePenalty();
}

function become(self: Fighter, state: number, name: string): void {
  self.become(state);
  self.battle.recorder?.tell("state", self, `is ${name}`);
}

/** A level of Fatigue that never Incapacitates. */
export function weary(self: Fighter): void {
  if (self.fatigue < self.battle.rules.fatigueLimit) tire(self);
}

export function inflict(self: Fighter, infliction: Infliction): void {
  switch (infliction) {
    case "shaken":
      shake(self);
      break;
    case "reeling":
      shake(self);
      self.reeling = Math.max(self.reeling, rollPlain(self, 6));
      break;
    case "stunned":
      stun(self);
      break;
    case "fatigued":
      tire(self);
      break;
    case "distracted":
      become(self, DISTRACTED, "Distracted");
      break;
    case "vulnerable":
      become(self, VULNERABLE, "Vulnerable");
      break;
    case "prone":
      self.clear(CROUCHING);
      become(self, PRONE, "knocked prone");
      break;
    default:
      if (!self.is(BOUND)) setGrip(self, infliction === "bound" ? BOUND : ENTANGLED, self.heldBy);
  }
}

/** Being held keeps a fighter Distracted or Vulnerable, whatever cures it. */
export function cure(self: Fighter, state: Curable): void {
  if (state === "shaken") {
    unshake(self);
    return;
  }
  self.clear(STATES[state]);
  self.set(impliedStates(self));
  if (!self.is(STATES[state])) self.battle.recorder?.tell("recovered", self, `is no longer ${capitalised(state)}`);
  reengage(self);
}
