import { setImmediate } from "node:timers/promises";
import { openPool } from "../../pool/pool.js";
import { unmetOf, verdictLines } from "../../report/text/verdict-words.js";
import type { ReadOptions } from "../../scenario/read-scenario.js";
import type { Scenario } from "../../scenario/scenario.js";
import { documentJson } from "../../study/results/document.js";
import type { ScenarioResults } from "../../study/results/results.js";
import { runScenarios } from "../../study/run-scenario.js";
import { EXIT } from "../exit-status.js";
import { checkCsv, writeCsv } from "../files/csv-file.js";
import { Failures, readAll } from "../files/read-batch.js";
import type { ReportFolder } from "../files/report-folder.js";
import { type ReadFlags, readScenarioFile } from "../files/scenario-files.js";
import { delayOptimiser, inlineDeeply, isLongRun } from "../optimiser.js";
import { type Progress, showProgress } from "../output/progress.js";
import { runText } from "../output/run-text.js";

export interface RunFlags extends ReadFlags {
  workers?: number;
  out?: string;
  csv?: string;
  json?: boolean;
}

/** Under npm or npx, one Ctrl-C may arrive twice. One that comes later than this ends the process at once. */
const REPEAT_MILLISECONDS = 1000;

/** The answer of `solve`, `weights`, `tactics`, `tournament` or `rate`, which those commands put at the top of their JSON. */
const answerOf = ([{ solve, weights, tactics, tournament, rate }]: ScenarioResults[]): object | undefined =>
  solve ?? weights ?? tactics ?? tournament ?? rate;

/** Makes Ctrl-C abort the returned signal instead of ending the process, so that finished results can be saved. */
function catchInterrupt(): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => {
    controller.abort();
    setTimeout(() => process.off("SIGINT", interrupt), REPEAT_MILLISECONDS).unref();
  };
  process.on("SIGINT", interrupt);
  return controller.signal;
}

/** A run that prints JSON alone never loads the code for reports. */
async function openFolder(out: string, csv?: string): Promise<ReportFolder> {
  const { ReportFolder } = await import("../files/report-folder.js");
  return new ReportFolder(out, csv);
}

interface Playing {
  workers?: number;
  progress: Progress;
  interrupt: AbortSignal;
  failures: Failures;
}

/** Yields each file's results in order. After an interrupt, it yields only those that had finished. */
async function* play(
  byFile: Map<string, Scenario>,
  { workers, progress, interrupt, failures }: Playing,
): AsyncGenerator<[file: string, results: ScenarioResults]> {
  const files = [...byFile.keys()];
  const pool = openPool(workers);
  interrupt.addEventListener("abort", () => void pool.close());
  try {
    for (const [place, run] of runScenarios([...byFile.values()], pool, progress.update).entries()) {
      const [outcome] = await Promise.allSettled([run]);
      // Lets Ctrl-C be handled between reports.
      await setImmediate();
      progress.stop();
      if (outcome.status === "fulfilled") yield [files[place], outcome.value];
      else if (!interrupt.aborted) failures.add(outcome.reason, files[place]);
    }
  } finally {
    progress.stop();
    await pool.close();
  }
}

export async function runBatch(paths: string[], flags: RunFlags, study?: ReadOptions["study"]): Promise<void> {
  delayOptimiser();
  const { json, csv, workers, out = json ? undefined : "reports" } = flags;
  const failures = new Failures();
  const byFile = readAll(paths, (file) => readScenarioFile(file, flags, { study }), failures);
  if (csv !== undefined) checkCsv(csv);
  const folder = out === undefined || byFile.size === 0 ? undefined : await openFolder(out, csv);

  if (isLongRun([...byFile.values()])) inlineDeeply();
  const progress = showProgress();
  const interrupt = catchInterrupt();
  const finished: ScenarioResults[] = [];
  for await (const [file, results] of play(byFile, { workers, progress, interrupt, failures })) {
    finished.push(results);
    const save = () => folder?.write(results, file, study && (study.findTactics ? "tactics" : Object.keys(study)[0]));
    const report = await progress.pauseFor(() => failures.saving(save, file));
    if (!json) process.stdout.write(runText(results, report));
    else if (unmetOf(results).length > 0)
      process.stderr.write(`${results.name}: ${verdictLines(results).join("\n  ")}\n`);
  }

  const index = folder?.index.path;
  if (csv !== undefined && finished.length > 0) await failures.saving(() => writeCsv(csv, finished));
  if (json && finished.length > 0)
    process.stdout.write(documentJson({ ...(study && answerOf(finished)), scenarios: finished }));
  if (interrupt.aborted) {
    process.stderr.write(`Interrupted.${index ? ` The finished reports are listed in ${index}.` : ""}\n`);
    process.exitCode = EXIT.interrupted;
    return;
  }
  if (!json && !study && index) process.stdout.write(`Index: ${index}\n`);
  failures.throwIfAny(finished.length);
  if (finished.some((results) => unmetOf(results).length > 0)) process.exitCode = EXIT.unmet;
}
