import type { z } from "zod";
import { cachedByContent, cachedByObject } from "../common/cache.js";
import { Checker } from "./checker.js";
import type { Path } from "./path.js";

const parserOf = cachedByObject((shape: z.ZodType) => cachedByContent((given: unknown) => shape.safeParse(given).data));

/** A checker for plain JSON data. It does not check a value again if an equal one has passed in an earlier cell. */
export class CellChecker extends Checker {
  override check<Value>(shape: z.ZodType<Value>, given: unknown, path: Path): Value | undefined {
    const passed = given === undefined ? undefined : (parserOf(shape)(given) as Value | undefined);
    return passed ?? super.check(shape, given, path);
  }
}
