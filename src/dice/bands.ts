import { InputError } from "../common/input-error.js";
import { parseWhole } from "../common/typed-values.js";
import type { Bounds } from "./expression.js";

const MOST_BANDS = 20;

/** Reads numbers such as "7/10", each of which begins a band. One more band holds every total below the first. */
export function parseBands(text: string): Bounds[] {
  const typed = text.split("/");
  if (typed.length >= MOST_BANDS) throw new InputError(`A roll is limited to ${MOST_BANDS} bands.`);
  const wrong = new InputError(`Expected the totals at which bands begin, rising, such as 7/10, not "${text}".`);
  if (!typed.every((start) => /^\s*[+\-−–]?\d+\s*$/.test(start))) throw wrong;
  const starts = typed.map((start) => parseWhole(start, -1e9, 1e9));
  if (starts.some((start, i) => start <= starts[i - 1])) throw wrong;
  return [-Infinity, ...starts].map((min, i) => ({ min, max: (starts[i] ?? Infinity) - 1 }));
}

export function bandText({ min, max }: Bounds): string {
  if (min === -Infinity) return `${max} or less`;
  if (max === Infinity) return `${min} or more`;
  return min === max ? `${min}` : `${min} to ${max}`;
}
