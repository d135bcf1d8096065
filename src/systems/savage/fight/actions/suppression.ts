import { SHAKEN } from "../../model/flags.js";
import { SKILL_ONE } from "../../rules/rolls.js";
import { inflict } from "../harm/conditions.js";
import { landHit } from "../harm/harm.js";
import { impose } from "../powers/running.js";
import { succeeds } from "../rolling.js";
import { use } from "../spending.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { AreaAttack } from "./area-attack.js";

/** Suppressive or strafing fire. */
export class Suppression extends AreaAttack {
  protected land(self: Fighter, attack: Attack, _centre: Fighter, margin: number, band: number): void {
    if (margin < 0) return;
    const { fighters, dice, rules, raiseSize } = self.battle;
    // Hits can run out, so the list is entered at random.
    const start = dice.below(fighters.length);
    for (let i = 0, hitsLeft = attack.gear.weapon.rof ?? 1; i < fighters.length; i++) {
      const victim = fighters[(start + i) % fighters.length];
      if (!this.area.covers(victim)) continue;
      const shelter = use(victim.profile.shelter, victim, self, attack);
      if (rules.suppression === "spirit") this.testNerve(self, attack, victim, shelter, band);
      else if (margin >= shelter) {
        inflict(victim, "distracted");
        if (margin >= shelter + raiseSize && hitsLeft-- > 0) landHit(self, attack, victim, band, false);
      }
    }
  }

  /** The hit comes first, so that one burst does not count as Shaking its victim twice. */
  private testNerve(self: Fighter, attack: Attack, victim: Fighter, shelter: number, band: number): void {
    const steady = succeeds(victim, victim.profile.check("spirit"), shelter, "cover");
    if (victim.lastRoll & SKILL_ONE) landHit(self, attack, victim, band, false);
    if (!steady && victim.isStanding && !victim.is(SHAKEN)) impose(victim, "shaken");
  }
}
