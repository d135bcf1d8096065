import type { Dice } from "../../dice/stream.js";
import { CRITICAL, FUMBLED, type Grip, gripAfter, KEEPS_GRIP, LEAST_TO_HIT, luckOf } from "./attack-rules.js";
import { type Blow, blowOf, GLANCING, MISS } from "./chart.js";
import { type Code, NOTHING } from "./code.js";
import { CodeRoll } from "./code-roll.js";

export interface Offence {
  readonly skill: Code;
  readonly twoHanded: boolean;
  readonly damage: Code;
  readonly criticalDamage: Code;
}

/** What a defender rolls. The armour's penalty has already been taken from these codes. */
export interface Defence {
  readonly dexterity: Code;
  readonly constitution: Code;
  readonly turnsGlancing: boolean;
}

export const offenceOf = (skill: Code, twoHanded: boolean, damage: Code, criticalDice: number): Offence => ({
  skill,
  twoHanded,
  damage,
  criticalDamage: { dice: damage.dice + criticalDice, pips: damage.pips },
});

/**
 * Plays one attack with random dice, for both fights and simulated questions. It keeps the rolls of the latest attack.
 */
export class Exchange {
  readonly attack = new CodeRoll();
  readonly parry = new CodeRoll();
  readonly damage = new CodeRoll();
  readonly armor = new CodeRoll();
  readonly constitution = new CodeRoll();
  grip: Grip = KEEPS_GRIP;
  blow: Blow = MISS;
  isCritical = false;

  /** Rolls the attack against the parry. If the defender does not parry, `parrying` is `NOTHING`. */
  strike(own: Dice, offence: Offence, theirs: Dice, { dexterity }: Defence, parrying: Code = NOTHING): Blow {
    const { attack, parry } = this;
    const margin = attack.roll(own, offence.skill) - parry.roll(theirs, parrying);
    const luck = luckOf(offence.skill.dice, attack.sixes, attack.ones);
    this.grip = gripAfter(attack.net, parry.net, offence.twoHanded);
    const fails = this.grip !== KEEPS_GRIP || attack.net < 0 || attack.total < LEAST_TO_HIT || luck === FUMBLED;
    this.blow = fails ? MISS : blowOf(margin, dexterity.dice);
    this.isCritical = this.blow !== MISS && luck === CRITICAL;
    return this.blow;
  }

  isTurnedBy({ turnsGlancing }: Defence): boolean {
    return turnsGlancing && this.blow === GLANCING;
  }

  /** Rolls how many hit points the latest blow costs its target. */
  harm(own: Dice, offence: Offence, theirs: Dice, defence: Defence, protection: Code): number {
    if (this.blow === MISS || this.isTurnedBy(defence)) return 0;
    const damage = this.damage.roll(own, this.isCritical ? offence.criticalDamage : offence.damage, this.blow);
    return Math.max(
      0,
      damage - this.armor.roll(theirs, protection) - this.constitution.roll(theirs, defence.constitution),
    );
  }
}
