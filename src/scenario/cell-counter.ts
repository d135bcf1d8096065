import { grouped, plural } from "../common/format.js";
import { LIMITS } from "../common/limits.js";
import { bytesOf, memoryFault } from "./memory.js";
import type { Path } from "./path.js";
import { type Case, CellError } from "./varied.js";

/**
 * Makes a function to pass each of a study's `count` cells through as it is built. As soon as the cells so far show
 * that the study is too large, it throws an error at the key `at`.
 */
export function cellCounter(count: number, at: Path, heapBytes?: number): (cell: Case) => Case {
  if (count > LIMITS.cells) {
    const size = count < 1e15 ? grouped(count) : "far more";
    throw new CellError(at, `A scenario is limited to ${grouped(LIMITS.cells)} cases, and this has ${size}.`);
  }
  let [made, bytes] = [0, 0];
  return (cell) => {
    bytes += bytesOf(cell);
    const lack = count > 1 && memoryFault((bytes / ++made) * count, heapBytes);
    if (!lack) return cell;
    const advice = "Ask for fewer cases, or give like fighters a count in place of a name each.";
    throw new CellError(at, `The results of ${plural(count, "case")} ${lack} ${advice}`);
  };
}
