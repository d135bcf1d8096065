import { Table } from "../../../dice/table.js";
import { damageTotals } from "./damage.js";
import { isCritical, rollsOf, type TraitDice } from "./rolls.js";
import type { Cap } from "./rule.js";

// A sweep compiles thousands of fights that roll the same few dice.
const built = new Map<string, Table>();

function remembered(key: string, list: Table["list"]): Table {
  const table = built.get(key) ?? new Table(list);
  built.set(key, table);
  return table;
}

/** Gives packed rolls. */
export const traitTable = (dice: TraitDice): Table =>
  remembered(`trait ${dice.sides} ${dice.wildSides} ${dice.checksOnes}`, () =>
    rollsOf(dice)
      .entries()
      .sort(([a], [b]) => Number(isCritical(b)) - Number(isCritical(a)) || a - b),
  );

/** Gives packed rolls of one die with no Wild Die. */
export const loneDieTable = (sides: number): Table => traitTable({ sides, wildSides: 0, checksOnes: false });

/** Gives the sum of acing dice. */
export const acingTable = (dice: readonly number[], aces: Cap = "off"): Table =>
  remembered(`acing ${dice.toSorted()} ${aces}`, () => damageTotals(dice, aces).entries());
