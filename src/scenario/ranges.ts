import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { findName } from "../common/names.js";
import { asNumber } from "../common/numerals.js";
import { parseWhole } from "../common/typed-values.js";
import { inclusive } from "../systems/shared/fields.js";
import type { System } from "../systems/system.js";
import { isMap, peek } from "./path.js";

const FARTHEST = 1e9;

function between(from: unknown, to: unknown, step: unknown, system: System): unknown[] {
  if (from === undefined || to === undefined) throw new InputError('A range needs both "from" and "to".');
  const stride = parseWhole(step ?? 1, 1, FARTHEST);
  if (/d/i.test(`${from}${to}`)) return system.dieSteps(String(from), String(to)).filter((_, i) => i % stride === 0);
  const [first, last] = [from, to].map((end) => parseWhole(end, -FARTHEST, FARTHEST));
  const strides = Math.trunc((last - first) / stride);
  if (Math.abs(strides) >= LIMITS.cells)
    throw new InputError(`A scenario is limited to ${grouped(LIMITS.cells)} cases.`);
  return inclusive(0, strides, (i) => first + i * stride);
}

function expand(given: unknown, system: System): unknown[] {
  const keys = isMap(given) ? Object.keys(given) : [];
  if (isMap(given) && keys.length > 0 && keys.every((key) => findName(key, ["from", "to", "step"]))) {
    const [from, to, step] = ["from", "to", "step"].map((key) => asNumber(peek(given, key)));
    return between(from, to, step, system);
  }
  const ends = typeof given === "string" ? given.split("..").map((end) => end.trim()) : [];
  return ends.length === 2 ? between(ends[0], ends[1], 1, system) : [given ?? null];
}

/** Reads a list of values. The list, or any item of it, may be a range: `{ from, to, step }` or `1..5`. */
export function valuesOf(given: unknown, system: System): unknown[] {
  const values: unknown[] = [];
  for (const item of Array.isArray(given) ? given : [given]) {
    if (values.push(...expand(item, system)) > LIMITS.cells) {
      throw new InputError(`A scenario is limited to ${grouped(LIMITS.cells)} cases.`);
    }
  }
  if (given === undefined || values.length === 0) throw new InputError("Expected a list of values, or { from, to }.");
  return values;
}
