import { Distribution } from "./distribution.js";
import type { DicePool, Expression } from "./notation.js";

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** The distribution of a single die of the pool. */
export const dieOf = ({ sides, explodes }: DicePool): Distribution =>
  explodes ? Distribution.exploding(sides) : Distribution.die(sides);

/** The least and the most that can be rolled. Infinite where dice explode. */
export const possibleBounds = (expression: Expression): Bounds =>
  boundsOf(expression, ({ sides, explodes }) => (explodes ? Number.POSITIVE_INFINITY : sides));

/** The least and the most that can be rolled, with exploding dice cut off where the exact odds cut them off. */
export const practicalBounds = (expression: Expression): Bounds => boundsOf(expression, (pool) => dieOf(pool).max);

const COMBINE = {
  sum: (...values: number[]): number => values.reduce((total, value) => total + value),
  max: Math.max,
  min: Math.min,
};

function boundsOf(expression: Expression, topOfDie: (pool: DicePool) => number): Bounds {
  switch (expression.kind) {
    case "constant":
      return { min: expression.value, max: expression.value };
    case "dice":
      return { min: expression.keep, max: expression.keep * topOfDie(expression) };
    case "negative": {
      const { min, max } = boundsOf(expression.of, topOfDie);
      return { min: 0 - max, max: 0 - min };
    }
    default: {
      const terms = expression.terms.map((term) => boundsOf(term, topOfDie));
      const combine = COMBINE[expression.kind];
      return { min: combine(...terms.map(({ min }) => min)), max: combine(...terms.map(({ max }) => max)) };
    }
  }
}
