import { Distribution } from "./distribution.js";

/**
 * The sum of the `keep` lowest of `count` like dice, by order statistics. Each face in turn is taken as that of the
 * last die kept: some dice fell below it, and it fills the places that they leave. Nothing is subtracted, so even
 * the smallest chances keep their precision.
 */
export function keepLowest(die: Distribution, count: number, keep: number): Distribution {
  const faces = die.chances;
  const choose = pascalsTriangle(count);
  const above = chancesAbove(faces);
  const kept = new Float64Array(keep * (faces.length - 1) + 1);
  // below[n][sum] is the chance that n given dice all fell below the current face, with that sum.
  const below = Array.from({ length: keep }, (_, n) => new Float64Array(n * (faces.length - 1) + 1));
  below[0][0] = 1;

  for (let face = 0; face < faces.length; face++) {
    if (faces[face] === 0) continue;
    const allOn = powers(faces[face], count);
    const allAbove = powers(above[face], count);
    for (let n = keep - 1; n >= 0; n--) {
      const rest = count - n;
      let fillsUp = 0;
      for (let on = keep - n; on <= rest; on++) fillsUp += choose[rest][on] * allOn[on] * allAbove[rest - on];
      addScaled(kept, (keep - n) * face, below[n], n * face, choose[count][n] * fillsUp);
      for (let on = 1; on <= n; on++) {
        addScaled(below[n], on * face, below[n - on], (n - on) * face, choose[n][on] * allOn[on]);
      }
    }
  }
  return new Distribution(keep * die.min, kept);
}

export const keepHighest = (die: Distribution, count: number, keep: number): Distribution =>
  keepLowest(die.negated(), count, keep).negated();

/** About how many multiplications `keepLowest` or `keepHighest` takes, for a die with that many `faces`. */
export const keepWork = (faces: number, count: number, keep: number): number =>
  (faces ** 2 * (keep ** 3 - keep)) / 12 + faces * keep * (count + keep);

function addScaled(target: Float64Array, offset: number, source: Float64Array, last: number, scale: number): void {
  for (let i = 0; i <= last; i++) target[offset + i] += source[i] * scale;
}

function chancesAbove(faces: Readonly<Float64Array>): Float64Array {
  const above = new Float64Array(faces.length);
  for (let face = faces.length - 2; face >= 0; face--) above[face] = above[face + 1] + faces[face + 1];
  return above;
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
