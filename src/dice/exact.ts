import { sum } from "simple-statistics";
import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { cornerBounds } from "./bounds.js";
import { chainCountOdds, chainOdds, throwOf } from "./die.js";
import { Distribution, TRACE } from "./distribution.js";
import { ARITHMETIC, type Counting, type DicePool, dropsAny, type Expression, scoreOf } from "./expression.js";
import { keepOfPool } from "./keep.js";
import { keepOfGroup } from "./keep-group.js";
import { workOf } from "./work.js";

/** The most multiplications that may go into one exact answer, and into a whole table. */
const WORK_BUDGET = 500_000_000;
const TABLE_BUDGET = 20 * WORK_BUDGET;

/** Thrown for a valid question that must be simulated, not answered exactly. The message says why, in one sentence. */
export class TooMuchWork extends InputError {}

const JOIN = { sum: "plus", max: "higher", min: "lower" } as const;

const millions = (steps: number): string => `${grouped(Math.ceil(steps / 1e6))} million`;

export const isTooMuchWork = (expression: Expression): boolean => workOf(expression) > WORK_BUDGET;

/** The exact odds of an expression. Throws a TooMuchWork at once if they would cost more than the budget. */
export function distributionOf(expression: Expression): Distribution {
  if (isTooMuchWork(expression)) {
    throw new TooMuchWork(`Exact odds for these dice would take over ${millions(WORK_BUDGET)} steps.`);
  }
  return evaluate(expression);
}

/**
 * Refuses a table whose rolls cost too much together. A roll that is over its own budget will be simulated, so it is
 * not counted.
 */
export function requireTableWork(works: readonly number[]): void {
  const total = sum(works.filter((work) => work <= WORK_BUDGET));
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
      return evaluatePool(expression);
    case "group": {
      const rolls = expression.terms.map(evaluate);
      if (dropsAny(expression.drop)) return keepOfGroup(rolls, expression);
      return rolls.map((roll) => scored(roll, expression.counting)).reduce((all, roll) => all.plus(roll));
    }
    case "negative":
      return evaluate(expression.of).negated();
    case "product":
    case "quotient": {
      const [left, right] = expression.terms.map(evaluate);
      const { min, max } = cornerBounds(expression.kind, left, right);
      return left.combined(right, ARITHMETIC[expression.kind], min, max);
    }
    default:
      return expression.terms.map(evaluate).reduce((joined, term) => joined[JOIN[expression.kind]](term));
  }
}

const scored = (roll: Distribution, counting?: Counting): Distribution =>
  counting ? roll.map((value) => scoreOf(value, counting)) : roll;

function evaluatePool(pool: DicePool): Distribution {
  const { count, drop, counting } = pool;
  const one = throwOf(pool);
  if (pool.countsThrows) return chainCountOdds(one, pool).times(count, TRACE).withoutTail();
  const die = chainOdds(one);
  if (one.depth === 0 || counting)
    return dropsAny(drop) ? keepOfPool(die, count, pool) : scored(die, counting).times(count);
  return (dropsAny(drop) ? keepOfPool(die, count, pool, pool.faces.max) : die.times(count, TRACE)).withoutTail();
}
