import { dirname, resolve } from "node:path";
import { InputError } from "../common/input-error.js";
import { openPool } from "../pool/pool.js";
import { unmetOf, verdictLines } from "../report/study-findings.js";
import type { ReadOptions } from "../scenario/read-scenario.js";
import { documentJson } from "../study/document.js";
import type { ScenarioResults } from "../study/results.js";
import { runScenarios } from "../study/run-scenario.js";
import { EXIT } from "./exit-status.js";
import { showProgress } from "./progress.js";
import { Failures, readAll } from "./read-batch.js";
import { makeFolder, ReportFolder, writeCsv } from "./report-folder.js";
import { runText } from "./run-text.js";
import { type ReadFlags, readScenarioFile } from "./scenario-files.js";

export interface RunFlags extends ReadFlags {
  workers?: number;
  out?: string;
  csv?: string;
  json?: boolean;
}

/** The answer of a study that a command asked for stands at the top of the document. */
const answerOf = ([{ solve, weights, tournament }]: ScenarioResults[]): object | undefined =>
  solve ?? weights ?? tournament;

export async function runBatch(paths: string[], flags: RunFlags, study?: ReadOptions["study"]): Promise<void> {
  const { json, csv, workers, out = json ? undefined : "reports" } = flags;
  const failures = new Failures();
  const byFile = readAll(paths, (file) => readScenarioFile(file, flags, { study }), failures);
  const [files, scenarios] = [[...byFile.keys()], [...byFile.values()]];
  const suffix = study && ` (${Object.keys(study)[0]})`;
  if (csv && files.some((file) => resolve(file) === resolve(csv)))
    throw new InputError(`--csv would overwrite the scenario ${csv}.`);
  if (csv) makeFolder(dirname(csv));
  // A study's report must not replace that of the fight itself.
  const named = scenarios.map(({ name }) => ({ name: name + (suffix ?? "") }));
  const folder = out === undefined ? undefined : new ReportFolder(out, named, files);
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
        else if (unmetOf(results).length > 0)
          process.stderr.write(`${results.name}: ${verdictLines(results).join("\n  ")}\n`);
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

  const index = study ? undefined : folder?.writeIndex();
  if (csv && finished.length > 0) await writeCsv(csv, finished);
  if (json && finished.length > 0)
    process.stdout.write(documentJson({ ...(study && answerOf(finished)), scenarios: finished }));
  if (!json && index) process.stdout.write(`Index: ${index}\n`);
  failures.throwIfAny(finished.length);
  if (finished.some((results) => unmetOf(results).length > 0)) process.exitCode = EXIT.unmet;
}
