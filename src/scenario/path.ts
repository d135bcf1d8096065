import { InputError } from "../common/input-error.js";
import { findName } from "../common/names.js";

/** Keys and list positions, from the top of a scenario down. */
export type Path = readonly (string | number)[];

const PLAIN_KEY = /^[\p{L}\p{N}_-]+$/u;

/** Writes a path as text, such as `characters."old guard".weapons.0.damage`. */
export const pathText = (path: Path): string =>
  path.map((step) => (PLAIN_KEY.test(String(step)) ? step : JSON.stringify(step))).join(".");

const STEP = /\s*(?:"((?:[^"\\]|\\["\\])*)"|'([^']*)'|([^."'[\]][^.[\]]*))\s*(?:\[(\d+)\])?(?:\.(?!$)|$)/gy;
const MOST_STEPS = 20;

/** Reads what `pathText` writes. Quotes are needed only around a name with a dot or a bracket in it. */
export function parsePath(text: string): string[] {
  const matches = text.length > 2_000 ? [] : [...text.trim().matchAll(STEP)];
  const steps = matches.flatMap(([, quoted, single, plain, index]) => [
    quoted?.replace(/\\(.)/g, "$1") ?? single ?? plain.trim(),
    ...(index === undefined ? [] : [index]),
  ]);
  const isWhole = matches.map(([match]) => match).join("") === text.trim();
  if (!isWhole || /[\p{Cc}\p{Cs}]/u.test(text.trim()) || steps.length === 0 || steps.length > MOST_STEPS) {
    throw new InputError(
      `Expected a path of up to ${MOST_STEPS} steps, such as characters.knight.armor, not "${text}".`,
    );
  }
  if (steps.includes("__proto__")) throw new InputError('"__proto__" cannot be a name or a key.');
  return steps;
}

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Reads a key however it is spelt, before the map has been checked. It is for keys that decide how the rest is read.
 */
export const peek = (map: Record<string, unknown>, key: string): unknown => map[findName(key, Object.keys(map)) ?? key];
