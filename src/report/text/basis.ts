import { grouped, plural } from "../../common/format.js";
import { distinct } from "../../common/lists.js";
import type { ScenarioResults } from "../../study/results/results.js";
import type { OddsRow, OddsTable } from "../../tables/odds-table.js";
import { isExact } from "../../tables/odds-table.js";
import { givenInWords } from "./odds-axes.js";

function method(rows: OddsRow[], trials: string[]): string {
  if (trials.length === 0) return "Exact.";
  const simulation = `${trials.join(" or ")} an answer, with 95% intervals.`;
  if (rows.every(isExact)) return `Exact. Also simulated: ${simulation}`;
  return `${rows.some(isExact) ? 'Exact unless marked "about" or "simulated"' : "Not exact"}. Simulated: ${simulation}`;
}

/** Says whether the tables' figures are exact, and under which rules. */
function oddsBasis(tables: OddsTable[]): string {
  const rows = tables.flatMap((table) => table.rows);
  const rules = distinct(rows.flatMap((row) => row.rules ?? []));
  const trials = distinct(tables.flatMap((table) => table.trials ?? [])).map((count) => plural(count, "trial"));
  return method(rows, trials) + (rules.length > 0 ? ` Rules: ${rules.join("; ")}.` : "");
}

/** Says the same of one table, after naming the inputs that all its rows share. */
export function tableBasis(table: OddsTable): string {
  const given = givenInWords(table);
  return (given && `Given: ${given}. `) + oddsBasis([table]) + (table.seed === undefined ? "" : ` Seed ${table.seed}.`);
}

/** Says whether a scenario's figures are simulated or exact, and under which rules. */
export function basis({ cells, odds, seed, rulesInWords, tacticsInWords }: ScenarioResults): string {
  if (cells.length === 0) return oddsBasis(odds) + (odds.some((table) => table.trials) ? ` Seed ${seed}.` : "");
  const [fewest, most] = [Math.min, Math.max].map((end) => end(...cells.map(({ trials }) => trials)));
  const each = `${fewest < most ? `${grouped(fewest)} to ` : ""}${plural(most, "trial")}`;
  return `Simulated: ${each}${cells.length > 1 ? ` in each of ${plural(cells.length, "case")}` : ""}, seed ${seed}, with 95% intervals. Rules: ${rulesInWords}.${tacticsInWords ? ` Tactics: ${tacticsInWords}.` : ""}`;
}
