import { ADJACENT, apart } from "../../fight/movement/geometry.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Spell } from "../../fight/state/spell.js";
import { BOUND, STUNNED } from "../../model/flags.js";
import { helpWorth } from "./help-worth.js";
import { type Impact, Impacts } from "./impact.js";
import { Shifts } from "./shift.js";
import { lifeLeft, opponentOf, type Tide } from "./tide.js";

/** The most foes that are expected to turn on one fighter. */
const MOST_ATTACKERS = 3;
/** Harm at the very end of a fight counts for this much less than harm now, which leaves fewer foes for the rest of it. */
const LATE_DISCOUNT = 0.75;
/** The share of its later attacks that a foe makes on its present target. The rest fall on anyone. */
const KEEPS_TARGET = 0.6;
/**
 * The share that counts of the harm that a ward stops: its bearer may not last, and foes turn to a friend.
 * It was fitted so that knowing a ward does not lower a caster's chance.
 */
const WARDED = 0.5;

/** A shift after a success and after a raise, each times its chance in hundredths. */
const weighted = (shift: readonly number[], { hit, raise }: Impact): number =>
  shift[0] * (hit - raise) + shift[1] * raise;

/** Whether a friend is near this fighter, or is one who closes to melee. With no positions, friends are never next to it. */
function hasFriendAtHand(one: Fighter): boolean {
  const { fighters } = one.team;
  for (let i = 0; i < fighters.length && one.battle.onGround; i++) {
    const friend = fighters[i];
    if (friend !== one && friend.isStanding && (friend.charges || apart(one, friend) <= 2 * ADJACENT)) return true;
  }
  return false;
}

/**
 * What one spell is worth on one fighter, in hundredths of a Wound to the foe. Whole numbers pass between functions,
 * since a fraction would be allocated.
 */
export class SpellWorth {
  private readonly impacts: Impacts;
  private readonly shifts: Shifts;

  constructor(readonly spell: Spell) {
    this.impacts = new Impacts(spell);
    this.shifts = new Shifts(spell);
  }

  /** The harm that it does, and that it saves the caster's side, with this `modifier` to the roll. */
  on(one: Fighter, caster: Fighter, target: Fighter, modifier: number, tide: Tide): number {
    const { spell } = this;
    const impact = this.impacts.on(one, caster, modifier);
    const opponent = opponentOf(one, caster, target);
    if (!spell.isHostile && spell.deed !== null)
      return ((impact.hit * helpWorth(spell, one, caster, target, impact, tide)) / 100) | 0;
    const lasting =
      spell.plain.states.length > 0 && spell.deed === null ? this.lastingWorth(one, caster, opponent, impact, tide) : 0;
    if (!spell.isHostile) return spell.harmsNeighbours && hasFriendAtHand(one) ? 0 : lasting;
    const turnsLost = one.is(STUNNED | BOUND) || one.profile.isHelpless ? 0 : Math.min(impact.turns, tide.rounds) / 100;
    const spared = (turnsLost * tide.rates.of(one, opponent) * tide.exchange) / 100;
    return (Math.min(impact.harm, lifeLeft(one) + 35) + spared + lasting) | 0;
  }

  private lastingWorth(one: Fighter, caster: Fighter, opponent: Fighter, impact: Impact, tide: Tide): number {
    const { isHostile } = this.spell;
    const shift = this.shifts.on(one, opponent);
    const fightRounds = tide.rounds / 100;
    // A foe who is being fought does not last the whole fight.
    const stays = isHostile ? Math.min(fightRounds, (fightRounds + lifeLeft(one) / tide.ownRate) / 2) : fightRounds;
    // The caster's own turn in this round is spent, and an ally's may be.
    const from = isHostile ? 0 : one === caster ? 1 : 0.5;
    const to = Math.max(from, Math.min(shift.rounds / 100, stays));
    const rounds = (to - from) * (1 - (LATE_DISCOUNT * (from + to)) / 2 / fightRounds);

    const dealt = weighted(shift.dealt, impact) / 100;
    const exchange = tide.exchange / 100;
    if (!isHostile) return (rounds * (dealt + this.harmStopped(one, impact) * exchange * WARDED)) | 0;
    const attackers = Math.max(one.attackerCount, Math.min(MOST_ATTACKERS, 100 / Math.max(1, tide.odds)));
    const taken = (attackers * weighted(shift.taken, impact)) / 100;
    return (rounds * (taken - dealt * exchange)) | 0;
  }

  /** In a round, from each foe in so far as it will attack the bearer. */
  private harmStopped(bearer: Fighter, impact: Impact): number {
    const { fighters } = bearer.battle;
    let stopped = 0;
    for (let i = 0; i < fighters.length; i++) {
      const foe = fighters[i];
      if (foe.team === bearer.team || !foe.isStanding) continue;
      const { taken } = this.shifts.on(bearer, foe);
      const share = (foe.target === bearer ? KEEPS_TARGET : 0) + (1 - KEEPS_TARGET) / bearer.team.standing;
      stopped -= (share * weighted(taken, impact)) / 100;
    }
    return stopped | 0;
  }
}
