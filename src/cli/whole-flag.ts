import { InvalidArgumentError } from "commander";
import { InputError } from "../common/input-error.js";
import { parseWhole } from "../common/typed-values.js";

/** Reads a flag's whole number. Commander adds the flag's name to a mistake. */
export const wholeFlag =
  (min: number, max: number) =>
  (text: string): number => {
    try {
      return parseWhole(text, min, max);
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  };
