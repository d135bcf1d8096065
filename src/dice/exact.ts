import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { dieOf, practicalBounds } from "./bounds.js";
import { Distribution } from "./distribution.js";
import { keepHighest, keepLowest, keepWork } from "./keep.js";
import type { DicePool, Expression } from "./notation.js";

/** The most multiplications that may go into one exact answer, and into a whole table. */
const WORK_BUDGET = 500_000_000;
const TABLE_BUDGET = 20 * WORK_BUDGET;

/** Thrown for a valid question that must be simulated, not answered exactly. The message says why, in one sentence. */
export class TooMuchWork extends InputError {}

const JOIN = { sum: "plus", max: "higher", min: "lower" } as const;

const millions = (steps: number): string => `${grouped(Math.ceil(steps / 1e6))} million`;

/** The exact odds of an expression. Throws a TooMuchWork at once if they would cost more than the budget. */
export function distributionOf(expression: Expression): Distribution {
  if (workOf(expression) > WORK_BUDGET) {
    throw new TooMuchWork(`Exact odds for these dice would take over ${millions(WORK_BUDGET)} steps.`);
  }
  return evaluate(expression);
}

/**
 * Refuses a table whose rolls cost too much together. A roll that is over its own budget will be simulated, so it is
 * not counted.
 */
export function requireTableWork(works: readonly number[]): void {
  const total = works.reduce((sum, work) => (work > WORK_BUDGET ? sum : sum + work), 0);
  if (total <= TABLE_BUDGET) return;
  throw new InputError(
    `These rolls would take ${millions(total)} steps, and a table is limited to ${millions(TABLE_BUDGET)}. Ask for fewer.`,
  );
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

function evaluatePool(pool: DicePool): Distribution {
  const { count, keep, end } = pool;
  const die = dieOf(pool);
  if (keep < count) return (end === "highest" ? keepHighest : keepLowest)(die, count, keep);
  return die.times(count);
}

/** About how many multiplications its exact odds take. */
export function workOf(expression: Expression): number {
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
