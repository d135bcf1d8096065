import { InputError } from "../common/input-error.js";
import { findName, matchName } from "../common/names.js";
import { needsOrder, sideNames } from "../common/side-order.js";
import { suggest } from "../common/suggest.js";
import { isMap, pathText } from "./path.js";
import {
  indexIn,
  isAppend,
  longForm,
  longValue,
  memberAt,
  membersPath,
  nameOf,
  own,
  sideDepth,
  stepInto,
  type Tree,
  targetOf,
} from "./place.js";

/** New values by path. `null` unsets a key, and a path that ends in + appends to a list. */
export type Changes = Record<string, unknown>;

function requireIndex(list: unknown[], step: string, above: string[]): number {
  const index = indexIn(list, step);
  if (index !== undefined) return index;
  const places = list.length === 0 ? "It is empty." : `Its items count from 0 to ${list.length - 1}.`;
  throw new InputError(`${pathText(above)} has no item "${step}". ${places}${suggest(step, list.map(nameOf))}`);
}

/** Returns a copy with a new value at the path. Everything off the path is shared with the original. */
function replaced(node: unknown, path: string[], at: number, next: (old: unknown) => unknown): unknown {
  if (at === path.length) return next(node);
  const [above, step] = [path.slice(0, at), path[at]];
  if (Array.isArray(node)) {
    const index = requireIndex(node, step, above);
    return node.with(index, replaced(node[index], path, at + 1, next)).filter((item) => item !== undefined);
  }
  if (node !== undefined && !isMap(node)) throw new InputError(`${pathText(above)} is one value, with no "${step}".`);
  const keys = Object.keys(node ?? {});
  const key = matchName(step, keys);
  const isMisnamed = key === undefined && at === 1 && path.length > 2 && findName(path[0], ["characters", "sides"]);
  if (isMisnamed) throw new InputError(`"${step}" is not one of the ${path[0]}.${suggest(step, keys)}`);
  return { ...node, [key ?? step]: replaced(own(node, step), path, at + 1, next) };
}

/** A path may lead through a side that an encounter lacks only if that is the party, which is in them all. */
function requireSide(root: Tree, path: string[]): void {
  const encounter = sideDepth(path) === 3 && path.length > 4 ? path.slice(0, 2).reduce(stepInto, root) : undefined;
  const sides = [encounter, root].flatMap((holder) => Object.keys(own(holder, "sides") ?? {}));
  if (encounter !== undefined && !matchName(path[3], sides))
    throw new InputError(`"${path[3]}" is not one of the sides of that encounter.${suggest(path[3], sides)}`);
}

/** If the path names a character on a side that lacks it, adds that character to the side. */
function withMember(root: Tree, path: string[]): [root: Tree, path: string[]] {
  const name = memberAt(root, path);
  const list = membersPath(path);
  const members = list.reduce(stepInto, root);
  if (name === undefined) return [root, longForm(root, path)];
  // An earlier change has given this side in a short form.
  if (!Array.isArray(members)) return [root, path];
  if (members.map(nameOf).includes(name)) return [root, longForm(root, path)];
  const joined = replaced(root, list, 0, () => [...members, { character: name, name, count: 1 }]);
  return [joined as Tree, longForm(root, path)];
}

/** The sides keep their order through a change, and a new one comes last, even if it is called "1". */
function withSideOrder(before: Tree, after: Tree): Tree {
  const [old, sides] = [before, after].map((tree) => (isMap(tree.sides) ? tree.sides : {}));
  if (old === sides) return after;
  const names = Object.keys(sides);
  const isNumbered = names.some((name) => needsOrder(["", name]));
  const earlier = sideNames({ sides: old, sideOrder: [before.sideOrder ?? Object.keys(old)].flat().map(String) });
  const order = new Set([...earlier.filter((name) => names.includes(name)), ...names]);
  return { ...after, sideOrder: isNumbered ? [...order] : undefined };
}

function appended(list: unknown, items: unknown): unknown[] {
  if (list !== undefined && !Array.isArray(list)) throw new InputError("Only a list can be appended to with +.");
  return [...(list ?? []), ...[items].flat()];
}

/** Leaves `root` as it was. The result has yet to be checked. */
export function withChange(root: object, text: string, value: unknown): Tree {
  requireSide(root as Tree, targetOf(text));
  const [tree, path] = withMember(root as Tree, targetOf(text));
  const fresh: unknown = JSON.parse(JSON.stringify(longValue(path, value)), (_, part) => part ?? undefined);
  return withSideOrder(tree, replaced(tree, path, 0, (old) => (isAppend(text) ? appended(old, fresh) : fresh)) as Tree);
}
