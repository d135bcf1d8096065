import { sum } from "simple-statistics";
import { allMembers, fightsOf, headCount } from "../../systems/encounters.js";
import type { Setup } from "../../systems/system.js";
import { findSystem } from "../../systems/systems.js";
import type { Task } from "./task.js";

/** Some trials, and what they are likely to cost. One fighter in one plain fight costs 1. */
export interface Load {
  readonly trials: number;
  readonly cost: number;
  /** True if it is only the most that may be played. */
  readonly isCeiling?: boolean;
}

export const NO_LOAD: Load = { trials: 0, cost: 0 };

/** A trial of a row of odds is a roll or a few, where a fighter makes many. */
const ROW_COST = 0.1;

/**
 * A fight's first trials are tens of times slower than the rest, while its code is optimised and its tables are filled. That
 * ends after so much work, and not after so much time: it takes far longer on a busy machine.
 */
export const WARM_UP_COST = 100_000;

function costOf(system: string, setup: Setup): number {
  const { costPerFighter } = findSystem(system);
  const costs = fightsOf(setup).map((fight) => headCount(allMembers(fight)) * (costPerFighter?.(fight) ?? 1));
  return Math.max(1, sum(costs));
}

export const times = ({ trials, cost }: Load, factor: number): Load => ({
  trials: trials * factor,
  cost: cost * factor,
});

export const sumOf = (loads: readonly Load[]): Load =>
  loads.reduce((sum, { trials, cost }) => ({ trials: sum.trials + trials, cost: sum.cost + cost }), NO_LOAD);

/** So many trials of each of some fights. */
export const loadOf = (system: string, setups: readonly Setup[], trials: number): Load =>
  times(sumOf(setups.map((setup) => ({ trials: 1, cost: costOf(system, setup) }))), trials);

/** One trial of each of a task's jobs. */
export const trialOf = ({ jobs, repeatsBase }: Task): Load =>
  sumOf(
    jobs
      .slice(repeatsBase ? 1 : 0)
      .map((job) => ({ trials: 1, cost: "setup" in job ? costOf(job.system, job.setup) : ROW_COST })),
  );
