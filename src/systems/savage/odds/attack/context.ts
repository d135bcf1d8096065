import { InputError } from "../../../../common/input-error.js";
import { TrialKey } from "../../../../dice/trial-key.js";
import type { Modifier } from "../../../simulation.js";
import { objectionTo, optionsOf } from "../../compile/attack-option.js";
import { compileAttack } from "../../compile/attacks.js";
import { compileBattle } from "../../compile/battle.js";
import { weaponEffects } from "../../compile/granted.js";
import { Ledger } from "../../effects/ledger.js";
import { grants } from "../../effects/sheet.js";
import { impliedStates } from "../../fight/attack/grip.js";
import { bandOf, EXTREME } from "../../fight/attack/modifiers.js";
import { setUp } from "../../fight/play.js";
import type { Attack } from "../../fight/state/attack.js";
import type { Battle } from "../../fight/state/battle.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Profile } from "../../fight/state/profile.js";
import { AIMED, DROP, SHAKEN } from "../../model/flags.js";
import type { SavageSetup } from "../../model/setup.js";
import type { Step } from "../../model/tactics.js";
import { penaltyOn } from "../../rules/rule.js";
import { withSideEffects } from "./alterations.js";
import { BENNY, countOf, has, KNOCKED_OUT, type PackedState, SHAKEN_NOW, TARGET_BENNY, WOUND } from "./packed-state.js";

/** Who attacks whom, and how. The attacker leads the side `attackers`, and uses its first weapon. */
export interface Matchup {
  readonly setup: SavageSetup;
  readonly step: Step;
  /** The attack of a power, which takes the place of the weapon's. */
  readonly attackOf?: (profile: Profile) => Attack;
  /** In the attacker's turn, the attack included. */
  readonly actions: number;
  readonly running: boolean;
  readonly support: number;
  /** The sides of an acing die that is added to the roll: negative if it is taken away, and 0 for none. */
  readonly modDie: number;
  /** Bits of `Fighter.flags`. */
  readonly states: number;
  readonly targetStates: number;
  readonly fullDefense: boolean;
  /** The target rolls to end being Shaken between attacks. */
  readonly recovers: boolean;
}

/** The target's Wound limit is raised by this much, so that a hit for 4 Wounds can be told from one for 1, even on an Extra. */
const SPARE_WOUNDS = 3;

const ANY_TRIAL = new TrialKey(0, 0);

/** A target that can heal during an attack gets no spare Wounds, or it would come back from Wounds that fell it. */
function spareWoundsOf({ characters: { target } }: SavageSetup): number {
  const effects = [target.effects, weaponEffects(target), ...Object.values(target.states ?? {})].flat();
  return grants(effects, "heal") || grants(effects, "healingRoll") ? 0 : SPARE_WOUNDS;
}

function requireStanding({ wounds, fatigue, battle }: Fighter, who: string, limit: number): void {
  const { fatigueLimit } = battle.rules;
  if (wounds > limit) throw new InputError(`The ${who} would be down: the most Wounds that it carries is ${limit}.`);
  if (fatigue > fatigueLimit) throw new InputError(`The ${who} would be down: Fatigue goes up to ${fatigueLimit}.`);
}

function weaponAttack(step: Step, profile: Profile): Attack {
  const [option] = optionsOf(step, profile.gear[0]);
  const objection = objectionTo(option, profile.sheet);
  if (objection) throw new InputError(`This attack cannot be made: ${objection}.`);
  return compileAttack(option, profile);
}

/** The modifiers that one of the kernel's sums is made of. */
export function itemised(sum: (ledger: Ledger) => number): Modifier[] {
  const ledger = new Ledger();
  sum(ledger);
  return ledger.modifiers;
}

/** A matchup as the kernel holds it, at the moment before the attack is rolled. */
export class AttackContext {
  readonly battle: Battle;
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly attack: Attack;
  readonly band: number;
  /** The skill dice of the attack, with any that an Edge adds. */
  readonly dice: number;
  readonly start: PackedState;
  /** The Wounds that the target really stands with. */
  readonly woundLimit: number;

  constructor(readonly matchup: Matchup) {
    const spare = spareWoundsOf(matchup.setup);
    this.battle = compileBattle(withSideEffects(matchup.setup, "targets", [{ change: "woundLimit", by: spare }]));
    const [attacker, target] = this.battle.teams.map(({ fighters }) => fighters[0]);
    this.attacker = attacker;
    this.target = target;
    this.attack = matchup.attackOf?.(attacker.profile) ?? weaponAttack(matchup.step, attacker.profile);
    this.woundLimit = target.profile.woundLimit - spare;
    setUp(this.battle, ANY_TRIAL);
    this.band = bandOf(attacker, this.attack, target);
    this.open(ANY_TRIAL);

    this.dice = Math.max(1, this.attack.dice + this.attack.extraDice.read(attacker, target, this.attack));
    this.start = this.state;
    requireStanding(attacker, "attacker", attacker.profile.woundLimit);
    requireStanding(target, "target", this.woundLimit);
  }

  /** The part of a PackedState that the fighters hold. */
  get state(): PackedState {
    const { attacker, target } = this;
    const shaken = target.is(SHAKEN) ? SHAKEN_NOW : 0;
    return shaken + WOUND * target.wounds + TARGET_BENNY * target.bennies + BENNY * attacker.bennies;
  }

  get canDisarm(): boolean {
    return this.attack.disarms && this.target.start.mainHand !== null;
  }

  get knocksOut(): boolean {
    const isDropped = this.attacker.is(DROP) || (this.target.profile.special.defenceless && !this.attack.area);
    return this.battle.rules.dropKnockout && isDropped;
  }

  open(key: TrialKey): void {
    setUp(this.battle, key);
    this.target.set(this.matchup.targetStates);
    this.ready();
  }

  /** Puts both in the circumstances that the question gives. Being Shaken is only where the target starts. */
  ready(): void {
    const { attacker, target, matchup } = this;
    const { multiActionPenalty } = this.battle.rules;
    target.set(matchup.targetStates & ~SHAKEN);
    target.set(impliedStates(target));
    attacker.set(matchup.states | this.attack.exposes);
    attacker.set(impliedStates(attacker));
    // Aiming buys extreme range in place of its bonus.
    if (this.band === EXTREME) attacker.clear(AIMED);
    attacker.multiPenalty = penaltyOn(multiActionPenalty, matchup.actions - 1);
    attacker.runPenalty = matchup.running ? attacker.profile.runPenalty : 0;
    attacker.support = matchup.support;
  }

  /** Puts the fighters in that state, so that the kernel can be asked for its modifiers there. */
  assume(state: PackedState): void {
    const { attacker, target } = this;
    attacker.bennies = countOf(state, BENNY);
    target.bennies = countOf(state, TARGET_BENNY);
    target.wounds = countOf(state, WOUND);
    target.replace(SHAKEN, has(state, SHAKEN_NOW) ? SHAKEN : 0);
    target.guard = 0;
    target.updatePenalty();
  }

  newWounds(state: PackedState): number {
    return countOf(state, WOUND) - countOf(this.start, WOUND);
  }

  isDown(state: PackedState): boolean {
    return has(state, KNOCKED_OUT) || countOf(state, WOUND) > this.woundLimit;
  }

  /** Whether further hits are no longer resolved. */
  isSpent(state: PackedState): boolean {
    return has(state, KNOCKED_OUT) || countOf(state, WOUND) > this.target.profile.woundLimit;
  }
}
