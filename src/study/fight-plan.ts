import { percent, plural } from "../common/format.js";
import { TrialKey } from "../dice/trial-key.js";
import type { FightScenario } from "../scenario/scenario.js";
import { findSystem } from "../systems/systems.js";
import { figuresOf } from "./figures.js";
import type { Findings, Plan } from "./plan.js";
import type { Cell } from "./results.js";
import type { Runner } from "./task.js";

const SAMPLE_TRIAL = 0;

export function planFight({ name: _, system: systemName, seed, trials, ...setup }: FightScenario): Plan {
  const system = findSystem(systemName);
  async function run(runner: Runner): Promise<Findings> {
    const [tally] = await runner.play({ jobs: [{ system: systemName, setup }], seed, first: 0, trials });
    const cell = { params: {}, variant: null, trials, ...figuresOf(tally) } as Cell;
    return {
      rulesInWords: system.describeRules(setup),
      notes: [...timeoutNotes(cell), ...system.notes(setup)],
      metrics: tally.totals.map(({ measure: { path, label, kind } }) => ({ path, label, kind })),
      sampleFight: { trial: SAMPLE_TRIAL, events: system.compile(setup).record(new TrialKey(seed, SAMPLE_TRIAL)) },
      odds: [],
      cells: [cell],
    };
  }
  return { trials, run };
}

function timeoutNotes({ timeout, trials }: Cell): string[] {
  if (timeout.value === 0) return [];
  const fights = `${plural(Math.round(timeout.value * trials), "fight")} (${percent(timeout.value)})`;
  return [`${fights} reached the round limit with no winner, so the mean length is cut short.`];
}
