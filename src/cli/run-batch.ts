import { resolve } from "node:path";
import { plural } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { openPool } from "../pool/pool.js";
import { readScenario } from "../scenario/read-scenario.js";
import type { Scenario } from "../scenario/scenario.js";
import { resultsJson } from "../study/document.js";
import type { ScenarioResults } from "../study/results.js";
import { runScenarios } from "../study/run-scenario.js";
import { EXIT } from "./exit-status.js";
import { showProgress } from "./progress.js";
import { ReportFolder } from "./report-folder.js";
import { runText } from "./run-text.js";
import { filesAt, readText } from "./scenario-files.js";

export interface RunFlags {
  trials?: number;
  seed?: number;
  workers?: number;
  out?: string;
  json?: boolean;
}

/** Shows each failure as it happens, so that the other files can go on. */
class Failures {
  private readonly errors: unknown[] = [];

  add(error: unknown, file?: string): void {
    this.errors.push(error);
    process.stderr.write(`${file ? `${file}: ` : ""}${error instanceof Error ? error.message : error}\n`);
  }

  throwIfAny(done: number): void {
    if (this.errors.length === 0) return;
    const Failure = this.errors.every((error) => error instanceof InputError) ? InputError : Error;
    throw new Failure(`${this.errors.length} of ${plural(this.errors.length + done, "scenario")} gave no result.`);
  }
}

/** By file, in the order given. A file that is named twice is read once. */
async function readAll(
  paths: string[],
  { trials, seed }: RunFlags,
  failures: Failures,
): Promise<Map<string, Scenario>> {
  const files = new Map<string, string>();
  for (const path of paths) {
    try {
      for (const file of await filesAt(path)) files.set(resolve(file), file);
    } catch (error) {
      failures.add(error);
    }
  }
  const scenarios = new Map<string, Scenario>();
  for (const file of files.values()) {
    try {
      scenarios.set(file, readScenario(await readText(file), { file, trials, seed }));
    } catch (error) {
      failures.add(error, error instanceof InputError ? undefined : file);
    }
  }
  return scenarios;
}

export async function runBatch(paths: string[], flags: RunFlags): Promise<void> {
  const { json, workers, out = json ? undefined : "reports" } = flags;
  const failures = new Failures();
  const byFile = await readAll(paths, flags, failures);
  const [files, scenarios] = [[...byFile.keys()], [...byFile.values()]];
  const folder = out === undefined ? undefined : new ReportFolder(out, byFile);
  const pool = openPool(workers);
  const progress = showProgress();
  const finished: ScenarioResults[] = [];

  const interrupt = (): void => {
    progress.stop();
    const index = folder?.writeIndex();
    process.stderr.write(`Interrupted.${index ? ` The finished reports are listed in ${index}.` : ""}\n`);
    process.exit(EXIT.interrupted);
  };
  process.prependListener("SIGINT", interrupt);
  try {
    for (const [place, run] of runScenarios(scenarios, pool, progress.update).entries()) {
      try {
        const results = await run;
        const report = await folder?.write(place, results);
        finished.push(results);
        progress.stop();
        if (!json) process.stdout.write(runText(results, report));
      } catch (error) {
        progress.stop();
        failures.add(error, files[place]);
      }
    }
  } finally {
    progress.stop();
    await pool.close();
    process.off("SIGINT", interrupt);
  }

  const index = folder?.writeIndex();
  if (json && finished.length > 0) process.stdout.write(resultsJson(finished));
  if (!json && index) process.stdout.write(`Index: ${index}\n`);
  failures.throwIfAny(finished.length);
}
