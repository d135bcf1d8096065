import type { RollAnswer } from "../systems/roll.js";
import type { Modifier } from "../systems/simulation.js";
import type { OddsRow, OddsTable } from "../tables/odds-table.js";

/** A row of `roll`. `win`, `tie` and `lose` come with `against`, and the other optional fields with their own flags. */
export interface RollRow extends OddsRow, RollAnswer {}

/** A row of `cast`. */
export interface CastRow extends OddsRow {
  power: string;
  /** The chance that the casting roll succeeds. Absent for several missiles, each of which is an attack of its own. */
  activates?: number;
  /** For a hostile power, the chance that it hits and is not resisted. */
  affected?: number;
  raise: number;
  backlash: number;
  /** The price in Power Points, after any Shorting. */
  cost: number;
  /** The mean number spent. */
  powerPoints: number;
  targetNumber: number;
  modifiers: Modifier[];
  targetModifiers: Modifier[];
  /** These are for a damaging power, against a Toughness. */
  miss?: number;
  unharmed?: number;
  shaken?: number;
  wounded?: number;
  down?: number;
  wounds?: Record<"1" | "2" | "3" | "4+", number>;
}

export interface TableOf<Row extends OddsRow> extends OddsTable {
  rows: Row[];
}
