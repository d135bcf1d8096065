// A shape is a zod schema for one part of a scenario. Its `meta` tells the JSON Schema what input it accepts.
import { z } from "zod";
import { grouped } from "./format.js";
import { InputError } from "./input-error.js";
import { requireName } from "./names.js";
import { asNumber } from "./numerals.js";
import { parseNumber, parseSwitch, parseWhole } from "./typed-values.js";

// Compiling a shape costs more than checking a scenario with it, and the web page's security policy forbids it.
// This must run before any shape is built.
z.config({ jitless: true });

const LONGEST_NAME = 200;

/** A single YAML value, read by the same function that reads it on the command line. */
export function parsed<Value>(parse: (typed: string | number | boolean) => Value): z.ZodType<Value> {
  const scalar = z.union([z.string(), z.number(), z.boolean()], {
    error: ({ input }) => (input === undefined ? "This is required." : "Expected one value, not a list or a map."),
  });
  const read = (typed: string | number | boolean): Value => {
    try {
      return parse(typed);
    } catch (error) {
      // The text `1.0` is tried as written first, since it may be a name. If that fails, it is tried as a number.
      if (asNumber(typed) === typed) throw error;
      return parse(asNumber(typed));
    }
  };
  return scalar.transform((typed, context) => {
    try {
      return read(typed);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
      return z.NEVER;
    }
  });
}

export const text = parsed(String);

/** A name that a designer chose, such as a character's. It may become a key in the results. */
export const label = parsed((typed) => {
  const name = String(typed);
  if (name === "__proto__") throw new InputError('"__proto__" cannot be a name or a key.');
  if (name.trim() === "" || name.length > LONGEST_NAME || /\p{Cc}/u.test(name)) {
    throw new InputError(`Expected a name of 1 to ${LONGEST_NAME} characters, on one line.`);
  }
  return name;
});

export const flag = parsed(parseSwitch).meta({ only: { enum: [true, false, "yes", "no", "on", "off"] } });

export const whole = (min: number, max: number): z.ZodType<number> =>
  parsed((typed) => parseWhole(typed, min, max)).meta({
    only: { type: ["integer", "string"], minimum: min, maximum: max, pattern: "^[+-]?[0-9][0-9,_.eE]*$" },
  });

export const decimal = (min: number, max: number): z.ZodType<number> => parsed((typed) => parseNumber(typed, min, max));

export const oneOf = <const Name extends string>(names: readonly Name[], what: string): z.ZodType<Name> =>
  parsed((typed) => requireName(String(typed), names, what)).meta({ only: { enum: names } });

/** A list. A list of one item may be written without its brackets. */
export const listOf = <Item>(item: z.ZodType<Item>, longest = Number.POSITIVE_INFINITY): z.ZodType<Item[]> =>
  z
    .preprocess((given, context) => {
      if (!Array.isArray(given)) return given === undefined ? given : [given];
      if (given.length > longest)
        context.addIssue(`This list is limited to ${grouped(longest)} items, and has ${grouped(given.length)}.`);
      return given;
    }, z.array(item))
    .meta({ orItem: true });

/** A list from which repeated items are removed. */
export const setOf = <Item>(item: z.ZodType<Item>, longest?: number): z.ZodType<Item[]> =>
  listOf(item, longest).transform((items) => [...new Set(items)]);

/** A row of values, written as a list or as `1/2/3`. Either way, `parse` is given the form with slashes. */
export const slashed = <Value>(parse: (typed: string) => Value): z.ZodType<Value> =>
  z
    .preprocess(
      (given) =>
        Array.isArray(given) && given.every((cell) => typeof cell !== "object") ? given.map(asNumber).join("/") : given,
      parsed((typed) => parse(String(typed).trim())),
    )
    .meta({ only: { type: ["string", "number", "boolean", "array"] } });

/** A map that may be shortened to the value of one key, as `rules: swade` is short for `rules: { preset: swade }`. */
export const orBare = <Value>(key: string, bare: z.ZodType, map: z.ZodType<Value>): z.ZodType<Value> =>
  z
    .preprocess((given, context) => {
      if (given === undefined || typeof given === "object") return given;
      for (const { message } of bare.safeParse(given).error?.issues ?? []) context.addIssue(message);
      return { [key]: given };
    }, map)
    .meta({ orKey: key });

/** Reports a mistake at a path below the value that is being checked. */
export type Objection = (path: readonly (string | number)[], message: string) => void;

/** Once a value has passed its shape, `settle` checks its parts against each other and returns its final form. */
export const settled = <Draft, Value>(
  shape: z.ZodType<Draft>,
  settle: (draft: Draft, object: Objection) => Value,
): z.ZodType<Value> =>
  shape.transform((draft, context) =>
    settle(draft, (path, message) => context.addIssue({ code: "custom", path: [...path], message })),
  );

/** The same optional shape under each of these keys. */
export const optionalKeys = <Key extends string, Value>(keys: readonly Key[], shape: z.ZodType<Value>) =>
  Object.fromEntries(keys.map((key) => [key, shape.optional()])) as Record<Key, z.ZodOptional<z.ZodType<Value>>>;
