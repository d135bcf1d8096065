import type { Bill } from "../../effects/bill.js";
import type { Harm } from "../../model/effect.js";
import { use } from "../spending.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";

export function isImmune(
  self: Fighter,
  harm: Harm,
  other: Fighter | null,
  attack: Attack | null,
  bill: Bill | null,
): boolean {
  const { immuneTo } = self.profile;
  return immuneTo !== null && immuneTo[harm].read(self, other, attack, bill) > 0;
}

/** As `isImmune`, for a harm that is really coming: an immunity that is limited is used up by it. */
export function shrugsOff(self: Fighter, harm: Harm, other: Fighter | null, attack: Attack | null): boolean {
  const { immuneTo } = self.profile;
  return immuneTo !== null && use(immuneTo[harm], self, other, attack) > 0;
}

export const isUntouched = (self: Fighter, attacker: Fighter, attack: Attack, bill: Bill | null = null): boolean =>
  (self.profile.heavyArmor && !attack.heavy) || isImmune(self, "damage", attacker, attack, bill);

/** What is left of some Wounds from one hit, for a fighter who can take only so many. */
export function capped(self: Fighter, wounds: number, attacker: Fighter, attack: Attack, bill: Bill | null): number {
  const { woundCaps, weaknesses } = self.profile;
  for (let i = 0; i < weaknesses.length; i++) if (weaknesses[i].holds(self, attacker, attack)) return wounds;
  let left = wounds;
  for (let i = 0; i < woundCaps.length; i++)
    if (left > woundCaps[i].by && woundCaps[i].applies(self, attacker, attack, bill)) left = woundCaps[i].by;
  return left;
}

/** Whether a blow or a grab cannot get at a fighter, as when it is flying. */
export function isOutOfReach(self: Fighter, attacker: Fighter, attack: Attack, bill: Bill | null = null): boolean {
  const { outOfReach, isHelpless } = self.profile;
  if (outOfReach.length === 0 || !attack.melee || attack.indirect) return false;
  if (isHelpless || !self.isStanding || self.grappling !== null || self.battle.offHold === attacker) return false;
  for (let i = 0; i < outOfReach.length; i++) if (outOfReach[i].applies(self, attacker, attack, bill)) return true;
  return false;
}
