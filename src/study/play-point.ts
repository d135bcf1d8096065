import type { Point } from "../scenario/grid.js";
import type { FightScenario } from "../scenario/scenario.js";
import { chanceEstimate } from "../stats/intervals.js";
import { isWithin, nextLook } from "../stats/stopping.js";
import { mergeTallies, type Tally } from "../stats/tally.js";
import type { Setup } from "../systems/system.js";
import type { Cell } from "./results.js";
import type { Runner } from "./task.js";

/** A worker needs none of the characters who stay out of the fight. */
export function withoutOnlookers(setup: Setup): Setup {
  const names = Object.values(setup.sides).flatMap(({ members }) => members.map(({ character }) => character));
  return { ...setup, characters: Object.fromEntries(names.map((name) => [name, setup.characters[name]])) };
}

const knowsWins = ({ totals, trials }: Tally, precision: number): boolean =>
  totals.every(
    ({ measure: { path }, moments }) =>
      path[0] !== "sides" || path[2] !== "win" || isWithin(chanceEstimate(moments, trials), precision),
  );

/** A base and its variants stop together, so that every trial has its pair. */
export async function playPoint(
  { cases, seed }: Point,
  { system, trials: ceiling, precision }: FightScenario,
  runner: Runner,
): Promise<{ tallies: Tally[]; stoppedBy?: Cell["stoppedBy"] }> {
  const jobs = cases.map(({ setup }) => ({ system, setup: withoutOnlookers(setup) }));
  if (precision === undefined) return { tallies: await runner.play({ jobs, seed, first: 0, trials: ceiling }) };
  let tallies: Tally[] = [];
  for (let first = 0; first < ceiling; first = tallies[0].trials) {
    const more = await runner.play({ jobs, seed, first, trials: nextLook(first, ceiling) - first });
    tallies = more.map((tally, i) => (first === 0 ? tally : mergeTallies(tallies[i], tally)));
    if (tallies.every((tally) => knowsWins(tally, precision))) return { tallies, stoppedBy: "precision" };
  }
  return { tallies, stoppedBy: "trials" };
}
