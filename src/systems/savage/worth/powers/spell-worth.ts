import { bandOf } from "../../fight/attack/modifiers.js";
import { areAdjacent } from "../../fight/movement/geometry.js";
import { healableWounds } from "../../fight/powers/deeds.js";
import { shakeOffCheckOf } from "../../fight/powers/running.js";
import { waitingAlly } from "../../fight/powers/summoning.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Outcome, Spell } from "../../fight/state/spell.js";
import type { Infliction } from "../../model/effect.js";
import { BOUND, IN_COVER, SHAKEN, STUNNED, VULNERABLE } from "../../model/flags.js";
import type { DeedName } from "../../model/power.js";
import { faceNeeded, rollAtLeast } from "../chances.js";
import { TURNS_LOST } from "../riders.js";
import { confront, pose, standInsFor, usualHandsOf } from "../stand-ins.js";
import type { Bearer } from "./rates.js";
import { harmPerTurn } from "./rates.js";
import { damageOf, landingOf } from "./spell-odds.js";
import { lifeLeft, opponentOf, type Tide } from "./tide.js";

// What one spell is worth on one fighter, in hundredths of a Wound to the foe.

/** What a spell does to one kind of fighter in one situation. All are whole hundredths. */
class Impact {
  /** Wounds at once. */
  harm = 0;
  /** The turns that its target loses. */
  turns = 0;
  hit = 0;
  raise = 0;
}

/** What its states change, in each round that they last, against one kind of opponent. All are whole hundredths. */
class Shift {
  /** The Wounds that its bearer deals, and that each attacker deals it: after a success, and after a raise. */
  readonly dealt = [0, 0];
  readonly taken = [0, 0];
  /** The rounds before they end. */
  rounds = 0;
}

/** The turns that a deed is taken to cost its target. */
const TURNS_OF: Partial<Record<DeedName, number>> = { frighten: 1.5, scatter: 0.5, dispel: 1.5, drain: 1 };
const WORST_PENALTY = 6;
const BANDS = 4;
/** One who is helpless until it is attacked is left alone for about this many rounds. */
const LEFT_ALONE = 2;

const turnsOf = (inflictions: readonly Infliction[]): number =>
  inflictions.reduce((sum, one) => sum + TURNS_LOST[one], 0);

const turnsIn = ({ inflicts, tires }: Outcome, deed: DeedName | null): number =>
  turnsOf(inflicts) + (tires ? TURNS_LOST.fatigued : 0) + ((deed && TURNS_OF[deed]) ?? 0);

export class SpellWorth {
  /** By the `id` of the recipient's profile, and then by the situation or by the `id` of its opponent's. */
  private readonly impacts: Impact[][] = [];
  private readonly shifts: Shift[][] = [];

  constructor(readonly spell: Spell) {}

  /** The harm that it does, and that it saves the caster's side, at this `penalty` to the roll. */
  on(one: Fighter, caster: Fighter, target: Fighter, penalty: number, tide: Tide): number {
    const { spell } = this;
    const impact = this.impactOn(one, caster, penalty);
    const opponent = opponentOf(one, caster, target);
    const rate = tide.rates.of(one, opponent);
    const lasting =
      spell.plain.states.length > 0 && spell.deed === null ? this.lastingWorth(one, caster, opponent, impact, tide) : 0;
    if (!spell.isHostile)
      return (lasting + (impact.hit * this.helpWorth(one, caster, target, rate, impact, tide)) / 100) | 0;
    const turns = one.is(STUNNED | BOUND) || one.profile.isHelpless ? 0 : Math.min(impact.turns, tide.rounds);
    return Math.min(impact.harm, lifeLeft(one) + 35) + (((turns * rate * tide.exchange) / 10_000) | 0) + lasting;
  }

  /** What a deed that has worked is worth to an ally, who does `rate` in a turn. */
  private helpWorth(
    one: Fighter,
    caster: Fighter,
    target: Fighter,
    rate: number,
    { hit, raise }: Impact,
    tide: Tide,
  ): number {
    const { spell } = this;
    const later = tide.rounds - 100;
    if (spell.deed === "heal") {
      const more = Math.min(spell.raised.by, healableWounds(one)) - Math.min(spell.plain.by, healableWounds(one));
      const wounds = 100 * Math.min(spell.plain.by, healableWounds(one)) + (100 * more * raise) / Math.max(1, hit);
      if (!one.isStanding)
        return (
          (((one.profile.wildCard ? wounds * Math.max(100, tide.exchange) : 0) +
            (one.profile.wildCard ? 1 : 0.5) * rate * later) /
            100) |
          0
        );
      // The nearer it is to falling, the more a Wound matters. Each also costs it about a quarter of its harm.
      const urgency = (one.wounds * one.wounds) / (one.profile.woundLimit + 1) / (one.profile.woundLimit || 1);
      return (
        ((wounds * ((2 * urgency * Math.max(100, tide.exchange) * Math.min(100, later)) / 100 + (rate * later) / 400)) /
          100) |
        0
      );
    }
    if (spell.deed === "summon") {
      const ally = waitingAlly(caster, spell.ally) ?? caster;
      const rounds = Math.min(tide.rounds, 100 * spell.plain.states[0].duration.count, 300);
      return ((tide.rates.of(ally, target) * rounds + 50 * tide.exchange * Math.min(1, later / 100)) / 100) | 0;
    }
    if (spell.deed === "relieve" || spell.deed === "refresh") {
      const turns = one.is(STUNNED) && spell.ends.includes("stunned") ? 100 : one.is(SHAKEN) ? 40 : 25;
      return ((turns * rate + (one.is(SHAKEN) ? 20 * tide.exchange : 0)) / 100) | 0;
    }
    return 0;
  }

  private lastingWorth(one: Fighter, caster: Fighter, opponent: Fighter, { hit, raise }: Impact, tide: Tide): number {
    const { isHostile } = this.spell;
    const shift = this.shiftOn(one, opponent);
    // A foe who is being fought does not last the whole fight, and the caster's own turn in this round is spent.
    const stays = isHostile
      ? Math.min(tide.rounds, ((tide.rounds + (100 * lifeLeft(one)) / tide.ownRate) / 2) | 0)
      : tide.rounds;
    const rounds = Math.min(shift.rounds, stays) - (one === caster || !isHostile ? (one === caster ? 100 : 50) : 0);
    const share = isHostile ? 10_000 / Math.max(1, tide.odds) : tide.odds * (one.charges ? 1 : 0.5);
    const attackers = Math.max(100 * one.attackerCount, Math.min(300, share));
    const dealt = (shift.dealt[0] * (hit - raise) + shift.dealt[1] * raise) / 100;
    const taken = ((shift.taken[0] * (hit - raise) + shift.taken[1] * raise) * attackers) / 10_000;
    const gain = isHostile ? taken - (dealt * tide.exchange) / 100 : dealt - (taken * tide.exchange) / 100;
    return ((gain * Math.max(0, rounds)) / 100) | 0;
  }

  private impactOn(one: Fighter, caster: Fighter, penalty: number): Impact {
    const { spell } = this;
    const band = spell.isHostile ? Math.min(bandOf(caster, spell.plain.attack, one), BANDS - 2) + 1 : 1;
    const near = spell.isAimed && areAdjacent(caster, one) ? 0 : band;
    const flags = spell.isHostile ? one.flags & (SHAKEN | IN_COVER | VULNERABLE) : 0;
    const states = (flags & SHAKEN ? 1 : 0) | (flags & IN_COVER ? 2 : 0) | (flags & VULNERABLE ? 4 : 0);
    const worse = Math.max(0, Math.min(WORST_PENALTY, 0 - penalty));
    const place = (worse * BANDS + near) * 8 + states;
    this.impacts[one.profile.id] ??= [];
    const known = this.impacts[one.profile.id];
    known[place] ??= this.workOutImpact(one, caster, flags, near, worse);
    return known[place];
  }

  private workOutImpact(one: Fighter, caster: Fighter, flags: number, near: number, worse: number): Impact {
    const { spell } = this;
    const [self, other] = standInsFor(caster.baseProfile, one.baseProfile);
    pose(self, usualHandsOf(self.profile), 0);
    pose(other, usualHandsOf(other.profile), flags);
    confront(self, other, near === 0 ? 1 : spell.plain.attack.gear.ranges[near - 1], 0);
    self.support = -worse;
    const landing = landingOf(self, spell, other);
    const { hit, raise, reached } = landing;
    const turns =
      (hit - raise) * turnsIn(spell.plain, spell.deed) +
      raise * turnsIn(spell.raised, spell.deed) +
      reached * turnsOf(spell.plain.regardless);
    return Object.assign(new Impact(), {
      harm: Math.round(100 * (spell.isHostile ? damageOf(self, spell, other, landing) : 0)),
      turns: Math.round(100 * turns),
      hit: Math.round(100 * hit),
      raise: Math.round(100 * raise),
    });
  }

  private shiftOn(one: Fighter, opponent: Fighter): Shift {
    this.shifts[one.profile.id] ??= [];
    const known = this.shifts[one.profile.id];
    known[opponent.profile.id] ??= this.workOutShift(one, opponent);
    return known[opponent.profile.id];
  }

  private workOutShift(one: Fighter, opponent: Fighter): Shift {
    const shift = new Shift();
    const [bare, other] = [one, opponent].map((fighter): Bearer => ({ fighter, states: [] }));
    for (const [i, { states }] of [this.spell.plain, this.spell.raised].entries()) {
      const under = { fighter: one, states };
      shift.dealt[i] = Math.round(100 * (harmPerTurn(under, other) - harmPerTurn(bare, other)));
      shift.taken[i] = Math.round(100 * (harmPerTurn(other, under) - harmPerTurn(other, bare)));
    }
    shift.rounds = Math.round(100 * this.roundsOn(one));
    return shift;
  }

  private roundsOn(one: Fighter): number {
    const [state] = this.spell.plain.states;
    const [standIn] = standInsFor(one.baseProfile, one.baseProfile);
    const { unit, count } = state.duration;
    if (state.shakeOff.length === 0) return unit !== "fight" ? count : state.isHostile ? LEFT_ALONE : 100;
    pose(standIn, 0, 0);
    const check = shakeOffCheckOf(standIn, state);
    return 1 / Math.max(0.1, rollAtLeast(check.table, faceNeeded(standIn, check, state.shakeOffBy)));
  }
}
