import { product } from "simple-statistics";
import type { System } from "../systems/system.js";
import { findSystem } from "../systems/systems.js";
import { cellCounter } from "./cell-counter.js";
import type { Changes } from "./change.js";
import { SEATS } from "./fight.js";
import { lineupOf, pointOf } from "./monsters.js";
import { axesOf, type FightScenario, setupOf } from "./scenario.js";
import { startingSetup } from "./starting-setup.js";
import { changerOf, sideOf } from "./subject.js";
import {
  type Case,
  CellError,
  type ChangedFight,
  changed,
  changesText,
  checkedFight,
  type PlaceOfChange,
  unchanged,
  varied,
} from "./varied.js";

export { type Case, valueText } from "./varied.js";

/** A base and its variants, which are played on the same dice. Each is a cell of the results. */
export interface GridPoint {
  readonly params: Changes;
  readonly seed: number;
  readonly cases: readonly Case[];
}

/** The fight with each combination of the axes' values. Neighbours share the changes that they have in common. */
function* combinations(
  fight: ChangedFight,
  axes: readonly [path: string, values: unknown[]][],
  at: PlaceOfChange,
): Generator<ChangedFight> {
  if (axes.length === 0) {
    yield fight;
    return;
  }
  const [[path, values], ...rest] = axes;
  for (const value of values) yield* combinations(changed(fight, path, value, at), rest, at);
}

function sweepPoints(scenario: FightScenario, system: System, heapBytes?: number): GridPoint[] {
  const { solve, variants = [], seed } = scenario;
  const axes = axesOf(scenario);
  const counted = cellCounter(
    (1 + variants.length) * product(axes.map(([, values]) => values.length)),
    [solve ? "solve" : scenario.sweep ? "sweep" : "variants"],
    heapBytes,
  );
  const at: PlaceOfChange = (path = "") => (solve ? ["solve", "vary"] : ["sweep", path]);
  return Array.from(combinations(unchanged(startingSetup(scenario)), axes, at), (fight) => {
    const params = fight.changes;
    const context = changesText(params);
    const base = checkedFight(system, fight, at, context);
    const first = counted({ variant: null, setup: base });
    const others = variants.map(({ name, set }, i) =>
      counted({
        variant: name,
        setup: varied(system, base, set, (path = "") => ["variants", i, "set", path], context),
      }),
    );
    return { params, seed, cases: [first, ...others] };
  });
}

/** The Rank that `weights` goes by, if the scenario or the character gives one. */
export const rankIn = (scenario: FightScenario, system: System): string | undefined =>
  scenario.weights && (scenario.weights.rank ?? system.rankOf?.(scenario, scenario.weights.for));

/** Makes a variant for each upgrade of a character. */
function weightsPoint(scenario: FightScenario, character: string, system: System, heapBytes?: number): GridPoint {
  const base = startingSetup(scenario);
  const side = sideOf(base, character);
  if (side === undefined) throw new CellError(["weights"], `"${character}" is not in the fight.`);
  const changed = changerOf(system, base, { side, character });
  const upgrades = system.upgrades(base, character, rankIn(scenario, system));
  const counted = cellCounter(1 + upgrades.length, ["weights"], heapBytes);
  const improved = upgrades.flatMap(({ label, changes, needs }) => {
    // An upgrade that is not valid, such as raising a die that is at its limit, is left out.
    const setup = changed(changes);
    return setup ? [counted({ variant: label, setup, needs })] : [];
  });
  if (improved.length === 0) throw new CellError(["weights"], `There is nothing left for "${character}" to take.`);
  return { params: {}, seed: scenario.seed, cases: [{ variant: null, setup: base }, ...improved] };
}

/** Each duel has dice of its own, so that a character's results can be averaged as independent. */
function tournamentPoints(scenario: FightScenario, names: string[], system: System, heapBytes?: number): GridPoint[] {
  const counted = cellCounter(names.length * (names.length - 1), ["tournament"], heapBytes);
  const pairs = names.flatMap((one) => names.filter((other) => other !== one).map((other) => [one, other]));
  const roster = setupOf(scenario);
  return pairs.map((pair, i) => {
    const params = Object.fromEntries(SEATS.map((seat, place) => [seat, pair[place]]));
    const characters = Object.fromEntries(pair.map((name) => [name, roster.characters[name]]));
    const sides = Object.fromEntries(SEATS.map((seat, place) => [seat, [pair[place]]]));
    const setup = varied(system, { ...roster, characters }, { sides }, () => ["tournament"], pair.join(" against "));
    return { params, seed: (scenario.seed + i * 0x9e3779b1) % 2 ** 32, cases: [counted({ variant: null, setup })] };
  });
}

function pointsOf(scenario: FightScenario, heapBytes?: number): GridPoint[] {
  const system = findSystem(scenario.system);
  if (scenario.rate) {
    // The counts are found only by playing, so each monster stands here with a count of 1.
    const { monsters } = lineupOf(scenario, scenario.rate);
    const counted = cellCounter(2 * monsters.length, ["rate"], heapBytes);
    const points = monsters.map((monster) => pointOf(monster, 1, scenario.seed));
    return points.map((point) => ({ ...point, cases: point.cases.map(counted) }));
  }
  if (scenario.tournament) return tournamentPoints(scenario, scenario.tournament, system, heapBytes);
  return scenario.weights
    ? [weightsPoint(scenario, scenario.weights.for, system, heapBytes)]
    : sweepPoints(scenario, system, heapBytes);
}

// Reading a scenario builds and checks every cell. They are kept here so that running it does not do so again.
const known = new WeakMap<FightScenario, { text: string; points: GridPoint[] }>();

/** Every cell of a scenario, checked, in the order of its results. `heapBytes` is the memory that they must fit in. */
export function gridOf(scenario: FightScenario, heapBytes?: number): GridPoint[] {
  const text = JSON.stringify({ ...scenario, trials: 0, metric: "", expect: [] });
  const earlier = known.get(scenario);
  const points = earlier?.text === text ? earlier.points : pointsOf(scenario, heapBytes);
  known.set(scenario, { text, points });
  return points;
}
