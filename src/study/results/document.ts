import manifest from "../../../package.json" with { type: "json" };
import { FORMAT_VERSION, type ScenarioResults } from "./results.js";

export const VERSION: string = manifest.version;

export const documentJson = (fields: object): string =>
  `${JSON.stringify({ formatVersion: FORMAT_VERSION, version: VERSION, ...fields }, null, 2)}\n`;

/** The document that `run` prints and saves. */
export const resultsJson = (scenarios: ScenarioResults[]): string => documentJson({ scenarios });
