// What the conditions of effects and tactics ask of a fighter.

import { UNBOUNDED } from "../../effects/condition.js";
import type { Quantity } from "../../model/effect.js";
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

export function isNear(self: Fighter, members: readonly string[], inches: number): boolean {
  const { leaders } = self.team;
  for (let i = 0; i < leaders.length; i++) {
    const leader = leaders[i];
    const isBearer = leader !== self && leader.isStanding && members.includes(leader.profile.memberSetup.name);
    if (isBearer && apart(self, leader) <= within(inches)) return true;
  }
  return false;
}
