import { InputError } from "../common/input-error.js";
import { findName } from "../common/names.js";
import type { Setup, System } from "../systems/system.js";
import { type Changes, withChange } from "./change.js";
import { Checker } from "./checker.js";
import { type FightDraft, fightShape, readFight } from "./fight.js";
import { type Path, pathText } from "./path.js";
import { isAppend, reachOf, targetOf } from "./place.js";
import { unwritten } from "./yaml-text.js";

/** One cell: a base, or a variant of it. */
export interface Case {
  readonly variant: string | null;
  readonly setup: Setup;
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

export const changesText = (changes: Changes): string =>
  Object.entries(changes)
    .map(([path, value]) => `${path} = ${valueText(value)}`)
    .join(", ");

/** The change that a mistake lies nearest to. */
function culpritOf(changes: Changes, mistake: Path): string | undefined {
  const nearness = (path: string): number =>
    [...targetOf(path), ""].findIndex((step, i) => !findName(step, [String(mistake[i])]));
  return Object.keys(changes).toSorted((one, other) => nearness(other) - nearness(one))[0];
}

/** Refuses a change that undoes an earlier one, since the cell would be labelled with a value that it lacks. */
function withChanges(setup: Setup, changes: Changes, at: (path: string) => Path): object {
  const givers = new Map<string, string>();
  let given: object = setup;
  for (const [path, value] of Object.entries(changes)) {
    try {
      const { target, holders } = reachOf(given, path, value);
      const earlier = isAppend(path) ? undefined : givers.get(target);
      if (earlier)
        throw new InputError(`This replaces the value that ${earlier} gives. Remove one, or put the wider path first.`);
      for (const holder of holders) givers.set(holder, path);
      given = withChange(given, path, value);
    } catch (error) {
      throw error instanceof InputError ? new CellError(at(path), error.message) : error;
    }
  }
  return given;
}

/** The changed fight, checked as if it had been written so. `at` gives the place of each change in the scenario. */
export function varied(
  system: System,
  setup: Setup,
  changes: Changes,
  at: (path?: string) => Path,
  context: string,
): Setup {
  if (Object.keys(changes).length === 0) return setup;
  const given = withChanges(setup, changes, at);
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

/** Undefined if the changed fight has a mistake. */
export function variedIfSound(system: System, setup: Setup, changes: Changes): Setup | undefined {
  try {
    return varied(system, setup, changes, () => [], "");
  } catch (error) {
    if (error instanceof CellError) return undefined;
    throw error;
  }
}
