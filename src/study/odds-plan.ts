import type { OddsScenario } from "../scenario/scenario.js";
import { answerEntry } from "./odds-entry.js";
import type { Findings, Plan } from "./plan.js";
import { simulateOdds } from "./simulate-odds.js";
import type { Runner } from "./task.js";

export function planOdds({ odds: entries, rules, trials, seed }: OddsScenario): Plan {
  const tables = entries.map((entry) => answerEntry(entry, rules, { simulated: trials !== undefined }));
  const rows = tables.flatMap((table) => table.rows);
  const rulesInWords = [...new Set(rows.flatMap((row) => row.rules ?? []))].join("; ");
  async function run(runner: Runner): Promise<Findings> {
    const odds = trials
      ? await Promise.all(tables.map((table) => simulateOdds(table, { trials, seed }, runner)))
      : tables;
    return { rules, rulesInWords, notes: [], metrics: [], sampleFight: null, odds, cells: [] };
  }
  return { trials: rows.length * (trials ?? 0), run };
}
