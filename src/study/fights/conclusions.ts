import { InputError } from "../../common/input-error.js";
import { playersOf } from "../../scenario/arena.js";
import { SEATS } from "../../scenario/fight.js";
import { type GridPoint, rankIn } from "../../scenario/grid.js";
import type { FightScenario } from "../../scenario/scenario.js";
import { axesOf } from "../../scenario/scenario.js";
import { averageOf } from "../../stats/intervals.js";
import type { Metric } from "../../systems/simulation.js";
import { findSystem } from "../../systems/systems.js";
import type { Cell, Estimate, ScenarioResults, Tournament, Weights } from "../results/results.js";
import { estimateIn } from "./cell.js";
import { whyIdle } from "./idle-parts.js";
import { solutionOf } from "./solution.js";
import { valuesMeeting, verdictsOf } from "./verdicts.js";

const unreached = (metric: string): InputError =>
  new InputError(
    `No trial got far enough to have the figure "${metric}". Ask about an earlier encounter, or about "cleared".`,
  );

function weightsOf(
  scenario: FightScenario,
  name: string,
  { cases }: GridPoint,
  [base, ...variants]: Cell[],
  metric: string,
): Weights {
  const system = findSystem(scenario.system);
  const rank = rankIn(scenario, system);
  if (![base, ...variants].every((cell) => estimateIn(cell, metric))) throw unreached(metric);
  const worths = variants.map((cell, i) => {
    const { setup, needs } = cases[i + 1];
    const idle = Object.values(cell.deltas ?? {}).every(({ value }) => value === 0);
    const why = idle ? whyIdle(system, setup, String(cell.variant), cases[0].setup) : undefined;
    const delta = estimateIn(cell, `deltas.${metric}`) as Estimate;
    return { name: String(cell.variant), delta, ...(needs && { needs }), ...(idle && { idle }), ...(why && { why }) };
  });
  return {
    for: name,
    ...(rank && { rank }),
    base: estimateIn(base, metric) as Estimate,
    ranking: worths.sort((one, other) => other.delta.value - one.delta.value),
  };
}

function tournamentOf(names: string[], cells: Cell[]): Tournament {
  const [players, foes] = SEATS;
  const duels = new Map(cells.map((cell) => [JSON.stringify([cell.params[players], cell.params[foes]]), cell.sides]));
  const win = (seat: string, ...pair: string[]): Estimate =>
    (duels.get(JSON.stringify(pair)) as Cell["sides"])[seat].win;
  const rowOf = (name: string): Record<string, Estimate> =>
    Object.fromEntries(
      names.flatMap((other) =>
        other === name ? [] : [[other, averageOf([win(players, name, other), win(foes, other, name)])]],
      ),
    );
  const matrix = Object.fromEntries(names.map((name) => [name, rowOf(name)]));
  const scores = names.map((name) => ({ name, win: averageOf(Object.values(matrix[name])) }));
  return { matrix, ranking: scores.sort((one, other) => other.win.value - one.win.value) };
}

/** Works out the answer of whichever study the scenario asks for, from its cells. */
export function conclusionsOf(
  scenario: FightScenario,
  [point]: readonly GridPoint[],
  cells: Cell[],
  metric: string,
  metrics: ReadonlyMap<string, Metric>,
): Pick<ScenarioResults, "solve" | "weights" | "tournament" | "expectations" | "meetsAll"> {
  const { solve, weights, tournament, expect } = scenario;
  const solution = solve && solutionOf(solve, playersOf(scenario), cells, metric, metrics);
  if (solve && !solution) throw unreached(metric);
  const expectations = expect?.flatMap((expected) => verdictsOf(expected, cells, metrics));
  return {
    ...(solve && { solve: solution }),
    ...(weights && { weights: weightsOf(scenario, weights.for, point, cells, metric) }),
    ...(tournament && { tournament: tournamentOf(tournament, cells) }),
    ...(expectations && { expectations }),
    ...(expectations && axesOf(scenario).length > 0 && { meetsAll: valuesMeeting(expectations, cells) }),
  };
}
