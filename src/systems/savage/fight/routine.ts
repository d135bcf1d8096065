import { HELD, NAMED, UNABLE } from "../model/flags.js";
import { totalOf } from "../rules/rolls.js";
import { makeAttack } from "./actions/attacking.js";
import { momentaryModifier } from "./attack/modifiers.js";
import { numbersOf } from "./attack/numbers.js";
import { fireMissEvents } from "./attack/sequence.js";
import { landHit } from "./harm/harm.js";
import { POSTURE } from "./movement/movement.js";
import type { Fighter } from "./state/fighter.js";
import type { Routine } from "./state/plan.js";

// Most turns of most fights are one melee attack. This plays such a turn without the steps that cannot apply to it.
// A replay takes every step, and a test holds the two to the same result.

/** A fighter with any of these has more to do than its routine. */
const OFF_ROUTINE = UNABLE | HELD | POSTURE | NAMED;

export const canFollow = (self: Fighter, routine: Routine): boolean =>
  self.loadout === routine.loadout &&
  !self.is(OFF_ROUTINE) &&
  self.battle.holders === 0 &&
  !self.battle.hasSettingRules &&
  self.battle.recorder === null;

export function followRoutine(self: Fighter, { attack, spends }: Routine, target: Fighter): void {
  const numbers = numbersOf(self, attack, target);
  if (numbers.isOneKnownRoll) {
    const { bill } = self.battle;
    const modifier = numbers.toHit + momentaryModifier(self, attack, target, bill);
    bill.pay();
    const margin = totalOf(self.dice.roll(attack.check.table), modifier) - Math.max(target.guard, numbers.parry);
    if (margin >= 0) {
      landHit(self, attack, target, 0, margin >= self.battle.raiseSize);
    } else fireMissEvents(self, attack, target);
  } else makeAttack(self, attack, target);
  self.clear(spends);
}
