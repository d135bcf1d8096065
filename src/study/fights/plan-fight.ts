import { sideNames } from "../../common/side-order.js";
import { type GridPoint, gridOf, sideOf } from "../../scenario/grid.js";
import { bytesOfAll } from "../../scenario/memory.js";
import { pathText } from "../../scenario/path.js";
import type { FightScenario } from "../../scenario/scenario.js";
import type { Metric } from "../../systems/simulation.js";
import type { System } from "../../systems/system.js";
import { findSystem } from "../../systems/systems.js";
import type { Cell } from "../results/results.js";
import type { Runner } from "../runner/task.js";
import type { Findings, StudyPlan } from "../study-plan.js";
import { cellsOf, winOf } from "./cell.js";
import { conclusionsOf } from "./conclusions.js";
import { notesOf } from "./notes.js";
import { playPoint, withoutUnusedCharacters } from "./play-point.js";
import { replay } from "./replay.js";

const MOST_SAMPLE_EVENTS = 20_000;
const MOST_RULES_NAMED = 2;

function mainMetricOf({ metric, weights }: FightScenario, [{ cases }]: readonly GridPoint[]): string {
  const [{ setup }] = cases;
  return metric ?? winOf((weights && sideOf(setup, weights.for)) ?? sideNames(setup)[0]);
}

function rulesInWordsOf(system: System, points: readonly GridPoint[]): string {
  const all = [...new Set(points.flatMap(({ cases }) => cases.map(({ setup }) => system.describeRules(setup))))];
  return all.length > MOST_RULES_NAMED ? `${all[0]} in cell 0, and as each cell changes them` : all.join("; ");
}

function sheetsOf({ tournament }: FightScenario, system: System, points: readonly GridPoint[]): Findings["sheets"] {
  const setups = (tournament ? points : points.slice(0, 1)).map(({ cases }) => withoutUnusedCharacters(cases[0].setup));
  const homes = new Map(setups.flatMap((setup) => Object.keys(setup.characters).map((name) => [name, setup])));
  return Object.fromEntries([...homes].map(([name, setup]) => [name, system.sheet(setup, name)]));
}

/** Plans any study of a fight. All kinds play their cells in the same way, and differ only in their conclusions. */
export function planFight(scenario: FightScenario): StudyPlan {
  const system = findSystem(scenario.system);
  const points = gridOf(scenario);
  const count = points.length * points[0].cases.length;
  const metric = mainMetricOf(scenario, points);

  // Thousands of cells have the same metrics, so each is kept once.
  const known = new Map<string, Metric>();
  function shared({ path, label, kind }: Metric): Metric {
    const key = `${label}\n${path.join("\n")}`;
    if (!known.has(key)) known.set(key, { path: [...path], label, kind });
    return known.get(key) as Metric;
  }

  async function play(point: GridPoint, runner: Runner): Promise<{ cells: Cell[]; metrics: Metric[] }> {
    const { tallies, stoppedBy } = await playPoint(point, scenario, runner);
    const cells = cellsOf(tallies, point, count);
    return {
      cells: stoppedBy ? cells.map((cell) => ({ ...cell, stoppedBy })) : cells,
      metrics: [...new Set(tallies.flatMap(({ totals }) => totals.map(({ measure }) => shared(measure))))],
    };
  }

  async function run(runner: Runner): Promise<Findings> {
    const played = await Promise.all(points.map((point) => play(point, runner)));
    const cells = played.flatMap((point) => point.cells);
    const metrics = new Map(
      [...new Set(played.flatMap((point) => point.metrics))].map((one) => [pathText(one.path), one]),
    );
    const { trial, events } = replay(scenario, cells[0].examples.typical, 0, MOST_SAMPLE_EVENTS);
    return {
      // Cells share cached values, which a program must not be able to change.
      rules: structuredClone(points[0].cases[0].setup.rules),
      rulesInWords: rulesInWordsOf(system, points),
      notes: notesOf(scenario, system, points, cells),
      metric,
      metrics: [...metrics.values()],
      sheets: sheetsOf(scenario, system, points),
      ...conclusionsOf(scenario, cells, metric, metrics),
      sampleFight: { trial, events },
      odds: [],
      cells,
    };
  }

  return { trials: count * scenario.trials, bytes: bytesOfAll(points), run };
}
