import { InputError } from "../../common/input-error.js";
import type { ScenarioResults } from "../../study/results/results.js";
import { checkOutput } from "./check-output.js";
import { textAt } from "./free-name.js";
import { writeNamed } from "./write-file.js";

const RESULTS_OR_SCENARIO = /^\s*\{.*"(formatVersion|characters|sides|odds)"\s*:/s;

export function checkCsv(file: string): void {
  checkOutput("--csv", file);
  // In `report --csv reports/*.json`, the shell hands the flag what was meant as the first input.
  if (/\.json$/i.test(file) && RESULTS_OR_SCENARIO.test(textAt(file) ?? ""))
    throw new InputError(
      `--csv would overwrite ${file}, which holds results or a scenario. Give --csv a file of its own.`,
    );
}

export async function writeCsv(file: string, scenarios: ScenarioResults[]): Promise<void> {
  writeNamed(file, (await import("../../report/csv.js")).csvOf(scenarios));
}
