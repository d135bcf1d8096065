import type { Bill } from "../../effects/bill.js";
import { entered, type Ledger } from "../../effects/ledger.js";
import { PRONE, RAISE } from "../../model/flags.js";
import { hasBenny, invoke, spendBenny } from "../spending.js";
import { type Attack, type Blow, GAP, TORSO, WEAKEST } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";

/** Lets the conditions of both parties ask whether the hit in hand had a raise. */
export function markRaise(attacker: Fighter, target: Fighter, raise: boolean): void {
  attacker.replace(RAISE, raise ? RAISE : 0);
  target.replace(RAISE, raise ? RAISE : 0);
}

const unpierceableShelterOf = (self: Fighter): number =>
  self.is(PRONE) && !self.battle.rules.proneIsArmor ? Math.max(0, 0 - self.battle.rules.pronePenalty) : 0;

/** Toughness with the armour that this attack does not pierce. */
export function toughnessOf(self: Fighter, attacker: Fighter, attack: Attack, bill: Bill | null = null): number {
  const { profile } = self;
  const shelter = attack.blast ? profile.shelter.read(self, attacker, attack, bill) : 0;
  const location =
    attack.location === TORSO && attack.weakestArmor.read(attacker, self, attack, bill) > 0 ? WEAKEST : attack.location;
  const worn = location === GAP ? 0 : profile.baseArmor[location] + profile.armor.read(self, attacker, attack, bill);
  const armor = worn + shelter;
  const ap = attack.ap.read(attacker, self, attack, bill);
  const cancellable = Math.max(0, ap - profile.apUncancelled);
  const pierced = ap <= 0 ? 0 : ap + Math.max(-cancellable, profile.apAgainst.read(self, attacker, attack, bill));
  const unpierced = Math.max(attack.blast ? unpierceableShelterOf(self) : 0, armor - pierced);
  return profile.baseToughness + profile.toughness.read(self, attacker, attack, bill) + unpierced;
}

export function blowOf(self: Fighter, attack: Attack, target: Fighter, band: number, bill: Bill | null = null): Blow {
  const { strongerBlows } = attack;
  for (let i = 0; i < strongerBlows.length; i++)
    if (strongerBlows[i].clause.applies(self, target, attack, bill)) return strongerBlows[i].blows[band];
  return attack.blows[band];
}

/** What is added to the damage dice. */
export const damageModifier = (
  self: Fighter,
  attack: Attack,
  blow: Blow,
  target: Fighter,
  bill: Bill | null = null,
  ledger: Ledger | null = null,
): number =>
  entered(ledger, attack.gear.name, blow.damage.bonus) + attack.damageBonus.read(self, target, attack, bill, ledger);

/** What the effects of both parties add to a damage roll that nothing multiplies. */
export const damageBonusOf = (self: Fighter, attack: Attack, target: Fighter, bill: Bill | null): number =>
  attack.damageBonus.read(self, target, attack, bill) + target.profile.damageTaken.read(target, self, attack, bill);

/** Which of an attack's `damageDice` apply now, as bits. */
function extraDiceOf(self: Fighter, attack: Attack, target: Fighter, bill: Bill): number {
  let chosen = 0;
  for (let i = 0; i < attack.damageDice.length; i++) {
    if (attack.damageDice[i].clause.applies(self, target, attack, bill)) chosen |= 1 << i;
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

export function factorOf(self: Fighter, attack: Attack, target: Fighter, bill: Bill | null = null): number {
  let factor = 1;
  for (let i = 0; i < attack.damageFactors.length; i++) {
    const clause = attack.damageFactors[i];
    if (clause.applies(self, target, attack, bill)) factor *= clause.by;
  }
  return factor;
}

/** The bonus to a damage roll that the fighter has just paid to make again, or -1 if it has not. */
function buyDamageReroll(self: Fighter, attack: Attack, target: Fighter): number {
  if (!hasBenny(self, self.profile.reserve)) return -1;
  if (self.profile.weighsDamage && self.judge?.rerollsDamage(target) !== true) return -1;
  let allowed = self.battle.rules.damageRerolls;
  let bonus = 0;
  for (let i = 0; i < attack.damageRerolls.length; i++) {
    if (!invoke(attack.damageRerolls[i], self, target, attack)) continue;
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
  const { recorder, bill } = self.battle;
  const ledger = self.battle.openLedger();
  const modifier = damageModifier(self, attack, blow, target, bill, ledger);
  const taken = target.profile.damageTaken.read(target, self, attack, bill, ledger);
  const extraDice = attack.damageDice.length === 0 ? 0 : extraDiceOf(self, attack, target, bill);
  const factor = attack.damageFactors.length === 0 ? 1 : factorOf(self, attack, target, bill);
  bill.pay();
  const fixedEntries = ledger === null ? 0 : ledger.length;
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
    ledger?.keep(fixedEntries);
    best = Math.max(best, total);
    bonus =
      best < toughness && self.profile.buysDamage && !attack.indirect ? buyDamageReroll(self, attack, target) : -1;
  }
  return best;
}
