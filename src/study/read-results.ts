import { z } from "zod";
import { InputError } from "../common/input-error.js";
import { pathText } from "../scenario/path.js";
import { FORMAT_VERSION, type Results } from "./results.js";

const estimate = z.looseObject({ value: z.number(), low: z.number(), high: z.number() });
const anyMap = z.record(z.string(), z.unknown());

const cell = z.looseObject({
  params: anyMap,
  trials: z.number(),
  draw: estimate,
  timeout: estimate,
  rounds: z.looseObject({ mean: estimate }),
  sides: z.record(z.string(), z.looseObject({ win: estimate })),
  fighters: anyMap,
  examples: anyMap,
});

const scenario = z.looseObject({
  name: z.string(),
  system: z.string(),
  rules: anyMap,
  source: anyMap,
  notes: z.array(z.string()),
  metrics: z.array(z.looseObject({ path: z.array(z.string()), label: z.string() })),
  odds: z.array(z.looseObject({ rows: z.array(anyMap).min(1) })),
  cells: z.array(cell),
});

const results = z.looseObject({
  formatVersion: z.literal(FORMAT_VERSION),
  version: z.string(),
  scenarios: z.array(scenario).min(1),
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
