import { plural } from "../../../../common/format.js";
import type { Duration, DurationUnit } from "../../model/duration.js";
import { HOLDING } from "../../model/flags.js";
import { incapacitate } from "../harm/casualties.js";
import { loseHold } from "../harm/conditions.js";
import type { Fighter } from "../state/fighter.js";
import type { GivenState } from "../state/named-states.js";
import { updateProfile } from "./update-profile.js";

/** A state may change how many Wounds a fighter can carry, and one who is left with too many goes down. */
function adjust(self: Fighter): void {
  updateProfile(self);
  if (self.profile.isHelpless && self.is(HOLDING)) loseHold(self);
  if (self.isStanding && self.wounds > self.profile.woundLimit) incapacitate(self);
}

export function enterState(self: Fighter, state: GivenState, { unit, count }: Duration, source: Fighter): void {
  const { isMidRound, recorder } = self.battle;
  self.states.put(state, unit, (unit === "round" || unit === "power") && isMidRound ? count - 1 : count, source);
  recorder?.tell(
    "state",
    self,
    unit === "fight" ? state.begins : `${state.begins} for ${plural(count, unit === "power" ? "round" : unit)}`,
  );
  adjust(self);
}

/** `index` is the state's place in `self.states`. */
export function leaveState(self: Fighter, index: number): void {
  self.battle.recorder?.tell("state", self, self.states.at(index).state.ends);
  self.states.remove(index);
  adjust(self);
}

/** As one of a fighter's turns or attacks begins, or a round does. */
export function countDown({ states }: Fighter, unit: DurationUnit): void {
  for (let i = 0; i < states.size; i++) if (states.at(i).unit === unit) states.at(i).left--;
}

/** Ends the states whose last turn, attack or round is over. */
export function expire(self: Fighter, unit: DurationUnit): void {
  const { states } = self;
  for (let i = 0; i < states.size; ) {
    if (states.at(i).unit === unit && states.at(i).left <= 0) leaveState(self, i);
    else i++;
  }
}
