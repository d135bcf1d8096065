import { MOVED } from "../../model/flags.js";
import { INCH, lengthOf, SLACK } from "../movement/geometry.js";

// What the conditions of effects and tactics ask of a fighter.

import { UNBOUNDED } from "../../effects/condition.js";
import type { AuraBearer } from "../../model/effect.js";
import type { Quantity } from "../../model/when.js";
import { apart, inchesApart, within } from "../movement/geometry.js";
import type { Fighter } from "./fighter.js";

export function amountOf(quantity: Quantity | "wildCard", self: Fighter, other: Fighter | null): number {
  switch (quantity) {
    case "wounds":
      return self.wounds;
    case "fatigue":
      return self.fatigue;
    case "bennies":
      return self.bennies;
    case "powerPoints":
      return self.powerPoints;
    case "size":
      return self.profile.size;
    case "engaged":
      return self.engagedCount;
    case "ammo":
      return self.held === null ? 0 : self.loaded[self.held.index];
    case "allies":
      return self.team.standing - 1;
    case "card":
      return self.group.rank;
    case "inchesMoved":
      return self.is(MOVED) ? ((lengthOf(self.movedX, self.movedY) + SLACK) / INCH) | 0 : 0;
    case "provoked":
      return self.provoker !== null && other !== null && other !== self.provoker ? 1 : 0;
    case "wildCard":
      return self.profile.wildCard ? 1 : 0;
    case "round":
      return self.battle.round;
    case "action":
      return self.actionsTaken + 1;
    case "range":
      return other === null ? UNBOUNDED : inchesApart(self, other);
    case "sizeGap":
      return other === null ? 0 : other.profile.size - self.profile.size;
  }
}

function bears(fighter: Fighter, { member, weapon, state }: AuraBearer): boolean {
  const { memberSetup, gear } = fighter.profile;
  if (memberSetup.id !== member || (weapon !== undefined && !fighter.wields(gear[weapon]))) return false;
  return state === undefined || fighter.hasState(state);
}

/** One of these bearers of an aura who stands within so many inches. An aura on foes ends with the fight. */
export function bearerNear(self: Fighter, bearers: readonly AuraBearer[], inches: number): Fighter | null {
  const { auraBearers, isAftermath } = self.battle;
  const reach = within(inches);
  for (let i = 0; i < auraBearers.length; i++) {
    const other = auraBearers[i];
    if (other === self || !other.isStanding || (isAftermath && other.team !== self.team)) continue;
    if (apart(self, other) > reach) continue;
    for (let j = 0; j < bearers.length; j++) if (bears(other, bearers[j])) return other;
  }
  return null;
}
