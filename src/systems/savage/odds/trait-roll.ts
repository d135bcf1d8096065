import { Distribution } from "../../../dice/distribution.js";
import {
  CRITICAL,
  type Roll,
  rerollStands,
  rollsOf,
  SKILL_ONE,
  successes,
  type TraitDice,
  totalOf,
  traitDice,
} from "../rules/rolls.js";
import { sidesOf } from "../rules/rule.js";
import type { Rules } from "../rules/rules.js";
import { type TraitDie, UNSKILLED } from "../rules/traits.js";
import type { Mod } from "./mod.js";
import { flatOf, modDieOdds, modDieOf } from "./mod.js";

/** How a roll went, from worst to best: one of these, or the number of its successes. */
export type Grade = number;
export const CRITICAL_FAILURE = -2;
/** A failure that costs more than others, by the check's `isDire`. */
export const DIRE_FAILURE = -1;
const FAILURE = 0;

/** One Trait roll against a target number. */
export interface TraitRoll {
  readonly rules: Rules;
  readonly dice: TraitDice;
  readonly modifier: number;
  /** The sides of an acing die that is added once to the attempt: negative if it is taken away, and 0 for none. */
  readonly modDie: number;
  readonly target: number;
  /** A Benny buys Extra Effort, not a reroll. */
  readonly extraEffort: boolean;
  readonly isDire?: (total: number, naturalOne: boolean) => boolean;
}

export interface Roller {
  readonly die: TraitDie;
  readonly extra?: boolean;
  readonly mod?: Mod;
  readonly tn?: number;
  readonly extraEffort?: boolean;
}

export const checkOf = ({ die, extra, mod = 0, tn, extraEffort = false }: Roller, rules: Rules): TraitRoll => ({
  rules,
  dice: traitDice(die.sides, !extra, rules),
  modifier: flatOf(mod) + (die === UNSKILLED ? rules.unskilledPenalty : die.bonus),
  modDie: modDieOf(mod),
  target: tn ?? rules.targetNumber,
  extraEffort,
});

export const modified = (check: TraitRoll, by: number): TraitRoll => ({ ...check, modifier: check.modifier + by });

/** For answers that give the chance of an attempt being ended by a critical failure, whatever is then kept. */
export const endingOnCritical = (rules: Rules): Rules => ({ ...rules, criticalRerollReplaces: true });

export function gradeOf({ target, rules, isDire }: TraitRoll, total: number, naturalOne: boolean): Grade {
  if (total === CRITICAL) return CRITICAL_FAILURE;
  if (total < target && isDire?.(total, naturalOne)) return DIRE_FAILURE;
  return successes(total, target, rules.raiseSize);
}

/** Whether a Benny can still mend it. */
export const isMendable = (grade: Grade): boolean => grade === FAILURE || grade === DIRE_FAILURE;

export const keptGrade = (earlier: Grade, reroll: Grade, rules: Rules): Grade =>
  rerollStands(earlier, reroll, reroll === CRITICAL_FAILURE, rules) ? reroll : earlier;

// A table asks about the same few dice in row after row.
const known = new Map<string, Distribution>();

export function rollOdds(dice: TraitDice): Distribution {
  const key = `${dice.sides} ${dice.wildSides} ${dice.checksOnes}`;
  const odds = known.get(key) ?? rollsOf(dice);
  known.set(key, odds);
  return odds;
}

export const effortOdds = (rules: Rules): Distribution => Distribution.exploding(sidesOf(rules.extraEffortDie));

/** One way for an attempt to end. */
export interface Ending {
  readonly grade: Grade;
  /** Bennies. */
  readonly spent: number;
  readonly p: number;
}

const gradeOfRoll = (check: TraitRoll, roll: Roll, added = 0): Grade =>
  gradeOf(check, totalOf(roll, check.modifier + added), (roll & SKILL_ONE) !== 0);

function withEffort(check: TraitRoll): Ending[] {
  const effort = effortOdds(check.rules);
  return rollOdds(check.dice)
    .entries()
    .flatMap(([roll, p]) => {
      const grade = gradeOfRoll(check, roll);
      if (!isMendable(grade)) return [{ grade, spent: 0, p }];
      const mended = effort.map((added) => gradeOfRoll(check, roll, added)).entries();
      return mended.map(([grade, share]) => ({ grade, spent: 1, p: p * share }));
    });
}

/** Under Dumb Luck, a Benny buys one last roll after a critical failure. */
export const triesDumbLuck = (rolled: Grade, rules: Rules): boolean => rolled === CRITICAL_FAILURE && rules.dumbLuck;

function withRerolls(check: TraitRoll, bennies: number): Ending[] {
  const grades = rollOdds(check.dice)
    .map((roll) => gradeOfRoll(check, roll))
    .entries();
  const endings: Ending[] = [];
  let unsettled = new Map<Grade, number>([[CRITICAL_FAILURE, 1]]);
  for (let spent = 0; spent <= bennies; spent++) {
    const next = new Map<Grade, number>();
    for (const [best, reached] of unsettled) {
      for (const [rolled, share] of grades) {
        const [grade, p] = [keptGrade(best, rolled, check.rules), reached * share];
        if (isMendable(rolled) && spent < bennies) next.set(grade, (next.get(grade) ?? 0) + p);
        else if (triesDumbLuck(rolled, check.rules) && spent < bennies)
          endings.push(...grades.map(([last, q]) => ({ grade: Math.max(grade, last), spent: spent + 1, p: p * q })));
        else endings.push({ grade, spent, p });
      }
    }
    unsettled = next;
  }
  return endings;
}

function withModDie(check: TraitRoll, bennies: number): Ending[] {
  const merged = new Map<string, Ending>();
  for (const [added, share] of modDieOdds(check.modDie).entries()) {
    for (const { grade, spent, p } of endingsOf({ ...modified(check, added), modDie: 0 }, bennies)) {
      const key = `${grade} ${spent}`;
      merged.set(key, { grade, spent, p: p * share + (merged.get(key)?.p ?? 0) });
    }
  }
  return [...merged.values()];
}

/** An attempt by someone who spends up to `bennies` on its failures. */
export function endingsOf(check: TraitRoll, bennies: number): Ending[] {
  if (check.modDie !== 0) return withModDie(check, bennies);
  return check.extraEffort && bennies > 0 ? withEffort(check) : withRerolls(check, bennies);
}

export const gradeOdds = (check: TraitRoll, bennies = 0): Distribution =>
  Distribution.of(endingsOf(check, bennies).map(({ grade, p }) => [grade, p]));
