import { AIMED, DROP, UPPER_HAND } from "../../model/states.js";
import { answer } from "../attack/free-attacks.js";
import { strike } from "../attack/strike.js";
import { fireVolley } from "../attack/volley.js";
import { hasAmmoFor, spendAmmo } from "../attack/weapons.js";
import { inflict } from "../harm/conditions.js";
import { apart, areAdjacent, within } from "../movement/geometry.js";
import { type Attack, PLENTY } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { Action } from "../state/plan.js";

/** Extreme range is this many times long range. */
const EXTREME_TIMES_LONG = 4;

/** Any action that uses a weapon. */
export abstract class WeaponAction extends Action {
  override readonly needsRoom: boolean;
  override readonly fixedReach: number;
  override readonly spends = AIMED | DROP | UPPER_HAND;

  /** Those whom its latest use missed. */
  protected readonly missed: Fighter[] = [];

  constructor(readonly attack: Attack) {
    super();
    this.needsRoom = attack.needsRoom;
    this.fixedReach = attack.reach;
  }

  override ready(self: Fighter, _target: Fighter): boolean {
    return hasAmmoFor(self, this.attack);
  }

  protected answerMisses(self: Fighter, misses: number): void {
    for (let i = 0; i < misses; i++) {
      const { counters } = this.missed[i].profile;
      if (counters.length > 0) answer(this.missed[i], counters, self);
    }
  }
}

/** Returns the attack as it is really made, which rage may turn into a Wild Attack, and leaves its maker open. */
export function commitTo(self: Fighter, planned: Attack, target: Fighter): Attack {
  const { forcedWild } = planned;
  let attack = planned;
  for (let i = 0; forcedWild !== null && attack === planned && i < forcedWild.clauses.length; i++) {
    if (forcedWild.clauses[i].applies(self, target, planned)) attack = forcedWild.attack;
  }
  if (attack.exposes !== 0) self.become(attack.exposes);
  return attack;
}

/** Those whom it missed are put in `missed`, and their number is returned. */
export function makeAttack(self: Fighter, planned: Attack, target: Fighter, missed: Fighter[]): number {
  const attack = commitTo(self, planned, target);
  const dice = attack.dice + attack.extraDice.in(attack, self, target, null);
  missed[0] = target;
  const misses = dice > 1 ? fireVolley(self, attack, target, dice, missed) : strike(self, attack, target) ? 0 : 1;
  if (attack.ammo > 0) spendAmmo(self, attack);
  return misses;
}

export class MeleeAttack extends WeaponAction {
  override readonly alwaysReady = this.attack.gear.capacity === PLENTY;

  perform(self: Fighter, target: Fighter): void {
    this.answerMisses(self, makeAttack(self, this.attack, target, this.missed));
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
    if (apart(self, target) > this.attack.reach) self.state &= ~AIMED;
    const pastFoe = self.attackerCount > 0 && !areAdjacent(self, target);
    if (pastFoe && self.battle.rules.shootingOutOfMelee) inflict(self, "vulnerable");
    makeAttack(self, this.attack, target, this.missed);
  }
}
