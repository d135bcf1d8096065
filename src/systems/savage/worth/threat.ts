import { takeUp } from "../fight/attack/weapons.js";
import type { Fighter } from "../fight/state/fighter.js";
import { IN_COVER } from "../model/flags.js";
import type { Bands } from "./bands.js";
import type { HeadCount } from "./head-count.js";
import { highest } from "./highest.js";
import { boltHarmOf } from "./powers/spell-odds.js";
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

/**
 * Closing with a shooter spoils this share of its shooting, or half that if it has only fists and will back off. Of several, it spoils
 * less, but more than one's share, since the rest must shoot into a melee. Both figures were fitted to the law that docs/tactics.md states.
 */
const SILENCED = 0.9;
const SHOOT_ON = 0.3;
/** A foe is taken to value a point of Parry from its weapons at this share of their harm. */
const PER_PARRY = 0.15;

const parryOf = ({ plan: { mainHand, offHand, spare } }: Option): number =>
  [mainHand, offHand ?? spare].reduce(
    (sum, gear) => sum + (gear === null || gear.tooHeavy ? 0 : (gear.weapon.parry ?? 0)),
    0,
  );

/** How a fighter meets its foe's turn. */
export class Stance {
  /** What the foe does to it, by twice the band, plus 1 after a run. Each is worked out at first need. */
  readonly harms: number[] = [];

  constructor(
    readonly hands: number,
    readonly flags: number,
  ) {}
}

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
    private readonly count: HeadCount,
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
    this.worstHarm = Math.max(this.meleeHarm, this.harmAt(2, this.usual), boltHarmOf(foe, self, onGround));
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
    const backsOff = !this.isScripted && this.favouriteIn(0)?.attacks[0].attack.gear.unarmed;
    const silenced = (backsOff ? SILENCED / 2 : SILENCED) / Math.max(1, this.count.odds) ** SHOOT_ON;
    return Math.max(own * silenced + this.harmAt(2, stance) * (1 - silenced), this.count.odds > 1 ? 0 : own);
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
        : highest(
            usable,
            (option) =>
              this.workOut(option, band, this.usual, false) * (1 + (band > 0 ? 0 : PER_PARRY * parryOf(option))),
          );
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
    confront(foe, self, this.bands.ends[band], this.count.foesGangUp);
    return option.rate * turnOddsOf(foe, option.attacks, self, ALONE).theirs.harm;
  }
}
