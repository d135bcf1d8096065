import { InvalidArgumentError } from "commander";
import { InputError } from "../../common/input-error.js";
import { parseWhole } from "../../common/typed-values.js";

/** Reads a flag's value. Commander adds the flag's name to a mistake. */
export const flagValue =
  <Value>(parse: (text: string, earlier?: Value) => Value) =>
  (text: string, earlier?: Value): Value => {
    try {
      return parse(text, earlier);
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  };

export const wholeFlag = (min: number, max: number) => flagValue((text) => parseWhole(text, min, max));

/** Commander gives a flag the next word, whatever it is, so `--csv --json` would write a file called "--json". */
export function pathFlag(text: string): string {
  if (text === "" || text.startsWith("--")) throw new InvalidArgumentError("Expected the name of a file or folder.");
  return text;
}
