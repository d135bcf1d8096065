import { compileSpell } from "../../compile/spells.js";
import type { Casting } from "../../effects/casting.js";
import type { Ledger } from "../../effects/ledger.js";
import { targetNumberOf } from "../../fight/attack/modifiers.js";
import { castingCheckOf, resistanceOf, targetModifier } from "../../fight/powers/affect.js";
import { castingPenalty } from "../../fight/powers/casting.js";
import { DEED_OF } from "../../fight/powers/deeds.js";
import { rollModifier } from "../../fight/rolling.js";
import type { Check } from "../../fight/state/check.js";
import type { Outcome, Spell } from "../../fight/state/spell.js";
import type { RuleChoice, Rules } from "../../rules/rules.js";
import { AttackContext } from "../attack/context.js";
import { ADJACENT } from "../attack/matchup.js";
import type { CastInput } from "./fields.js";
import { type Parties, partiesOf } from "./parties.js";

/** Inches to a target that is near: out of melee, and clear of a large template. */
const NEAR = 5;

const BANDS = ["short", "medium", "long"];

/** A casting as the kernel holds it, at the moment before it is rolled. */
export class Stage {
  readonly context: AttackContext;
  readonly spell: Spell;
  readonly casting: Casting;
  readonly names: Parties["names"];
  readonly inches: number;
  /** Whether the question goes on to damage. */
  readonly harms: boolean;

  constructor(input: CastInput, rules: Rules, choice: RuleChoice) {
    const { matchup, casting, names } = partiesOf(input, rules, choice);
    const at = (distance: number): AttackContext =>
      new AttackContext({
        ...matchup,
        setup: { ...matchup.setup, distance },
        attackOf: (profile) => compileSpell(casting, profile, true).plain.attack,
      });
    const near = at(NEAR);
    const { ranges } = near.attack.gear;
    const usual = casting.plain.deviates ? ranges[0] : Math.max(ADJACENT, Math.min(NEAR, ranges[0]));
    const band = BANDS.indexOf(input.range ?? "short");
    this.inches = input.parry !== undefined ? ADJACENT : band > 0 ? Math.max(ADJACENT, ranges[band]) : usual;
    this.context = this.inches === NEAR ? near : at(this.inches);
    this.spell = compileSpell(casting, this.context.attacker.profile, true);
    this.casting = casting;
    this.names = names;
    this.harms = this.isDamaging && (input.toughness !== undefined || names.target !== undefined);
  }

  get isDamaging(): boolean {
    return this.spell.plain.attack.blows.length > 0;
  }

  get hasPoints(): boolean {
    return !this.context.battle.rules.noPowerPoints;
  }

  /** Each missile is then an attack of its own, and there is no one casting roll. */
  get isVolley(): boolean {
    return this.spell.missiles > 1;
  }

  get check(): Check {
    return castingCheckOf(this.context.attacker, this.spell);
  }

  /** What is added to the total that settles whether the power activates. */
  ownModifier(ledger: Ledger | null = null): number {
    const { attacker, target } = this.context;
    return (
      rollModifier(attacker, this.check, null, null, ledger) + castingPenalty(attacker, this.spell, target, ledger)
    );
  }

  /** What the target adds to that total. */
  aimModifier(ledger: Ledger | null = null): number {
    const { context, spell } = this;
    return spell.isHostile && !spell.isSure ? targetModifier(context.attacker, spell, context.target, null, ledger) : 0;
  }

  get needed(): number {
    const { attacker, attack, target } = this.context;
    return targetNumberOf(attacker, attack, target);
  }

  /** The target's roll against the power, if it has one. */
  resistance({ attack, resistBy }: Outcome): { check: Check; modifier: number } | null {
    const { spell } = this;
    const { attacker, target } = this.context;
    const check = resistanceOf(target, spell);
    if (check === null || this.isFearless) return null;
    const against = resistBy + target.profile.resist.read(target, attacker, attack);
    return { check, modifier: rollModifier(target, check, null, null, null) + against };
  }

  get isFearless(): boolean {
    const { context, spell } = this;
    return spell.deed === "frighten" && !DEED_OF.frighten.suits(context.target, context.attacker, spell);
  }
}
