import { type Chances, certain, chain } from "../../../../dice/chances.js";
import { Distribution } from "../../../../dice/distribution.js";
import { TooMuchWork } from "../../../../dice/exact.js";
import { CHECK_DIE, isCriticalVolley, successes, type TraitDice } from "../../rules/rolls.js";
import type { Rules } from "../../rules/rules.js";
import { effortOdds } from "../trait-roll.js";

/** The hits of one attack in their order: a leading 1, and then a bit for each, which is set for a raise. */
export type Hits = number;
export const NO_HITS = 1;
export const FUMBLED = 0;

/** The skill dice of one attack, with any Wild Die. */
export interface AttackDice {
  readonly dice: TraitDice;
  readonly count: number;
  /** What a die must show, which is the target number less the modifiers. */
  readonly needed: number;
  readonly rules: Rules;
}

const MOST_DICE = 10;

// What one die comes to.
const MISS = 0;
const RAISE = 2;

const degreeOf = (face: number, { needed, rules }: AttackDice): number =>
  Math.min(RAISE, successes(face, needed, rules.raiseSize));

const withHit = (hits: Hits, degree: number): Hits => (degree === MISS ? hits : 2 * hits + degree - 1);

/** The first plain hit becomes a raise. */
function withRaise(hits: Hits): Hits {
  for (let bit = 1 << (31 - Math.clz32(hits)); bit > 0; bit >>= 1) if ((hits & bit) === 0) return hits | bit;
  return hits;
}

/** Twice a die's degree, plus 1 for a natural 1. */
const kindsOf = (sides: number, thrown: AttackDice): Chances =>
  chain(Distribution.exploding(sides).entries(), (face) => 2 * degreeOf(face, thrown) + (face === 1 ? 1 : 0));

// The dice so far are packed as their Hits, whether one has missed, and the number of 1s.
const MISSED = 16;
const HITS = 2 * MISSED;

/** The Wild Die stands in for the first miss, or failing that for the first hit that it makes a raise. */
function besideWildDie(thrown: AttackDice, kinds: Chances, wildDegree: number, secondIsOne: boolean): Chances {
  const { count, dice } = thrown;
  let sofar = certain(NO_HITS * HITS);
  for (let die = 0; die < count; die++) {
    sofar = chain(sofar, (before) =>
      chain(kinds, (kind) => {
        const degree = kind >> 1;
        const counted = degree === MISS && !(before & MISSED) ? wildDegree : degree;
        const rest = ((before % HITS) | (degree === MISS ? MISSED : 0)) + (kind & 1);
        return withHit((before / HITS) | 0, counted) * HITS + rest;
      }),
    );
  }
  return chain(sofar, (all) => {
    if (isCriticalVolley(count, all % MISSED, dice.wildSides > 0, secondIsOne)) return FUMBLED;
    const hits = (all / HITS) | 0;
    return wildDegree === RAISE && !(all & MISSED) ? withRaise(hits) : hits;
  });
}

/** The chances of each Hits, and of FUMBLED. */
export function throwOdds(thrown: AttackDice): Chances {
  const { sides, wildSides, checksOnes } = thrown.dice;
  if (thrown.count > MOST_DICE) throw new TooMuchWork(`Exact odds are limited to ${MOST_DICE} dice in one attack.`);
  const kinds = kindsOf(sides, thrown);
  const checked = chain(Distribution.die(CHECK_DIE).entries(), (face) => (checksOnes && face === 1 ? 1 : 0));
  const seconds = wildSides > 0 ? kindsOf(wildSides, thrown) : checked;
  return chain(seconds, (second) => besideWildDie(thrown, kinds, second >> 1, (second & 1) === 1));
}

/** What a throw with no hits comes to, once Extra Effort is added to its best die. */
export function mendedOdds(thrown: AttackDice, oddsAt: (needed: number) => Chances): Chances {
  const allBelow = Array.from({ length: thrown.needed + 1 }, (_, needed) => oddsAt(needed).get(NO_HITS) ?? 0);
  const best = allBelow.slice(1).map((p, face) => [face, (p - allBelow[face]) / allBelow[thrown.needed]] as const);
  const effort = effortOdds(thrown.rules).entries();
  return chain(best, (face) => chain(effort, (added) => withHit(NO_HITS, degreeOf(face + added, thrown))));
}
