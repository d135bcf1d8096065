import { cachedByContent } from "../common/cache.js";
// Many paths name one value: sides.foes.orc, sides.foes.Orc.count and sides.foes.members.0.count. This file reduces
// them to one "place", so that changes can be compared.
import { bare, findName, matchName } from "../common/names.js";
import { isMap, parsePath } from "./path.js";

export type Tree = Record<string, unknown>;

/** Rules that Savage Worlds also takes at the top of a file. */
const TOP_LEVEL_RULES = ["maxRounds", "maxAttackers"];

export const isAppend = (text: string): boolean => text.trim().endsWith("+");

/** The path of a change, without its +. */
export const targetOf = cachedByContent((text: string): string[] => parsePath(text.replace(/\s*\+\s*$/, "")));

/** The value of a key, however it is cased or hyphenated. */
export function own(map: unknown, typed: string): unknown {
  const key = isMap(map) ? matchName(typed, Object.keys(map)) : undefined;
  return key === undefined ? undefined : (map as Tree)[key];
}

export const nameOf = (item: unknown): string =>
  String(isMap(item) ? (item.name ?? item.character ?? item.base) : item);

/** The index of the item that a step of a path names, by its name or else by its position. */
export function indexIn(list: unknown[], step: string): number | undefined {
  const names = list.map(nameOf);
  if (names.includes(step)) return names.indexOf(step);
  if (/^(0|[1-9]\d*)$/.test(step) && Number(step) < list.length) return Number(step);
  const name = findName(step, names);
  return name === undefined ? undefined : names.indexOf(name);
}

/** What a step leads to, in a map or a list. */
export const stepInto = (node: unknown, step: string): unknown =>
  Array.isArray(node) ? node[indexIn(node, step) ?? -1] : own(node, step);

/** Where a path has the name of a side, if it leads into the scenario's sides or an encounter's: at 1 or 3. Otherwise -1. */
export function sideDepth([top = "", , third = ""]: readonly string[]): number {
  if (findName(top, ["sides"])) return 1;
  return findName(top, ["encounters"]) && findName(third, ["sides"]) ? 3 : -1;
}

/** The path of the list of members of the side that a path leads into. */
export const membersPath = (path: string[]): string[] => [...path.slice(0, sideDepth(path) + 1), "members"];

/** The member, or the character who would become one, that a path such as `sides.foes.orc` names. */
export function memberAt(root: Tree, path: string[]): string | undefined {
  const depth = sideDepth(path);
  const name = path[depth + 1];
  if (depth < 0 || name === undefined) return undefined;
  const members = membersPath(path).reduce(stepInto, root);
  const names = Array.isArray(members) ? members.map(nameOf) : [];
  return matchName(name, [...names, ...Object.keys(own(root, "characters") ?? {})]);
}

/** A path without its shorthand. `sides.foes.orc` is that member's count. */
export function longForm(root: Tree, path: string[]): string[] {
  if (findName(path[0], TOP_LEVEL_RULES) && own(root.rules, "preset") !== undefined) return ["rules", ...path];
  const member = memberAt(root, path);
  const rest = path.slice(sideDepth(path) + 2);
  return member === undefined ? path : [...membersPath(path), member, ...(rest.length > 0 ? rest : ["count"])];
}

/** The place of a path: steps that are the same however the path is spelt. The path need not exist yet. */
function placeOf(root: Tree, path: string[]): string[] {
  let node: unknown = root;
  return longForm(root, path).map((step, depth, steps) => {
    // A member is identified by its name, since one who has yet to join the side has no position.
    if (sideDepth(steps) > 0 && depth === sideDepth(steps) + 2 && bare(steps[depth - 1]) === "members") {
      node = Array.isArray(node) ? node[indexIn(node, step) ?? -1] : undefined;
      return memberAt(root, path) ?? (node === undefined ? step : nameOf(node));
    }
    if (Array.isArray(node)) {
      const index = indexIn(node, step);
      node = node[index ?? -1];
      return index === undefined ? step : `#${index}`;
    }
    const keys = isMap(node) ? Object.keys(node) : [];
    const key = matchName(step, keys) ?? step;
    node = own(node, step);
    // "Orc" and "orc" are two characters, if both are defined.
    return keys.some((other) => other !== key && bare(other) === bare(key)) ? key : bare(key);
  });
}

/** The parts of a scenario that a change touches. */
export interface Reach {
  /** The place that it replaces, or appends to. */
  readonly target: string;
  /** The places that contain the whole new value. A later change that replaces any of them undoes this one. */
  readonly holders: readonly string[];
}

/** Writes out a value's shorthand: `rules = swade` means `rules = { preset: swade }`, and `tactics = plain` names a style. */
export function longValue(path: string[], value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (path.length === 1 && findName(path[0], ["rules"])) return { preset: value };
  const length = sideDepth(path) === 3 ? 5 : 3;
  return path.length === length && findName(path[length - 1], ["tactics"]) ? { style: value } : value;
}

/** Follows maps that have a single key: `sides.foes = { orc: 5 }` gives a value only to `sides.foes.orc`. */
function givenPath(path: string[], value: unknown): string[] {
  const [only, another] = isMap(value) ? Object.entries(value) : [];
  return only && !another ? givenPath([...path, only[0]], only[1]) : path;
}

export function reachOf(root: object, text: string, value: unknown): Reach {
  const path = targetOf(text);
  const target = placeOf(root as Tree, path);
  const given = isAppend(text) ? target : placeOf(root as Tree, givenPath(path, longValue(path, value)));
  // Taking an item out of a list moves the next into its position.
  const isRemoval = value === null && target[target.length - 1].startsWith("#");
  const holders = given.slice(0, isRemoval ? -1 : undefined).map((_, i) => JSON.stringify(given.slice(0, i + 1)));
  return { target: JSON.stringify(target), holders };
}
