import type { z } from "zod";
import { LIMITS } from "../common/limits.js";
import { label, oneOf, whole } from "../common/shapes.js";
import { parseWhole } from "../common/typed-values.js";
import type { System } from "../systems/system.js";
import { findSystem, SYSTEMS } from "../systems/systems.js";
import { Checker } from "./checker.js";
import { type FightDraft, fightShape, readFight } from "./fight.js";
import { type OddsDraft, oddsShape, readOdds } from "./odds.js";
import { isMap, peek } from "./path.js";
import type { Heading, Scenario } from "./scenario.js";
import { ScenarioError } from "./scenario-error.js";
import { parseYaml } from "./yaml-text.js";

export interface ReadOptions {
  /** Names the text in errors, and the scenario too if it has no `name`. */
  file?: string;
  /** In place of the scenario's own. */
  trials?: number;
  seed?: number;
}

const DEFAULT_TRIALS = 100_000;

const systemName = oneOf(
  SYSTEMS.map(({ name }) => name),
  "system",
).default(SYSTEMS[0].name);

const headingShape = (file: string): z.ZodRawShape => ({
  name: label.default(file.replace(/^.*[\\/]|\.\w+$/g, "") || "scenario"),
  system: systemName,
  trials: whole(1, LIMITS.trials).optional(),
  seed: whole(0, LIMITS.seed).default(1),
});

/** YAML or JSON text as a checked scenario. Throws a ScenarioError that holds every mistake. */
export function readScenario(text: string, options: ReadOptions = {}): Scenario {
  const { file = "scenario" } = options;
  const { root, mistakes } = parseYaml(text, file);
  const checker = new Checker(root, mistakes);
  let scenario: object | undefined;
  if (isMap(root.value)) {
    const system = checker.check(systemName, peek(root.value, "system"), ["system"]);
    scenario = system ? readMap(checker, findSystem(system), root.value, { ...options, file }) : undefined;
  } else {
    checker.complain([], 'Expected a scenario: a map with "characters" and "sides", or with "odds".');
  }
  if (checker.mistakes.length > 0) throw new ScenarioError(file, checker.mistakes);
  // Drops the keys that were left empty.
  return JSON.parse(JSON.stringify(scenario));
}

function readMap(
  checker: Checker,
  system: System,
  given: Record<string, unknown>,
  options: ReadOptions & { file: string },
): object {
  const asksOdds = peek(given, "odds") !== undefined;
  const shape = { ...headingShape(options.file), ...(asksOdds ? oddsShape(system) : fightShape(system)) };
  const checked: unknown = checker.checkEach(shape, given, []);
  const {
    name,
    system: _,
    trials: ownTrials,
    seed: ownSeed,
    ...draft
  } = checked as Heading & { trials?: number } & FightDraft & OddsDraft;
  const trials = options.trials === undefined ? ownTrials : parseWhole(options.trials, 1, LIMITS.trials);
  const heading = { name, system: system.name, seed: parseWhole(options.seed ?? ownSeed, 0, LIMITS.seed) };
  if (asksOdds) return { ...heading, trials, rules: draft.rules, odds: readOdds(checker, system, draft, trials) };
  return { ...heading, trials: trials ?? DEFAULT_TRIALS, ...readFight(checker, system, draft) };
}
