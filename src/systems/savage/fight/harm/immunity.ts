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
