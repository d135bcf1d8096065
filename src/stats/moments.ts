/** The sum of some whole numbers and of their squares. Both are exact, so the order of adding does not matter. */
export interface Moments {
  readonly sum: bigint;
  readonly squares: bigint;
}

const NONE: Moments = { sum: 0n, squares: 0n };

export const addMoments = (one: Moments, other: Moments): Moments => ({
  sum: one.sum + other.sum,
  squares: one.squares + other.squares,
});

/**
 * Sums several numbers a trial, and their squares. It uses doubles, which allocate nothing, and carries them over to
 * bigints before they lose precision. The running means of simple-statistics round, so they would differ with the
 * number of workers.
 */
export class MomentCounter {
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private readonly carried: Moments[];

  constructor(size: number) {
    this.sums = new Float64Array(size);
    this.squares = new Float64Array(size);
    this.carried = Array.from({ length: size }, () => NONE);
  }

  add(values: Int32Array): void {
    const { sums, squares } = this;
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (value === 0) continue;
      const squared = squares[i] + value * value;
      // A sum of whole numbers is never larger than the sum of their squares, so one check serves both.
      if (squared > Number.MAX_SAFE_INTEGER) this.carry(i, value);
      else {
        sums[i] += value;
        squares[i] = squared;
      }
    }
  }

  totals(): Moments[] {
    return this.carried.map((_, i) => this.total(i));
  }

  private total(i: number): Moments {
    return addMoments(this.carried[i], { sum: BigInt(this.sums[i]), squares: BigInt(this.squares[i]) });
  }

  private carry(i: number, value: number): void {
    this.carried[i] = addMoments(this.total(i), { sum: BigInt(value), squares: BigInt(value) ** 2n });
    this.sums[i] = 0;
    this.squares[i] = 0;
  }
}
