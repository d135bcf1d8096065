import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../common/input-error.js";
import { heapBytes } from "../../pool/heap.js";
import { type ReadOptions, readScenario } from "../../scenario/read-scenario.js";
import type { Scenario } from "../../scenario/scenario.js";
import { parseYaml } from "../../scenario/yaml-text.js";
import { QUIET_MILLISECONDS } from "../../tables/time-limit.js";
import { type Progress, showProgress } from "../output/progress.js";
import { loadIncluded, reading, readText } from "./read-file.js";

export interface ReadFlags {
  metric?: string;
  trials?: number;
  precision?: number;
  seed?: number;
  /** Each is PATH=VALUE. */
  set?: string[];
}

const YAML_FILE = /^[^.].*\.ya?ml$/i;

/** A file itself, or the YAML files directly in a folder, by name. */
export function filesAt(path: string): string[] {
  if (!reading(path, () => statSync(path)).isDirectory()) return [path];
  const names = reading(path, () => readdirSync(path)).filter((name) => YAML_FILE.test(name));
  if (names.length === 0) throw new InputError(`${path} holds no .yaml or .yml file.`);
  return names.sort().map((name) => join(path, name));
}

/** Reads PATH=VALUE. The path ends at the first = that is not within quotes, and the value is YAML. */
function changeOf(assignment: string): [path: string, value: unknown] {
  const [, path, text] = /^((?:"[^"]*"|[^=])*)=(.*)$/s.exec(assignment) ?? ["", assignment, ""];
  const { root, mistakes } = parseYaml(text, `--set ${path}`);
  if (mistakes.length > 0) throw new InputError(`--set ${path}: ${mistakes[0].message}`);
  return [path.trim(), root.value ?? null];
}

export function readScenarioFile(
  file: string,
  { trials, precision, seed, metric, set = [] }: ReadFlags,
  more?: Pick<ReadOptions, "study" | "orRoster">,
): Scenario {
  const text = readText(file);
  const start = performance.now();
  let progress: Progress | undefined;
  const onProgress = (done: number, total: number): void => {
    if (performance.now() - start > QUIET_MILLISECONDS) progress ??= showProgress("row");
    progress?.update(done, total);
  };
  try {
    const changes = { trials, precision, seed, metric: more?.study ? undefined : metric, set: set.map(changeOf) };
    return readScenario(text, { file, ...changes, load: loadIncluded, heapBytes: heapBytes(), onProgress, ...more });
  } finally {
    progress?.stop();
  }
}
