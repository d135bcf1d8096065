import { Distribution } from "./distribution.js";
import { type Counting, type Drop, keptOf, type Selection, scoreOf } from "./expression.js";

/**
 * Sorted results are walked through from one end, and the walk stops at the last that is kept. So it starts from the
 * end where fewer are dropped.
 */
export class Walk {
  readonly isFalling: boolean;
  /** How many results are dropped before the first that is kept. */
  readonly skipped: number;
  /** How many are passed in all. */
  readonly length: number;
  readonly kept: number;

  constructor(count: number, drop: Drop) {
    this.isFalling = drop.lowest > drop.highest;
    this.skipped = Math.min(drop.lowest, drop.highest);
    this.kept = keptOf(count, drop);
    this.length = this.skipped + this.kept;
  }

  /** How many of the first `passed` results are kept. */
  keptAmong(passed: number): number {
    return Math.max(0, passed - this.skipped);
  }

  /** The values that the rolls can show, in the order in which they are met. */
  valuesOf(rolls: readonly Distribution[]): number[] {
    const values = new Set(rolls.flatMap((roll) => roll.entries().map(([value]) => value)));
    return [...values].sort((a, b) => (this.isFalling ? b - a : a - b));
  }
}

/** Each value's score, less the lowest score so that it can be an index. */
export function scoresOf(values: number[], counting?: Counting): { scores: number[]; least: number; top: number } {
  const plain = values.map((value) => scoreOf(value, counting));
  const least = plain.reduce((low, score) => Math.min(low, score));
  const scores = plain.map((score) => score - least);
  return { scores, least, top: scores.reduce((high, score) => Math.max(high, score)) };
}

/** For each value, the chance that the roll shows one that comes later in the list. */
export function chancesAfter(roll: Distribution, values: number[]): Float64Array {
  const after = new Float64Array(values.length);
  for (let i = values.length - 2; i >= 0; i--) after[i] = after[i + 1] + roll.chanceOf(values[i + 1]);
  return after;
}

export function addScaled(
  target: Float64Array,
  offset: number,
  source: Float64Array,
  first: number,
  last: number,
  scale: number,
): void {
  for (let i = first; i <= last; i++) target[offset + i] += source[i] * scale;
}

/**
 * The total of the dice that are kept of `count` like ones, by order statistics. Each face in turn is taken as that of
 * the last die kept: some dice came before it, and it fills the places that they leave. Nothing is subtracted, so even
 * the smallest chances keep their precision.
 */
export function keepOfPool(die: Distribution, count: number, { drop, counting }: Selection): Distribution {
  const walk = new Walk(count, drop);
  const values = walk.valuesOf([die]);
  const { scores, least, top } = scoresOf(values, counting);
  const after = chancesAfter(die, values);
  const choose = pascalsTriangle(count);
  const totals = new Float64Array(walk.kept * top + 1);
  // before[n][sum] is the chance that n given dice all came before the current face, and that those kept have that sum.
  const before = Array.from({ length: walk.length }, (_, n) => new Float64Array(walk.keptAmong(n) * top + 1));
  before[0][0] = 1;
  let [low, high] = [scores[0], scores[0]];

  for (const [i, score] of scores.entries()) {
    [low, high] = [Math.min(low, score), Math.max(high, score)];
    const allOn = powers(die.chanceOf(values[i]), count);
    const allAfter = powers(after[i], count);
    const extend = (target: Float64Array, from: number, to: number, chance: number): void => {
      const kept = walk.keptAmong(from);
      addScaled(target, (walk.keptAmong(to) - kept) * score, before[from], kept * low, kept * high, chance);
    };
    for (let n = walk.length - 1; n >= 0; n--) {
      const rest = count - n;
      let fillsUp = 0;
      for (let on = walk.length - n; on <= rest; on++) fillsUp += choose[rest][on] * allOn[on] * allAfter[rest - on];
      extend(totals, n, walk.length, choose[count][n] * fillsUp);
      for (let on = 1; on <= n; on++) extend(before[n], n - on, n, choose[n][on] * allOn[on]);
    }
  }
  return new Distribution(walk.kept * least, totals);
}

/** About how many multiplications `keepOfPool` takes, for a die with that many `faces`, whose scores span `scores`. */
export function poolKeepWork(faces: number, scores: number, count: number, drop: Drop): number {
  const { kept, length } = new Walk(count, drop);
  return (faces * scores * (kept ** 3 - kept)) / 12 + faces * length * (count + length);
}

function powers(base: number, highest: number): number[] {
  const list = [1];
  for (let power = 1; power <= highest; power++) list.push(list[power - 1] * base);
  return list;
}

function pascalsTriangle(lastRow: number): number[][] {
  const rows = [[1]];
  for (let n = 0; n < lastRow; n++) rows.push([...rows[n].map((ways, k) => ways + (rows[n][k - 1] ?? 0)), 1]);
  return rows;
}
