import { AIMED, UPPER_HAND } from "../../model/states.js";
import { CHECK_DIE, CRITICAL, diceOf, isCriticalVolley, SKILL_ONE, successes } from "../../rules/rolls.js";
import { ADJACENT } from "../movement/geometry.js";
import { type DiceThrower, retry, rollPlain } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Check } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";
import { anotherFoe, isAmong } from "../tactics/targeting.js";
import { attackModifier, targetNumberOf } from "./modifiers.js";
import { resolveDie } from "./strike.js";

export const MOST_DICE = 100;

// The volley in hand, die by die. One is over before the next begins, so all share these.
const targets: Fighter[] = [];
const modifiers = new Int32Array(MOST_DICE);
const needs = new Int32Array(MOST_DICE);
const rolls = new Int32Array(MOST_DICE);
/** What counts for each die, which for one of them may be the Wild Die. */
const faces = new Int32Array(MOST_DICE);
const margins = new Int32Array(MOST_DICE);
let count = 0;

function aimDice(self: Fighter, attack: Attack, first: Fighter): void {
  const nearest = attack.needsRoom ? ADJACENT + 1 : 0;
  const { state } = self;
  for (let die = 0, foes = 1; die < count; die++) {
    const another = die === foes && attack.splits ? anotherFoe(self, targets, foes, nearest, attack.reach) : null;
    if (another !== null) foes++;
    const target = die === 0 ? first : (another ?? targets[die % foes]);
    // Dice at one foe share a modifier, so that an effect which applies once is not used up by the first of them.
    const isFresh = die < foes;
    targets[die] = target;
    modifiers[die] = isFresh ? attackModifier(self, attack, target, self.battle.openLedger()) : modifiers[die % foes];
    needs[die] = isFresh ? targetNumberOf(self, attack, target) : needs[die % foes];
    self.battle.recorder?.pin(die, die % foes);
    // These were won against the first target alone.
    self.state &= ~(AIMED | UPPER_HAND);
  }
  self.state = state;
}

const degreeOf = (face: number, die: number, bonus: number, raiseSize: number): number =>
  Math.min(2, successes(diceOf(face) + modifiers[die] + bonus, needs[die], raiseSize));

/** The Wild Die stands in for the die that it improves most: a new hit before a new raise. */
function standIn(wild: number, bonus: number, raiseSize: number): void {
  let chosen = -1;
  for (let die = 0, most = 0; die < count; die++) {
    if (diceOf(wild) <= diceOf(rolls[die])) continue;
    const before = degreeOf(rolls[die], die, bonus, raiseSize);
    const gained = degreeOf(wild, die, bonus, raiseSize) - before;
    const worth = 1 + gained + (before === 0 && gained > 0 ? 2 : 0);
    if (worth <= most) continue;
    most = worth;
    chosen = die;
  }
  if (chosen >= 0) faces[chosen] = wild;
}

function isFumbled(self: Fighter, { dice }: Check, ones: number, wild: number): boolean {
  if (dice.wildSides > 0) return isCriticalVolley(count, ones, true, (wild & SKILL_ONE) !== 0);
  return dice.checksOnes && isCriticalVolley(count, ones, false, true) && rollPlain(self, CHECK_DIE) === 1;
}

function bestDie(): number {
  let best = 0;
  for (let die = 1; die < count; die++) if (margins[die] > margins[best]) best = die;
  return best;
}

/** Its total is the best margin of any die, so the volley as a whole needs 0. */
const throwVolley: DiceThrower = (self, check, bonus) => {
  const { wildDie, raiseSize, recorder } = self.battle;
  let ones = 0;
  for (let die = 0; die < count; die++) {
    faces[die] = rolls[die] = self.dice.roll(check.loneDie);
    ones += rolls[die] & SKILL_ONE;
  }
  const wild = check.dice.wildSides > 0 ? self.dice.roll(wildDie) : 0;
  const fumbled = isFumbled(self, check, ones, wild);
  standIn(wild, bonus, raiseSize);
  for (let die = 0; die < count; die++) {
    const total = fumbled ? CRITICAL : diceOf(faces[die]) + modifiers[die] + bonus;
    margins[die] = fumbled ? CRITICAL : total - needs[die];
    recorder?.roll(self, check, faces[die], total, needs[die], targets[die], die);
  }
  return margins[bestDie()];
};

/** An attack with several skill dice, each judged alone. Those whom a die missed are put in `missed`, and their number is returned. */
export function fireVolley(self: Fighter, attack: Attack, target: Fighter, dice: number, missed: Fighter[]): number {
  count = Math.min(dice, MOST_DICE);
  aimDice(self, attack, target);
  const margin = throwVolley(self, attack.check, 0, 0, target);
  if (margin < 0 && attack.check.retried) {
    const improved = retry(self, attack.check, 0, 0, target, margin, throwVolley);
    margins[bestDie()] = improved;
  }
  let misses = 0;
  for (let die = 0; die < count; die++) {
    if (margins[die] < 0 && !isAmong(targets[die], missed, misses)) missed[misses++] = targets[die];
    if (targets[die].isStanding) resolveDie(self, attack, targets[die], margins[die], rolls[die]);
  }
  return misses;
}
