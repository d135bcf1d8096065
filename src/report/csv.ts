import Papa from "papaparse";
import { valueText } from "../scenario/grid.js";
import { pathText } from "../scenario/path.js";
import type { Estimate, ScenarioResults } from "../study/results/results.js";
import { isSimulated, type OddsRow, type OddsTable } from "../tables/odds-table.js";
import { estimateAt, figureAt } from "./text/values.js";

type Column = [heading: string, value: unknown];

const estimateColumns = (heading: string, estimate: Estimate | undefined): Column[] =>
  estimate
    ? [
        [heading, estimate.value],
        [`${heading}.low`, estimate.low],
        [`${heading}.high`, estimate.high],
      ]
    : [];

const paramColumns = (params: Record<string, unknown>): Column[] =>
  Object.entries(params).map(([path, value]) => [
    `params.${path}`,
    typeof value === "number" ? value : valueText(value),
  ]);

/** The columns that say how a row was simulated. An exact row leaves them blank. */
const methodColumns = ({ trials, seed }: OddsTable, row: OddsRow): Column[] =>
  isSimulated(row) ? Object.entries({ method: row.method, trials, seed, reason: row.reason }) : [];

function rowsOf({ name, seed, cells, metrics, odds }: ScenarioResults): Column[][] {
  const fights = cells.map((cell, place): Column[] => [
    ["cell", place],
    ...paramColumns(cell.params),
    ["variant", cell.variant],
    ["seed", seed],
    ["trials", cell.trials],
    ...metrics.flatMap(({ path }) => estimateColumns(pathText(path), estimateAt(cell, path))),
    ...Object.entries(cell.deltas ?? {}).flatMap(([path, delta]) => estimateColumns(`deltas.${path}`, delta)),
  ]);
  const answers = odds.flatMap((table) =>
    table.rows.map((row): Column[] => [
      ["table", table.title],
      ...paramColumns(row.params),
      ...table.metrics.flatMap(({ path }): Column[] => [
        [pathText(path), figureAt(row, path)],
        ...estimateColumns(`simulated.${pathText(path)}`, estimateAt(row.simulated, path)),
      ]),
      ...methodColumns(table, row),
    ]),
  );
  return [...fights, ...answers].map((row) => [["scenario", name], ...row]);
}

/**
 * Writes a line for each cell or row of odds. Text that a spreadsheet would take for a formula gets an apostrophe
 * before it.
 */
export function csvOf(scenarios: ScenarioResults[]): string {
  const rows = scenarios.flatMap(rowsOf).map((row) => new Map(row));
  const fields = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  const data = rows.map((row) => fields.map((field) => row.get(field)));
  return `${Papa.unparse({ fields, data }, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
