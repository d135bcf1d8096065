import type { DicePool, Expression } from "./notation.js";
import type { Dice } from "./stream.js";

/** Throws an expression's dice and returns the total, allocating nothing. */
export type Roller = (dice: Dice) => number;

const JOIN = { sum: (left: number, right: number): number => left + right, max: Math.max, min: Math.min };

/** Dice are thrown one by one, sharing no code with the exact odds, so that each is a check on the other. */
export function rollerOf(expression: Expression): Roller {
  switch (expression.kind) {
    case "constant":
      return () => expression.value;
    case "dice":
      return expression.keep < expression.count ? keepingSome(expression) : keepingAll(expression);
    case "negative": {
      const roll = rollerOf(expression.of);
      return (dice) => 0 - roll(dice);
    }
    default: {
      const join = JOIN[expression.kind];
      return expression.terms.map(rollerOf).reduce((left, right) => (dice) => join(left(dice), right(dice)));
    }
  }
}

/** The cost of one roll, as a number of dice thrown. A pool that must be sorted counts twice. */
export function throwsIn(expression: Expression): number {
  switch (expression.kind) {
    case "constant":
      return 0;
    case "dice":
      return expression.count * (expression.keep < expression.count ? 2 : 1);
    case "negative":
      return throwsIn(expression.of);
    default:
      return expression.terms.reduce((sum, term) => sum + 1 + throwsIn(term), 0);
  }
}

function throwDie(dice: Dice, { sides, explodes }: DicePool): number {
  let total = 0;
  let face: number;
  do {
    face = dice.below(sides) + 1;
    total += face;
  } while (explodes && face === sides);
  return total;
}

function keepingAll(pool: DicePool): Roller {
  return (dice) => {
    let total = 0;
    for (let thrown = 0; thrown < pool.count; thrown++) total += throwDie(dice, pool);
    return total;
  };
}

function keepingSome(pool: DicePool): Roller {
  const { count, keep } = pool;
  const totals = new Int32Array(count);
  const firstKept = pool.end === "lowest" ? 0 : count - keep;
  return (dice) => {
    for (let thrown = 0; thrown < count; thrown++) totals[thrown] = throwDie(dice, pool);
    totals.sort();
    let total = 0;
    for (let i = 0; i < keep; i++) total += totals[firstKept + i];
    return total;
  };
}
