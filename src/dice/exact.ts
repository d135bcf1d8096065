import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { dieOf, practicalBounds } from "./bounds.js";
import { Distribution } from "./distribution.js";
import { keepHighest, keepLowest, keepWork } from "./keep.js";
import type { Expression, Pool } from "./notation.js";

/** The multiplications that one exact answer may take. */
const WORK_BUDGET = 500_000_000;

/** A sound question that is past the budget for an exact answer. It can still be simulated. */
export class TooMuchWork extends InputError {}

const JOIN = { sum: "plus", max: "higher", min: "lower" } as const;

/** The exact odds of an expression. Throws a TooMuchWork, before doing any, if they are past the budget. */
export function distributionOf(expression: Expression): Distribution {
  const work = workOf(expression);
  if (work > WORK_BUDGET) {
    const millions = (steps: number): string => `${grouped(Math.ceil(steps / 1e6))} million`;
    throw new TooMuchWork(`Exact odds would take ${millions(work)} steps, and the limit is ${millions(WORK_BUDGET)}.`);
  }
  return evaluate(expression);
}

function evaluate(expression: Expression): Distribution {
  switch (expression.kind) {
    case "constant":
      return Distribution.constant(expression.value);
    case "dice":
      return expression.explodes ? evaluatePool(expression).withoutTail() : evaluatePool(expression);
    case "negative":
      return evaluate(expression.of).negated();
    default:
      return expression.terms.map(evaluate).reduce((joined, term) => joined[JOIN[expression.kind]](term));
  }
}

function evaluatePool(pool: Pool): Distribution {
  const { count, keep, end } = pool;
  const die = dieOf(pool);
  if (keep < count) return (end === "highest" ? keepHighest : keepLowest)(die, count, keep);
  return die.times(count);
}

function workOf(expression: Expression): number {
  switch (expression.kind) {
    case "constant":
      return 0;
    case "dice": {
      const { count, keep } = expression;
      const faces = dieOf(expression).chances.length;
      return keep < count ? keepWork(faces, count, keep) : (faces ** 2 * count * (count - 1)) / 2;
    }
    case "negative":
      return workOf(expression.of);
    default: {
      let work = 0;
      let joined = 1;
      for (const term of expression.terms) {
        const { min, max } = practicalBounds(term);
        const length = max - min + 1;
        work += workOf(term) + (expression.kind === "sum" ? joined * length : joined + length);
        joined += length - 1;
      }
      return work;
    }
  }
}
