import type { Clause } from "../../effects/clause.js";
import { BOUND, DROP, SURPRISED, UNABLE } from "../../model/flags.js";
import { successes } from "../../rules/rolls.js";
import { ADJACENT, apart, areAdjacent, lengthOf } from "../movement/geometry.js";
import { rollTrait } from "../rolling.js";
import { invoke } from "../spending.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { strike } from "./strike.js";
import { hasAmmoFor, spendAmmo } from "./weapons.js";

/** With what is in hand, if that will do. Null if the fighter is in no state or place to make one. */
function freeAttackOn(self: Fighter, target: Fighter): Attack | null {
  if (self.is(UNABLE | BOUND | SURPRISED) || self.team === target.team || !target.isStanding) return null;
  const { freeAttacks } = self.profile;
  const inHand = self.held === null ? null : freeAttacks[self.held.index];
  const attack = inHand !== null && hasAmmoFor(self, inHand) ? inHand : freeAttacks[freeAttacks.length - 1];
  return apart(self, target) <= attack.reach ? attack : null;
}

function strikeFreely(self: Fighter, attack: Attack, target: Fighter, extra: number, reason: string): void {
  self.battle.recorder?.tell("free attack", self, `gets a free attack on ${target.name} (${reason})`, target);
  strike(self, attack, target, extra, reason);
  self.clear(DROP);
  if (attack.ammo > 0) spendAmmo(self, attack);
}

/** Makes the free attack of the first of these effects that applies. */
export function answer(self: Fighter, clauses: readonly Clause[], target: Fighter): void {
  const attack = freeAttackOn(self, target);
  for (let i = 0; attack !== null && i < clauses.length; i++) {
    if (!invoke(clauses[i], self, target, attack)) continue;
    strikeFreely(self, attack, target, clauses[i].by, clauses[i].name);
    return;
  }
}

/** How many foes lose their attack on a fighter who withdraws. Its effects share one roll. */
function foesSlipped(self: Fighter): number {
  const { disengages } = self.profile;
  const { targetNumber, raiseSize } = self.battle;
  let most = 0;
  for (let i = 0, degree = -1; i < disengages.length; i++) {
    const { resist, on } = disengages[i].effect;
    if (!invoke(disengages[i], self, null, null)) continue;
    if (resist !== undefined && degree < 0)
      degree = successes(rollTrait(self, self.profile.check(resist), targetNumber), targetNumber, raiseSize);
    if (resist === undefined || degree >= (on === "raise" ? 2 : 1)) most = Math.max(most, disengages[i].by);
  }
  return most;
}

/** Before a fighter moves to (x, y). */
export function punishWithdrawal(self: Fighter, x: number, y: number): void {
  const { fighters, onGround, rules } = self.battle;
  if (!rules.withdrawalAttacks) return;
  for (let i = 0, slipped = -1; i < fighters.length; i++) {
    const foe = fighters[i];
    const inMelee = onGround ? areAdjacent(foe, self) : foe.engagedWith === self;
    const attack = inMelee && lengthOf(foe.x - x, foe.y - y) > ADJACENT ? freeAttackOn(foe, self) : null;
    if (attack === null) continue;
    if (slipped < 0) slipped = foesSlipped(self);
    if (slipped > 0) slipped--;
    else strikeFreely(foe, attack, self, 0, "withdrawal");
  }
}

/** After a fighter has moved. */
export function meetArrival(self: Fighter): void {
  const { fighters } = self.battle;
  for (let i = 0; i < fighters.length; i++) {
    const foe = fighters[i];
    const { firstStrikes } = foe.profile;
    const attack = firstStrikes.length === 0 ? null : freeAttackOn(foe, self);
    if (attack === null) continue;
    const before = lengthOf(self.x - self.movedX - foe.x, self.y - self.movedY - foe.y);
    if (before > attack.reach) answer(foe, firstStrikes, self);
  }
}
