import type { Distribution } from "./distribution.js";

/** Draws are whole numbers below this. */
export const DRAW_RANGE = 2 ** 31;

const GUIDE_BITS = 10;
const GUIDE_SHIFT = 31 - GUIDE_BITS;
const SLICE = 2 ** GUIDE_SHIFT;
/** Marks a slice that has to be searched: it has several values, or one too large for 16 bits. */
const MIXED = -(2 ** 15);

/**
 * Turns one random draw into the result of a whole roll, by inverse CDF. A higher draw never gives an earlier
 * entry, so a variant that changes a die still rolls well when its base does.
 */
export class Table {
  private values = new Int32Array(0);
  /** The highest draw that gives each value. */
  private ceilings = new Int32Array(0);
  /** Where the search starts, for each of 1,024 equal slices of the draws. */
  private readonly guide = new Int32Array(1 << GUIDE_BITS);
  /** The value of each slice, or MIXED if it has several. Nearly all have one, and so need no search. */
  private readonly shortcuts = new Int16Array(1 << GUIDE_BITS).fill(MIXED);

  /**
   * `list` gives the results from worst to best. It is not called until the first roll, since most tables go unused.
   */
  constructor(readonly list: () => readonly (readonly [value: number, chance: number])[]) {}

  static of(distribution: Distribution): Table {
    return new Table(() => distribution.entries());
  }

  at(draw: number): number {
    const value = this.shortcuts[draw >> GUIDE_SHIFT];
    return value === MIXED ? this.search(draw) : value;
  }

  private search(draw: number): number {
    if (this.values.length === 0) this.build();
    let index = this.guide[draw >> GUIDE_SHIFT];
    while (this.ceilings[index] < draw) index++;
    return this.values[index];
  }

  private build(): void {
    const entries = this.list();
    this.values = Int32Array.from(entries, ([value]) => value);
    let sum = 0;
    this.ceilings = Int32Array.from(entries, ([, chance]) => {
      sum += chance;
      return Math.min(Math.round(sum * DRAW_RANGE), DRAW_RANGE) - 1;
    });
    this.ceilings[entries.length - 1] = DRAW_RANGE - 1;
    for (let at = 0, lowest = 0; lowest < DRAW_RANGE; lowest = this.ceilings[at++] + 1) {
      const [first, next] = [lowest / SLICE, (this.ceilings[at] + 1) / SLICE];
      this.guide.fill(at, Math.ceil(first), Math.ceil(next));
      if (Math.abs(this.values[at]) < -MIXED) this.shortcuts.fill(this.values[at], Math.ceil(first), Math.floor(next));
    }
  }
}
