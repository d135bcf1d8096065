// A study's cells and results are all in memory together. With these estimates, a study that would not fit is refused
// before it starts.

import { sum } from "simple-statistics";
import { grouped } from "../common/format.js";
import { fightsOf } from "../systems/encounters.js";
import type { Case } from "./varied.js";

const MEGABYTE = 2 ** 20;

/** Beyond this the results would not fit in one JavaScript string, however much memory there is. */
const MOST_BYTES = 2_000 * MEGABYTE;

/** The memory that the program and a report take, whatever the study. */
const OVERHEAD_BYTES = 120 * MEGABYTE;

/**
 * The memory of one figure, measured with the results written out as JSON. A variant has each figure twice: its value
 * and its difference from the base.
 */
const FIGURE_BYTES = 500;
const FIGURES = { fight: 5, encounter: 6, side: 4, member: 13 };
const BYTES_A_LETTER = 4;

export function bytesOf({ variant, setup }: Case): number {
  // Fights in a row have the party's figures for the whole evening, and then those of each encounter.
  const fights = setup.encounters ? [setup, ...fightsOf(setup)] : [setup];
  let bytes = (FIGURES.fight + (setup.encounters ? FIGURES.encounter : 0)) * FIGURE_BYTES * fights.length;
  for (const [side, { members }] of fights.flatMap(({ sides }) => Object.entries(sides))) {
    bytes += FIGURES.side * FIGURE_BYTES;
    for (const { name, count } of members) {
      // The key of each difference includes the names of the side and the member.
      if (count > 0) bytes += FIGURES.member * (FIGURE_BYTES + 2 * (side.length + name.length));
    }
  }
  return bytes * (variant === null ? 1 : 2) + BYTES_A_LETTER * JSON.stringify(setup).length;
}

export const bytesOfAll = (points: readonly { readonly cases: readonly Case[] }[]): number =>
  sum(points.flatMap(({ cases }) => cases).map(bytesOf));

/** If so many bytes do not fit, returns the end of a sentence that says why. */
export function memoryFault(bytes: number, heapBytes = Number.POSITIVE_INFINITY): string | undefined {
  const [needed, most] = [bytes + OVERHEAD_BYTES, Math.min(heapBytes, MOST_BYTES)];
  if (needed <= most) return undefined;
  const megabytes = (amount: number): string => `${grouped(Math.round(amount / MEGABYTE))} MB`;
  const bound = most < MOST_BYTES ? "Node has been given" : "a run is limited to";
  return `would need about ${megabytes(needed)} of memory, and ${bound} ${megabytes(most)}.`;
}
