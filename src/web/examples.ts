import { InputError } from "../common/input-error.js";
import { type ReadOptions, readScenario } from "../scenario/read-scenario.js";
import type { Scenario } from "../scenario/scenario.js";
import { partAt, setIn, treeOf, valueAt } from "./fight/yaml-edits.js";

export const EXAMPLE_TEXTS = EXAMPLES;

/** A page cannot read files, so only the built-in examples can be included. */
const load: ReadOptions["load"] = (file) => {
  if (Object.hasOwn(EXAMPLE_TEXTS, file)) return { file, text: EXAMPLE_TEXTS[file] };
  throw new InputError(`The page cannot read files. Paste in what "${file}" holds.`);
};

export const readInPage = (text: string, options?: ReadOptions): Scenario => readScenario(text, { ...options, load });

/** Writes out what a text includes from the examples' folder, so that it runs anywhere. A text that is not YAML stays as it is. */
export function standingAlone(text: string): string {
  try {
    const tree = treeOf(text);
    const included = [valueAt(tree, "include") ?? []].flat().map(String);
    const files = included.filter((file) => Object.hasOwn(EXAMPLE_TEXTS, file));
    const others = included.filter((file) => !files.includes(file));
    let result = files.length > 0 ? setIn(text, ["include"], others.length > 0 ? others : undefined) : text;
    for (const file of files)
      for (const [kind, { parts }] of treeOf(EXAMPLE_TEXTS[file]).parts)
        for (const [name, { value }] of parts)
          if (!partAt(tree, [kind, name])) result = setIn(result, [kind, name], value);
    return result;
  } catch {
    return text;
  }
}

export const exampleList = (): { name: string; text: string }[] =>
  Object.entries(EXAMPLE_TEXTS).flatMap(([file, text]) =>
    file.includes("/") ? [] : { name: String(valueAt(treeOf(text), "name")), text },
  );
