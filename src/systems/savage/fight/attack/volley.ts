import { entered } from "../../effects/ledger.js";
import { AIMED, UPPER_HAND } from "../../model/flags.js";
import { BY_WORTH } from "../../model/tactics.js";
import { CHECK_DIE, CRITICAL, diceOf, isCriticalVolley, type Roll, SKILL_ONE } from "../../rules/rolls.js";
import { rollAddedDice } from "../added-dice.js";
import { ADJACENT } from "../movement/geometry.js";
import { type Rerollable, retry, rollPlain } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Check } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";
import { anotherFoe, nextBestFoe } from "../tactics/targeting.js";
import { neededOf, numbersOf, toHitOf } from "./numbers.js";
import { resolveDie } from "./strike.js";

const MOST_DICE = 100;

/** One skill die of a volley. */
class Die {
  modifier = 0;
  needed = 0;
  roll: Roll = 0;
  /** The roll that counts, which for one of the dice may be the Wild Die. */
  face: Roll = 0;
  margin = 0;

  constructor(public target: Fighter) {}

  /** 0 for a miss, 1 for a hit and 2 for a raise, if it showed this. */
  degreeWith(face: Roll, bonus: number, raiseSize: number): number {
    const margin = diceOf(face) + this.modifier + bonus - this.needed;
    return margin < 0 ? 0 : margin < raiseSize ? 1 : 2;
  }
}

/** An attack with several skill dice, each judged alone. It is built once, and used for one attack after another. */
export class Volley implements Rerollable {
  private count = 0;
  private readonly dice: Die[] = [];

  fire(self: Fighter, attack: Attack, target: Fighter, count: number): number {
    const { dice } = this;
    const { stack } = self.battle;
    this.count = Math.min(count, MOST_DICE);
    while (dice.length < this.count) dice.push(new Die(target));
    this.aim(self, attack, target);
    let best = this.throwDice(self, attack.check, 0);
    if (best < 0 && attack.check.retried) {
      best = retry(self, attack.check, 0, 0, target, best, this);
      this.bestDie().margin = best;
    }
    const firstMissed = stack.size;
    for (let i = 0; i < this.count && self.isStanding; i++) {
      const { target, margin, roll } = dice[i];
      if (margin < 0 && !stack.includes(target, firstMissed)) stack.push(target);
      if (target.isStanding) resolveDie(self, attack, target, margin, roll);
    }
    return best;
  }

  /** Its total is the best margin of any die, so the volley as a whole needs 0. */
  throwDice(self: Fighter, check: Check, bonus: number): number {
    const { count, dice } = this;
    const { raiseSize, recorder } = self.battle;
    let ones = 0;
    for (let i = 0; i < count; i++) {
      const die = dice[i];
      die.face = die.roll = self.dice.roll(check.loneDie);
      ones += die.roll & SKILL_ONE;
    }
    const wild = check.dice.wildSides > 0 ? self.dice.roll(check.wildDie) : 0;
    self.lastRoll = ones > 0 ? SKILL_ONE : 0;
    const fumbled = this.isFumbled(self, check, ones, wild);
    this.standIn(wild, bonus, raiseSize);
    let best = CRITICAL;
    for (let i = 0; i < count; i++) {
      const die = dice[i];
      const total = fumbled ? CRITICAL : diceOf(die.face) + die.modifier + bonus;
      die.margin = fumbled ? CRITICAL : total - die.needed;
      best = Math.max(best, die.margin);
      recorder?.roll(self, check, die.face, total, die.needed, die.target, i);
    }
    return best;
  }

  faceNeeded(): number {
    return this.dice[0].needed - this.dice[0].modifier;
  }

  /** Each foe gets a die, and then they go round again. */
  private aim(self: Fighter, attack: Attack, first: Fighter): void {
    const { dice, count } = this;
    const { stack, recorder } = self.battle;
    const advantages = self.flags & (AIMED | UPPER_HAND);
    const taken = stack.size;
    const added = attack.check.addsDice ? rollAddedDice(self, attack.check, first, null) : 0;
    let foes = 0;
    for (let foe: Fighter | null = first; foe !== null; ) {
      const die = dice[foes];
      const numbers = numbersOf(self, attack, foe);
      die.target = foe;
      die.modifier = toHitOf(numbers, self, attack, foe) + entered(recorder && self.battle.ledger, "added dice", added);
      die.needed = neededOf(numbers, self, attack, foe);
      self.battle.bill.pay();
      recorder?.pin(foes, foes);
      // These were won against the first target alone.
      self.clear(advantages);
      if (++foes === count || !attack.splits) break;
      stack.push(foe);
      const nearest = attack.needsRoom ? ADJACENT + 1 : 0;
      foe =
        attack.splits === BY_WORTH
          ? nextBestFoe(self, first, taken, nearest, attack.reach)
          : anotherFoe(self, taken, nearest, attack.reach);
    }
    stack.size = taken;
    self.set(advantages);
    // Dice at one foe share a modifier, so that an effect which applies once is not used up by the first of them.
    for (let i = foes; i < count; i++) {
      const die = dice[i];
      const earlier = dice[i - foes];
      die.target = earlier.target;
      die.modifier = earlier.modifier;
      die.needed = earlier.needed;
      recorder?.pin(i, i % foes);
    }
  }

  /** The Wild Die stands in for the die that it improves most: a new hit before a new raise. */
  private standIn(wild: Roll, bonus: number, raiseSize: number): void {
    let chosen: Die | null = null;
    for (let i = 0, most = 0; i < this.count; i++) {
      const die = this.dice[i];
      if (diceOf(wild) <= diceOf(die.roll)) continue;
      const before = die.degreeWith(die.roll, bonus, raiseSize);
      const gained = die.degreeWith(wild, bonus, raiseSize) - before;
      const worth = 1 + gained + (before === 0 && gained > 0 ? 2 : 0);
      if (worth <= most) continue;
      most = worth;
      chosen = die;
    }
    if (chosen !== null) chosen.face = wild;
  }

  private isFumbled(self: Fighter, { dice }: Check, ones: number, wild: Roll): boolean {
    if (ones === 0) return false;
    if (dice.wildSides > 0) return isCriticalVolley(this.count, ones, true, (wild & SKILL_ONE) !== 0);
    return dice.checksOnes && isCriticalVolley(this.count, ones, false, true) && rollPlain(self, CHECK_DIE) === 1;
  }

  private bestDie(): Die {
    let best = this.dice[0];
    for (let i = 1; i < this.count; i++) if (this.dice[i].margin > best.margin) best = this.dice[i];
    return best;
  }
}

/** Returns the best margin of any die, or CRITICAL. Those whom a die missed are left on the battle's stack. */
export function fireVolley(self: Fighter, attack: Attack, target: Fighter, dice: number): number {
  const { battle } = self;
  battle.volleys[battle.volleysUnderWay] ??= new Volley();
  const best = battle.volleys[battle.volleysUnderWay++].fire(self, attack, target, dice);
  battle.volleysUnderWay--;
  return best;
}
