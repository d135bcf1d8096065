import { InputError } from "../common/input-error.js";
import { findName, matchName } from "../common/names.js";
import { suggest } from "../common/suggest.js";
import { isMap, parsePath, pathText } from "./path.js";

/** New values by path. `null` unsets a key, and a path that ends in + appends to a list. */
export type Changes = Record<string, unknown>;

type Tree = Record<string, unknown>;

const own = (map: unknown, key: string): unknown =>
  isMap(map) && Object.hasOwn(map, matchName(key, Object.keys(map)) ?? key)
    ? map[matchName(key, Object.keys(map)) ?? key]
    : undefined;

const nameOf = (item: unknown): string => String(isMap(item) ? item.name : item);

function indexIn(list: unknown[], step: string, above: string[]): number {
  const names = list.map(nameOf);
  const name = matchName(step, names);
  const index = name === undefined && /^\d+$/.test(step) ? Number(step) : names.indexOf(name ?? "");
  if (index >= 0 && index < list.length) return index;
  const places = list.length === 0 ? "It is empty." : `Its items count from 0 to ${list.length - 1}.`;
  throw new InputError(`${pathText(above)} has no item "${step}". ${places}${suggest(step, names)}`);
}

/** A copy that shares whatever the path does not pass through. */
function replaced(node: unknown, path: string[], at: number, next: (old: unknown) => unknown): unknown {
  if (at === path.length) return next(node);
  const [above, step] = [path.slice(0, at), path[at]];
  if (Array.isArray(node)) {
    const index = indexIn(node, step, above);
    return node.with(index, replaced(node[index], path, at + 1, next)).filter((item) => item !== undefined);
  }
  if (node !== undefined && !isMap(node)) throw new InputError(`${pathText(above)} is one value, with no "${step}".`);
  const keys = Object.keys(node ?? {});
  const key = matchName(step, keys);
  const isMisnamed = key === undefined && at === 1 && path.length > 2 && findName(path[0], ["characters", "sides"]);
  if (isMisnamed) throw new InputError(`"${step}" is not one of the ${path[0]}.${suggest(step, keys)}`);
  return { ...node, [key ?? step]: replaced(own(node, step), path, at + 1, next) };
}

/** `sides.foes.orc` is that member's count. A character who is not yet on the side joins it. */
function withMember(root: Tree, path: string[]): [root: Tree, path: string[]] {
  const [top, side, name, ...rest] = path;
  const members = own(own(own(root, "sides"), side ?? ""), "members");
  if (!findName(top, ["sides"]) || name === undefined || !Array.isArray(members)) return [root, path];
  const longForm = [top, side, "members", name, ...(rest.length > 0 ? rest : ["count"])];
  if (matchName(name, members.map(nameOf))) return [root, longForm];
  const character = matchName(name, Object.keys(own(root, "characters") ?? {}));
  if (character === undefined) return [root, path];
  const joined = [...members, { character, name: character, count: 1 }];
  return [replaced(root, longForm.slice(0, 3), 0, () => joined) as Tree, longForm];
}

function appended(list: unknown, items: unknown): unknown[] {
  if (list !== undefined && !Array.isArray(list)) throw new InputError("Only a list can be appended to with +.");
  return [...(list ?? []), ...[items].flat()];
}

/** The path of a change, without its +. */
export const targetOf = (text: string): string[] => parsePath(text.replace(/\s*\+\s*$/, ""));

/** Leaves `root` as it was. The result has yet to be checked. */
export function withChange(root: object, text: string, value: unknown): Tree {
  const [tree, path] = withMember(root as Tree, targetOf(text));
  const fresh: unknown = JSON.parse(JSON.stringify(value), (_, part) => part ?? undefined);
  return replaced(tree, path, 0, (old) => (text.trim().endsWith("+") ? appended(old, fresh) : fresh)) as Tree;
}
