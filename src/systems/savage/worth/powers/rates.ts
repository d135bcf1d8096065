import { takeUp } from "../../fight/attack/weapons.js";
import { DoHarm } from "../../fight/events/wound-reactions.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Profile } from "../../fight/state/profile.js";
import type { PowerState } from "../../fight/state/spell.js";
import { WITH_A_TARGET } from "../../model/events.js";
import { NAMED } from "../../model/flags.js";
import { harmOfAHit } from "../hit.js";
import { isScripted, isSustained, repertoireOf, scriptOf } from "../repertoire.js";
import { confront, pose, standInsFor, usualHandsOf } from "../stand-ins.js";
import { ALONE, turnOddsOf } from "../turn-odds.js";
import { boltHarmOf } from "./spell-odds.js";
// The harm that one fighter does another in a turn, with and without a power. A power is worth the difference.

/** A kind of fighter, under these states. */
export interface Bearer {
  readonly fighter: Fighter;
  readonly states: readonly PowerState[];
}

const profileOf = ({ fighter: { placement, baseProfile }, states }: Bearer): Profile =>
  placement.variants?.inStatesOf({ hasState: (name) => states.some((state) => state.name === name) }) ?? baseProfile;

function poseUnder(standIn: Fighter, { states }: Bearer): void {
  pose(standIn, usualHandsOf(standIn.profile), 0);
  for (const state of states) standIn.states.put(state, "fight", 1, standIn);
  if (states.length > 0) standIn.set(NAMED);
}

/** The share of turns in which a harm that answers an attack goes off. */
const STRUCK = 0.4;

/** What the harms of a fighter's states do in a round: to one foe beside it, or to itself. */
function harmOfStates(self: Fighter, victim: Fighter): number {
  return self.profile.reactions.reduce((sum, reaction) => {
    if (!(reaction instanceof DoHarm) || !self.hasState(reaction.clause.effect.partOf ?? "")) return sum;
    if ((reaction.to === "self") !== (victim === self)) return sum;
    return sum + (reaction.event & WITH_A_TARGET ? STRUCK : 1) * harmOfAHit(self, reaction.damage, victim);
  }, 0);
}

/** In Wounds, by the attacker's best weapon or spell, and by whatever the two are under. */
export function harmPerTurn(attacker: Bearer, defender: Bearer): number {
  const { onGround } = attacker.fighter.battle;
  const [self, foe] = standInsFor(profileOf(attacker), profileOf(defender));
  const { profile } = self;
  const { options, atFirst } = isScripted(profile) ? scriptOf(profile) : repertoireOf(profile, onGround, "none");
  const poseBoth = (): void => {
    poseUnder(self, attacker);
    poseUnder(foe, defender);
  };
  const byWeapon = options
    .filter((option) => option.kind === "attack" && isSustained(option, atFirst))
    .map(({ plan, attacks, bestAt, rate }) => {
      poseBoth();
      takeUp(self, plan);
      self.multiPenalty = plan.multiPenalty;
      confront(self, foe, onGround ? bestAt : 0, 0);
      return rate * turnOddsOf(self, attacks, foe, ALONE).theirs.harm;
    });
  poseBoth();
  const byTurn = profile.isHelpless ? 0 : Math.max(0, ...byWeapon, boltHarmOf(self, foe, onGround));
  const near = attacker.fighter.charges ? harmOfStates(self, foe) : 0;
  return byTurn * (1 + profile.extraTurns) + near + harmOfStates(foe, foe);
}

export const hundredths = (amount: number): number => Math.round(100 * amount) | 0;

const UNKNOWN = -1;

/** The same in hundredths, for fighters as they start, worked out at first need. */
export class Rates {
  private readonly table: Int32Array;

  /** `members` is above any profile's `id`. */
  constructor(private readonly members: number) {
    this.table = new Int32Array(members * members).fill(UNKNOWN);
  }

  of(attacker: Fighter, defender: Fighter): number {
    const place = attacker.profile.id * this.members + defender.profile.id;
    if (this.table[place] === UNKNOWN)
      this.table[place] = hundredths(harmPerTurn({ fighter: attacker, states: [] }, { fighter: defender, states: [] }));
    return this.table[place];
  }
}
