import { findName } from "../common/names.js";

/** Keys and list positions, from the top of a scenario down. */
export type Path = readonly (string | number)[];

const PLAIN_KEY = /^[\p{L}\p{N}_-]+$/u;

/** Such as `characters."old guard".weapons.0.damage`. */
export const pathText = (path: Path): string =>
  path.map((step) => (PLAIN_KEY.test(String(step)) ? step : JSON.stringify(step))).join(".");

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The value of a key that decides how the rest of a map is read, before its spelling has been mended. */
export const peek = (map: Record<string, unknown>, key: string): unknown => map[findName(key, Object.keys(map)) ?? key];
