import { rollTrait } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";
import { wield } from "./weapons.js";

/** After a hit on the weapon arm: the weapon falls unless a Strength roll matches the damage. */
export function disarm(self: Fighter, damage: number): void {
  const { held } = self;
  if (held === null || rollTrait(self, self.profile.check("strength"), damage) >= damage) return;
  self.battle.recorder?.tell("disarm", self, `drops its ${held.name}`);
  self.dropped = held;
  wield(self, null, self.offHeld);
}
