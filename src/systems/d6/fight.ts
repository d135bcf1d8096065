import { Combatant, type FighterSetup } from "../skirmish/combatant.js";
import { Skirmish } from "../skirmish/skirmish.js";
import { DISARMED, LOSES_A_HAND } from "./attack-rules.js";
import { MISS } from "./chart.js";
import { NOTHING } from "./code.js";
import { CodeRoll } from "./code-roll.js";
import { Exchange } from "./exchange.js";
import { harmText, rollText, strikeText } from "./narration.js";
import { type Profile, profileOf } from "./profile.js";
import { RULES, type Rules } from "./rules.js";
import type { D6Setup } from "./setup.js";

type Scores = Readonly<Record<"damageDealt" | "damageTaken" | "criticals" | "disarms", number>>;

class Fighter extends Combatant<Fighter> {
  hitPoints = 0;
  /** The free actions that it has left in this round. */
  freeActions = 0;
  shieldParries = 0;
  /** The turns that it must spend before it can attack again. */
  fumbling = 0;
  isDisarmed = false;

  constructor(
    setup: FighterSetup<Fighter>,
    readonly profile: Profile,
    readonly scores: Scores,
  ) {
    super(setup);
  }

  /** Uses up a parry, if one is left. The weapon parries while free actions last, and then the shield does. */
  spendParry(): boolean {
    if (this.freeActions > 0 && !this.isDisarmed) this.freeActions--;
    else if (this.shieldParries > 0) this.shieldParries--;
    else return false;
    return true;
  }
}

export class D6Fight extends Skirmish<Fighter> {
  private readonly rules: Rules;
  private readonly exchange = new Exchange();
  private readonly initiative = new CodeRoll();

  constructor(setup: D6Setup) {
    const rules = RULES.of(setup.rules);
    super(setup, ({ character, count }, path, board) => {
      const profile = profileOf(setup.characters[character], rules);
      const scores = {
        damageDealt: board.mean(path("damageDealt"), "hit points dealt", count),
        damageTaken: board.mean(path("damageTaken"), "hit points lost", count),
        criticals: board.mean(path("criticals"), "criticals landed", count),
        disarms: board.mean(path("disarms"), "times disarmed", count),
      };
      return (setup) => new Fighter(setup, profile, scores);
    });
    this.rules = rules;
  }

  protected ready(fighter: Fighter): void {
    fighter.hitPoints = fighter.profile.hitPoints;
    fighter.fumbling = fighter.freeActions = fighter.shieldParries = 0;
    fighter.isDisarmed = false;
  }

  protected startRound(fighter: Fighter): number {
    if (fighter.isOut) return 0;
    const { profile } = fighter;
    fighter.freeActions = profile.freeActions;
    fighter.shieldParries = profile.shieldParries;
    const total = this.initiative.roll(fighter.dice, profile.defence.dexterity);
    this.log?.tell(
      "initiative",
      `${fighter.name} rolls initiative: ${rollText(profile.defence.dexterity, this.initiative)}.`,
      fighter,
    );
    return total;
  }

  takeTurn(fighter: Fighter): void {
    if (fighter.fumbling > 0) {
      this.log?.tell("recover", `${fighter.name} spends the turn recovering its weapon.`, fighter);
      if (--fighter.fumbling === 0) fighter.isDisarmed = false;
      return;
    }
    fighter.isDisarmed = false;
    this.attack(fighter, this.targetOf(fighter));
  }

  private attack(attacker: Fighter, target: Fighter): void {
    const { exchange, rules } = this;
    const { offence } = attacker.profile;
    const parry = target.spendParry() ? target.profile.offence.skill : NOTHING;
    const blow = exchange.strike(attacker.dice, offence, target.dice, target.profile.defence, parry);
    this.log?.tell(
      "attack",
      `${attacker.name} attacks ${target.name}: ${strikeText(exchange, offence, parry)}`,
      attacker,
      target,
    );
    if (exchange.grip === LOSES_A_HAND) attacker.fumbling = rules.regripTurns;
    if (exchange.grip === DISARMED) {
      attacker.isDisarmed = true;
      attacker.fumbling = rules.pickUpTurns;
      this.outcome[attacker.scores.disarms]++;
    }
    if (blow !== MISS) this.land(attacker, target);
  }

  private land(attacker: Fighter, target: Fighter): void {
    const { exchange, outcome } = this;
    const { offence, type } = attacker.profile;
    const { defence, protections } = target.profile;
    const lost = Math.min(
      target.hitPoints,
      exchange.harm(attacker.dice, offence, target.dice, defence, protections[type]),
    );
    target.hitPoints -= lost;
    outcome[attacker.scores.damageDealt] += lost;
    outcome[target.scores.damageTaken] += lost;
    if (exchange.isCritical) outcome[attacker.scores.criticals]++;
    this.log?.tell(
      "damage",
      `${harmText(exchange, offence, defence, protections[type])} ${target.name} loses ${lost}, and has ${target.hitPoints} left.`,
      attacker,
      target,
    );
    if (target.hitPoints > 0) return;
    this.log?.tell("down", `${target.name} is down.`, target);
    this.remove(target, true);
  }
}
