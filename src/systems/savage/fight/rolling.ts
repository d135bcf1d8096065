import type { Bill } from "../effects/bill.js";
import { entered, type Ledger } from "../effects/ledger.js";
import type { Stat } from "../effects/stat.js";
import { ON } from "../model/events.js";
import { EXERTED } from "../model/flags.js";
import { CRITICAL, opposedSuccesses, opposedTotal, rerollStands, SKILL_ONE, totalOf } from "../rules/rolls.js";
import { withAddedDice } from "./added-dice.js";
import { fireOnRoll } from "./events/fire.js";
import { spendBenny, use } from "./spending.js";
import type { Check } from "./state/check.js";
import type { Fighter } from "./state/fighter.js";

/** What can be thrown again: the dice of one Trait roll, or those of a volley. */
export interface Rerollable {
  /** Returns the total. */
  throwDice(self: Fighter, check: Check, modifier: number, needed: number, other: Fighter | null): number;
  /** What a die would have to show. */
  faceNeeded(modifier: number, needed: number): number;
}

const WOUNDS = ["Wounds"];

export function itemiseTrait(self: Fighter, check: Check, ledger: Ledger): void {
  ledger.enter(check.skilled ? "die bonus" : "unskilled", check.bonus);
  ledger.enter("Wounds", self.woundPenalty);
  ledger.enter("Fatigue", 0 - self.fatigue);
  ledger.enter("phobia", self.phobia);
}

function relieve(self: Fighter, relief: Stat, bill: Bill | null, ledger: Ledger | null): number {
  const points = self.woundPenalty === 0 ? 0 : Math.min(relief.read(self, null, null, bill), 0 - self.woundPenalty);
  ledger?.forgive(WOUNDS, points);
  return entered(ledger, "Wounds ignored", points);
}

/** What the die's rating and the fighter's condition add to a roll. */
export function traitModifier(
  self: Fighter,
  check: Check,
  bill: Bill | null = null,
  ledger: Ledger | null = null,
): number {
  if (ledger !== null) itemiseTrait(self, check, ledger);
  return check.bonus + self.penalty + (check.relief === null ? 0 : relieve(self, check.relief, bill, ledger));
}

function itemiseAction(self: Fighter, ledger: Ledger): void {
  ledger.enter("multi-action", self.multiPenalty);
  ledger.enter("running", self.runPenalty);
  ledger.enter("Support", self.support - self.volleyPenalty);
  ledger.enter("casting", self.volleyPenalty);
}

/** What the rest of its turn adds to a fighter's action. */
export function actionModifier(self: Fighter, ledger: Ledger | null): number {
  if (ledger !== null) itemiseAction(self, ledger);
  return self.multiPenalty + self.runPenalty + self.support;
}

export function throwOne(self: Fighter, check: Check, modifier: number, needed: number, other: Fighter | null): number {
  const roll = self.dice.roll(check.table);
  const total = totalOf(roll, modifier);
  self.lastRoll = roll;
  self.battle.recorder?.roll(self, check, roll, total, needed, other);
  return total;
}

const ONE_ROLL: Rerollable = { throwDice: throwOne, faceNeeded: (modifier, needed) => needed - modifier };

function exert(self: Fighter, total: number): number {
  const added = self.dice.roll(self.battle.effortDie);
  self.setForRound(EXERTED);
  self.battle.recorder?.tell("effort", self, `adds ${added} by Extra Effort`);
  return total + added;
}

function buysReroll(self: Fighter, check: Check, other: Fighter | null, face: number): boolean {
  const { judge } = self;
  const isWanted = check.weighsRerolls
    ? other !== null && check.buysRerolls && judge?.rerollsAttack(other, check, face - check.rerollBonus.base) === true
    : check.buysRerolls;
  return isWanted && spendBenny(self, check.reserve, "a reroll");
}

/** The one reroll that a Benny may buy after a critical failure. */
function tryDumbLuck(
  self: Fighter,
  check: Check,
  modifier: number,
  needed: number,
  other: Fighter | null,
  best: number,
  roll: Rerollable,
): number {
  if (!buysReroll(self, check, other, roll.faceNeeded(modifier, needed))) return best;
  self.hasRerolledFumble = true;
  return Math.max(
    best,
    roll.throwDice(self, check, modifier + use(check.rerollBonus, self, other, check.attack), needed, other),
  );
}

/** Follows up a failure: with free rerolls, then with reactions, and then with Extra Effort or a Benny's rerolls. */
export function retry(
  self: Fighter,
  check: Check,
  modifier: number,
  needed: number,
  other: Fighter | null,
  failure: number,
  roll: Rerollable,
): number {
  const free = failure === CRITICAL ? 0 : use(check.freeRerolls, self, other, check.attack);
  let best = failure;
  let hasFumbled = failure === CRITICAL;
  for (let tries = 0; best < needed; tries++) {
    const isFree = tries < free && !hasFumbled;
    if (!isFree && tries <= Math.max(free, 0)) best = fireOnRoll(ON.fail, self, check, needed, other, best);
    if (hasFumbled)
      return self.battle.rules.dumbLuck ? tryDumbLuck(self, check, modifier, needed, other, best, roll) : best;
    if (best >= needed) break;
    if (
      tries === 0 &&
      !isFree &&
      check.buysEffort &&
      !self.is(EXERTED) &&
      spendBenny(self, check.reserve, "Extra Effort")
    ) {
      return exert(self, best);
    }
    if (!isFree && !buysReroll(self, check, other, roll.faceNeeded(modifier, needed))) break;
    const bonus = isFree ? 0 : use(check.rerollBonus, self, other, check.attack);
    const kept = self.lastRoll;
    const total = roll.throwDice(self, check, modifier + bonus, needed, other);
    hasFumbled = total === CRITICAL;
    if (rerollStands(best, total, hasFumbled, self.battle.rules)) best = total;
    else self.lastRoll = kept;
  }
  return best;
}

/** A roll whose modifier is known, with any second chances. Returns its total. */
export function attempt(self: Fighter, check: Check, known: number, needed: number, other: Fighter | null): number {
  const modifier = withAddedDice(self, check, known, other);
  const total = throwOne(self, check, modifier, needed, other);
  return check.retried && total < needed ? retry(self, check, modifier, needed, other, total, ONE_ROLL) : total;
}

/** All that is added to a roll that is no attack. */
export const rollModifier = (
  self: Fighter,
  check: Check,
  other: Fighter | null,
  bill: Bill | null,
  ledger: Ledger | null,
): number =>
  traitModifier(self, check, bill, ledger) +
  check.modifiers.read(self, other, null, bill, ledger) +
  (check.isAction ? actionModifier(self, ledger) : 0);

/** Any Trait roll but an attack. `needed` is the total below which the fighter would like another try. */
export function rollTrait(
  self: Fighter,
  check: Check,
  needed: number,
  other: Fighter | null = null,
  extra = 0,
  reason = "",
): number {
  const { bill } = self.battle;
  const ledger = self.battle.openLedger();
  const modifier = rollModifier(self, check, other, bill, ledger) + entered(ledger, reason, extra);
  bill.pay();
  return attempt(self, check, modifier, needed, other);
}

export const succeeds = (self: Fighter, check: Check, extra = 0, reason = ""): boolean =>
  rollTrait(self, check, self.battle.targetNumber, null, extra, reason) >= self.battle.targetNumber;

export function rollOpposed(
  self: Fighter,
  check: Check,
  needed: number,
  other: Fighter,
  extra: number,
  reason: string,
): number {
  const total = rollTrait(self, check, needed, other, extra, reason);
  if ((self.lastRoll & SKILL_ONE) === 0 || total === CRITICAL) return opposedTotal(total);
  self.roll.extra = extra;
  self.roll.reason = reason;
  return opposedTotal(fireOnRoll(ON["opposed-one"], self, check, needed, other, total));
}

export const degreeWon = (self: Fighter, own: number, other: Fighter, theirs: number): number =>
  own === theirs && self.profile.winsTies && !other.profile.winsTies
    ? 1
    : opposedSuccesses(own, theirs, self.battle.rules);

/** An opposed roll. Returns 0 unless the actor wins, and one more for each raise. */
export function contest(self: Fighter, check: Check, other: Fighter, resist: Check, extra = 0, reason = ""): number {
  const { rules, targetNumber } = self.battle;
  const own = rollOpposed(self, check, targetNumber, other, extra, reason);
  if (rules.opposedNeedsSuccess && own < targetNumber) return 0;
  return degreeWon(self, own, other, rollOpposed(other, resist, own, self, 0, ""));
}

/** A die that does not ace, as for a table. */
export const rollPlain = (self: Fighter, sides: number): number => 1 + self.dice.below(sides);
