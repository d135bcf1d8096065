import type { Table } from "../../../dice/table.js";
import { blowOf, damageModifier, factorOf, markRaise, toughnessOf } from "../fight/attack/damage-roll.js";
import { bandOf } from "../fight/attack/modifiers.js";
import { woundsDealt } from "../fight/harm/harm.js";
import { capped, isUntouched } from "../fight/harm/immunity.js";
import type { Attack, Blow } from "../fight/state/attack.js";
import type { Fighter } from "../fight/state/fighter.js";
import { SHAKEN } from "../model/flags.js";
import { acingTable } from "../rules/dice-tables.js";
import { damageAtLeast } from "./chances.js";
import { SHAKEN_WOUNDS } from "./life.js";
/** More Wounds than this from one turn are too rare to count. */
export const MOST_WOUNDS = 6;

/** What one hit, or one die of an attack, comes to. Its lists go by the raises on the damage roll, from 0. */
export interface HitOdds {
  /** The chance of each, beside that of doing nothing. */
  readonly chances: readonly number[];
  /** The Wounds that each deals: to a target who is not Shaken, and to one who is. */
  readonly wounds: readonly [fresh: readonly number[], shaken: readonly number[]];
}

const NO_HIT: HitOdds = { chances: [], wounds: [[], []] };

function damageTable(self: Fighter, attack: Attack, target: Fighter, blow: Blow, raise: boolean): Table {
  if (attack.damageDice.length === 0) return raise ? blow.raised : blow.plain;
  const added = attack.damageDice.flatMap(({ clause, dice }) => (clause.holds(self, target, attack) ? dice : []));
  return acingTable([...blow.damage.dice, ...added, ...(raise ? [blow.raiseDie] : [])], self.battle.rules.damageAces);
}

/** Adds, to the chance of each number of raises on the damage, what hits of this kind and this chance give it. */
function addHits(
  chances: number[],
  self: Fighter,
  attack: Attack,
  target: Fighter,
  raise: boolean,
  share: number,
  bonus: number,
): void {
  // Limited effects go on the bill once, though they are read for both kinds of hit.
  const bill = raise ? null : self.battle.bill;
  markRaise(self, target, raise);
  const blow = blowOf(self, attack, target, bandOf(self, attack, target), bill);
  const table = damageTable(self, attack, target, blow, raise);
  const modifier = bonus + damageModifier(self, attack, blow, target, bill);
  const factor = factorOf(self, attack, target, bill);
  const toughness = toughnessOf(target, self, attack, bill) - target.profile.damageTaken.read(target, self, attack);
  markRaise(self, target, false);
  for (let raises = chances.length - 1, above = 0; raises >= 0; raises--) {
    const reached = damageAtLeast(table, Math.ceil((toughness + raises * self.battle.raiseSize) / factor) - modifier);
    chances[raises] += share * (reached - above);
    above = reached;
  }
}

function woundsBy(count: number, self: Fighter, attack: Attack, target: Fighter, shaken: number): number[] {
  const was = target.flags & SHAKEN;
  const wounds: number[] = [];
  target.replace(SHAKEN, shaken);
  for (let raises = 0; raises < count; raises++)
    wounds.push(capped(target, woundsDealt(target, raises * self.battle.raiseSize, self, attack), self, attack, null));
  target.replace(SHAKEN, was);
  return wounds;
}

/** `hit` includes `raise`, and `bonus` is added to the damage. It spends the limited effects that it counts, so the two must be stand-ins. */
export function hitOddsOf(
  self: Fighter,
  attack: Attack,
  target: Fighter,
  hit: number,
  raise: number,
  bonus = 0,
): HitOdds {
  if (attack.blows.length === 0 || isUntouched(target, self, attack)) return NO_HIT;
  const count = 1 + Math.min(MOST_WOUNDS, target.profile.woundLimit + 1);
  const chances = Array<number>(count).fill(0);
  if (raise > 0) addHits(chances, self, attack, target, true, raise, bonus);
  addHits(chances, self, attack, target, false, hit - raise, bonus);
  self.battle.bill.pay();
  return { chances, wounds: [woundsBy(count, self, attack, target, 0), woundsBy(count, self, attack, target, SHAKEN)] };
}

// These sums run for every option of every situation, so they build no lists for simple-statistics to add up.
export const chanceToShake = ({ chances }: HitOdds): number => chances.reduce((sum, chance) => sum + chance, 0);

export const chanceToWound = ({ chances, wounds: [fresh] }: HitOdds): number =>
  chances.reduce((sum, chance, raises) => sum + (fresh[raises] > 0 ? chance : 0), 0);

/** The harm that it does on average to a target who is not Shaken. */
export const meanHarm = ({ chances, wounds: [fresh] }: HitOdds): number =>
  chances.reduce((sum, chance, raises) => sum + chance * (fresh[raises] || SHAKEN_WOUNDS), 0);

/** The harm that one plain hit does on average. */
export const harmOfAHit = (self: Fighter, attack: Attack, target: Fighter): number =>
  meanHarm(hitOddsOf(self, attack, target, 1, 0));
