// What comes before and after the dice of every attack, whatever its kind.

import { ON } from "../../model/events.js";
import { NAMED } from "../../model/flags.js";
import { fire } from "../events/fire.js";
import { countDown, expire } from "../events/timed-states.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { spendAmmo } from "./weapons.js";

/** The attack as its maker would make it now. A named state may have changed the maker since its plan was chosen. */
export const current = (self: Fighter, attack: Attack): Attack =>
  attack.profile === self.profile ? attack : attack.remadeFor(self.profile);

export function beginAttack(self: Fighter): void {
  if (!self.is(NAMED)) return;
  // If this attack was set off by the last attack of a state, that state ends first.
  expire(self, "attack");
  countDown(self, "attack");
}

export function fireMissEvents(self: Fighter, attack: Attack, target: Fighter): void {
  fire(ON.miss, self, target, attack);
  fire(ON.missed, target, self, attack);
}

/** Those whom it missed are on the battle's stack from `firstMissed` on, and are taken off it. */
export function endAttack(self: Fighter, attack: Attack, firstMissed: number): void {
  const { stack, listens } = self.battle;
  if (attack.ammo > 0) spendAmmo(self, attack);
  if (self.is(NAMED)) expire(self, "attack");
  if ((listens & (ON.miss | ON.missed)) !== 0)
    for (let i = firstMissed; i < stack.size; i++) fireMissEvents(self, attack, stack.at(i));
  stack.size = firstMissed;
}
