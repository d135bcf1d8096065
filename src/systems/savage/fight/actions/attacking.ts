import { AIMED, DROP, UPPER_HAND } from "../../effects/states.js";
import { type Attack, PLENTY } from "../attack.js";
import { inflict } from "../conditions.js";
import type { Fighter } from "../fighter.js";
import { answer } from "../free-attacks.js";
import { apart, areAdjacent, within } from "../geometry.js";
import { Action } from "../plan.js";
import { strike } from "../strike.js";
import { fireVolley } from "../volley.js";
import { hasAmmoFor, spendAmmo } from "../weapons.js";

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
}

/** Returns whether it was all hits. */
function makeAttack(self: Fighter, attack: Attack, target: Fighter): boolean {
  if (attack.exposes !== 0) self.become(attack.exposes);
  const dice = attack.dice + attack.extraDice.in(attack, self, target, null);
  const hit = dice > 1 ? fireVolley(self, attack, target, dice) : strike(self, attack, target);
  if (attack.ammo > 0) spendAmmo(self, attack);
  return hit;
}

export class MeleeAttack extends WeaponAction {
  override readonly alwaysReady = this.attack.gear.capacity === PLENTY;

  perform(self: Fighter, target: Fighter): void {
    const { counters } = target.profile;
    if (!makeAttack(self, this.attack, target) && counters.length > 0) answer(target, counters, self);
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
    makeAttack(self, this.attack, target);
  }
}
