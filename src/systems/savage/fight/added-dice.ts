import { entered, type Ledger } from "../effects/ledger.js";
import { acingTable } from "../rules/dice-tables.js";
import { invoke } from "./spending.js";
import type { Check } from "./state/check.js";
import type { Fighter } from "./state/fighter.js";

const INSIGHT_DIE = acingTable([6]);

/** Rolls the dice that are added to one Trait roll. Its rerolls keep them. */
export function rollAddedDice(
  self: Fighter,
  { addedDice, attack }: Check,
  other: Fighter | null,
  ledger: Ledger | null,
): number {
  let total = 0;
  for (let i = 0; i < addedDice.length; i++) {
    const { clause, table } = addedDice[i];
    if (invoke(clause, self, other, attack)) total += entered(ledger, clause.name, self.dice.roll(table));
  }
  if (other === null || other !== self.insightInto) return total;
  self.insightInto = null;
  return total + entered(ledger, "insight", self.dice.roll(INSIGHT_DIE));
}

/** A modifier with those dice, for a roll whose ledger is already open. */
export const withAddedDice = (self: Fighter, check: Check, modifier: number, other: Fighter | null): number =>
  check.addsDice ? modifier + rollAddedDice(self, check, other, self.battle.recorder && self.battle.ledger) : modifier;
