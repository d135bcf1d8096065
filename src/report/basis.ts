import { plural } from "../common/format.js";
import type { OddsTable, ScenarioResults } from "../study/results.js";
import { distinct } from "./values.js";

/** Whether the tables' figures are exact, and under which rules. */
export function oddsBasis(tables: OddsTable[]): string {
  const rules = distinct(tables.flatMap(({ rows }) => rows.flatMap((row) => row.rules ?? [])));
  const trials = distinct(tables.flatMap((table) => table.trials ?? [])).map((count) => plural(count, "trial"));
  return [
    "Exact.",
    trials.length > 0 && `Also simulated, with 95% intervals: ${trials.join(" or ")} an answer.`,
    rules.length > 0 && `Rules: ${rules.join("; ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether a scenario's figures are simulated or exact, and under which rules. */
export function basis({ cells, odds, seed, rulesInWords }: ScenarioResults): string {
  if (cells.length === 0) return oddsBasis(odds) + (odds.some((table) => table.trials) ? ` Seed ${seed}.` : "");
  return `Simulated: ${plural(cells[0].trials, "trial")}, seed ${seed}, with 95% intervals. Rules: ${rulesInWords}.`;
}
