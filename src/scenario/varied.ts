import { InputError } from "../common/input-error.js";
import { findName } from "../common/names.js";
import type { Setup, System } from "../systems/system.js";
import { CellChecker } from "./cell-checker.js";
import { type Changes, withChange } from "./change.js";
import { Checker } from "./checker.js";
import { type FightDraft, fightShape, readFight } from "./fight.js";
import { isMap, type Path, pathText } from "./path.js";
import { isAppend, reachOf, targetOf } from "./place.js";
import { unwritten } from "./yaml-text.js";

/** One cell: a base, or a variant of it. */
export interface Case {
  readonly variant: string | null;
  readonly setup: Setup;
  /** For an upgrade that `weights` prices, what it takes. */
  readonly needs?: string;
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

/** Guesses which change caused a mistake: the one whose path starts most like the mistake's. */
function culpritOf(changes: Changes, mistake: Path): string | undefined {
  const nearness = (path: string): number =>
    [...targetOf(path), ""].findIndex((step, i) => !findName(step, [String(mistake[i])]));
  return Object.keys(changes).toSorted((one, other) => nearness(other) - nearness(one))[0];
}

/** Gives the place in the scenario that asks for a change, where any mistake in it is shown. */
export type PlaceOfChange = (path?: string) => Path;

/** A fight with some changes made to it, which has yet to be checked. */
export interface ChangedFight {
  readonly original: Setup;
  readonly changes: Changes;
  readonly given: object;
  /** For each place that holds a changed value, the path of that change. */
  readonly changedBy: ReadonlyMap<string, string>;
}

export const unchanged = (setup: Setup): ChangedFight => ({
  original: setup,
  changes: {},
  given: setup,
  changedBy: new Map(),
});

/** Makes one more change. It may not undo an earlier one, since the cell would be labelled with a value that it lacks. */
export function changed(fight: ChangedFight, path: string, value: unknown, at: PlaceOfChange): ChangedFight {
  try {
    const { target, holders } = reachOf(fight.given, path, value);
    const earlier = isAppend(path) ? undefined : fight.changedBy.get(target);
    if (earlier)
      throw new InputError(`This replaces the value that ${earlier} gives. Remove one, or put the wider path first.`);
    const changedBy = new Map(fight.changedBy);
    for (const holder of holders) changedBy.set(holder, path);
    const given = withChange(fight.given, path, value);
    return { original: fight.original, changes: { ...fight.changes, [path]: value }, given, changedBy };
  } catch (error) {
    throw error instanceof InputError ? new CellError(at(path), error.message) : error;
  }
}

const holdsNull = (value: unknown): boolean =>
  value === null || (typeof value === "object" && Object.values(value).some(holdsNull));

/** Checks the top-level keys. Characters, sides and encounters are left out of that, so that most cells give it the same input. */
function draftOf(checker: Checker, system: System, given: FightDraft): FightDraft {
  const { characters, sides, encounters } = given;
  const check = (fight: object): FightDraft => checker.checkEach(fightShape(system), fight, []) as object as FightDraft;
  if (!isMap(characters) || !isMap(sides)) return check(given);
  return { ...check({ ...given, characters: {}, sides: {}, encounters: undefined }), characters, sides, encounters };
}

/** Checks a changed fight as if it had been written so. `context` names the cell in an error. */
export function checkedFight(
  system: System,
  { original, changes, given }: ChangedFight,
  at: PlaceOfChange,
  context: string,
): Setup {
  if (given === original) return original;
  // A null leaves a key with no value, which JSON cannot tell from a key that is missing.
  const checker = new (holdsNull(changes) ? Checker : CellChecker)(unwritten(given), []);
  const checked = readFight(checker, system, draftOf(checker, system, given as FightDraft), {
    alreadyChecked: Object.values(original.characters),
  });
  const [mistake] = checker.mistakes;
  if (checked && !mistake) return checked;
  const place = pathText(mistake.path);
  throw new CellError(
    at(culpritOf(changes, mistake.path)),
    `${context && `With ${context}: `}${place}: ${mistake.message}`,
  );
}

/** Makes all the changes, and checks the result. */
export function varied(system: System, setup: Setup, changes: Changes, at: PlaceOfChange, context: string): Setup {
  const fight = Object.entries(changes).reduce(
    (sofar, [path, value]) => changed(sofar, path, value, at),
    unchanged(setup),
  );
  return checkedFight(system, fight, at, context);
}

/** Like `varied`, but returns undefined if the changed fight has a mistake. */
export function variedIfValid(system: System, setup: Setup, changes: Changes): Setup | undefined {
  try {
    return varied(system, setup, changes, () => [], "");
  } catch (error) {
    if (error instanceof CellError) return undefined;
    throw error;
  }
}
