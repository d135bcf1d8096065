import { z } from "zod";
import { InputError } from "../../common/input-error.js";
import { pathText } from "../../scenario/path.js";
import { FORMAT_VERSION, type Results } from "./results.js";
import { scenarioResults } from "./results-shape.js";

const results = z.looseObject({
  formatVersion: z.literal(FORMAT_VERSION),
  version: z.string(),
  scenarios: z.array(scenarioResults).min(1),
});

/** The document that `run` saved. `file` names it in errors. */
export function readResults(text: string, file = "results"): Results {
  let document: { formatVersion?: unknown } | null;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `${file} is not JSON: ${(error as Error).message}. Give the .json file that is beside a report.`,
    );
  }
  if (Number(document?.formatVersion) > FORMAT_VERSION) {
    throw new InputError(`${file} has format ${document?.formatVersion}, which needs a later wilddie.`);
  }
  const [issue] = results.safeParse(document).error?.issues ?? [];
  if (!issue) return document as Results;
  throw new InputError(
    `${file} is not a whole results file: ${pathText(issue.path as string[]) || "it"} is missing or wrong.`,
  );
}

/** Refuses anything but one scenario's results. */
export function requireScenarioResults(given: unknown): void {
  const [issue] = scenarioResults.safeParse(given).error?.issues ?? [];
  if (!issue) return;
  const wanted = "Expected one scenario's results, as runScenario gives";
  if (given instanceof Promise) throw new InputError(`${wanted}, not a promise. Await it first.`);
  if ("scenarios" in Object(given)) throw new InputError(`${wanted}, not a whole file. Give one of its "scenarios".`);
  throw new InputError(`${wanted}: ${pathText(issue.path as string[]) || "it"} is missing or wrong.`);
}
