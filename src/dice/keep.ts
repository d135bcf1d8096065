import { extent } from "simple-statistics";
import { Distribution, TRACE } from "./distribution.js";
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
  const [least, most] = extent(plain);
  return { scores: plain.map((score) => score - least), least, top: most - least };
}

/** For each value, the chance that the roll shows one that comes later in the list. */
export function chancesAfter(roll: Distribution, values: number[]): Float64Array {
  const after = new Float64Array(values.length);
  for (let i = values.length - 2; i >= 0; i--) after[i] = after[i + 1] + roll.chanceOf(values[i + 1]);
  return after;
}

/** The chances of some sums, which knows the span that is in use so as to skip the rest. */
export class Sums {
  readonly chances: Float64Array;
  private first = Infinity;
  private last = -1;

  constructor(highest: number) {
    this.chances = new Float64Array(highest + 1);
  }

  static ofNothing(): Sums {
    const sums = new Sums(0);
    [sums.chances[0], sums.first, sums.last] = [1, 0, 0];
    return sums;
  }

  /** Adds the chances of `source`, with each sum raised by `offset` and each chance multiplied by `scale`. */
  add({ chances, first, last }: Sums, offset: number, scale: number): void {
    if (first > last) return;
    const own = this.chances;
    for (let i = first; i <= last; i++) own[offset + i] += chances[i] * scale;
    this.first = Math.min(this.first, offset + first);
    this.last = Math.max(this.last, offset + last);
  }

  /** Stops following the highest sums, as far as each is rarer than `chance`. */
  trim(chance: number): void {
    while (this.last >= this.first && this.chances[this.last] < chance) this.last--;
  }
}

/**
 * The total of the dice that are kept of `count` like ones, by order statistics. Each face in turn is taken as that of
 * the last die kept: some dice came before it, and it fills the places that they leave. Nothing is subtracted, so even
 * the smallest chances keep their precision. Only at the faces above `acesAbove` are traces of a chance let go.
 */
export function keepOfPool(
  die: Distribution,
  count: number,
  { drop, counting }: Selection,
  acesAbove = Infinity,
): Distribution {
  const walk = new Walk(count, drop);
  const values = walk.valuesOf([die]);
  const { scores, least, top } = scoresOf(values, counting);
  const after = chancesAfter(die, values);
  const choose = pascalsTriangle(count);
  const totals = new Sums(walk.kept * top);
  // before[n] has the chance that n given dice all came before the current face, by the sum of those kept.
  const before = Array.from({ length: walk.length }, (_, n) =>
    n ? new Sums(walk.keptAmong(n) * top) : Sums.ofNothing(),
  );
  let passed = 0;

  for (const [i, score] of scores.entries()) {
    const trace = values[i] > acesAbove ? TRACE : 0;
    const chance = die.chanceOf(values[i]);
    const [allBefore, allOn, allAfter] = [passed, chance, after[i]].map((base) => powers(base, count));
    const added = (from: number, to: number): number => (walk.keptAmong(to) - walk.keptAmong(from)) * score;
    for (let n = walk.length - 1; n >= 0; n--) {
      const [rest, ways] = [count - n, choose[count][n]];
      if (ways * (passed + chance) ** n < trace) continue;
      let fillsUp = 0;
      for (let on = walk.length - n; on <= rest; on++) fillsUp += choose[rest][on] * allOn[on] * allAfter[rest - on];
      if (ways * fillsUp * allBefore[n] >= trace) totals.add(before[n], added(n, walk.length), ways * fillsUp);
      for (let on = 1; on <= n; on++) {
        const landing = choose[n][on] * allOn[on];
        if (ways * landing * allBefore[n - on] >= trace) before[n].add(before[n - on], added(n - on, n), landing);
      }
      before[n].trim(trace / ways);
    }
    passed += chance;
  }
  return new Distribution(walk.kept * least, totals.chances);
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

/** The binomial distribution of simple-statistics cuts off its tail at 0.01%, which is too coarse for exact odds. */
function pascalsTriangle(lastRow: number): number[][] {
  const rows = [[1]];
  for (let n = 0; n < lastRow; n++) rows.push([...rows[n].map((ways, k) => ways + (rows[n][k - 1] ?? 0)), 1]);
  return rows;
}
