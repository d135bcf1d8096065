import { sideNames } from "../common/side-order.js";
import type { Setup, System } from "../systems/system.js";
import { findSystem } from "../systems/systems.js";
import { cellCounter } from "./cell-counter.js";
import type { Changes } from "./change.js";
import { SEATS } from "./fight.js";
import { pathText } from "./path.js";
import { axesOf, type FightScenario, setupOf } from "./scenario.js";
import { startingSetup } from "./starting-setup.js";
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
  variedIfValid,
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
    axes.reduce((count, [, values]) => count * values.length, 1 + variants.length),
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

/** The first side that has the character. */
export const sideOf = (setup: Setup, character: string): string | undefined =>
  sideNames(setup).find((name) =>
    setup.sides[name].members.some((one) => one.character === character && one.count > 0),
  );

/**
 * Makes a variant for each upgrade of a character. If it fights on several sides, only the first side's is upgraded.
 * The members keep their names, and so their dice.
 */
function weightsPoint(scenario: FightScenario, name: string, system: System, heapBytes?: number): GridPoint {
  const base = startingSetup(scenario);
  const side = sideOf(base, name);
  if (side === undefined) throw new CellError(["weights"], `"${name}" is not in the fight.`);
  let copy = `${name}, improved`;
  while (Object.hasOwn(base.characters, copy)) copy += " more";
  const members = base.sides[side].members.map((one) => (one.character === name ? { ...one, character: copy } : one));
  const characters = { ...base.characters, [copy]: base.characters[name] };
  const apart = { ...base, characters, sides: { ...base.sides, [side]: { ...base.sides[side], members } } };
  const upgrades = system.upgrades(base, name);
  const counted = cellCounter(1 + upgrades.length, ["weights"], heapBytes);
  const improved = upgrades.flatMap(({ label, changes }) => {
    const entries = Object.entries(changes).map(([path, value]) => [
      `${pathText(["characters", copy])}.${path}`,
      value,
    ]);
    // An upgrade that is not valid, such as raising a die that is at its limit, is left out.
    const setup = variedIfValid(system, apart, Object.fromEntries(entries));
    return setup ? [counted({ variant: label, setup })] : [];
  });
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
