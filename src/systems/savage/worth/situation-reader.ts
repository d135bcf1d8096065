import type { WeaponAction } from "../fight/actions/attacking.js";
import { apart, INCH, inchesApart } from "../fight/movement/geometry.js";
import { POSTURE } from "../fight/movement/movement.js";
import { walkOf } from "../fight/movement/pace.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Phase } from "../fight/state/judge.js";
import {
  AIMED,
  DISTRACTED,
  EXPOSED,
  HELD,
  IN_COVER,
  JOKER,
  MOVED,
  NAMED,
  RAISE,
  RANGED_IN_HAND,
  SHAKEN,
  TWO_WEAPONS,
  UNARMED,
  VULNERABLE,
} from "../model/flags.js";
import type { Duel } from "./duel.js";
import type { Repertoire } from "./repertoire.js";
import { CATCH_BITS, MOST_ALLIES_CAUGHT, MOST_FOES_CAUGHT, MOST_OTHERS, Situation } from "./situation.js";
import { handsOn } from "./stand-ins.js";

// The fewer situations there are, the fewer choices have to be worked out. So this leaves out all that it can.

/** The flags that bear on every fighter's choices. Others count only as an edge, unless an effect asks about them. */
const OWN_FLAGS = POSTURE | HELD | AIMED | IN_COVER;
const FOE_FLAGS = POSTURE | IN_COVER;
/** Those that are worked out from the hands or the hit, or that are read by name. */
const DERIVED = UNARMED | RANGED_IN_HAND | TWO_WEAPONS | RAISE | NAMED;
/** Modifiers are rounded toward 0, to a multiple of this. */
const GRAIN = 2;
const WORST_EDGE = -4;

function edgeOf(penalty: number, flags: number, foeFlags: number): number {
  const edge = penalty - (flags & DISTRACTED ? GRAIN : 0) + (foeFlags & (VULNERABLE | EXPOSED) ? GRAIN : 0);
  return Math.max(WORST_EDGE, ((edge / GRAIN) | 0) * GRAIN) | 0;
}

const othersBeside = ({ attackerCount, battle, team }: Fighter, inMelee: boolean): number =>
  inMelee ? Math.max(0, attackerCount - 1) : battle.standing - team.standing - 1;

/** The foes and allies that a sweep or a template would catch, as a situation packs them. */
function catchOf(action: WeaponAction, self: Fighter, target: Fighter): number {
  const { melee, reach, gear } = action.attack;
  if (apart(self, target) > reach) return 0;
  const foes = Math.min(MOST_FOES_CAUGHT, action.foesCaught(self, target));
  // Nobody sweeps at one foe.
  if (foes <= (melee && !gear.weapon.engulfs ? 1 : 0)) return 0;
  return foes | (Math.min(MOST_ALLIES_CAUGHT, action.alliesCaught(self, target)) << 3);
}

/** Reads, from a fight, the situation of one kind of fighter against one kind of foe. */
export class SituationReader {
  private readonly situation = new Situation();
  private readonly ownFlags: number;
  private readonly foeFlags: number;
  private readonly shoots: boolean;

  constructor(
    private readonly duel: Duel,
    private readonly repertoire: Repertoire,
    gambles: boolean,
  ) {
    const { marks, self } = duel;
    const snapfires = self.profile.gear.some(({ weapon }) => weapon.snapfire);
    this.ownFlags = (OWN_FLAGS | marks.flags | (snapfires ? MOVED : 0) | (gambles ? JOKER : 0)) & ~DERIVED;
    this.foeFlags = (FOE_FLAGS | marks.foeFlags | (repertoire.spreads ? SHAKEN : 0)) & ~DERIVED;
    this.shoots = repertoire.options.some(({ isMelee }) => !isMelee);
  }

  /** The situation is good until the next call. */
  read(self: Fighter, target: Fighter, phase: Phase): Situation {
    const { situation, duel } = this;
    const friends = target.attackers[self.team.index] - (self.engagedWith === target ? 1 : 0);
    const isBusy = self.attackerCount === 0 && target.engagedWith !== null;
    situation.phase = phase;
    situation.flags = self.flags & (self.is(HELD) ? this.ownFlags | VULNERABLE | DISTRACTED : this.ownFlags);
    situation.foeFlags = target.flags & this.foeFlags;
    situation.hands = handsOn(self);
    situation.met = this.repertoire.needs.metBy(self, target);
    situation.company = isBusy ? "busy" : friends > 0 && this.shoots ? "in melee" : "alone";
    const inches = duel.onGround ? this.readGround(self, target) : 0;
    situation.edge =
      situation.foeWounds =
      situation.others =
      situation.catches =
      situation.marks =
      situation.counters =
        0;
    situation.gangUp = duel.gangUp;
    if (phase === "move") return situation;
    situation.edge = edgeOf(
      self.penalty + self.runPenalty,
      self.flags & ~situation.flags,
      target.flags & ~this.foeFlags,
    );
    if (inches <= 2)
      situation.gangUp = friends >= 2 * GRAIN ? 2 * GRAIN : friends >= GRAIN ? GRAIN : Math.min(friends, duel.gangUp);
    this.readCrowd(self, target, duel.onGround && inches <= 2);
    if (!duel.marks.isEmpty) duel.marks.read(situation, self, target);
    return situation;
  }

  /** Returns the true distance. One who has been slowed is taken to be farther off, where that leaves it short of a foe. */
  private readGround(self: Fighter, target: Fighter): number {
    const { situation } = this;
    const { steps, stride } = this.duel;
    const inches = Math.max(1, inchesApart(self, target));
    const walk = situation.phase === "act" ? 0 : ((walkOf(self) + INCH / 2) / INCH) | 0;
    const fallsShort = walk > 0 && inches > walk + 1 && inches <= stride.walk + 1;
    situation.canMove = walk > 0;
    situation.inches = steps.roundedUp(fallsShort ? stride.walk + 2 : inches);
    return inches;
  }

  private readCrowd(self: Fighter, target: Fighter, inMelee: boolean): void {
    const { situation } = this;
    const { catchers, spreads } = this.repertoire;
    for (let i = 0; i < catchers.length; i++)
      situation.catches |= catchOf(catchers[i], self, target) << (CATCH_BITS * i);
    if (spreads || (inMelee && this.shoots)) situation.others = Math.min(MOST_OTHERS, othersBeside(self, inMelee));
    // A shooter can back away from a Shaken foe without being struck.
    if (inMelee && this.shoots) situation.foeFlags |= target.flags & SHAKEN;
    // All that the foe's Wounds change is how many dice would be wasted on it.
    if (spreads && target.wounds >= target.profile.woundLimit) situation.foeWounds = target.wounds;
  }
}
