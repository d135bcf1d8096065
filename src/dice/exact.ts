import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { dieOf, practicalBounds } from "./bounds.js";
import { Distribution } from "./distribution.js";
import { keepHighest, keepLowest, keepWork } from "./keep.js";
import type { DicePool, Expression } from "./notation.js";

/** The multiplications that one exact answer may take, and all those of a table. */
const WORK_BUDGET = 500_000_000;
const TABLE_BUDGET = 20 * WORK_BUDGET;

/** A sound question that has no exact answer, and so is simulated. The message says why, in one sentence. */
export class TooMuchWork extends InputError {}

const JOIN = { sum: "plus", max: "higher", min: "lower" } as const;

const millions = (steps: number): string => `${grouped(Math.ceil(steps / 1e6))} million`;

/** The exact odds of an expression. Throws a TooMuchWork, before doing any, if they are past the budget. */
export function distributionOf(expression: Expression): Distribution {
  if (workOf(expression) > WORK_BUDGET) {
    throw new TooMuchWork(`Exact odds for these dice would take over ${millions(WORK_BUDGET)} steps.`);
  }
  return evaluate(expression);
}

/** Takes the work of each roll in a table. One that is past its own budget is simulated, and so costs nothing here. */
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
