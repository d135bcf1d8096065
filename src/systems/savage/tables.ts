import { Table } from "../../dice/table.js";
import { damageTotals } from "./damage.js";
import { isCritical, rollsOf, type TraitDice } from "./rolls.js";
import type { Cap } from "./rules/rule.js";

// A sweep compiles thousands of fights that roll the same few dice.
const built = new Map<string, Table>();

function remembered(key: string, build: () => Table): Table {
  const table = built.get(key) ?? build();
  built.set(key, table);
  return table;
}

/** Gives packed rolls. */
export const traitTable = (dice: TraitDice): Table =>
  remembered(`trait ${dice.sides} ${dice.wildSides} ${dice.checksOnes}`, () => {
    const entries = rollsOf(dice).entries();
    return new Table(entries.sort(([a], [b]) => Number(isCritical(b)) - Number(isCritical(a)) || a - b));
  });

/** Gives packed rolls of one die with no Wild Die. */
export const loneDieTable = (sides: number): Table => traitTable({ sides, wildSides: 0, checksOnes: false });

/** Gives the sum of acing dice. */
export const acingTable = (dice: readonly number[], aces: Cap = "off"): Table =>
  remembered(`acing ${dice.toSorted()} ${aces}`, () => Table.of(damageTotals(dice, aces)));
