// The library may be called from plain JavaScript, with anything. These checks say what is wrong, before any work.
import { z } from "zod";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { whole } from "../common/shapes.js";
import { isMap, type Path, pathText } from "../scenario/path.js";
import { STUDY_KEYS } from "../scenario/scenario.js";
import { parseShape } from "../scenario/shape-faults.js";

const MOST_LEVELS = 40;

const isPlain = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object Object]";

function nonsenseIn(value: unknown): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : String(value);
  if (["function", "symbol", "bigint"].includes(typeof value)) return `a ${typeof value}`;
  if (value instanceof Promise) return "a promise. Await it first";
  return isMap(value) && !isPlain(value) ? `a ${value.constructor.name}` : undefined;
}

/** Refuses any value that JSON would drop or change, such as NaN. `path` starts with the argument's name. */
export function requireData(value: unknown, path: Path): void {
  if (path.length > MOST_LEVELS)
    throw new InputError(`${path[0]}: It holds itself, or is over ${MOST_LEVELS} levels deep.`);
  const nonsense = path[path.length - 1] === "__proto__" ? "this key" : nonsenseIn(value);
  if (nonsense) throw new InputError(`${pathText(path)}: Expected plain data, not ${nonsense}.`);
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) requireData(part, [...path, key]);
}

/** The argument in its checked form. */
export function argument<Value>(name: string, shape: z.ZodType<Value>, given: unknown): Value {
  const { value, faults } = parseShape(shape, given);
  if (faults.length === 0) return value as Value;
  throw new InputError(faults.map(({ path, message }) => `${pathText([name, ...path])}: ${message}`).join("\n"));
}

/** Checks a map of options. Those named in `callbacks` must be functions, and the rest must be plain data. */
export function requireOptions(given: unknown, shape: z.ZodRawShape, callbacks: string[]): void {
  const isData = ([key, value]: [string, unknown]): boolean => !callbacks.includes(key) || typeof value !== "function";
  requireData(isPlain(given) ? Object.fromEntries(Object.entries(given as object).filter(isData)) : given, ["options"]);
  const callback = z.custom((value) => typeof value === "function", "Expected a function.");
  const all = { ...shape, ...Object.fromEntries(callbacks.map((name) => [name, callback])) };
  argument("options", z.strictObject(all).partial(), given);
}

const newValue = z.unknown().refine((value) => value !== undefined, "Expected a value, or null to unset it.");

export const READ_OPTIONS = {
  file: z.string(),
  // These are checked later, as keys of the scenario.
  ...{ trials: z.unknown(), precision: z.unknown(), seed: z.unknown(), metric: z.unknown() },
  set: z.union([z.record(z.string(), newValue), z.array(z.tuple([z.string(), newValue]))], "Expected values by path."),
  study: z.strictObject(Object.fromEntries(STUDY_KEYS.map((key) => [key, z.unknown().optional()]))),
  orRoster: z.boolean(),
  heapBytes: z.number().positive(),
};

export const RUN_OPTIONS = { workers: whole(1, LIMITS.workers) };
