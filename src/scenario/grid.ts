import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { findName } from "../common/names.js";
import type { Setup, System } from "../systems/system.js";
import { findSystem } from "../systems/systems.js";
import { type Changes, targetOf, withChange } from "./change.js";
import { Checker } from "./checker.js";
import { type FightDraft, fightShape, readFight, SEATS } from "./fight.js";
import { type Path, pathText } from "./path.js";
import { type FightScenario, setupOf } from "./scenario.js";
import { unwritten } from "./yaml-text.js";

/** One cell: a base, or a variant of it. */
export interface Case {
  readonly variant: string | null;
  readonly setup: Setup;
}

/** A base and its variants, which are played on the same dice. Each is a cell of the results. */
export interface Point {
  readonly params: Changes;
  readonly seed: number;
  readonly cases: readonly Case[];
}

/** A cell that cannot be played. `at` is the key of the scenario that asks for it. */
export class CellError extends InputError {
  constructor(
    readonly at: Path,
    message: string,
  ) {
    super(message);
  }
}

export const valueText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

const changesText = (changes: Changes): string =>
  Object.entries(changes)
    .map(([path, value]) => `${path} = ${valueText(value)}`)
    .join(", ");

/** The change that a mistake lies nearest to. */
function culpritOf(changes: Changes, mistake: Path): string | undefined {
  const nearness = (path: string): number =>
    [...targetOf(path), ""].findIndex((step, i) => !findName(step, [String(mistake[i])]));
  return Object.keys(changes).toSorted((one, other) => nearness(other) - nearness(one))[0];
}

/** The changed fight, checked as if it had been written so. `at` gives the place of each change in the scenario. */
function varied(system: System, setup: Setup, changes: Changes, at: (path?: string) => Path, context: string): Setup {
  if (Object.keys(changes).length === 0) return setup;
  let given: object = setup;
  for (const [path, value] of Object.entries(changes)) {
    try {
      given = withChange(given, path, value);
    } catch (error) {
      throw error instanceof InputError ? new CellError(at(path), error.message) : error;
    }
  }
  const checker = new Checker(unwritten(given), []);
  const draft: object = checker.checkEach(fightShape(system), given, []);
  const checked = readFight(checker, system, draft as FightDraft, { sound: Object.values(setup.characters) });
  const [mistake] = checker.mistakes;
  if (checked && !mistake) return checked;
  const place = pathText(mistake.path);
  throw new CellError(
    at(culpritOf(changes, mistake.path)),
    `${context && `With ${context}: `}${place}: ${mistake.message}`,
  );
}

function requireCells(count: number, at: Path): void {
  if (count <= LIMITS.cells) return;
  const size = count < 1e15 ? grouped(count) : "far more";
  throw new CellError(at, `A scenario is limited to ${grouped(LIMITS.cells)} cells, and this has ${size}.`);
}

function sweepPoints(scenario: FightScenario, system: System): Point[] {
  const { solve, variants = [], seed } = scenario;
  const axes = Object.entries(solve ? { [solve.vary]: solve.values } : (scenario.sweep ?? {}));
  requireCells(
    axes.reduce((count, [, values]) => count * values.length, 1 + variants.length),
    [solve ? "solve" : "sweep"],
  );
  const combinations = axes.reduce<Changes[]>(
    (sofar, [path, values]) => sofar.flatMap((params) => values.map((value) => ({ ...params, [path]: value }))),
    [{}],
  );
  const setup = setupOf(scenario);
  return combinations.map((params) => {
    const context = changesText(params);
    const base = varied(system, setup, params, (path = "") => (solve ? ["solve", "vary"] : ["sweep", path]), context);
    const others = variants.map(({ name, set }, i) => ({
      variant: name,
      setup: varied(system, base, set, (path = "") => ["variants", i, "set", path], context),
    }));
    return { params, seed, cases: [{ variant: null, setup: base }, ...others] };
  });
}

/** The first side that has the character. */
export const sideOf = ({ sides }: Setup, character: string): string | undefined =>
  Object.keys(sides).find((name) => sides[name].members.some((one) => one.character === character && one.count > 0));

/** Where a character fights on several sides, only the first side's is improved. Its members keep their dice. */
function weightsPoint(scenario: FightScenario, name: string, system: System): Point {
  const base = setupOf(scenario);
  const side = sideOf(base, name);
  if (side === undefined) throw new CellError(["weights"], `"${name}" is not in the fight.`);
  let copy = `${name}, improved`;
  while (Object.hasOwn(base.characters, copy)) copy += " more";
  const members = base.sides[side].members.map((one) => (one.character === name ? { ...one, character: copy } : one));
  const characters = { ...base.characters, [copy]: base.characters[name] };
  const apart = { ...base, characters, sides: { ...base.sides, [side]: { ...base.sides[side], members } } };
  const improved = system.upgrades(base, name).flatMap(({ label, changes }) => {
    const entries = Object.entries(changes).map(([path, value]) => [
      `${pathText(["characters", copy])}.${path}`,
      value,
    ]);
    try {
      return [{ variant: label, setup: varied(system, apart, Object.fromEntries(entries), () => [], "") }];
    } catch (error) {
      // Such as one more step on a die that has none left.
      if (error instanceof CellError) return [];
      throw error;
    }
  });
  return { params: {}, seed: scenario.seed, cases: [{ variant: null, setup: base }, ...improved] };
}

/** Each duel has dice of its own, so that a character's results can be averaged as independent. */
function tournamentPoints(scenario: FightScenario, names: string[], system: System): Point[] {
  requireCells(names.length * (names.length - 1), ["tournament"]);
  const pairs = names.flatMap((one) => names.filter((other) => other !== one).map((other) => [one, other]));
  const roster = setupOf(scenario);
  return pairs.map((pair, i) => {
    const params = Object.fromEntries(SEATS.map((seat, place) => [seat, pair[place]]));
    const characters = Object.fromEntries(pair.map((name) => [name, roster.characters[name]]));
    const sides = Object.fromEntries(SEATS.map((seat, place) => [seat, [pair[place]]]));
    const setup = varied(system, { ...roster, characters }, { sides }, () => ["tournament"], pair.join(" against "));
    return { params, seed: (scenario.seed + i * 0x9e3779b1) % 2 ** 32, cases: [{ variant: null, setup }] };
  });
}

function pointsOf(scenario: FightScenario): Point[] {
  const system = findSystem(scenario.system);
  if (scenario.tournament) return tournamentPoints(scenario, scenario.tournament, system);
  return scenario.weights ? [weightsPoint(scenario, scenario.weights.for, system)] : sweepPoints(scenario, system);
}

// Reading a scenario checks every cell, and playing it would check them all again.
const known = new WeakMap<FightScenario, { text: string; points: Point[] }>();

/** Every cell of a scenario, checked, in the order of its results. */
export function gridOf(scenario: FightScenario): Point[] {
  const text = JSON.stringify({ ...scenario, trials: 0, metric: "", expect: [] });
  const earlier = known.get(scenario);
  const points = earlier?.text === text ? earlier.points : pointsOf(scenario);
  known.set(scenario, { text, points });
  return points;
}
