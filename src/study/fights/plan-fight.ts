import { sideNames } from "../../common/side-order.js";
import { playersOf } from "../../scenario/arena.js";
import { type GridPoint, gridOf } from "../../scenario/grid.js";
import { bytesOfAll } from "../../scenario/memory.js";
import { pathText } from "../../scenario/path.js";
import type { FightScenario } from "../../scenario/scenario.js";
import { sideOf, subjectOf } from "../../scenario/subject.js";
import type { Metric } from "../../systems/simulation.js";
import type { System } from "../../systems/system.js";
import { findSystem } from "../../systems/systems.js";
import type { Cell } from "../results/results.js";
import { playSpread } from "../runner/spread.js";
import type { WatchedRunner } from "../runner/with-progress.js";
import type { Findings, StudyPlan } from "../study-plan.js";
import { cellsOf, winOf } from "./cell.js";
import { conclusionsOf } from "./conclusions.js";
import { notesOf } from "./notes.js";
import { playPoint, playScreened, withoutUnusedCharacters } from "./play-point.js";
import { replay } from "./replay.js";

const MOST_SAMPLE_EVENTS = 20_000;
const MOST_RULES_NAMED = 2;
const MOST_CELLS_COMPARED = 100;

function mainMetricOf(
  { metric, solve, weights, findTactics }: FightScenario,
  [{ cases }]: readonly GridPoint[],
): string {
  const [{ setup }] = cases;
  if (findTactics) return winOf(subjectOf(setup, findTactics.for).side);
  if (solve && solve.target === undefined) return winOf(playersOf(setup));
  return metric ?? winOf((weights && sideOf(setup, weights.for)) ?? sideNames(setup)[0]);
}

function rulesInWordsOf(system: System, points: readonly GridPoint[]): string {
  const all = [...new Set(points.flatMap(({ cases }) => cases.map(({ setup }) => system.describeRules(setup))))];
  return all.length > MOST_RULES_NAMED ? `${all[0]} at first, and as each case changes them` : all.join("; ");
}

/** Only the first cell is watched, since that takes compiling it. */
function tacticsInWordsOf(
  { findTactics, tournament }: FightScenario,
  system: System,
  points: readonly GridPoint[],
): string {
  const [first, ...others] = points.flatMap(({ cases }) => cases.map(({ setup }) => setup));
  const usual = system.describeTactics(first, false);
  const sample = findTactics ? [] : others.filter((_, i) => i < MOST_CELLS_COMPARED || i === others.length - 1);
  const isSame = sample.every((setup) => system.describeTactics(setup, false) === usual);
  if (tournament) return isSame ? usual : "as each character's sheet says";
  return `${system.describeTactics(first, true)}${isSame ? "" : ", except where a case changes them"}`;
}

function sheetsOf({ tournament }: FightScenario, system: System, points: readonly GridPoint[]): Findings["sheets"] {
  const setups = (tournament ? points : points.slice(0, 1)).map(({ cases }) => withoutUnusedCharacters(cases[0].setup));
  const homes = new Map(setups.flatMap((setup) => Object.keys(setup.characters).map((name) => [name, setup])));
  return Object.fromEntries([...homes].map(([name, setup]) => [name, system.sheet(setup, name)]));
}

/** Plays the cells of any study of a fight. All kinds play them in the same way, and differ only in their conclusions. */
export async function findingsOf(
  scenario: FightScenario,
  points: readonly GridPoint[],
  runner: WatchedRunner,
): Promise<Findings> {
  const system = findSystem(scenario.system);
  const count = points.length * points[0].cases.length;
  const metric = mainMetricOf(scenario, points);

  // Thousands of cells have the same metrics, so each is kept once.
  const known = new Map<string, Metric>();
  function shared({ path, label, kind }: Metric): Metric {
    const key = `${label}\n${path.join("\n")}`;
    if (!known.has(key)) known.set(key, { path: [...path], label, kind });
    return known.get(key) as Metric;
  }

  async function play(point: GridPoint): Promise<{ cells: Cell[]; metrics: Metric[] }> {
    const { tallies, stoppedBy } = await runner.part((part) =>
      (scenario.weights ? playScreened : playPoint)(point, scenario, part),
    );
    const cells = cellsOf(tallies, point, count);
    return {
      cells: stoppedBy ? cells.map((cell) => ({ ...cell, stoppedBy })) : cells,
      metrics: [...new Set(tallies.flatMap(({ totals }) => totals.map(({ measure }) => shared(measure))))],
    };
  }

  const played = await playSpread(points, play);
  const cells = played.flatMap((point) => point.cells);
  const metrics = new Map(
    [...new Set(played.flatMap((point) => point.metrics))].map((one) => [pathText(one.path), one]),
  );
  const { typical, death } = cells[0].examples;
  const sampleOf = (trial: number) => ({ trial, events: replay(scenario, trial, 0, MOST_SAMPLE_EVENTS).events });
  return {
    // Cells share cached values, which a program must not be able to change.
    rules: structuredClone(points[0].cases[0].setup.rules),
    rulesInWords: rulesInWordsOf(system, points),
    tacticsInWords: tacticsInWordsOf(scenario, system, points),
    notes: notesOf(scenario, system, points, cells),
    metric,
    metrics: [...metrics.values()],
    sheets: sheetsOf(scenario, system, points),
    ...conclusionsOf(scenario, points, cells, metric, metrics),
    sampleFight: sampleOf(typical),
    ...(death !== undefined && { sampleDeath: sampleOf(death) }),
    odds: [],
    cells,
  };
}

export function planFight(scenario: FightScenario): StudyPlan {
  const points = gridOf(scenario);
  const trials = points.length * points[0].cases.length * scenario.trials;
  return { trials, bytes: bytesOfAll(points), run: (runner) => findingsOf(scenario, points, runner) };
}
