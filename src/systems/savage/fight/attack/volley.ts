import { AIMED, UPPER_HAND } from "../../model/flags.js";
import { CHECK_DIE, CRITICAL, diceOf, isCriticalVolley, type Roll, SKILL_ONE, successes } from "../../rules/rolls.js";
import { ADJACENT } from "../movement/geometry.js";
import { retry, rollPlain, type Thrower } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Check } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";
import { anotherFoe } from "../tactics/targeting.js";
import { attackModifier, targetNumberOf } from "./modifiers.js";
import { resolveDie } from "./strike.js";

const MOST_DICE = 100;

/** An attack with several skill dice, each judged alone. It is built once, and used for one attack after another. */
export class Volley implements Thrower {
  private count = 0;
  // These go die by die.
  private readonly targets: Fighter[] = [];
  private readonly modifiers = new Int32Array(MOST_DICE);
  private readonly needs = new Int32Array(MOST_DICE);
  private readonly rolls = new Int32Array(MOST_DICE);
  /** The roll that counts, which for one of the dice may be the Wild Die. */
  private readonly faces = new Int32Array(MOST_DICE);
  private readonly margins = new Int32Array(MOST_DICE);

  /** Those whom a die missed are left on the battle's stack. */
  fire(self: Fighter, attack: Attack, target: Fighter, dice: number): void {
    const { targets, margins, rolls } = this;
    const { stack } = self.battle;
    this.count = Math.min(dice, MOST_DICE);
    this.aim(self, attack, target);
    const margin = this.throwDice(self, attack.check, 0);
    if (margin < 0 && attack.check.retried) {
      const improved = retry(self, attack.check, 0, 0, target, margin, this);
      margins[this.bestDie()] = improved;
    }
    const firstMissed = stack.size;
    for (let die = 0; die < this.count && self.isStanding; die++) {
      if (margins[die] < 0 && !stack.includes(targets[die], firstMissed)) stack.push(targets[die]);
      if (targets[die].isStanding) resolveDie(self, attack, targets[die], margins[die], rolls[die]);
    }
  }

  /** Its total is the best margin of any die, so the volley as a whole needs 0. */
  throwDice(self: Fighter, check: Check, bonus: number): number {
    const { count, targets, modifiers, needs, rolls, faces, margins } = this;
    const { wildDie, raiseSize, recorder } = self.battle;
    let ones = 0;
    for (let die = 0; die < count; die++) {
      faces[die] = rolls[die] = self.dice.roll(check.loneDie);
      ones += rolls[die] & SKILL_ONE;
    }
    const wild = check.dice.wildSides > 0 ? self.dice.roll(wildDie) : 0;
    const fumbled = this.isFumbled(self, check, ones, wild);
    this.standIn(wild, bonus, raiseSize);
    for (let die = 0; die < count; die++) {
      const total = fumbled ? CRITICAL : diceOf(faces[die]) + modifiers[die] + bonus;
      margins[die] = fumbled ? CRITICAL : total - needs[die];
      recorder?.roll(self, check, faces[die], total, needs[die], targets[die], die);
    }
    return margins[this.bestDie()];
  }

  private aim(self: Fighter, attack: Attack, first: Fighter): void {
    const { targets, modifiers, needs } = this;
    const { battle } = self;
    const { bill } = battle;
    const nearest = attack.needsRoom ? ADJACENT + 1 : 0;
    const advantages = self.flags & (AIMED | UPPER_HAND);
    for (let die = 0, foes = 1; die < this.count; die++) {
      const another = die === foes && attack.splits ? anotherFoe(self, targets, foes, nearest, attack.reach) : null;
      if (another !== null) foes++;
      const target = die === 0 ? first : (another ?? targets[die % foes]);
      // Dice at one foe share a modifier, so that an effect which applies once is not used up by the first of them.
      const isFresh = die < foes;
      targets[die] = target;
      modifiers[die] = isFresh
        ? attackModifier(self, attack, target, bill, battle.openLedger())
        : modifiers[die % foes];
      needs[die] = isFresh ? targetNumberOf(self, attack, target, bill) : needs[die % foes];
      bill.pay();
      battle.recorder?.pin(die, die % foes);
      // These were won against the first target alone.
      self.clear(advantages);
    }
    self.set(advantages);
  }

  private degreeOf(face: Roll, die: number, bonus: number, raiseSize: number): number {
    return Math.min(2, successes(diceOf(face) + this.modifiers[die] + bonus, this.needs[die], raiseSize));
  }

  /** The Wild Die stands in for the die that it improves most: a new hit before a new raise. */
  private standIn(wild: Roll, bonus: number, raiseSize: number): void {
    const { rolls } = this;
    let chosen = -1;
    for (let die = 0, most = 0; die < this.count; die++) {
      if (diceOf(wild) <= diceOf(rolls[die])) continue;
      const before = this.degreeOf(rolls[die], die, bonus, raiseSize);
      const gained = this.degreeOf(wild, die, bonus, raiseSize) - before;
      const worth = 1 + gained + (before === 0 && gained > 0 ? 2 : 0);
      if (worth <= most) continue;
      most = worth;
      chosen = die;
    }
    if (chosen >= 0) this.faces[chosen] = wild;
  }

  private isFumbled(self: Fighter, { dice }: Check, ones: number, wild: Roll): boolean {
    if (dice.wildSides > 0) return isCriticalVolley(this.count, ones, true, (wild & SKILL_ONE) !== 0);
    return dice.checksOnes && isCriticalVolley(this.count, ones, false, true) && rollPlain(self, CHECK_DIE) === 1;
  }

  private bestDie(): number {
    const { margins } = this;
    let best = 0;
    for (let die = 1; die < this.count; die++) if (margins[die] > margins[best]) best = die;
    return best;
  }
}

/** Those whom a die missed are left on the battle's stack. */
export function fireVolley(self: Fighter, attack: Attack, target: Fighter, dice: number): void {
  const { battle } = self;
  battle.volleys[battle.volleysUnderWay] ??= new Volley();
  battle.volleys[battle.volleysUnderWay++].fire(self, attack, target, dice);
  battle.volleysUnderWay--;
}
