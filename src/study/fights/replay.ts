import { InputError } from "../../common/input-error.js";
import { LIMITS } from "../../common/limits.js";
import { requireName } from "../../common/names.js";
import { parseWhole } from "../../common/typed-values.js";
import { TrialKey } from "../../dice/trial-key.js";
import { gridOf } from "../../scenario/grid.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { FightEvent } from "../../systems/simulation.js";
import { findSystem } from "../../systems/systems.js";
import type { Cell } from "../results/results.js";

export interface Replay extends Pick<Cell, "params" | "variant"> {
  name: string;
  rulesInWords: string;
  tacticsInWords: string;
  seed: number;
  cell: number;
  trial: number;
  events: FightEvent[];
}

/** One fight of a run, event by event. Trials and cells both count from 0. */
export function replay(scenario: Scenario, trial: number, cell = 0, mostEvents: number = LIMITS.events): Replay {
  if ("odds" in scenario) throw new InputError(`"${scenario.name}" holds tables of odds, and no fight to replay.`);
  if (scenario.rate)
    throw new InputError('A rating has no one fight to replay. Put the monsters under "sides", and take out "rate".');
  const cells = gridOf(scenario).flatMap(({ cases, ...point }) => cases.map((one) => ({ ...point, ...one })));
  if (!(cell in cells)) throw new InputError(`There is no case ${cell}: they count from 0 to ${cells.length - 1}.`);
  const { params, variant, seed, setup } = cells[cell];
  const system = findSystem(scenario.system);
  const events = system.compile(setup).record(new TrialKey(seed, parseWhole(trial, 0, LIMITS.trials)), mostEvents);
  const rulesInWords = system.describeRules(setup);
  const tacticsInWords = system.describeTactics(setup, true);
  return {
    name: scenario.name,
    rulesInWords,
    tacticsInWords,
    seed: scenario.seed,
    cell,
    trial,
    params,
    variant,
    events,
  };
}

/** The cell of the named variant, at the same point of any sweep as `cell`. With no name, that cell itself. */
export function cellOfVariant(scenario: Scenario, cell: number, variant: string | undefined): number {
  if (variant === undefined || "odds" in scenario) return cell;
  const names = gridOf(scenario)[0].cases.flatMap((one) => one.variant ?? []);
  if (names.length === 0) throw new InputError(`"${scenario.name}" has no variants.`);
  return cell - (cell % (names.length + 1)) + 1 + names.indexOf(requireName(variant, names, "variant"));
}
