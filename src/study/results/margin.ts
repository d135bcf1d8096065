import { fixed } from "../../common/format.js";
import type { Metric } from "../../systems/simulation.js";
import type { Estimate } from "./results.js";

/** Writes the longer side of an interval, rounded up so that ± covers it. For a chance, it is in percentage points. */
export function marginText({ value, low, high }: Estimate, kind: Metric["kind"]): string {
  const [scale, places] = kind === "chance" ? [100, 1] : [1, 2];
  return fixed(Math.ceil(Math.max(value - low, high - value) * scale * 10 ** places) / 10 ** places, places);
}
