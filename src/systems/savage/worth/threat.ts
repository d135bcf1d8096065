import { takeUp } from "../fight/attack/weapons.js";
import type { Fighter } from "../fight/state/fighter.js";
import { IN_COVER } from "../model/flags.js";
import type { Bands } from "./bands.js";
import { highest } from "./highest.js";
import type { Option } from "./repertoire.js";
import { isScripted, isSustained, repertoireOf, scriptOf, servesAt } from "./repertoire.js";
import { handsOf } from "./situation.js";
import type { Stride } from "./stand-ins.js";
import { confront, pose, strideOf, usualHandsOf } from "./stand-ins.js";
import { ALONE, turnOddsOf } from "./turn-odds.js";

/** A foe goes on shooting while that does at least this share of what its melee attack would: in the open, and in cover. */
const KEEPS_SHOOTING = 1 / 3;
const KEEPS_COVER = 1 / 10;
/** While its foe is busy with someone else, this share of the usual danger falls on a fighter's side wherever it stands. */
const ELSEWHERE = 0.7;

/** Closing with a shooter spoils this share of one foe's shooting. It may back off, and its friends shoot on. */
const SILENCED = 0.7;

/** How a fighter meets its foe's turn. */
export class Stance {
  /** What the foe does to it, by twice the band, plus 1 after a run. Each is worked out at first need. */
  readonly harms: number[] = [];

  constructor(
    readonly hands: number,
    readonly flags: number,
  ) {}
}

/** The allies who join each attacker, when there are so many attackers to a target. */
export const gangUpAt = (odds: number): number => Math.max(0, Math.round(odds) - 1);

/** What one kind of foe does to one kind of fighter. It either shoots from where it stands, or charges. */
export class Threat {
  readonly stride: Stride;
  /** How near it comes when it charges. */
  readonly goal: number;
  /** Its harm in melee, and at the distance that suits it best. */
  readonly meleeHarm: number;
  readonly worstHarm: number;
  /** What it holds in melee. */
  readonly hands: number;
  private readonly isScripted: boolean;
  private readonly options: readonly Option[];
  /** The fighter upright, in the open, and armed for melee. */
  readonly usual: Stance;
  private readonly favourites: (Option | null | undefined)[] = [];
  private readonly stances: Stance[] = [];

  constructor(
    private readonly self: Fighter,
    private readonly foe: Fighter,
    private readonly bands: Bands,
    private readonly odds: number,
    onGround: boolean,
  ) {
    const { profile } = foe;
    const gambles = profile.sheet.character.tactics.style === "ruthless" ? "all" : "none";
    this.isScripted = isScripted(profile);
    const { options, atFirst } = this.isScripted ? scriptOf(profile) : repertoireOf(profile, onGround, gambles);
    this.options = options.filter((option) => option.kind === "attack" && isSustained(option, atFirst));
    this.stride = strideOf(foe);
    this.usual = this.stanceOf(usualHandsOf(self.profile), 0);
    const melee = this.favouriteIn(0);
    this.hands = melee ? handsOf(melee.plan.mainHand, melee.plan.offHand ?? melee.plan.spare) : 0;
    this.goal = melee?.isMelee ? melee.reach : 1;
    this.meleeHarm = this.blowOn(this.usual);
    this.worstHarm = Math.max(this.meleeHarm, this.harmAt(2, this.usual));
  }

  stanceOf(hands: number, flags: number): Stance {
    for (const stance of this.stances) if (stance.hands === hands && stance.flags === flags) return stance;
    return this.stances[this.stances.push(new Stance(hands, flags)) - 1];
  }

  /** Whether it keeps to where it is. */
  stays(inches: number, flags: number): boolean {
    if (inches <= this.goal || this.stride.walk === 0) return true;
    const harm = this.harmAt(inches, this.usual);
    if (this.isScripted) return harm > 0 && !this.foe.profile.charges;
    return harm > this.meleeHarm * (flags & IN_COVER ? KEEPS_COVER : KEEPS_SHOOTING);
  }

  /** The harm that each such foe does, on average, in a turn. */
  harmAt(inches: number, stance: Stance, hasRun = false): number {
    const band = this.bands.at(inches);
    const own = this.harmIn(band, stance, hasRun);
    if (band > 0 || this.bands.ends.length === 1 || this.goal > 1 || !this.stays(2, 0)) return own;
    const silenced = SILENCED / Math.max(1, this.odds);
    return Math.max(own * silenced + this.harmAt(2, stance) * (1 - silenced), this.odds > 1 ? 0 : own);
  }

  /** The harm of one turn's melee attacks. */
  blowOn(stance: Stance): number {
    return this.harmIn(0, stance, false);
  }

  /** The same, for a foe who is in melee with someone else. */
  harmWhileBusy(inches: number, stance: Stance): number {
    const elsewhere = ELSEWHERE * this.worstHarm;
    return inches <= this.goal ? (elsewhere + this.harmAt(inches, stance)) / 2 : elsewhere;
  }

  private harmIn(band: number, stance: Stance, hasRun: boolean): number {
    const place = 2 * band + (hasRun ? 1 : 0);
    stance.harms[place] ??= this.workOut(this.favouriteIn(band), band, stance, hasRun);
    return stance.harms[place];
  }

  private favouriteIn(band: number): Option | null {
    if (this.favourites[band] === undefined) {
      const usable = this.options.filter((option) => servesAt(option, this.bands.ends[band]));
      const isObvious = this.isScripted || usable.length <= 1;
      this.favourites[band] = isObvious
        ? (usable[0] ?? null)
        : highest(usable, (option) => this.workOut(option, band, this.usual, false));
    }
    return this.favourites[band];
  }

  private workOut(option: Option | null, band: number, { hands, flags }: Stance, hasRun: boolean): number {
    if (option === null) return 0;
    const { self, foe } = this;
    pose(self, hands, flags);
    pose(foe, usualHandsOf(foe.profile), 0);
    takeUp(foe, option.plan);
    foe.multiPenalty = option.plan.multiPenalty;
    foe.runPenalty = hasRun ? foe.profile.runPenalty : 0;
    confront(foe, self, this.bands.ends[band], gangUpAt(this.odds));
    return option.rate * turnOddsOf(foe, option.attacks, self, ALONE).theirs.harm;
  }
}
