import { InputError } from "../common/input-error.js";
import { type ReadOptions, readScenario } from "../scenario/read-scenario.js";
import type { Scenario } from "../scenario/scenario.js";

export const EXAMPLE_TEXTS = EXAMPLES;

/** A page cannot read files, so only the built-in examples can be included. */
const load: ReadOptions["load"] = (file) => {
  if (Object.hasOwn(EXAMPLE_TEXTS, file)) return { file, text: EXAMPLE_TEXTS[file] };
  throw new InputError(`The page cannot read files. Paste in what "${file}" holds.`);
};

export const readInPage = (text: string): Scenario => readScenario(text, { load });
