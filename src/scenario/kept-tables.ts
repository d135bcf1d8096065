// Reading a file of odds works out every exact row, and running it would work them all out again.
import type { OddsTable } from "../tables/odds-table.js";

const kept = new WeakMap<object, { text: string; tables: OddsTable[] }>();

export function keepTables(scenario: object, tables: OddsTable[]): void {
  kept.set(scenario, { text: JSON.stringify(scenario), tables });
}

/** Undefined if the scenario has changed. They are given only once, since they become part of someone's results. */
export function takeTables(scenario: object): OddsTable[] | undefined {
  const earlier = kept.get(scenario);
  kept.delete(scenario);
  return earlier?.text === JSON.stringify(scenario) ? earlier.tables : undefined;
}
