import { type Dice, Stream } from "../../../../dice/stream.js";
import { ALWAYS, OUT } from "../../model/states.js";
import type { Gear } from "./attack.js";
import type { Battle } from "./battle.js";
import type { Profile } from "./profile.js";
import type { MemberScores } from "./scores.js";
import type { InitiativeGroup, Team } from "./team.js";

/** Where a fighter starts, and the direction in which its rank faces. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly facingX: number;
  readonly facingY: number;
}

/** Who a fighter is, and where it starts. */
export interface Placement extends Spot {
  readonly name: string;
  readonly stream: string;
  readonly team: Team;
  readonly group: InitiativeGroup;
  readonly scores: MemberScores;
}

/** What threatens the life of a fighter who is down. */
export type Peril = "none" | "bleeding" | "heart attack";

export class Fighter {
  readonly team: Team;
  readonly group: InitiativeGroup;
  readonly scores: MemberScores;
  /** Its index among the fighters of its side. */
  readonly place: number;
  dice: Dice;

  state = 0;
  /** The states that end with the present turn. */
  expiring = 0;
  wounds = 0;
  woundPenalty = 0;
  fatigue = 0;
  phobia = 0;
  /** The sum of what Wounds, Fatigue and a phobia do to every Trait roll. */
  penalty = 0;
  bennies = 0;
  /** How often each limited clause has applied. */
  readonly uses: Int32Array;
  /** The packed result of its latest Trait roll. */
  lastRoll = 0;

  /** In the present turn. */
  actionsTaken = 0;
  multiPenalty = 0;
  runPenalty = 0;
  support = 0;
  /** The total of its Full Defense. */
  guard = 0;
  /** Turns for which it cannot recover from being Shaken. */
  reeling = 0;

  target: Fighter | null = null;
  engagedWith: Fighter | null = null;
  attackerCount = 0;
  /** How many of each side are engaged with it. */
  readonly attackers: Int32Array;
  grappling: Fighter | null = null;
  heldBy: Fighter | null = null;

  held: Gear | null = null;
  offHeld: Gear | null = null;
  dropped: Gear | null = null;
  /** The melee weapon that it is fighting with, if it is fighting with one. */
  using: Gear | null = null;
  readonly loaded: Int32Array;
  readonly spare: Int32Array;
  /** The actions that have gone into reloading each weapon. */
  readonly reloaded: Int32Array;

  x = 0;
  y = 0;
  /** Its move in its latest turn. */
  movedX = 0;
  movedY = 0;

  /** Its turns of being berserk. */
  raging = 0;
  /** The Wounds that it cannot regenerate. */
  lastingWounds = 0;
  /** A bit for each of its member's chances that has happened to it. */
  private marks = 0;

  /** The turn of its first Wound. */
  firstHurt = 0;
  peril: Peril = "none";
  /** Until a heart attack kills. */
  roundsLeft = 0;
  weakened = false;
  /** An Extra whose life is settled after the fight. */
  awaitsSurvivalRoll = false;

  constructor(
    readonly battle: Battle,
    readonly profile: Profile,
    readonly placement: Placement,
    sides: number,
  ) {
    this.team = placement.team;
    this.group = placement.group;
    this.scores = placement.scores;
    this.place = placement.team.fighters.length;
    this.dice = new Stream(placement.stream);
    this.uses = new Int32Array(profile.limited.length);
    this.attackers = new Int32Array(sides);
    this.loaded = new Int32Array(profile.gear.length);
    this.spare = new Int32Array(profile.gear.length);
    this.reloaded = new Int32Array(profile.gear.length);
  }

  get name(): string {
    return this.placement.name;
  }

  get isStanding(): boolean {
    return (this.state & OUT) === 0;
  }

  /** The foes that it is in melee with: those who attack it, and the one that it attacks. */
  get engagedCount(): number {
    const foe = this.engagedWith;
    return this.attackerCount + (foe?.isStanding && foe.engagedWith !== this ? 1 : 0);
  }

  is(states: number): boolean {
    return (this.state & states) !== 0;
  }

  /** Sets states afresh, so that they do not end with the present turn. */
  become(states: number): void {
    this.state |= states;
    this.expiring &= ~states;
  }

  wields(gear: Gear): boolean {
    return gear.natural || gear === this.held || gear === this.offHeld;
  }

  /** Counts something that happens to it, once however often one who regenerates goes through it. */
  mark(index: number): void {
    if (!this.isMarked(index)) this.score(index);
    this.marks |= 1 << (index - this.scores.down);
  }

  isMarked(index: number): boolean {
    return (this.marks & (1 << (index - this.scores.down))) !== 0;
  }

  /** Adds to one of its member's figures for this trial. */
  score(index: number, amount = 1): void {
    this.battle.outcome[index] += amount;
  }

  updatePenalty(): void {
    const { woundLimit, woundsIgnored } = this.profile;
    this.woundPenalty = Math.min(0, woundsIgnored - Math.min(this.wounds, woundLimit, this.battle.woundPenaltyCap));
    this.penalty = this.woundPenalty - this.fatigue + this.phobia;
  }

  reset(): void {
    const { profile } = this;
    this.state = ALWAYS | profile.startingState;
    this.wounds = profile.startingWounds;
    this.fatigue = profile.startingFatigue;
    this.bennies = profile.bennies;
    this.expiring = this.phobia = this.support = this.guard = this.reeling = this.attackerCount = 0;
    this.actionsTaken = this.multiPenalty = this.runPenalty = this.lastingWounds = this.marks = 0;
    this.target = this.engagedWith = this.grappling = this.heldBy = null;
    this.held = profile.mainHand;
    this.offHeld = profile.offHand;
    this.dropped = null;
    this.using = profile.startsUsing;
    this.x = this.placement.x;
    this.y = this.placement.y;
    this.firstHurt = -1;
    this.peril = "none";
    this.awaitsSurvivalRoll = false;
    this.updatePenalty();
    for (let i = 0; i < this.uses.length; i++) this.uses[i] = 0;
    for (let i = 0; i < this.attackers.length; i++) this.attackers[i] = 0;
    for (let i = 0; i < this.loaded.length; i++) {
      this.loaded[i] = profile.gear[i].capacity;
      this.spare[i] = profile.gear[i].spare;
      this.reloaded[i] = 0;
    }
  }
}
