import { AIMED, DROP, UPPER_HAND } from "../../model/flags.js";
import { PLENTY } from "../../model/gear.js";
import { numbersOf } from "../attack/numbers.js";
import { beginAttack, current, endAttack } from "../attack/sequence.js";
import { strike } from "../attack/strike.js";
import { fireVolley } from "../attack/volley.js";
import { hasAmmoFor } from "../attack/weapons.js";
import { inflict } from "../harm/conditions.js";
import { isPastAFoe } from "../movement/engagement.js";
import { apart, within } from "../movement/geometry.js";
import { invoke, use } from "../spending.js";
import type { Attack } from "../state/attack.js";
import { VARIES } from "../state/attack-numbers.js";
import type { Fighter } from "../state/fighter.js";
import { Action } from "../state/plan.js";

/** Extreme range is this many times long range. */
const EXTREME_TIMES_LONG = 4;

/** Any action that uses a weapon. */
export abstract class WeaponAction extends Action {
  override readonly needsRoom: boolean;
  override readonly fixedReach: number;
  override readonly spends = AIMED | DROP | UPPER_HAND;

  constructor(readonly attack: Attack) {
    super();
    this.needsRoom = attack.needsRoom;
    this.fixedReach = attack.reach;
  }

  override ready(self: Fighter, _target: Fighter): boolean {
    return hasAmmoFor(self, this.attack);
  }

  /** How many foes it would strike, from where the fighter stands. */
  foesCaught(_self: Fighter, _target: Fighter): number {
    return 1;
  }

  alliesCaught(_self: Fighter, _target: Fighter): number {
    return 0;
  }
}

/** Begins an attack, and returns it as it is really made: rage may turn it into a Wild Attack. */
export function commitTo(self: Fighter, planned: Attack, target: Fighter): Attack {
  beginAttack(self);
  const chosen = current(self, planned);
  const { forcedWild } = chosen;
  let attack = chosen;
  for (let i = 0; forcedWild !== null && attack === chosen && i < forcedWild.clauses.length; i++) {
    if (invoke(forcedWild.clauses[i], self, target, chosen)) attack = forcedWild.attack;
  }
  if (attack.exposes !== 0) self.become(attack.exposes);
  return attack;
}

export function makeAttack(self: Fighter, planned: Attack, target: Fighter): void {
  const { stack } = self.battle;
  const attack = commitTo(self, planned, target);
  const numbers = numbersOf(self, attack, target);
  const dice =
    attack.dice + (numbers.extraDice === VARIES ? use(attack.extraDice, self, target, attack) : numbers.extraDice);
  const firstMissed = stack.size;
  if (dice > 1) fireVolley(self, attack, target, dice);
  else if (!strike(self, attack, target, numbers)) stack.push(target);
  endAttack(self, attack, firstMissed);
}

export class MeleeAttack extends WeaponAction {
  override readonly alwaysReady = this.attack.gear.capacity === PLENTY;

  perform(self: Fighter, target: Fighter): void {
    makeAttack(self, this.attack, target);
  }
}

export class RangedAttack extends WeaponAction {
  /** How far it carries after a turn of aiming. */
  aimedReach({ battle }: Fighter): number {
    const { gear, reach } = this.attack;
    return battle.rules.extremeRange && !gear.thrown ? within(EXTREME_TIMES_LONG * gear.ranges[2]) : reach;
  }

  override reach(self: Fighter): number {
    return self.is(AIMED) ? this.aimedReach(self) : this.attack.reach;
  }

  perform(self: Fighter, target: Fighter): void {
    // Aiming buys extreme range in place of its bonus.
    if (apart(self, target) > this.attack.reach) self.clear(AIMED);
    if (isPastAFoe(self, target) && self.battle.rules.shootingOutOfMelee) inflict(self, "vulnerable");
    makeAttack(self, this.attack, target);
  }
}
