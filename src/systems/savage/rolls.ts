import { Distribution } from "../../dice/distribution.js";
import { sidesOf } from "./rules/rule.js";
import type { Rules } from "./rules/rules.js";

/**
 * A Trait roll before modifiers, packed into one whole number so that a table can hold it: the total, and below it
 * three flags for what the dice showed.
 */
export type Roll = number;

export const SKILL_ONE = 1;
/** For an Extra under `extraCriticalFailure`, the further d6 showed 1. */
export const WILD_ONE = 2;
export const SKILL_TWO = 4;
const FLAG_BITS = 3;
const DOUBLE_ONE = SKILL_ONE | WILD_ONE;

/** The total of a critical failure: below any target number, whatever the modifiers. */
export const CRITICAL = -1_000_000;

export const packRoll = (total: number, flags = 0): Roll => (total << FLAG_BITS) | flags;

export const diceOf = (roll: Roll): number => roll >> FLAG_BITS;

export const isCritical = (roll: Roll): boolean => (roll & DOUBLE_ONE) === DOUBLE_ONE;

export const totalOf = (roll: Roll, modifier: number): number =>
  isCritical(roll) ? CRITICAL : diceOf(roll) + modifier;

/** 0 for a failure, 1 for a success, and one more for each raise. */
export const successes = (total: number, target: number, raiseSize: number): number =>
  total < target ? 0 : 1 + (((total - target) / raiseSize) | 0);

/** With several skill dice: `ones` of them showed 1, and `second` is the Wild Die or an Extra's further d6. */
export function isCriticalVolley(dice: number, ones: number, wildCard: boolean, secondIsOne: boolean): boolean {
  const wild = wildCard ? 1 : 0;
  return secondIsOne && 2 * (ones + wild) > dice + wild;
}

/** A total as an opposed roll counts it. */
export const opposedTotal = (total: number): number => (total === CRITICAL ? 1 : total);

/** The actor's successes in an opposed roll: 0 unless it wins, and one more for each raise over the other's total. */
export function opposedSuccesses(own: number, other: number, rules: Rules): number {
  const wins = own > other && (!rules.opposedNeedsSuccess || own >= rules.targetNumber);
  return wins ? successes(own, other, rules.raiseSize) : 0;
}

/** The dice of one Trait roll. */
export interface TraitDice {
  readonly sides: number;
  /** The sides of the Wild Die, or 0 for none. */
  readonly wildSides: number;
  /** Whether a natural 1 with no Wild Die is checked for a critical failure. */
  readonly checksOnes: boolean;
}

export const traitDice = (sides: number, wildCard: boolean, rules: Rules, wildDie = true): TraitDice => ({
  sides,
  wildSides: wildCard && wildDie ? sidesOf(rules.wildDie) : 0,
  checksOnes: !wildCard && rules.extraCriticalFailure,
});

export const CHECK_DIE = 6;

const skillFlags = (face: number): number => (face === 1 ? SKILL_ONE : face === 2 ? SKILL_TWO : 0);

/** The chances of each packed roll. */
export function rollsOf({ sides, wildSides, checksOnes }: TraitDice): Distribution {
  const skillDie = Distribution.exploding(sides);
  if (wildSides > 0) {
    const wildDie = Distribution.exploding(wildSides);
    return skillDie.flatMap((own) =>
      wildDie.map((wild) => packRoll(Math.max(own, wild), skillFlags(own) | (wild === 1 ? WILD_ONE : 0))),
    );
  }
  const checked = Distribution.die(CHECK_DIE).map((face) => packRoll(1, face === 1 ? DOUBLE_ONE : SKILL_ONE));
  return skillDie.flatMap((own) =>
    own === 1 && checksOnes ? checked : Distribution.constant(packRoll(own, skillFlags(own))),
  );
}
