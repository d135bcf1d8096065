import { z } from "zod";
import { loadIncluded } from "./cli/files/read-file.js";
import { LIMITS } from "./common/limits.js";
import type { OnProgress } from "./common/progress.js";
import { whole } from "./common/shapes.js";
import { argument, READ_OPTIONS, RUN_OPTIONS, requireOptions } from "./library/arguments.js";
import { checkedScenario, markedAsChecked } from "./library/checked-scenario.js";
import type { CastRow, RollRow, TableOf } from "./library/odds-rows.js";
import type { StudyOptions } from "./library/study-options.js";
import { heapBytes } from "./pool/heap.js";
import { openPool } from "./pool/pool.js";
import { type ReadOptions as ReaderOptions, readScenario as read } from "./scenario/read-scenario.js";
import type { Scenario } from "./scenario/scenario.js";
import { type Replay, replay as replayOf } from "./study/fights/replay.js";
import { askOdds as answer, type OddsOptions } from "./study/odds/ask-odds.js";
import { VERSION } from "./study/results/document.js";
import { requireScenarioResults } from "./study/results/read-results.js";
import type { ScenarioResults } from "./study/results/results.js";
import { runScenario as runOn } from "./study/run-scenario.js";
import type { Given } from "./tables/input.js";
import type { OddsTable } from "./tables/odds-table.js";

export { InputError } from "./common/input-error.js";
export {
  type ImportOptions,
  importCharacters,
} from "./library/import-characters.js";
export type { CastRow, RollRow, TableOf } from "./library/odds-rows.js";
export type { Bounds, RateOptions, SolveOptions, StudyOptions } from "./library/study-options.js";
export type { Expectation, Scenario } from "./scenario/scenario.js";
export { type Mistake, ScenarioError } from "./scenario/scenario-error.js";
export type { Replay } from "./study/fights/replay.js";
export type { OddsOptions } from "./study/odds/ask-odds.js";
export type {
  Bin,
  Cell,
  Downfall,
  EncounterResults,
  Estimate,
  FoundTactics,
  LimitCheck,
  RatedFight,
  RatedTactics,
  RatedUpgrade,
  Rating,
  Ratings,
  ScenarioResults,
  Solution,
  SolveAttempt,
  Tournament,
  Verdict,
  Weights,
} from "./study/results/results.js";
export type { Imported, ImportedCharacter } from "./systems/savage/input/imports.js";
export type { Given } from "./tables/input.js";
export type { OddsRow, OddsTable } from "./tables/odds-table.js";

export interface ReadOptions extends ReaderOptions {
  /** A question about the fight, which replaces the scenario's own. Any value compiles, since it is checked when it is read. */
  study?: StudyOptions | ReaderOptions["study"];
}

export interface RunOptions {
  /** Threads, by default one a core. The results are the same for any number. */
  workers?: number;
  onProgress?: OnProgress;
}

/** The answer of an odds command, given its flags in camel case. Lists and ranges give several rows. */
export function askOdds(command: "roll", given: Given, options?: OddsOptions): TableOf<RollRow>;
export function askOdds(command: "cast", given: Given, options?: OddsOptions): TableOf<CastRow>;
export function askOdds(command: string, given: Given, options?: OddsOptions): OddsTable;
export function askOdds(command: string, given: Given, options?: OddsOptions): OddsTable {
  return answer(command, given, options);
}

/** YAML or JSON text as a checked scenario. Only text that is given a `file` may include others, from that file's folder. */
export function readScenario(text: string, options: ReadOptions = {}): Scenario {
  argument("text", z.string(), text);
  requireOptions(options, READ_OPTIONS, ["load", "onProgress"]);
  const load = options.file === undefined ? undefined : loadIncluded;
  return markedAsChecked(read(text, { load, heapBytes: heapBytes(), ...options }));
}

/** Plays what `readScenario` gave. Any threads that it starts have ended by the time that it settles. */
export async function runScenario(scenario: Scenario, options: RunOptions = {}): Promise<ScenarioResults> {
  requireOptions(options, RUN_OPTIONS, ["onProgress"]);
  const checked = checkedScenario(scenario);
  const pool = openPool(options.workers);
  try {
    return await runOn(checked, pool, (done, total) => options.onProgress?.(done, total));
  } finally {
    await pool.close();
  }
}

/** One fight of a run, event by event. Trials and cells both count from 0. */
export function replay(scenario: Scenario, trial: number, cell = 0): Replay {
  return replayOf(
    checkedScenario(scenario),
    argument("trial", whole(0, LIMITS.trials), trial),
    argument("cell", whole(0, LIMITS.cells), cell),
  );
}

/** The results as one HTML page that opens offline. The chart libraries load on the first call. */
export async function renderReport(results: ScenarioResults): Promise<string> {
  requireScenarioResults(results);
  const report = await import("./report/report.js");
  return report.renderReport(results, VERSION);
}
