import type { Harm } from "../../model/effect.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";

export function isImmune(self: Fighter, harm: Harm, other: Fighter | null, attack: Attack | null): boolean {
  const { immuneTo } = self.profile;
  if (immuneTo === null) return false;
  const stat = immuneTo[harm];
  return (attack === null || other === null ? stat.of(self, other, null) : stat.in(attack, self, other, null)) > 0;
}

export const isUntouched = (self: Fighter, attacker: Fighter, attack: Attack): boolean =>
  (self.profile.heavyArmor && !attack.heavy) || isImmune(self, "damage", attacker, attack);
