import { AWAY, HELD, STUNNED, SURPRISED } from "../../model/flags.js";
import type { Rules } from "../../rules/rules.js";
import { deviate } from "../attack/deviation.js";
import type { Area } from "../attack/template.js";
import { landHit } from "../harm/harm.js";
import { succeeds } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { anotherFoe } from "../tactics/targeting.js";
import { AreaAttack } from "./area-attack.js";

/** A grenade, a shell or a breath of fire. */
export class Blast extends AreaAttack {
  readonly evadable: boolean;

  constructor(attack: Attack, area: Area, rules: Rules) {
    super(attack, area);
    this.evadable = attack.gear.weapon.evadable ?? rules.diveAlways;
  }

  protected land(self: Fighter, attack: Attack, centre: Fighter, margin: number, band: number): void {
    const { fighters, raiseSize } = self.battle;
    if (margin < 0 && this.area.isRay) return;
    if (!self.battle.onGround) {
      this.landAmong(self, attack, centre, margin >= raiseSize);
      return;
    }
    if (margin < 0) deviate(this.area, self, attack, centre);
    for (let i = 0; i < fighters.length; i++) {
      const victim = fighters[i];
      if (this.area.covers(victim) && !this.divesClear(victim))
        landHit(self, attack, victim, band, margin >= raiseSize);
    }
  }

  /** With no positions, it catches its target and some other foes, at random. */
  private landAmong(self: Fighter, attack: Attack, target: Fighter, raise: boolean): void {
    const { stack } = self.battle;
    const first = stack.size;
    for (let foe: Fighter | null = target; foe !== null; ) {
      stack.push(foe);
      foe = stack.size - first < this.area.usualCatch ? anotherFoe(self, first, 0, 0) : null;
    }
    for (let i = first; i < stack.size; i++) {
      const victim = stack.at(i);
      if (victim.isStanding && !victim.is(AWAY) && !this.divesClear(victim)) landHit(self, attack, victim, 0, raise);
    }
    stack.size = first;
  }

  private divesClear(victim: Fighter): boolean {
    if (!this.evadable || victim.is(SURPRISED | STUNNED | HELD) || victim.profile.isHelpless) return false;
    return succeeds(victim, victim.profile.check("agility", "dive"), victim.battle.rules.divePenalty, "diving");
  }
}
