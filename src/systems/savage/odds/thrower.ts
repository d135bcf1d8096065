import type { Dice } from "../../../dice/stream.js";
import { CHECK_DIE, CRITICAL } from "../rolls.js";
import { sidesOf } from "../rules/rule.js";
import { type Check, type Grade, gradeOf, isMendable, keptGrade } from "./check.js";

export const throwDie = (dice: Dice, sides: number): number => dice.below(sides) + 1;

function throwAcing(dice: Dice, sides: number): number {
  let total = 0;
  let face: number;
  do {
    face = throwDie(dice, sides);
    total += face;
  } while (face === sides);
  return total;
}

/** Makes a check with dice thrown one by one, allocating nothing. */
export class Thrower {
  /** The Bennies that the last attempt took. */
  spent = 0;
  private naturalOne = false;
  private readonly effortSides: number;

  constructor(private readonly check: Check) {
    this.effortSides = sidesOf(check.rules.extraEffortDie);
  }

  total(dice: Dice, bonus = 0): number {
    const { sides, wildSides, checksOnes } = this.check.dice;
    const own = throwAcing(dice, sides);
    const wild = wildSides > 0 ? throwAcing(dice, wildSides) : 0;
    this.naturalOne = own === 1;
    if (own === 1 && (wild === 1 || (checksOnes && throwDie(dice, CHECK_DIE) === 1))) return CRITICAL;
    return Math.max(own, wild) + this.check.modifier + bonus;
  }

  attempt(dice: Dice, bennies = 0, bonus = 0): Grade {
    const { check } = this;
    const total = this.total(dice, bonus);
    let last = gradeOf(check, total, this.naturalOne);
    let kept = last;
    for (this.spent = 0; this.spent < bennies && isMendable(last); ) {
      this.spent++;
      if (check.extraEffort) return gradeOf(check, total + throwAcing(dice, this.effortSides), this.naturalOne);
      last = gradeOf(check, this.total(dice, bonus), this.naturalOne);
      kept = keptGrade(kept, last, check.rules);
    }
    return kept;
  }
}
