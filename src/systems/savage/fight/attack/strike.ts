import { entered } from "../../effects/ledger.js";
import type { Roll } from "../../rules/rolls.js";
import { landHit } from "../harm/harm.js";
import { attempt, succeeds } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { stray } from "./bystanders.js";
import { attackModifier, bandOf, targetNumberOf } from "./modifiers.js";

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
    if (!attack.melee) stray(self, attack, target, roll);
  } else if (!(target.profile.unseen && evadesBlindAttack(target, attack))) {
    landHit(self, attack, target, bandOf(self, attack, target), margin >= self.battle.raiseSize);
  }
}

/** An attack with one skill die. Returns whether it hit. */
export function strike(self: Fighter, attack: Attack, target: Fighter, extra = 0, reason = ""): boolean {
  const { bill } = self.battle;
  const ledger = self.battle.openLedger();
  const modifier = attackModifier(self, attack, target, bill, ledger) + entered(ledger, reason, extra);
  const needed = targetNumberOf(self, attack, target, bill);
  bill.pay();
  const margin = attempt(self, attack.check, modifier, needed, target) - needed;
  resolveDie(self, attack, target, margin, self.lastRoll);
  return margin >= 0;
}
