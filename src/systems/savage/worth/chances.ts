import { cachedByObject } from "../../../common/cache.js";
import type { Table } from "../../../dice/table.js";
import { traitModifier } from "../fight/rolling.js";
import type { Check } from "../fight/state/check.js";
import type { Fighter } from "../fight/state/fighter.js";
import { loneDieTable } from "../rules/dice-tables.js";
import { diceOf, isCritical } from "../rules/rolls.js";

/** By each total from 0 up, the chance of that or more. */
function tailsOf(totals: readonly (readonly [total: number, chance: number])[]): Float64Array {
  const tails = new Float64Array(2 + totals.reduce((most, [total]) => Math.max(most, total), 0));
  for (const [total, chance] of totals) tails[total] += chance;
  for (let total = tails.length - 2; total >= 0; total--) tails[total] += tails[total + 1];
  return tails;
}

const damageTails = cachedByObject((table: Table) => tailsOf(table.list()));

const rollTails = cachedByObject((table: Table) =>
  tailsOf(table.list().flatMap(([roll, chance]) => (isCritical(roll) ? [] : [[diceOf(roll), chance] as const]))),
);

const placeIn = (tails: Float64Array, total: number): number => Math.max(0, Math.min(total, tails.length - 1));

/** The chance that damage dice come to this total or more. */
export function damageAtLeast(table: Table, total: number): number {
  const tails = damageTails(table);
  return tails[placeIn(tails, total)];
}

/** The same for a Trait roll, which a critical failure never passes. */
export function rollAtLeast(table: Table, total: number): number {
  const tails = rollTails(table);
  return tails[placeIn(tails, total)];
}

/** The same in whole percent, which can be asked in the middle of a trial without allocating. */
export function percentAtLeast(table: Table, total: number): number {
  const tails = rollTails(table);
  return (100 * tails[placeIn(tails, total)]) | 0;
}

/** What the dice of a roll that is no attack must show. */
export const faceNeeded = (self: Fighter, check: Check, extra = 0): number =>
  self.battle.targetNumber - traitModifier(self, check) - check.modifiers.read(self) - extra;

/** The share of an attack's skill dice that show `face` or more, once the Wild Die has stood in for the worst of them. */
export function shareAtLeast({ table, loneDie, dice }: Check, count: number, face: number): number {
  if (count === 1) return rollAtLeast(table, face);
  const own = rollAtLeast(loneDie, face);
  const wild = dice.wildSides > 0 ? rollAtLeast(loneDieTable(dice.wildSides), face) : 0;
  return own + (wild * (1 - own ** count)) / count;
}
