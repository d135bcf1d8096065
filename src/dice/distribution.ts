/** An exploding die is cut off where its chances fall below this. Even 100 dice then lose less than 1e-12 together. */
export const NEGLIGIBLE = 1e-15;

/** What one step in the odds of exploding dice may lose. Even millions of such steps lose a negligible chance. */
export const TRACE = 1e-22;

/** The exact chances of a run of whole numbers. Immutable. */
export class Distribution {
  /** `chances[i]` is the chance of `min + i`. */
  constructor(
    readonly min: number,
    readonly chances: Readonly<Float64Array>,
  ) {}

  static constant(value: number): Distribution {
    return new Distribution(value, Float64Array.of(1));
  }

  static die(sides: number): Distribution {
    return new Distribution(1, new Float64Array(sides).fill(1 / sides));
  }

  /** A die that is thrown again and added whenever it shows its top face, at most `limit` times. */
  static exploding(sides: number, limit = Number.POSITIVE_INFINITY): Distribution {
    if (sides === 1) return Distribution.constant(1);
    const explosions = Math.min(limit, Math.ceil(Math.log(NEGLIGIBLE) / Math.log(1 / sides)));
    const chances = new Float64Array((explosions + 1) * sides);
    for (let depth = 0; depth <= explosions; depth++) {
      const faces = depth === limit ? sides : sides - 1;
      chances.fill(sides ** -(depth + 1), depth * sides, depth * sides + faces);
    }
    return new Distribution(1, chances);
  }

  /** Gathers `[value, chance]` pairs, adding up those with the same value. */
  static of(pairs: readonly (readonly [value: number, chance: number])[]): Distribution {
    const min = pairs.reduce((least, [value]) => Math.min(least, value), Number.POSITIVE_INFINITY);
    const max = pairs.reduce((most, [value]) => Math.max(most, value), min);
    const chances = new Float64Array(max - min + 1);
    for (const [value, chance] of pairs) chances[value - min] += chance;
    return new Distribution(min, chances);
  }

  /** The distribution of picking one of several rolls, each with the given chance, and making it. */
  static mixture(parts: readonly (readonly [roll: Distribution, chance: number])[]): Distribution {
    const min = parts.reduce((least, [roll]) => Math.min(least, roll.min), Number.POSITIVE_INFINITY);
    const max = parts.reduce((most, [roll]) => Math.max(most, roll.max), min);
    const chances = new Float64Array(max - min + 1);
    for (const [roll, weight] of parts) {
      for (let i = 0; i < roll.chances.length; i++) chances[roll.min - min + i] += weight * roll.chances[i];
    }
    return new Distribution(min, chances);
  }

  get max(): number {
    return this.min + this.chances.length - 1;
  }

  /** The weighted figures of simple-statistics would need the table, of up to 2,000,000 totals, copied into two lists. */
  get mean(): number {
    return this.expect((value) => value);
  }

  get sd(): number {
    const { mean } = this;
    return Math.sqrt(this.expect((value) => (value - mean) ** 2));
  }

  /** Every value that can come up, in rising order, with its chance. */
  entries(): [value: number, chance: number][] {
    const entries: [number, number][] = [];
    for (let i = 0; i < this.chances.length; i++)
      if (this.chances[i] > 0) entries.push([this.min + i, this.chances[i]]);
    return entries;
  }

  expect(worth: (value: number) => number): number {
    return this.chances.reduceRight((sum, chance, i) => (chance > 0 ? sum + chance * worth(this.min + i) : sum), 0);
  }

  chanceOf(value: number): number {
    return this.chances[value - this.min] ?? 0;
  }

  atLeast(threshold: number): number {
    return threshold <= this.min ? 1 : this.expect((value) => (value >= threshold ? 1 : 0));
  }

  shift(amount: number): Distribution {
    return new Distribution(this.min + amount, this.chances);
  }

  /** The sum of two independent rolls. Costs the number of this one's values times the other's length. */
  plus(other: Distribution): Distribution {
    const [ours, theirs] = [this.chances, other.chances];
    const chances = new Float64Array(ours.length + theirs.length - 1);
    for (let i = 0; i < ours.length; i++) {
      const chance = ours[i];
      if (chance > 0) for (let j = 0; j < theirs.length; j++) chances[i + j] += chance * theirs[j];
    }
    return new Distribution(this.min + other.min, chances);
  }

  /** Any function of two independent rolls, whose results lie from `min` to `max`. It tries every pair of values. */
  combined(
    other: Distribution,
    join: (ours: number, theirs: number) => number,
    min: number,
    max: number,
  ): Distribution {
    const chances = new Float64Array(max - min + 1);
    const entries = other.entries();
    const values = Int32Array.from(entries, ([value]) => value);
    const weights = Float64Array.from(entries, ([, chance]) => chance);
    for (const [value, chance] of this.entries()) {
      for (let j = 0; j < values.length; j++) chances[join(value, values[j]) - min] += chance * weights[j];
    }
    return new Distribution(min, chances);
  }

  /** The sum of this roll made `count` times. Each step may lose highest values that have a chance below `lost`. */
  times(count: number, lost = 0): Distribution {
    let sum = Distribution.constant(0);
    for (let i = 0; i < count; i++) sum = lost > 0 ? this.plus(sum).withoutTail(lost) : this.plus(sum);
    return sum;
  }

  negated(): Distribution {
    return new Distribution(0 - this.max, this.chances.toReversed());
  }

  /** The higher of two independent rolls. */
  higher(other: Distribution): Distribution {
    const min = Math.max(this.min, other.min);
    const chances = new Float64Array(Math.max(this.max, other.max) - min + 1);
    let oursBelow = this.expect((value) => (value < min ? 1 : 0));
    let theirsBelow = other.expect((value) => (value < min ? 1 : 0));
    for (let i = 0; i < chances.length; i++) {
      const ours = this.chanceOf(min + i);
      const theirs = other.chanceOf(min + i);
      chances[i] = ours * (theirsBelow + theirs) + theirs * oursBelow;
      oursBelow += ours;
      theirsBelow += theirs;
    }
    return new Distribution(min, chances);
  }

  /** The lower of two independent rolls. */
  lower(other: Distribution): Distribution {
    return this.negated().higher(other.negated()).negated();
  }

  /** Drops as many of the highest values as have a negligible chance together. */
  withoutTail(negligible = NEGLIGIBLE): Distribution {
    let length = this.chances.length;
    let lost = 0;
    while (lost + this.chances[length - 1] < negligible) lost += this.chances[--length];
    return new Distribution(this.min, this.chances.slice(0, length));
  }

  map(change: (value: number) => number): Distribution {
    return Distribution.of(this.entries().map(([value, chance]) => [change(value), chance]));
  }

  /** Makes a second roll that depends on the result of this one. */
  flatMap(next: (value: number) => Distribution): Distribution {
    return Distribution.mixture(this.entries().map(([value, chance]) => [next(value), chance]));
  }
}
