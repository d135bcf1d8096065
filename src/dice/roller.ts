import { sum } from "simple-statistics";
import { chanceOfAny, throwOf } from "./die.js";
import {
  ARITHMETIC,
  type DicePool,
  dropsAny,
  type Expression,
  isWithin,
  lengthOf,
  type Selection,
  scoreOf,
} from "./expression.js";
import type { Dice } from "./stream.js";

/** Throws an expression's dice and returns the total, allocating nothing. */
export type Roller = (dice: Dice) => number;

/** Dice are thrown one by one, using none of the exact odds, so that each is a check on the other. */
export function rollerOf(expression: Expression): Roller {
  switch (expression.kind) {
    case "constant":
      return () => expression.value;
    case "dice": {
      const rolls = Array<Roller>(expression.count).fill((dice) => throwChain(dice, expression));
      return selecting(rolls, expression.countsThrows ? { drop: expression.drop } : expression);
    }
    case "group":
      return selecting(expression.terms.map(rollerOf), expression);
    case "negative": {
      const roll = rollerOf(expression.of);
      return (dice) => 0 - roll(dice);
    }
    default: {
      const join = ARITHMETIC[expression.kind];
      return expression.terms.map(rollerOf).reduce((left, right) => (dice) => join(left(dice), right(dice)));
    }
  }
}

/** The usual cost of one roll, as a number of dice thrown. A pool that must be sorted counts twice. */
export function throwsIn(expression: Expression): number {
  switch (expression.kind) {
    case "constant":
      return 0;
    case "dice": {
      const { exploding, final } = throwOf(expression);
      const rerolling = lengthOf(expression.faces) / (exploding.length + final.length);
      const each = Math.round(rerolling / chanceOfAny(final));
      return expression.count * (each + (dropsAny(expression.drop) ? 1 : 0));
    }
    case "negative":
      return throwsIn(expression.of);
    default:
      return sum(expression.terms.map((term) => 1 + throwsIn(term)));
  }
}

function throwDie(dice: Dice, { faces, reroll }: DicePool): number {
  const sides = lengthOf(faces);
  let face = faces.min + dice.below(sides);
  while (reroll && isWithin(face, reroll.on)) {
    face = faces.min + dice.below(sides);
    if (reroll.once) break;
  }
  return face;
}

function throwChain(dice: Dice, pool: DicePool): number {
  let total = 0;
  let face: number;
  do {
    face = throwDie(dice, pool);
    total += pool.countsThrows ? scoreOf(face, pool.counting) : face;
  } while (isWithin(face, pool.explodesOn));
  return total;
}

function selecting(rolls: readonly Roller[], { drop, counting }: Selection): Roller {
  const results = new Int32Array(rolls.length);
  const sorts = dropsAny(drop);
  return (dice) => {
    for (let i = 0; i < rolls.length; i++) results[i] = rolls[i](dice);
    if (sorts) results.sort();
    let total = 0;
    for (let i = drop.lowest; i < results.length - drop.highest; i++) total += scoreOf(results[i], counting);
    return total;
  };
}
