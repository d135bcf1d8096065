import { product, sum } from "simple-statistics";
import { cachedByObject } from "../common/cache.js";
import { dieBounds, practicalBounds, scoreBounds, spanning } from "./bounds.js";
import { throwOf, topOfChain } from "./die.js";
import { type DicePool, dropsAny, type Expression, type Group, lengthOf } from "./expression.js";
import { poolKeepWork } from "./keep.js";
import { groupKeepWork } from "./keep-group.js";

/** A pair of values in a product, or a value that is listed by itself, costs about this many multiplications. */
const [PAIR, LISTING] = [5, 100];

/** About how many multiplications an expression's exact odds take. */
export function workOf(expression: Expression): number {
  if (expression.kind === "constant") return 0;
  if (expression.kind === "dice") return poolWork(expression);
  if (expression.kind === "negative") return workOf(expression.of);
  return expression.terms.reduce((work, term) => work + workOf(term), joiningWork(expression));
}

/** At most how many different values it can have. Only multiplying leaves wide gaps between them. */
const valuesIn = cachedByObject((expression: Expression): number => {
  if (expression.kind === "negative") return valuesIn(expression.of);
  const length = lengthOf(practicalBounds(expression));
  if (!("terms" in expression)) return length;
  return Math.min(length, product(expression.terms.map(valuesIn)));
});

function poolWork(pool: DicePool): number {
  const one = throwOf(pool);
  const scores = lengthOf(dieBounds(pool, false));
  const faces = topOfChain(one) - one.final[0][0] + 1;
  const ofDie = pool.countsThrows ? PAIR * one.depth * scores : faces * one.exploding.length;
  if (dropsAny(pool.drop)) return ofDie + LISTING * faces + poolKeepWork(faces, scores, pool.count, pool.drop);
  return ofDie + (scores ** 2 * pool.count * (pool.count - 1)) / 2;
}

function groupWork({ terms, drop, counting }: Group): number {
  const values = sum(terms.map(valuesIn));
  if (!dropsAny(drop)) return LISTING * values;
  const all = spanning(terms.map(practicalBounds).flatMap(({ min, max }) => [min, max]));
  const walking = groupKeepWork(values / terms.length, lengthOf(scoreBounds(all, counting)), terms.length, drop);
  return walking + LISTING * terms.length * Math.min(values, lengthOf(all));
}

function joiningWork(expression: Extract<Expression, { terms: unknown }>): number {
  if (expression.kind === "group") return groupWork(expression);
  const { kind, terms } = expression;
  if (kind === "product" || kind === "quotient") {
    return PAIR * (valuesIn(terms[0]) * valuesIn(terms[1]) + lengthOf(practicalBounds(expression)));
  }
  let [work, length, values] = [0, 1, 1];
  for (const term of terms) {
    const added = lengthOf(practicalBounds(term));
    work += length + (kind === "sum" ? values * added : added);
    length += added - 1;
    values = Math.min(length, values * valuesIn(term));
  }
  return work;
}
