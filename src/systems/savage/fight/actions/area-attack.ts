import { AIMED, UPPER_HAND } from "../../model/flags.js";
import { CRITICAL } from "../../rules/rolls.js";
import { attackModifier, bandOf } from "../attack/modifiers.js";
import { beginAttack, current, endAttack } from "../attack/sequence.js";
import type { Area } from "../attack/template.js";
import { inflict } from "../harm/conditions.js";
import { apart } from "../movement/geometry.js";
import { attempt } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { isInReach } from "../tactics/choice.js";
import { WeaponAction } from "./attacking.js";

/** One roll to put a template where it is wanted. */
export abstract class AreaAttack extends WeaponAction {
  constructor(
    attack: Attack,
    protected readonly area: Area,
  ) {
    super(attack);
  }

  override ready(self: Fighter, target: Fighter): boolean {
    const { attack } = this;
    return (
      super.ready(self, target) &&
      (!self.battle.onGround || apart(self, target) > attack.reach || this.area.place(self, attack) !== null)
    );
  }

  override foesCaught(self: Fighter, target: Fighter): number {
    return isInReach(self, this, target) ? this.area.mostCaught(self, this.attack) : 0;
  }

  perform(self: Fighter, target: Fighter): void {
    const centre = this.area.place(self, this.attack);
    if (centre === null) return;
    // These were won against its target alone.
    if (centre !== target && !this.area.covers(target)) self.clear(AIMED | UPPER_HAND);
    beginAttack(self);
    const attack = current(self, this.attack);
    const { stack } = self.battle;
    const firstMissed = stack.size;
    const margin = this.marginOn(self, attack, centre);
    if (margin < 0) stack.push(centre);
    this.land(self, attack, centre, margin, bandOf(self, attack, centre));
    endAttack(self, attack, firstMissed);
  }

  /** A weapon that engulfs needs no roll, so it never misses and never has a raise. */
  private marginOn(self: Fighter, attack: Attack, centre: Fighter): number {
    const { battle } = self;
    if (attack.gear.weapon.engulfs) {
      battle.recorder?.tell("attack", self, `engulfs ${centre.name} with ${attack.name}`, centre);
      return 0;
    }
    const modifier = attackModifier(self, attack, centre, battle.bill, battle.openLedger());
    battle.bill.pay();
    const total = attempt(self, attack.check, modifier, battle.targetNumber, centre);
    if (total === CRITICAL && attack.gear.weapon.taxing) inflict(self, "fatigued");
    return total - battle.targetNumber;
  }

  /** `margin` is how far the roll was over its target number. */
  protected abstract land(self: Fighter, attack: Attack, centre: Fighter, margin: number, band: number): void;
}
