import { z } from "zod";
import { InputError } from "./input-error.js";
import { requireName } from "./names.js";
import { parseNumber, parseSwitch, parseWhole } from "./typed-values.js";

/** A single YAML value, read by the same function that reads it on the command line. */
export function parsed<Value>(parse: (typed: string | number | boolean) => Value): z.ZodType<Value> {
  const scalar = z.union([z.string(), z.number(), z.boolean()], {
    error: ({ input }) => (input === undefined ? "This is required." : "Expected one value, not a list or a map."),
  });
  return scalar.transform((typed, context) => {
    try {
      return parse(typed);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
      return z.NEVER;
    }
  });
}

export const text = parsed(String);

export const flag = parsed(parseSwitch);

export const whole = (min: number, max: number): z.ZodType<number> => parsed((typed) => parseWhole(typed, min, max));

export const decimal = (min: number, max: number): z.ZodType<number> => parsed((typed) => parseNumber(typed, min, max));

export const oneOf = <const Name extends string>(names: readonly Name[], what: string): z.ZodType<Name> =>
  parsed((typed) => requireName(String(typed), names, what));

/** A list, of which a single item may be written bare. */
export const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.preprocess((given) => (Array.isArray(given) || given === undefined ? given : [given]), z.array(item));
