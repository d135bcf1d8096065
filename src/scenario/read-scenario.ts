import { z } from "zod";
import { LIMITS } from "../common/limits.js";
import { findName } from "../common/names.js";
import type { OnProgress } from "../common/progress.js";
import { label, oneOf, whole } from "../common/shapes.js";
import type { System } from "../systems/system.js";
import { findSystem, SYSTEMS } from "../systems/systems.js";
import type { Changes } from "./change.js";
import { checkStudy } from "./check-study.js";
import { Checker } from "./checker.js";
import { type FightDraft, fightShape, readFight } from "./fight.js";
import { Includer, type Loader, sharedKeys } from "./include.js";
import { keepTables } from "./kept-tables.js";
import { type OddsDraft, oddsShape, readOdds } from "./odds.js";
import { isMap, peek } from "./path.js";
import { type FightScenario, type Heading, type Scenario, STUDY_KEYS } from "./scenario.js";
import { type Mistake, RosterError, ScenarioError } from "./scenario-error.js";
import { withValues } from "./set-values.js";
import { STUDY_SHAPE, type StudyDraft, StudyReader } from "./study.js";
import { parseYaml, unwritten, type Written } from "./yaml-text.js";

export interface ReadOptions {
  /** Names the text in errors, and the scenario too if it has no `name`. */
  file?: string;
  /** These override the scenario's own values. Giving either `trials` or `precision` drops both of the scenario's. */
  trials?: number;
  precision?: number;
  seed?: number;
  /** The figure that the answer is about, in place of the scenario's own. */
  metric?: string;
  /** New values by path, as a map or as pairs in order. A path that is set is no longer swept. */
  set?: Changes | [path: string, value: unknown][];
  /** Keys such as `solve`, which replace the scenario's own study. */
  study?: { [Key in (typeof STUDY_KEYS)[number]]?: unknown };
  /** Also accept a file with no sides, for its characters. The result then has no `trials`, and cannot be played. */
  orRoster?: boolean;
  /** Reads the files that the scenario includes. */
  load?: Loader;
  /** A study whose results would not fit in this much memory is refused. */
  heapBytes?: number;
  /** Reading a file of odds works out its exact rows. This is called with how many are done. */
  onProgress?: OnProgress;
}

type Tree = Record<string, unknown>;

const systemName = oneOf(
  SYSTEMS.map(({ name }) => name),
  "system",
).default(SYSTEMS[0].name);

export const headingShape = (file: string): z.ZodRawShape => ({
  name: label.default(file.replace(/^.*[\\/]|\.\w+$/g, "") || "scenario"),
  system: systemName,
  trials: whole(1, LIMITS.trials).optional(),
  seed: whole(0, LIMITS.seed).default(1),
});

/** Drops the keys that were left empty. */
const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function drop(map: Tree, ...keys: string[]): void {
  for (const key of Object.keys(map)) if (findName(key, keys)) delete map[key];
}

/** YAML or JSON text as a checked scenario. Throws a ScenarioError that holds every mistake. */
export function readScenario(text: string, options: ReadOptions = {}): Scenario {
  const { file = "scenario", set = {}, study, trials, precision, seed, metric } = options;
  const { root, mistakes } = parseYaml(text, file);
  const given = isMap(root.value) ? root.value : {};
  if (study) drop(given, ...STUDY_KEYS);
  const overrides = Object.entries({ trials, precision, seed, metric }).filter(([, value]) => value !== undefined);
  if (trials !== undefined || precision !== undefined) drop(given, "trials", "precision");
  drop(given, ...overrides.map(([key]) => key));
  Object.assign(given, Object.fromEntries(overrides));
  const values = Array.isArray(set) ? set : Object.entries(set);
  const isFinal = !study && values.length === 0;
  const written = read(root, mistakes, { ...options, file, isFinal });
  return isFinal ? written : readValue(withValues({ ...written, ...study }, values), { ...options, file });
}

/** Checks a scenario that is plain data already, such as one that was read and then changed. */
export const readValue = (
  value: object,
  {
    file = "scenario",
    load,
    orRoster,
    heapBytes,
    onProgress,
  }: Pick<ReadOptions, "file" | "load" | "orRoster" | "heapBytes" | "onProgress">,
): Scenario => read(unwritten(value), [], { file, load, orRoster, heapBytes, onProgress, isFinal: true });

interface Reading extends Pick<ReadOptions, "load" | "study" | "orRoster" | "heapBytes" | "onProgress"> {
  file: string;
  /** False if `set` or `study` is still to be applied. The cells are checked only on the final reading. */
  isFinal: boolean;
}

function read(root: Written, mistakes: Mistake[], reading: Reading): Scenario {
  const { file } = reading;
  const checker = new Checker(root, mistakes);
  const given = root.value;
  if (!isMap(given)) checker.complain([], 'Expected a scenario: a map with "characters" and "sides", or with "odds".');
  const name = isMap(given) && checker.check(systemName, peek(given, "system"), ["system"]);
  if (!name) throw new ScenarioError(file, mistakes);
  const system = findSystem(name);
  const isRoster = Object.keys(given).every((key) => findName(key, [...sharedKeys(system), "include"]));
  const asksOdds = peek(given, "odds") !== undefined;
  if (!asksOdds) new Includer(system, reading.load, mistakes).expand(root, [file]);
  const scenario = asksOdds ? readTables(checker, system, given, reading) : readStudy(checker, system, given, reading);
  if (scenario && mistakes.length === 0) return scenario;
  throw new (isRoster && peek(given, "characters") ? RosterError : ScenarioError)(file, mistakes);
}

function readTables(checker: Checker, system: System, given: Tree, { file, onProgress }: Reading): Scenario {
  const checked: object = checker.checkEach({ ...headingShape(file), ...oddsShape(system) }, given, []);
  const { name, seed, trials, ...draft } = checked as Heading & { trials?: number } & OddsDraft;
  const { entries, tables } = readOdds(checker, system, draft, { trials, onProgress });
  const scenario = plain({ name, system: system.name, seed, trials, rules: draft.rules, odds: entries });
  keepTables(scenario, tables);
  return scenario;
}

function readStudy(
  checker: Checker,
  system: System,
  given: Tree,
  { file, load, study, orRoster, heapBytes, isFinal: isLast }: Reading,
): Scenario | undefined {
  const isTournament = (study?.tournament ?? peek(given, "tournament")) !== undefined;
  const isRoster =
    orRoster === true &&
    !isTournament &&
    peek(given, "encounters") === undefined &&
    Object.keys(peek(given, "sides") ?? {}).length === 0;
  const [sideless, isFinal] = [isTournament || isRoster, isLast && !isRoster];
  if (study?.tournament !== undefined)
    drop(given, "sides", "sideOrder", "encounters", ...(peek(given, "players") === "none" ? [] : ["players"]));
  const noSides = z.strictObject({}, "A tournament makes its own sides.").optional();
  const shape = { ...headingShape(file), ...fightShape(system), ...STUDY_SHAPE, ...(sideless && { sides: noSides }) };
  const checked: object = checker.checkEach(shape, given, []);
  const { name, system: _, seed, trials, ...rest } = checked as Heading & { trials?: number } & StudyDraft & FightDraft;
  const draft = Object.fromEntries(Object.entries(rest).filter(([key]) => !Object.hasOwn(STUDY_SHAPE, key)));
  const needsNoFoes = (study?.rate ?? peek(given, "rate")) !== undefined;
  const lacksEntries = system.shared?.some((key) => peek(given, key) !== undefined && draft[key] === undefined);
  const setup = readFight(checker, system, draft as object as FightDraft, { sideless, needsNoFoes, lacksEntries });
  const characters = checker.entries(rest.characters ?? {}, ["characters"]).map(([character]) => character);
  const asked = new StudyReader(checker, system, characters, { file, load }).read(rest);
  if (!setup || checker.mistakes.length > 0) return undefined;
  const scenario = plain({
    name,
    system: system.name,
    seed,
    trials: isFinal ? 0 : isRoster ? undefined : trials,
    ...setup,
    ...asked,
  }) as FightScenario;
  if (isFinal) checkStudy(checker, scenario, trials, heapBytes);
  return scenario;
}
