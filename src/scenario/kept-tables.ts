// Reading a file of odds works out every exact row. The tables are kept here so that running it does not do so again.
import type { OddsTable } from "../tables/odds-table.js";

const kept = new WeakMap<object, { text: string; tables: OddsTable[] }>();

export function keepTables(scenario: object, tables: OddsTable[]): void {
  kept.set(scenario, { text: JSON.stringify(scenario), tables });
}

/**
 * Returns the kept tables, unless the scenario has changed. They are handed out only once, since they become part of
 * the caller's results.
 */
export function takeTables(scenario: object): OddsTable[] | undefined {
  const earlier = kept.get(scenario);
  kept.delete(scenario);
  return earlier?.text === JSON.stringify(scenario) ? earlier.tables : undefined;
}
