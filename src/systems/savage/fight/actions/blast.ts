import { HELD, STUNNED, SURPRISED } from "../../model/flags.js";
import { sidesOf } from "../../rules/rule.js";
import type { Rules } from "../../rules/rules.js";
import type { Area } from "../attack/template.js";
import { landHit } from "../harm/harm.js";
import { apart, INCH } from "../movement/geometry.js";
import { rollPlain, succeeds } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { AreaAttack } from "./area-attack.js";

const HOURS = 12;
const clockFace = (along: (angle: number) => number): Float64Array =>
  Float64Array.from({ length: HOURS + 1 }, (_, hour) => along((2 * Math.PI * hour) / HOURS));
const AHEAD = clockFace(Math.cos);
const ASIDE = clockFace(Math.sin);

/** A grenade, a shell or a breath of fire. */
export class Blast extends AreaAttack {
  private readonly deviationDice: number;
  private readonly deviationSides: number;
  readonly evadable: boolean;

  constructor(attack: Attack, area: Area, rules: Rules) {
    super(attack, area);
    const { thrown, weapon } = attack.gear;
    this.deviationDice = thrown ? 1 : rules.firedDeviationDice;
    this.deviationSides = sidesOf(thrown ? rules.thrownDeviation : rules.firedDeviation);
    this.evadable = weapon.evadable ?? rules.diveAlways;
  }

  protected land(self: Fighter, attack: Attack, centre: Fighter, margin: number, band: number): void {
    const { fighters, raiseSize } = self.battle;
    if (margin < 0) this.deviate(self, centre, band);
    for (let i = 0; i < fighters.length; i++) {
      const victim = fighters[i];
      if (this.area.covers(victim) && !this.divesClear(victim))
        landHit(self, attack, victim, band, margin >= raiseSize);
    }
  }

  /** Twelve o'clock is straight on, past the target. */
  private deviate(self: Fighter, centre: Fighter, band: number): void {
    const { rules, recorder } = self.battle;
    let inches = 0;
    for (let i = 0; i < this.deviationDice; i++) inches += rollPlain(self, this.deviationSides);
    const range = Math.max(1, apart(self, centre));
    const drift = Math.min(inches * rules.deviationMultipliers[band] * INCH, range >> 1);
    const hour = rollPlain(self, HOURS);
    const dx = centre.x - self.x;
    const dy = centre.y - self.y;
    this.area.x += (((dx * AHEAD[hour] + dy * ASIDE[hour]) * drift) / range) | 0;
    this.area.y += (((dy * AHEAD[hour] - dx * ASIDE[hour]) * drift) / range) | 0;
    recorder?.tell("deviation", self, `misses by ${(drift / INCH).toFixed(1)}" toward ${hour} o'clock`);
  }

  private divesClear(victim: Fighter): boolean {
    if (!this.evadable || victim.is(SURPRISED | STUNNED | HELD)) return false;
    return succeeds(victim, victim.profile.check("agility", "dive"), victim.battle.rules.divePenalty, "diving");
  }
}
