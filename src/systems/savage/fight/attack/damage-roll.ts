import { entered, type Ledger } from "../../effects/ledger.js";
import type { Attack, Blow } from "../state/attack.js";
import { GAP } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { hasBenny, spendBenny } from "../tactics/bennies.js";

/** Toughness with the armour that this attack does not pierce. */
export function toughnessOf(self: Fighter, attacker: Fighter, attack: Attack): number {
  const { profile } = self;
  const shelter = attack.blast ? profile.shelter.in(attack, self, attacker, null) : 0;
  const worn =
    attack.location === GAP ? 0 : profile.baseArmor[attack.location] + profile.armor.in(attack, self, attacker, null);
  const armor = worn + shelter;
  const ap = attack.ap.in(attack, attacker, self, null);
  const unpierced =
    ap <= 0
      ? Math.max(0, armor)
      : Math.max(0, armor - Math.max(0, ap + profile.apAgainst.in(attack, self, attacker, null)));
  return profile.baseToughness + profile.toughness.in(attack, self, attacker, null) + unpierced;
}

export function blowOf(self: Fighter, attack: Attack, target: Fighter, band: number): Blow {
  const { strongerBlows } = attack;
  for (let i = 0; i < strongerBlows.length; i++)
    if (strongerBlows[i].clause.applies(self, target, attack)) return strongerBlows[i].blows[band];
  return attack.blows[band];
}

/** What is added to the damage dice. */
export const damageModifier = (
  self: Fighter,
  attack: Attack,
  blow: Blow,
  target: Fighter,
  ledger: Ledger | null,
): number => entered(ledger, attack.gear.name, blow.damage.bonus) + attack.damageBonus.in(attack, self, target, ledger);

/** Which of an attack's `damageDice` apply now, as bits. */
function extraDiceOf(self: Fighter, attack: Attack, target: Fighter): number {
  let chosen = 0;
  for (let i = 0; i < attack.damageDice.length; i++) {
    if (attack.damageDice[i].clause.applies(self, target, attack)) chosen |= 1 << i;
  }
  return chosen;
}

function rollExtraDice(self: Fighter, { damageDice }: Attack, chosen: number, ledger: Ledger | null): number {
  let total = 0;
  for (let i = 0; i < damageDice.length; i++) {
    if (chosen & (1 << i)) total += entered(ledger, damageDice[i].clause.name, self.dice.roll(damageDice[i].table));
  }
  return total;
}

export function factorOf(self: Fighter, attack: Attack, target: Fighter): number {
  let factor = 1;
  for (let i = 0; i < attack.damageFactors.length; i++) {
    const clause = attack.damageFactors[i];
    if (clause.applies(self, target, attack)) factor *= clause.by;
  }
  return factor;
}

/** The bonus to a damage roll that the fighter has just paid to make again, or -1 if it has not. */
function buyDamageReroll(self: Fighter, attack: Attack, target: Fighter): number {
  if (!hasBenny(self, self.profile.reserve)) return -1;
  let allowed = self.battle.rules.damageRerolls;
  let bonus = 0;
  for (let i = 0; i < attack.damageRerolls.length; i++) {
    if (!attack.damageRerolls[i].applies(self, target, attack)) continue;
    allowed = true;
    bonus += Math.max(0, attack.damageRerolls[i].by);
  }
  return allowed && spendBenny(self, self.profile.reserve, "a damage reroll") ? bonus : -1;
}

/** A fighter who lists `reroll-damage` rolls again while it falls short of `toughness`. */
export function rollDamage(
  self: Fighter,
  attack: Attack,
  blow: Blow,
  raise: boolean,
  target: Fighter,
  toughness: number,
): number {
  const { recorder } = self.battle;
  const ledger = self.battle.openLedger();
  const modifier = damageModifier(self, attack, blow, target, ledger);
  const taken = target.profile.damageTaken.in(attack, target, self, ledger);
  const extraDice = attack.damageDice.length === 0 ? 0 : extraDiceOf(self, attack, target);
  const factor = attack.damageFactors.length === 0 ? 1 : factorOf(self, attack, target);
  const standing = ledger === null ? 0 : ledger.length;
  let best = 0;
  for (let bonus = 0; bonus >= 0; ) {
    const dice = self.dice.roll(raise ? blow.raised : blow.plain);
    const sum =
      dice +
      modifier +
      entered(ledger, "reroll", bonus) +
      (extraDice === 0 ? 0 : rollExtraDice(self, attack, extraDice, ledger));
    const total = sum + entered(ledger, "multiplied", sum * (factor - 1)) + taken;
    recorder?.damage(self, target, blow, raise, dice, total, toughness);
    ledger?.keep(standing);
    best = Math.max(best, total);
    bonus = best < toughness && self.profile.buysDamage ? buyDamageReroll(self, attack, target) : -1;
  }
  return best;
}
