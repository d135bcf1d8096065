import { parseComparison, UNBOUNDED } from "../effects/condition.js";
import { standardEffects } from "../effects/standard.js";
import type { Profile } from "../fight/state/profile.js";

/** Distances up to this are looked up in a table. */
const TABLED = 256;

/** The distances, in inches, past which something changes in a fighter's attacks or in those on it. */
export function limitsOf({ gear, clauses, sheet }: Profile): number[] {
  const standard = standardEffects(sheet.rules);
  const asked = clauses.flatMap(({ effect }) =>
    effect.when?.range === undefined || standard.includes(effect) ? [] : parseComparison(effect.when.range),
  );
  return [
    ...gear.flatMap(({ ranges, reach }) => [1 + reach, ...ranges]),
    ...asked.flatMap(({ min, max }) => [min - 1, max]),
  ];
}

/** Stretches of distance, within each of which all distances count as one. */
export class Bands {
  /** The farthest distance of each, in inches. The last stands for any that is farther still. */
  readonly ends: readonly number[];
  private readonly table: Uint16Array;

  /** With no `limits`, the fight has no positions. */
  constructor(limits: readonly number[]) {
    const sorted = [...new Set(limits)].filter((inches) => inches > 0 && inches < UNBOUNDED).sort((a, b) => a - b);
    this.ends = sorted.length > 0 ? [...sorted, sorted[sorted.length - 1] + 1] : [0];
    this.table = new Uint16Array(sorted.length > 0 ? TABLED : 1).fill(sorted.length);
    for (let band = sorted.length - 1; band >= 0; band--) this.table.fill(band, 0, sorted[band] + 1);
  }

  at(inches: number): number {
    if (inches < this.table.length) return this.table[inches];
    let band = this.table[this.table.length - 1];
    while (band < this.ends.length - 1 && inches > this.ends[band]) band++;
    return band;
  }

  roundedUp(inches: number): number {
    return this.ends[this.at(inches)] | 0;
  }
}
