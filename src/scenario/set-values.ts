import { InputError } from "../common/input-error.js";
import { withChange } from "./change.js";
import { isMap } from "./path.js";
import { isAppend, reachOf, type Tree } from "./place.js";

/**
 * Whether setting `path` takes the place of sweeping `swept`. Throws if every cell would overwrite the value that is
 * set.
 */
function endsSweep(root: Tree, path: string, value: unknown, [swept, values]: [string, unknown]): boolean {
  const set = reachOf(root, path, value);
  const { target } = reachOf(root, swept, undefined);
  if (target === set.target) return true;
  if (isAppend(swept) || !set.holders.includes(target)) return false;
  if ([values].flat().every((one) => reachOf(root, swept, one).holders.includes(set.target))) return true;
  throw new InputError(`Each case replaces all of ${swept}. Set that instead, or change its values in the file.`);
}

function withValue(root: Tree, path: string, value: unknown): Tree {
  const { sweep, solve } = root;
  const vary = isMap(solve) ? solve.vary : undefined;
  if (typeof vary === "string" && !isAppend(vary) && endsSweep(root, path, value, [vary, undefined])) {
    throw new InputError(`It is the value that "solve" varies, as ${vary}.`);
  }
  const axes = Object.entries(sweep ?? {}).filter((axis) => !endsSweep(root, path, value, axis));
  return withChange(sweep ? { ...root, sweep: Object.fromEntries(axes) } : root, path, value);
}

/** A scenario with the values of `--set`, in their order. A path that is set is no longer swept. */
export function withValues(scenario: object, values: readonly (readonly [string, unknown])[]): Tree {
  return values.reduce((root, [path, value]) => {
    try {
      return withValue(root, path, value);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Cannot set ${path}: ${error.message}`) : error;
    }
  }, scenario as Tree);
}
