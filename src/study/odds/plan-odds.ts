import { sum } from "simple-statistics";
import { takeTables } from "../../scenario/kept-tables.js";
import type { OddsScenario } from "../../scenario/scenario.js";
import { answerEntry } from "../../tables/odds-entry.js";
import { TIME_LIMITS } from "../../tables/time-limit.js";
import type { Runner } from "../runner/task.js";
import type { Findings, StudyPlan } from "../study-plan.js";
import { simulateOdds, trialsIn } from "./simulate-odds.js";

export function planOdds(scenario: OddsScenario): StudyPlan {
  const { odds: entries, rules, trials, seed } = scenario;
  // These tables met the shorter time limit when they were read. The longer one keeps a busy machine from failing now.
  const tables =
    takeTables(scenario) ??
    entries.map((entry) => answerEntry(entry, rules, { trials, timeLimit: TIME_LIMITS.watched }));
  const rulesInWords = [...new Set(tables.flatMap(({ rows }) => rows.flatMap((row) => row.rules ?? [])))].join("; ");
  async function run(runner: Runner): Promise<Findings> {
    const odds = await Promise.all(tables.map((table) => simulateOdds(table, { trials, seed }, runner)));
    return { rules, rulesInWords, notes: [], metrics: [], sampleFight: null, odds, cells: [] };
  }
  return { trials: sum(tables.map((table) => trialsIn(table, trials))), run };
}
