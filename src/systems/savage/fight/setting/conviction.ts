import { CONVICTION } from "../../effects/setting.js";
import type { Duration } from "../../model/duration.js";
import { AWAY, STUNNED } from "../../model/flags.js";
import { enterState, leaveState } from "../events/timed-states.js";
import { apart } from "../movement/geometry.js";
import { walkOf } from "../movement/pace.js";
import { spendBenny } from "../spending.js";
import type { Fighter } from "../state/fighter.js";
import type { GivenState } from "../state/named-states.js";

const CONVINCED: GivenState = {
  name: CONVICTION,
  begins: "spends its Conviction",
  ends: "lets its Conviction go",
  endsOnFalling: false,
};

const UNTIL_ENDED: Duration = { unit: "fight", count: 1 };

/** It stays up until Bennies are down to the one that a Soak roll may need. */
const keepsItUp = (self: Fighter): boolean =>
  self.profile.buysConviction && spendBenny(self, Math.max(1, self.profile.reserve), "keeping its Conviction");

/** A token is spent once there is a foe to strike. It is saved for a later encounter unless this one goes badly. */
function isTheMoment(self: Fighter): boolean {
  const { battle, profile, team } = self;
  if (self.is(STUNNED | AWAY) || profile.isHelpless || self.isSetBack) return false;
  const isDire = 2 * self.wounds > profile.woundLimit || 2 * team.standing <= team.regulars.length;
  if (team.index === 0 && self.conviction <= battle.encountersToCome && !isDire) return false;
  if (!battle.onGround || !self.charges || profile.caster !== null) return true;
  const reach = walkOf(self) + battle.longestReach;
  for (let i = 0; i < battle.fighters.length; i++) {
    const other = battle.fighters[i];
    if (other.team !== team && other.isStanding && apart(self, other) <= reach) return true;
  }
  return false;
}

/** As a fighter's turn comes up, which is when Conviction from its last one runs out. */
export function weighConviction(self: Fighter): void {
  const index = self.states.indexOf(CONVICTION);
  if (index >= 0 && keepsItUp(self)) return;
  if (index >= 0) leaveState(self, index);
  if (self.conviction === 0 || !isTheMoment(self)) return;
  self.conviction--;
  enterState(self, CONVINCED, UNTIL_ENDED, self);
}
