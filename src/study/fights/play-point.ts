import type { GridPoint } from "../../scenario/grid.js";
import type { FightScenario } from "../../scenario/scenario.js";
import { chanceEstimate } from "../../stats/intervals.js";
import { isWithin, nextLook } from "../../stats/stopping.js";
import { mergeTallies, type Tally } from "../../stats/tally.js";
import type { Setup } from "../../systems/system.js";
import type { Cell } from "../results/results.js";
import type { Runner } from "../runner/task.js";

/** Drops the characters who are on no side, since a worker does not need them. */
export function withoutUnusedCharacters(setup: Setup): Setup {
  const names = Object.values(setup.sides).flatMap(({ members }) => members.map(({ character }) => character));
  return { ...setup, characters: Object.fromEntries(names.map((name) => [name, setup.characters[name]])) };
}

const knowsWins = ({ totals, trials }: Tally, precision: number): boolean =>
  totals.every(
    ({ measure: { path }, moments }) =>
      path[0] !== "sides" || path[2] !== "win" || isWithin(chanceEstimate(moments, trials), precision),
  );

/** A thread keeps all of a task's fights compiled at once. This limit on their size comes to a few megabytes. */
const MOST_COMPILED_SIZE = 10_000;

const compiledSizeOf = ({ sides }: Setup): number =>
  Object.values(sides).reduce(
    (size, { members }) => members.reduce((sum, { count }) => sum + 20 + count, size + 30),
    0,
  );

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

/** Plays a base and its variants. They stop together, so that each variant's trials can be paired with the base's. */
export async function playPoint(
  { cases, seed }: GridPoint,
  { system, trials: ceiling, precision }: FightScenario,
  runner: Runner,
): Promise<{ tallies: Tally[]; stoppedBy?: Cell["stoppedBy"] }> {
  const batches = batchesOf(cases.map(({ setup }) => withoutUnusedCharacters(setup)));
  async function play(first: number, trials: number): Promise<Tally[]> {
    const played = batches.map(async (setups, i) => {
      const jobs = setups.map((setup) => ({ system, setup }));
      const tallies = await runner.play({ jobs, repeatsBase: i > 0, seed, first, trials });
      return i > 0 ? tallies.slice(1) : tallies;
    });
    return (await Promise.all(played)).flat();
  }
  if (precision === undefined) return { tallies: await play(0, ceiling) };
  let tallies: Tally[] = [];
  for (let first = 0; first < ceiling; first = tallies[0].trials) {
    const more = await play(first, nextLook(first, ceiling) - first);
    tallies = more.map((tally, i) => (first === 0 ? tally : mergeTallies(tallies[i], tally)));
    if (tallies.every((tally) => knowsWins(tally, precision))) return { tallies, stoppedBy: "precision" };
  }
  return { tallies, stoppedBy: "trials" };
}
