import { sum } from "simple-statistics";
import { plural } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import type { OnWork } from "../common/progress.js";
import { memoryFault } from "../scenario/memory.js";
import type { Scenario } from "../scenario/scenario.js";
import { FEWEST_TRIALS } from "../stats/intervals.js";
import { planFight } from "./fights/plan-fight.js";
import { planRate } from "./fights/plan-rate.js";
import { planTactics } from "./fights/plan-tactics.js";
import { planOdds } from "./odds/plan-odds.js";
import type { ScenarioResults } from "./results/results.js";
import type { Runner } from "./runner/task.js";
import { withProgress } from "./runner/with-progress.js";
import type { Findings, StudyPlan } from "./study-plan.js";

/** The results depend on the scenario alone, never on the runner. */
export const runScenario = async (scenario: Scenario, runner: Runner, onProgress?: OnWork): Promise<ScenarioResults> =>
  runScenarios([scenario], runner, onProgress)[0];

/**
 * Runs several scenarios. All their trials are queued at once, so that the runner is never idle. Each scenario succeeds
 * or fails by itself.
 */
export function runScenarios(
  scenarios: readonly Scenario[],
  runner: Runner,
  onProgress?: OnWork,
): Promise<ScenarioResults>[] {
  const plans = scenarios.map(planOf);
  const total = sum(plans.map(({ trials }) => trials));
  const bytes = sum(plans.map((plan) => plan.bytes ?? 0));
  const lack = plans.length > 1 && memoryFault(bytes, runner.heapBytes);
  if (lack) throw new InputError(`These scenarios together ${lack} Run fewer at a time.`);
  const shared = withProgress(runner, total, onProgress);
  const runs = plans.map(async (plan, i) => resultsOf(scenarios[i], await plan.run(shared)));
  // A run may fail while the caller is still waiting for another. This keeps that from being an unhandled rejection.
  void Promise.allSettled(runs);
  return runs;
}

function planOf(scenario: Scenario): StudyPlan {
  if ("odds" in scenario) return planOdds(scenario);
  if (scenario.rate) return planRate(scenario, scenario.rate);
  return scenario.findTactics ? planTactics(scenario, scenario.findTactics.for) : planFight(scenario);
}

function resultsOf(source: Scenario, findings: Findings): ScenarioResults {
  const { name, system, seed, trials = FEWEST_TRIALS.mean } = source;
  const rough = `With only ${plural(trials, "trial")}, the intervals of averages may be too narrow.`;
  const notes = trials < FEWEST_TRIALS.mean ? [rough, ...findings.notes] : findings.notes;
  return { name, system, seed, source, ...findings, notes };
}
