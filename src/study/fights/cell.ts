import { sum, weightedQuantile } from "simple-statistics";
import { needsOrder } from "../../common/side-order.js";
import type { Case, GridPoint } from "../../scenario/grid.js";
import { parsePath, pathText } from "../../scenario/path.js";
import type { Cause } from "../../stats/causes.js";
import type { ExampleTrials } from "../../stats/example-finder.js";
import { countEstimate } from "../../stats/intervals.js";
import type { Tally } from "../../stats/tally.js";
import { alliesIn, OF_HEROES } from "../../systems/allies.js";
import { allSideNames } from "../../systems/encounters.js";
import { valueAt } from "../../systems/simulation.js";
import type { Setup } from "../../systems/system.js";
import { figuresOf } from "../results/figures.js";
import type { Bin, Cell, Downfall, EncounterResults, Estimate } from "../results/results.js";
import { differencesOf } from "./differences.js";

const MOST_DETAILED_CELLS = 300;
/** A cell has `rounds.standing` only if its sides times its rounds come to no more than this. */
const MOST_STANDING_FIGURES = 20_000;

/** The estimate at a metric's path, or at "deltas." and that path. Undefined if the cell lacks it. */
export function estimateIn(cell: Cell, metric: string): Estimate | undefined {
  if (metric.startsWith("deltas.")) return cell.deltas?.[metric.slice("deltas.".length)];
  return valueAt(cell, parsePath(metric)) as Estimate | undefined;
}

export const winOf = (side: string): string => pathText(["sides", side, "win"]);

/** The key of a risk to the players. If allied Extras join any of these fights, it is the risk to the heroes alone. */
export const riskKey = (cells: readonly Cell[], risk: keyof typeof OF_HEROES): string =>
  cells.some(({ allies }) => allies) ? OF_HEROES[risk] : risk;

/** Picks the trials to replay. A typical fight has the median length, and the first side's more likely result. */
function examplesOf(
  { wins, endings }: ExampleTrials,
  lengths: Bin[],
  sides: string[],
  mostlyWon: boolean,
): Cell["examples"] {
  const lasting = (length: number): number => Math.min(...endings.subarray(2 * length, 2 * length + 2));
  const rounds = lengths.map(({ value }) => value);
  const median = weightedQuantile(
    rounds,
    lengths.map(({ count }) => count),
    0.5,
  );
  const usual = endings[2 * median + (mostlyWon ? 1 : 0)];
  return {
    typical: Number.isFinite(usual) ? usual : lasting(median),
    shortest: lasting(rounds[0]),
    longest: lasting(rounds[rounds.length - 1]),
    wins: Object.fromEntries(sides.flatMap((side, i) => (Number.isFinite(wins[i]) ? [[side, wins[i]]] : []))),
  };
}

function standingOf(
  exits: Record<string, Bin[]>,
  { sides }: Setup,
  trials: number,
  rounds: number,
): Record<string, number[]> {
  const shares = Object.entries(sides).map(([side, { members }]) => {
    const all = trials * sum(members.map(({ count }) => count));
    const leaving = new Map(exits[side].map(({ value, count }) => [value, count]));
    let left = all;
    const after = (_: unknown, round: number): number => {
      left -= leaving.get(round) ?? 0;
      return left / all;
    };
    return [side, Array.from({ length: rounds + 1 }, after)];
  });
  return Object.fromEntries(shares);
}

const downfallsOf = (causes: readonly Cause[]): Downfall[] =>
  causes
    .toSorted((one, other) => other.downs - one.downs)
    .map(({ trial, ...counts }) => ({ ...counts, ...(counts.deaths > 0 && { trial }) }));

function encounterOf(name: string, figures: EncounterResults, all: number, cells: number): EncounterResults {
  const { reached, cleared, rounds } = figures;
  const known = { name, trials: Math.round(reached.value * all), reached, cleared };
  if (known.trials === 0 || !rounds) return known;
  return { ...known, ...figures, rounds: cells <= MOST_DETAILED_CELLS ? rounds : { mean: rounds.mean } };
}

/** Builds one cell's results. `cells` is the size of the study, since a large one leaves out round-by-round figures. */
function cellOf(tally: Tally, { params }: GridPoint, { variant, setup }: Case, cells: number): Cell {
  const { trials, examples, causes = [] } = tally;
  const { exits, encounters, ...figures } = figuresOf(tally, countEstimate);
  const sides = allSideNames(setup);
  const cell = { params, variant, trials, ...(needsOrder(sides) && { sideOrder: sides }), ...figures } as Cell;
  if (setup.encounters) {
    const byName = encounters as Record<string, EncounterResults>;
    cell.encounters = setup.encounters.map(({ name }) => encounterOf(name, byName[name], trials, cells));
  }
  const { mean, histogram = [] } = cell.rounds;
  const longest = histogram[histogram.length - 1].value;
  cell.rounds = cells <= MOST_DETAILED_CELLS ? { mean, histogram } : { mean };
  if (exits && cells <= MOST_DETAILED_CELLS && sides.length * longest <= MOST_STANDING_FIGURES) {
    cell.rounds.standing = standingOf(exits as Record<string, Bin[]>, setup, trials, longest);
  }
  cell.examples = examplesOf(examples as ExampleTrials, histogram, sides, cell.sides[sides[0]].win.value >= 0.5);
  const allies = alliesIn(setup);
  if (allies.length > 0) cell.allies = allies;
  const [deadliest] = causes
    .filter(({ member }) => !allies.includes(member))
    .sort((one, other) => other.deaths - one.deaths);
  if (deadliest?.deaths > 0) cell.examples.death = deadliest.trial;
  if (causes.length > 0 && cells <= MOST_DETAILED_CELLS) cell.causes = downfallsOf(causes);
  return cell;
}

/** The cells of a base and its variants, from a tally of each. */
export function cellsOf(tallies: readonly Tally[], point: GridPoint, cells: number): Cell[] {
  const baseText = JSON.stringify(point.cases[0].setup);
  return point.cases.map((one, i) => {
    const cell = cellOf(tallies[i], point, one, cells);
    if (one.variant === null) return cell;
    // A difference is exactly 0, with no margin, only if the variant is the very same fight as its base.
    const isSame = JSON.stringify(one.setup) === baseText;
    const deltas = Object.fromEntries(
      differencesOf(tallies[i], tallies[0]).map(([metric, delta]) => [
        metric,
        isSame ? { value: 0, low: 0, high: 0 } : delta,
      ]),
    );
    for (const [side, figures] of Object.entries(cell.sides)) {
      if (deltas[winOf(side)]) figures.delta = deltas[winOf(side)];
    }
    return { ...cell, deltas };
  });
}
