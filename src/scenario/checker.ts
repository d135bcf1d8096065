import { z } from "zod";
import { cachedByObject } from "../common/cache.js";
import { InputError } from "../common/input-error.js";
import { findName } from "../common/names.js";
import { FieldError } from "../tables/input.js";
import { isMap, type Path } from "./path.js";
import type { Mistake } from "./scenario-error.js";
import { type Fault, parseShape } from "./shape-faults.js";
import type { Written } from "./yaml-text.js";

const strictShapeOf = cachedByObject((shape: z.ZodRawShape) => z.strictObject(shape));

type Values<Shape extends z.ZodRawShape> = { [Key in keyof Shape]?: z.output<Shape[Key]> };

/** Checks the parts of one scenario against their shapes, and gathers every mistake with its place in the text. */
export class Checker {
  /** For each path of the long form, the path of the shorthand that it was written as. */
  private readonly origins = new Map<string, Path>();

  constructor(
    private readonly root: Written,
    readonly mistakes: Mistake[],
  ) {}

  complain(path: Path, message: string): void {
    const written = this.asWritten(path);
    this.mistakes.push({ ...this.find(written).position, path: written, message });
  }

  /**
   * Returns the checked value, or records its mistakes and returns undefined. It respells keys in `given` as it goes.
   */
  check<Value>(shape: z.ZodType<Value>, given: unknown, path: Path): Value | undefined {
    const { value, faults } = parseShape(shape, given);
    if (faults.filter((fault) => repairKey(given, fault)).length > 0) return this.check(shape, given, path);
    for (const fault of faults) this.complain([...path, ...fault.path], fault.message);
    return value;
  }

  /** Checks a map's values. A wrong one is replaced by its default, so that one mistake does not hide others. */
  checkEach<Shape extends z.ZodRawShape>(shape: Shape, given: unknown, path: Path): Values<Shape> {
    const whole = this.check(strictShapeOf(shape), given, path);
    if (whole || !isMap(given)) return (whole ?? {}) as Values<Shape>;
    const values = Object.entries(shape).map(([key, part]) => [
      key,
      z.safeParse(part, given[key]).data ?? z.safeParse(part, undefined).data,
    ]);
    return Object.fromEntries(values);
  }

  /** Runs a step. If it throws an InputError, records that as a mistake and returns undefined. */
  attempt<Value>(path: Path, step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!(error instanceof FieldError)) this.complain(path, error.message);
      else for (const { field, message } of [error, ...error.others]) this.complain([...path, field], message);
      return undefined;
    }
  }

  /** A map's entries in the file's order. An object puts keys such as "2" first. */
  entries(map: Record<string, unknown>, path: Path): [string, unknown][] {
    const order = new Set([...this.find(path).parts.keys(), ...Object.keys(map)]);
    return [...order].filter((key) => Object.hasOwn(map, key)).map((key) => [key, map[key]]);
  }

  /** Mistakes at or below `path` will be shown at `written`. */
  standsFor(written: Path, path: Path): void {
    this.origins.set(JSON.stringify(path), written);
  }

  private asWritten(path: Path): Path {
    for (let length = path.length; length > 0; length--) {
      const origin = this.origins.get(JSON.stringify(path.slice(0, length)));
      if (origin) return [...origin, ...path.slice(length)];
    }
    return path;
  }

  /** Finds a path in the text or, if it is not all there, the last step of it that is. */
  private find(path: Path): Written {
    let written = this.root;
    for (const step of path) {
      if (isBareItem(written.value, step)) continue;
      const { parts } = written;
      const part = parts.get(String(step)) ?? parts.get(findName(String(step), [...parts.keys()]) ?? String(step));
      if (!part) break;
      written = part;
    }
    return written;
  }
}

/** A list of one may be written without its brackets. */
const isBareItem = (value: unknown, step: Path[number]): boolean => step === 0 && !Array.isArray(value);

/** Respells a key such as `Fighting`, or drops one that was left empty. Returns whether it changed anything. */
function repairKey(given: unknown, fault: Fault): boolean {
  const holder = fault.path
    .slice(0, -1)
    .reduce((value, step) => (isBareItem(value, step) ? value : Object(value)[step]), given);
  const key = String(fault.path.at(-1));
  if (!isMap(holder) || !Object.hasOwn(holder, key)) return false;
  if (!fault.known) return holder[key] === undefined && delete holder[key];
  const meant = findName(key, fault.known);
  if (meant === undefined) return false;
  if (holder[meant] !== undefined) {
    fault.message = `"${meant}" is given twice.`;
    return false;
  }
  holder[meant] = holder[key];
  return delete holder[key];
}
