import manifest from "../../package.json" with { type: "json" };
import { FORMAT_VERSION, type Results, type ScenarioResults } from "./results.js";

export const VERSION: string = manifest.version;

/** The document that `run` prints and saves. */
export function resultsJson(scenarios: ScenarioResults[]): string {
  const results: Results = { formatVersion: FORMAT_VERSION, version: VERSION, scenarios };
  return `${JSON.stringify(results, null, 2)}\n`;
}
