import { Distribution } from "../../../dice/distribution.js";
import { sidesOf } from "./rule.js";
import type { Rules } from "./rules.js";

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

/** Whether a reroll takes the place of the earlier result. Both are totals, or both are counts of successes. */
export const rerollStands = (earlier: number, reroll: number, isFumble: boolean, rules: Rules): boolean =>
  reroll > earlier || (isFumble && rules.criticalRerollReplaces);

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

/** A die's totals, in parts that each raise one flag or none. The chances of all the parts together sum to 1. */
function flaggedParts(sides: number, lowFlags: readonly number[]): [totals: Distribution, flag: number][] {
  const faces = Distribution.exploding(sides).entries();
  const low = lowFlags.map((flag, i): [Distribution, number] => [Distribution.of([faces[i]]), flag]);
  return [...low, [Distribution.of(faces.slice(low.length)), 0]];
}

/** The chances of each packed roll. */
export function rollsOf({ sides, wildSides, checksOnes }: TraitDice): Distribution {
  const unseen = (chance: number): Distribution => Distribution.of([[1, chance]]);
  const seconds = (ownFlag: number): [Distribution, number][] => {
    if (wildSides > 0) return flaggedParts(wildSides, [WILD_ONE]);
    if (!checksOnes || ownFlag !== SKILL_ONE) return [[unseen(1), 0]];
    return [
      [unseen(1 / CHECK_DIE), WILD_ONE],
      [unseen(1 - 1 / CHECK_DIE), 0],
    ];
  };
  return Distribution.of(
    flaggedParts(sides, [SKILL_ONE, SKILL_TWO]).flatMap(([own, ownFlag]) =>
      seconds(ownFlag).flatMap(([second, flag]) =>
        own
          .higher(second)
          .entries()
          .map(([total, p]): [number, number] => [packRoll(total, ownFlag | flag), p]),
      ),
    ),
  );
}
