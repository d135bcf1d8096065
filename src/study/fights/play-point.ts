import type { GridPoint } from "../../scenario/grid.js";
import type { FightScenario } from "../../scenario/scenario.js";
import { chanceEstimate } from "../../stats/intervals.js";
import { isWithin, nextLook } from "../../stats/stopping.js";
import { mergeTallies, type Tally } from "../../stats/tally.js";
import { allMembers, fightsOf } from "../../systems/encounters.js";
import type { Setup } from "../../systems/system.js";
import type { Cell } from "../results/results.js";
import { loadOf } from "../runner/load.js";
import type { Runner, Task } from "../runner/task.js";
import type { PartRunner } from "../runner/with-progress.js";
import { likelyTrials, winsIn } from "./likely-trials.js";

/** Drops the characters who are on no side, since a worker does not need them. */
export function withoutUnusedCharacters(setup: Setup): Setup {
  const names = allMembers(setup).map(({ character }) => character);
  return { ...setup, characters: Object.fromEntries(names.map((name) => [name, setup.characters[name]])) };
}

const knowsWins = (tally: Tally, precision: number): boolean =>
  winsIn(tally).every(({ moments }) => isWithin(chanceEstimate(moments, tally.trials), precision));

/** A thread keeps all of a task's fights compiled at once. This limit on their size comes to a few megabytes. */
const MOST_COMPILED_SIZE = 10_000;

const compiledSizeOf = (setup: Setup): number =>
  fightsOf(setup)
    .flatMap(({ sides }) => Object.values(sides))
    .reduce((size, { members }) => members.reduce((sum, { count }) => sum + 20 + count, size + 30), 0);

/**
 * Splits the variants into groups that each fit in one task. Every group starts with the base, and rolls the same dice.
 */
function batchesOf([base, ...variants]: Setup[]): Setup[][] {
  const batches = [[base]];
  let size = 0;
  for (const variant of variants) {
    if (size >= MOST_COMPILED_SIZE) {
      batches.push([base]);
      size = 0;
    }
    batches[batches.length - 1].push(variant);
    size += compiledSizeOf(variant);
  }
  return batches;
}

/** Plays a range of trials for a base and its variants, on the same dice. */
export async function playCases(
  setups: readonly Setup[],
  { system, ...range }: { system: string } & Pick<Task, "seed" | "first" | "trials">,
  runner: Runner,
): Promise<Tally[]> {
  const played = batchesOf(setups.map(withoutUnusedCharacters)).map(async (batch, i) => {
    const jobs = batch.map((setup) => ({ system, setup }));
    const tallies = await runner.play({ jobs, repeatsBase: i > 0, ...range });
    return i > 0 ? tallies.slice(1) : tallies;
  });
  return (await Promise.all(played)).flat();
}

export interface PlayedPoint {
  readonly tallies: Tally[];
  readonly stoppedBy?: Cell["stoppedBy"];
}

/** With `precision`, so many trials come first, only to see how long the rest will take. No cell stops after them. */
const GLANCE_TRIALS = 200;

/**
 * Plays a base and its variants, going on from any tallies `sofar`. They stop together, so that each variant's trials can
 * be paired with the base's.
 */
export async function playPoint(
  { cases, seed }: GridPoint,
  scenario: FightScenario,
  runner: PartRunner,
  sofar: Tally[] = [],
): Promise<PlayedPoint> {
  const { system, trials: ceiling, precision } = scenario;
  const setups = cases.map(({ setup }) => setup);
  let tallies = sofar;
  for (let first = sofar[0]?.trials ?? 0; first < ceiling; first = tallies[0].trials) {
    const likely = likelyTrials(scenario, tallies);
    const look = precision === undefined ? ceiling : nextLook(first, ceiling);
    const isGlance = first === 0 && likely > look;
    runner.expect({ ...loadOf(scenario.system, setups, likely - first), isCeiling: isGlance });
    const last = isGlance ? GLANCE_TRIALS : look;
    const more = await playCases(setups, { system, seed, first, trials: last - first }, runner);
    tallies = more.map((tally, i) => (first === 0 ? tally : mergeTallies(tallies[i], tally)));
    if (precision !== undefined && !isGlance && tallies.every((tally) => knowsWins(tally, precision)))
      return { tallies, stoppedBy: "precision" };
  }
  return precision === undefined ? { tallies } : { tallies, stoppedBy: "trials" };
}

/** The trials in which a variant must change something, or be dropped. */
const SCREENING_TRIALS = 2_000;

/** Whether a variant ended every trial just as its base did. */
export const isIdle = ({ differences }: Tally): boolean =>
  differences.length > 0 && differences.every(({ moments }) => moments.squares === 0n);

/** As `playPoint`, but a variant that changes nothing in the first trials is played no further. */
export async function playScreened(
  point: GridPoint,
  scenario: FightScenario,
  runner: PartRunner,
): Promise<PlayedPoint> {
  const trials = Math.min(SCREENING_TRIALS, scenario.trials);
  const setups = point.cases.map(({ setup }) => setup);
  const likely = likelyTrials(scenario);
  runner.expect({ ...loadOf(scenario.system, setups, likely), isCeiling: likely > trials });
  const screened = await playCases(setups, { system: scenario.system, seed: point.seed, first: 0, trials }, runner);
  const live = screened.flatMap((tally, i) => (isIdle(tally) ? [] : i));
  const cases = live.map((i) => point.cases[i]);
  const { tallies, stoppedBy } = await playPoint(
    { ...point, cases },
    scenario,
    runner,
    live.map((i) => screened[i]),
  );
  return { tallies: screened.map((tally, i) => tallies[live.indexOf(i)] ?? tally), stoppedBy };
}
