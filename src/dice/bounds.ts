import { cachedByObject } from "../common/cache.js";
import { type Throw, throwOf, topOfChain } from "./die.js";
import {
  ARITHMETIC,
  type Bounds,
  type Counting,
  type DicePool,
  dropsAny,
  type Expression,
  type Group,
  isWithin,
  keptOf,
  scoreOf,
} from "./expression.js";

export type { Bounds };

/** The least and the most that can be rolled. Infinite where dice explode. */
export const possibleBounds = cachedByObject((expression: Expression): Bounds => boundsOf(expression, true));

/** The least and the most that can be rolled, with exploding dice cut off where the exact odds cut them off. */
export const practicalBounds = cachedByObject((expression: Expression): Bounds => boundsOf(expression, false));

export const spanning = (values: readonly number[]): Bounds => ({ min: Math.min(...values), max: Math.max(...values) });

const total = (parts: readonly Bounds[], join = ARITHMETIC.sum): Bounds =>
  parts.reduce((one, other) => ({ min: join(one.min, other.min), max: join(one.max, other.max) }));

function boundsOf(expression: Expression, endless: boolean): Bounds {
  const inner = endless ? possibleBounds : practicalBounds;
  switch (expression.kind) {
    case "constant":
      return { min: expression.value, max: expression.value };
    case "dice": {
      const { min, max } = dieBounds(expression, endless);
      const kept = keptOf(expression.count, expression.drop);
      return { min: kept * min, max: kept * max };
    }
    case "group":
      return groupBounds(expression, expression.terms.map(inner));
    case "negative": {
      const { min, max } = inner(expression.of);
      return { min: 0 - max, max: 0 - min };
    }
    case "product":
    case "quotient":
      return cornerBounds(expression.kind, inner(expression.terms[0]), inner(expression.terms[1]));
    default:
      return total(expression.terms.map(inner), ARITHMETIC[expression.kind]);
  }
}

/** What one die of a pool can add to the total. */
export function dieBounds(pool: DicePool, endless: boolean): Bounds {
  const one = throwOf(pool);
  const scores = (faces: Throw["final"]): Bounds => spanning(faces.map(([face]) => scoreOf(face, pool.counting)));
  const last = scores(one.final);
  if (one.depth === 0) return last;
  if (!pool.countsThrows) {
    // A counted chain is given its true bounds, so that a success too rare to follow is still possible.
    const max = endless || pool.counting ? Infinity : topOfChain(one);
    return scoreBounds({ min: one.final[0][0], max }, pool.counting);
  }
  const [again, depth] = [scores(one.exploding), endless ? Infinity : one.depth];
  return { min: last.min - (again.min < 0 ? depth : 0), max: last.max + (again.max > 0 ? depth : 0) };
}

/** A score changes only at the ends of a test, so the values around those are the only ones to try. */
export function scoreBounds(values: Bounds, counting: Counting | undefined): Bounds {
  if (!counting) return values;
  const tests = [values, counting.success, counting.failure ?? values];
  const edges = tests.flatMap(({ min, max }) => [min - 1, min, max, max + 1]);
  return spanning(edges.filter((value) => isWithin(value, values)).map((value) => scoreOf(value, counting)));
}

function groupBounds({ drop, counting }: Group, terms: Bounds[]): Bounds {
  const sorted = (end: keyof Bounds): number[] =>
    terms.map((term) => term[end]).sort((a, b) => Number(a > b) - Number(a < b));
  const [mins, maxes] = [sorted("min"), sorted("max")];
  const places = dropsAny(drop) ? mins.map((min, i) => ({ min, max: maxes[i] })) : terms;
  return total(places.slice(drop.lowest, terms.length - drop.highest).map((place) => scoreBounds(place, counting)));
}

/** A product or a quotient is at its least and its most where both terms are. A divisor never crosses 0. */
export function cornerBounds(kind: "product" | "quotient", left: Bounds, right: Bounds): Bounds {
  // Infinity stands for a huge number, which gives 0 when multiplied by 0 and can leave -1 when divided by.
  const HUGE = 1e100;
  const ends = ({ min, max }: Bounds): number[] => [Math.max(min, -HUGE), Math.min(max, HUGE)];
  const corners = ends(left).flatMap((one) => ends(right).map((other) => ARITHMETIC[kind](one, other)));
  return spanning(corners.map((value) => (Math.abs(value) > Math.sqrt(HUGE) ? value * Infinity : value)));
}
