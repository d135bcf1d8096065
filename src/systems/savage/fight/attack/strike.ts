import type { Roll } from "../../rules/rolls.js";
import { landHit } from "../harm/harm.js";
import { attempt, succeeds } from "../rolling.js";
import { victimOf } from "../setting/fanatics.js";
import type { Attack } from "../state/attack.js";
import type { AttackNumbers } from "../state/attack-numbers.js";
import type { Fighter } from "../state/fighter.js";
import { stray } from "./bystanders.js";
import { bandOf } from "./modifiers.js";
import { neededOf, toHitOf } from "./numbers.js";

/** The rate of fire from which a blind attack is harder to slip. */
export const SPRAY_ROF = 3;

function evadesBlindAttack(target: Fighter, { melee, gear }: Attack): boolean {
  const sprayed = !melee && (gear.weapon.rof ?? 1) >= SPRAY_ROF;
  const penalty = sprayed ? target.battle.rules.blindSprayPenalty : 0;
  return succeeds(target, target.profile.check("stealth"), penalty, "hail of fire");
}

/** Resolves one die of an attack, which beat its target number by `margin` or fell short. */
export function resolveDie(self: Fighter, attack: Attack, target: Fighter, margin: number, roll: Roll): void {
  if (margin < 0) {
    if (!attack.melee && attack.gear.index >= 0) stray(self, attack, target, roll);
  } else if (!(target.profile.unseen && evadesBlindAttack(target, attack))) {
    const victim = self.battle.hasSettingRules ? victimOf(attack, target) : target;
    landHit(self, attack, victim, bandOf(self, attack, target), margin >= self.battle.raiseSize);
  }
}

/** An attack with one skill die. Returns whether it hit. */
export function strike(
  self: Fighter,
  attack: Attack,
  target: Fighter,
  numbers: AttackNumbers,
  extra = 0,
  reason = "",
): boolean {
  const { bill, recorder, ledger } = self.battle;
  const modifier = toHitOf(numbers, self, attack, target) + extra;
  if (recorder !== null) ledger.enter(reason, extra);
  const needed = neededOf(numbers, self, attack, target);
  bill.pay();
  const margin = attempt(self, attack.check, modifier, needed, target) - needed;
  resolveDie(self, attack, target, margin, self.lastRoll);
  return margin >= 0;
}
