import type { Rules } from "../../rules/rules.js";
import type { Helpers } from "../helpers.js";
import { CRITICAL_FAILURE, type Grade, type TraitRoll } from "../trait-roll.js";
import { type Draw, isClub, JOKER, type Kind } from "./cards.js";

/** A Dramatic Task. The functions here are its rules, which the exact odds and the trials share. */
export interface Task {
  readonly rules: Rules;
  readonly successes: number;
  readonly rounds: number;
  /** Each roller's, in the order in which they roll. The first is the leader. */
  readonly checks: readonly TraitRoll[];
  /** They help the leader. */
  readonly helpers: Helpers;
  /** The leader's. */
  readonly draw: Draw;
  /** Each roller's, for the whole task. */
  readonly bennies: number;
  /** Bennies are kept for Complications. */
  readonly saveBennies: boolean;
  /** A roller with a Complication passes, unless it is the last round. */
  readonly passClubs: boolean;
}

/** In place of the successes so far, once a Complication has failed the task. */
export const RUINED = -1;

export const passes = (task: Task, card: Kind, round: number): boolean =>
  task.passClubs && isClub(card) && round < task.rounds;

export const benniesFor = (task: Task, card: Kind, left: number): number =>
  task.saveBennies && !isClub(card) ? 0 : left;

export function cardModifier({ rules }: Task, card: Kind): number {
  if (card === JOKER) return rules.jokerBonus;
  return isClub(card) ? rules.complicationPenalty : 0;
}

export function helperModifier({ rules }: Task, leaders: Kind, own: Kind): number {
  const clubs = (isClub(leaders) ? rules.taskHelperClubs[0] : 0) + (isClub(own) ? rules.taskHelperClubs[1] : 0);
  return own === JOKER ? clubs + rules.jokerBonus : clubs;
}

export const helpersHaveCards = ({ rules }: Task): boolean => rules.taskCards && rules.taskHelperCards;

/** The successes so far after one more roll, or RUINED. */
export function afterRoll({ rules, successes }: Task, gained: number, grade: Grade, card: Kind): number {
  if (grade > 0) return Math.min(successes, gained + (rules.taskRaises ? grade : 1));
  if (isClub(card) && rules.complicationFails) return RUINED;
  return grade === CRITICAL_FAILURE ? Math.max(0, gained - rules.taskCriticalLoss) : gained;
}

// A result is the successes at the end, the Bennies spent by all, and whether a Complication ended it.
const SPENT_BITS = 7;
export const resultOf = (gained: number, spent: number, isRuined = false): number =>
  (((gained << SPENT_BITS) | spent) << 1) | (isRuined ? 1 : 0);
export const gainedIn = (result: number): number => result >> (SPENT_BITS + 1);
export const spentIn = (result: number): number => (result >> 1) % (1 << SPENT_BITS);
export const isRuinedIn = (result: number): boolean => (result & 1) === 1;
