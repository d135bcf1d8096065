import { ON } from "../../model/events.js";
import { BOUND, DROP, SURPRISED, UNABLE } from "../../model/flags.js";
import { successes } from "../../rules/rolls.js";
import { fire } from "../events/fire.js";
import { isOutOfReach } from "../harm/immunity.js";
import { ADJACENT, apart, areAdjacent, lengthOf } from "../movement/geometry.js";
import { gatherFoes } from "../movement/neighbours.js";
import { rollTrait } from "../rolling.js";
import { invoke } from "../spending.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { numbersOf } from "./numbers.js";
import { beginAttack, endAttack } from "./sequence.js";
import { strike } from "./strike.js";
import { hasAmmoFor } from "./weapons.js";

/** With what is in hand, if that will do. */
export function freeAttackOf(self: Fighter): Attack {
  const { freeAttacks } = self.profile;
  const inHand = self.held === null ? null : freeAttacks[self.held.index];
  return inHand !== null && hasAmmoFor(self, inHand) ? inHand : freeAttacks[freeAttacks.length - 1];
}

/** Null if the fighter is in no state or place to make one. */
export function freeAttackOn(self: Fighter, target: Fighter): Attack | null {
  if (self.is(UNABLE | BOUND | SURPRISED) || self.profile.isHelpless || self.team === target.team || !target.isStanding)
    return null;
  const attack = freeAttackOf(self);
  return apart(self, target) <= attack.reach && !isOutOfReach(target, self, attack) ? attack : null;
}

export function strikeFreely(self: Fighter, attack: Attack, target: Fighter, extra: number, reason: string): void {
  const { stack, recorder } = self.battle;
  const firstMissed = stack.size;
  recorder?.tell("free attack", self, `gets a free attack on ${target.name} (${reason})`, target);
  beginAttack(self);
  if (!strike(self, attack, target, numbersOf(self, attack, target), extra, reason)) stack.push(target);
  self.clear(DROP);
  endAttack(self, attack, firstMissed);
}

/** How many foes lose their attack on a fighter who withdraws. Its effects share one roll. */
function foesSlipped(self: Fighter): number {
  const { disengages } = self.profile;
  const { targetNumber, raiseSize } = self.battle;
  let most = 0;
  for (let i = 0, degree = -1; i < disengages.length; i++) {
    const { resist, on } = disengages[i].effect;
    if (!invoke(disengages[i], self, null, null)) continue;
    if (resist !== undefined && degree < 0) {
      self.battle.recorder?.callFor("for", disengages[i].name);
      degree = successes(rollTrait(self, self.profile.check(resist), targetNumber), targetNumber, raiseSize);
    }
    if (resist === undefined || degree >= (on === "raise" ? 2 : 1)) most = Math.max(most, disengages[i].by);
  }
  return most;
}

/** Before a fighter moves to (x, y). */
export function punishWithdrawal(self: Fighter, x: number, y: number): void {
  const { stack, onGround, rules } = self.battle;
  if (!rules.withdrawalAttacks) return;
  const first = gatherFoes(self, ADJACENT);
  for (let i = first, slipped = -1; i < stack.size; i++) {
    const foe = stack.at(i);
    const inMelee = onGround ? areAdjacent(foe, self) : foe.engagedWith === self;
    const attack = inMelee && lengthOf(foe.x - x, foe.y - y) > ADJACENT ? freeAttackOn(foe, self) : null;
    if (attack === null) continue;
    if (slipped < 0) slipped = foesSlipped(self);
    if (slipped > 0) slipped--;
    else strikeFreely(foe, attack, self, 0, "withdrawal");
  }
  stack.size = first;
}

/** After a fighter has moved. */
export function meetArrival(self: Fighter): void {
  const { stack, listens, longestReach } = self.battle;
  if ((listens & ON.approached) === 0) return;
  const first = gatherFoes(self, longestReach);
  for (let i = first; i < stack.size && self.isStanding; i++) {
    const foe = stack.at(i);
    if (!foe.isStanding) continue;
    const { reach } = freeAttackOf(foe);
    const before = lengthOf(self.x - self.movedX - foe.x, self.y - self.movedY - foe.y);
    if (before > reach && apart(foe, self) <= reach) fire(ON.approached, foe, self);
  }
  stack.size = first;
}
