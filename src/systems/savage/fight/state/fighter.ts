import { type Dice, Stream } from "../../../../dice/stream.js";
import type { Party } from "../../effects/party.js";
import type { AuraBearer } from "../../model/effect.js";
import { OUT } from "../../model/flags.js";
import type { Gear } from "../../model/gear.js";
import { POWER_POINTS } from "../../model/power.js";
import { isShield } from "../../model/shield.js";
import type { Quantity } from "../../model/when.js";
import { woundPenaltyOf } from "../../rules/wounds.js";
import { ALL_VARY } from "./attack-numbers.js";
import type { Battle } from "./battle.js";
import { Counters } from "./counters.js";
import type { Judge } from "./judge.js";
import { NamedStates } from "./named-states.js";
import { OpenRoll } from "./open-roll.js";
import type { Routine } from "./plan.js";
import type { Profile, Start } from "./profile.js";
import { amountOf, bearerNear } from "./questions.js";
import type { MemberScores } from "./scores.js";
import { FighterTally } from "./tally.js";
import type { InitiativeGroup, Team } from "./team.js";
import type { ProfileVariants } from "./variants.js";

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
  /** Null if no named state changes its profile. */
  readonly variants: ProfileVariants | null;
  /** For one who has to be summoned: a tally that counts into no result. */
  readonly uncounted?: FighterTally;
}

/** What threatens the life of a fighter who is down. */
export type Peril = "none" | "bleeding" | "heart attack";

/** Why a fighter is out of the fight. */
export type Absence = "harm" | "fatigue" | "knockout" | "flight";

/** What the rules read of one fighter. What is only counted is in its `tally`. */
export class Fighter implements Party {
  readonly team: Team;
  readonly group: InitiativeGroup;
  readonly tally: FighterTally;
  /** Its index among the fighters of its side. */
  readonly place: number;
  dice: Dice;
  /** Its figures in the named states that it is in now. */
  profile: Profile;
  readonly states = new NamedStates();
  readonly counters = new Counters();
  /** How many other members of the fight are tougher. */
  tougherMembers = 0;
  /** Makes the choices that its tactics leave open. Null for one who takes the plain defaults. */
  judge: Judge | null = null;
  /** The same judge, if its targets are among those choices. */
  targetJudge: Judge | null = null;
  start: Start;
  /** The one simple attack that is its whole turn, if there is one. */
  routine: Routine | null;
  /** Whether it would rather close in than shoot. */
  charges: boolean;

  private bits = 0;
  /** The states that end with the present turn. */
  expiring = 0;
  wounds = 0;
  woundPenalty = 0;
  fatigue = 0;
  phobia = 0;
  /** The sum of what Wounds, Fatigue and a phobia do to every Trait roll. */
  penalty = 0;
  bennies = 0;
  powerPoints = 0;
  /** To its casting for the rest of the fight, after a Backlash. */
  castingPenalty = 0;
  /** Tokens of Conviction. */
  conviction = 0;
  /** Whether Dumb Luck has rerolled a critical failure of the casting in hand. */
  hasRerolledFumble = false;
  /** From Creative Combat: the foe against whom its next roll gains a die, a turn that it has gained, and one that it has lost. */
  insightInto: Fighter | null = null;
  hasExtraTurn = false;
  isSetBack = false;
  /** Whom its judge has picked for the power that it is about to cast. */
  picked: Fighter | null = null;
  /** Those whom it can summon. They are out of the fight until it does. */
  readonly summons: Fighter[] = [];
  readonly isSummoned: boolean;
  /** How often each limited clause has applied. */
  readonly uses: number[];
  /** The two sets of attack numbers that it used last. Its next attack is likely to need one of them. */
  numbers = ALL_VARY;
  formerNumbers = ALL_VARY;
  /** The packed result of its latest Trait roll. */
  lastRoll = 0;
  /** The roll that its reactions are being told of. */
  readonly roll = new OpenRoll();

  /** In the present turn. */
  actionsTaken = 0;
  hasActedLimited = false;
  multiPenalty = 0;
  runPenalty = 0;
  support = 0;
  /** The part of `support` that is really a penalty to a casting of several missiles. */
  volleyPenalty = 0;
  /** The total of its Full Defense. */
  guard = 0;
  /** Turns for which it cannot recover from being Shaken. */
  reeling = 0;

  target: Fighter | null = null;
  /** The foe that was nearest when `Battle.moves` stood at `nearestAsOf`. */
  nearest: Fighter | null = null;
  nearestAsOf = 0;
  engagedWith: Fighter | null = null;
  attackerCount = 0;
  /** How many of each side are engaged with it. */
  readonly attackers: Int32Array;
  grappling: Fighter | null = null;
  heldBy: Fighter | null = null;
  /** It is inside whoever holds it. */
  isSwallowed = false;
  provoker: Fighter | null = null;

  held: Gear | null = null;
  offHeld: Gear | null = null;
  /** One number for its profile and both its hands. */
  loadout = 0;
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

  /** The Wounds that it cannot regenerate. */
  lastingWounds = 0;
  /** Those that are too old for the healing power. */
  oldWounds = 0;
  /** Whether it has gone down, and nobody has yet had the event `fell` for that. */
  isNewlyDown = false;
  isDead = false;
  /** It means nothing while the fighter stands. */
  absence: Absence = "harm";
  /** Sets of injuries: all that it has, those that will never heal, and those that its profile shows. */
  injuries = 0;
  permanentInjuries = 0;
  injuriesInForce = 0;
  /** Under Gritty Damage: by the number of each of its Wounds, from 0, the injury that heals with it. */
  readonly woundInjuries: number[] = [];
  peril: Peril = "none";
  /** Until a heart attack kills. */
  roundsLeft = 0;
  weakened = false;
  /** An Extra whose life is settled after the fight. */
  awaitsSurvivalRoll = false;

  constructor(
    readonly battle: Battle,
    readonly baseProfile: Profile,
    readonly placement: Placement,
    sides: number,
  ) {
    const profile = baseProfile;
    this.profile = profile;
    this.start = profile.start;
    this.routine = profile.routine;
    this.charges = profile.charges;
    this.team = placement.team;
    this.group = placement.group;
    this.isSummoned = placement.uncounted !== undefined;
    this.tally =
      placement.uncounted ?? new FighterTally(battle, placement.scores, placement.team, this.profile.memberSetup.name);
    this.place = placement.team.fighters.length;
    this.dice = new Stream(placement.stream);
    this.uses = profile.limited.map(() => 0);
    this.attackers = new Int32Array(sides);
    this.loaded = new Int32Array(profile.gear.length);
    this.spare = new Int32Array(profile.gear.length);
    this.reloaded = new Int32Array(profile.gear.length);
  }

  get name(): string {
    return this.placement.name;
  }

  get isStanding(): boolean {
    return (this.bits & OUT) === 0;
  }

  /** The foes that it is in melee with: those who attack it, and the one that it attacks. */
  get engagedCount(): number {
    const foe = this.engagedWith;
    return this.attackerCount + (foe?.isStanding && foe.engagedWith !== this ? 1 : 0);
  }

  get flags(): number {
    return this.bits;
  }

  get tags(): readonly string[] {
    return this.offHeld !== null && isShield(this.offHeld.weapon) ? this.profile.shieldedTags : this.profile.tags;
  }

  /** Whether it has any of these flags. */
  is(flags: number): boolean {
    return (this.bits & flags) !== 0;
  }

  set(flags: number): void {
    this.bits |= flags;
  }

  clear(flags: number): void {
    this.bits &= ~flags;
  }

  replace(cleared: number, set: number): void {
    this.bits = (this.bits & ~cleared) | set;
  }

  /** For the flags of `THIS_ROUND`. */
  setForRound(flags: number): void {
    this.bits |= flags;
    this.battle.hasRoundFlags = true;
  }

  /** Sets flags afresh, so that they do not end with the present turn. */
  become(flags: number): void {
    this.bits |= flags;
    this.expiring &= ~flags;
  }

  wields({ natural, index }: Gear): boolean {
    return natural || index === this.held?.index || index === this.offHeld?.index;
  }

  amountOf(quantity: Quantity | "wildCard", other: Fighter | null): number {
    return amountOf(quantity, this, other);
  }

  hasState(name: string): boolean {
    return this.states.indexOf(name) >= 0;
  }

  counter(name: string): number {
    return name === POWER_POINTS ? this.powerPoints : this.counters.get(name);
  }

  isNear(bearers: readonly AuraBearer[], inches: number): boolean {
    return bearerNear(this, bearers, inches) !== null;
  }

  updatePenalty(): void {
    const { woundLimit, woundsIgnored } = this.profile;
    this.woundPenalty = woundPenaltyOf(this.wounds, woundLimit, this.battle.woundPenaltyCap, woundsIgnored);
    this.penalty = this.woundPenalty - this.fatigue + this.phobia;
  }

  reset(): void {
    const { baseProfile: profile, start } = this;
    this.profile = profile;
    this.states.size = 0;
    this.counters.reset();
    this.bits = start.flags;
    this.wounds = profile.startingWounds;
    this.oldWounds = this.wounds === 0 || this.battle.rules.startingWoundsFresh ? 0 : this.wounds;
    this.fatigue = profile.startingFatigue;
    this.bennies = profile.bennies;
    this.powerPoints = profile.powerPoints;
    this.expiring = this.phobia = this.support = this.guard = this.reeling = this.attackerCount = 0;
    this.actionsTaken = this.multiPenalty = this.runPenalty = this.lastingWounds = this.castingPenalty = 0;
    this.target = this.nearest = this.engagedWith = this.grappling = this.heldBy = this.provoker = null;
    this.held = start.mainHand;
    this.offHeld = start.offHand;
    this.loadout = profile.loadoutWith(this.held, this.offHeld);
    this.dropped = null;
    this.using = start.using;
    this.x = this.placement.x;
    this.y = this.placement.y;
    this.injuries = this.permanentInjuries = this.injuriesInForce = 0;
    if (this.battle.hasSettingRules) this.resetSettingRules();
    this.tally.reset();
    this.peril = "none";
    this.awaitsSurvivalRoll = this.isSwallowed = this.isNewlyDown = this.isDead = false;
    this.updatePenalty();
    for (let i = 0; i < this.uses.length; i++) this.uses[i] = 0;
    for (let i = 0; i < this.attackers.length; i++) this.attackers[i] = 0;
    for (let i = 0; i < this.loaded.length; i++) {
      this.loaded[i] = profile.gear[i].capacity;
      this.spare[i] = profile.gear[i].spare;
      this.reloaded[i] = 0;
    }
  }

  private resetSettingRules(): void {
    this.conviction = this.baseProfile.memberSetup.conviction;
    this.insightInto = null;
    this.hasExtraTurn = this.isSetBack = this.hasRerolledFumble = false;
    this.woundInjuries.fill(0);
  }
}
