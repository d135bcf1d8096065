import { IN_COVER } from "../model/flags.js";
import { chanceToActAfter, type Duel, HORIZON } from "./duel.js";
import { highest } from "./highest.js";
import type { Option } from "./repertoire.js";
import { byWeapons, servesAt } from "./repertoire.js";
import type { Gait, Scene } from "./scene.js";
import type { Stance } from "./threat.js";
import type { TurnOdds } from "./turn-odds.js";

const GAITS: readonly Gait[] = ["stay", "run", "walk"];

/** What stays the same in the turns that a judge looks ahead to. */
export interface Prospect {
  /** The options that the fighter can keep up. */
  readonly options: readonly Option[];
  /** The cover and posture that the foe keeps. */
  readonly foeFlags: number;
  readonly isFoeBusy: boolean;
}

/** The chance of winning a duel from each distance, with each thing in hand, in cover or out, by the best play from there on. */
export class Outlook {
  private readonly scene: Scene;
  private readonly hands: number;
  /** By the band, the best option for each way of filling the hands. No other is looked at for later turns. */
  private readonly mainstays: (readonly Option[])[] = [];
  private readonly kinds: readonly Option[][];
  /** By what is in hand, and then by twice the step of distance, plus 1 in cover. */
  private readonly worths = new Map<number, Float64Array>();

  constructor(
    private readonly duel: Duel,
    private readonly prospect: Prospect,
  ) {
    const usual = duel.usualSituation({ foeFlags: prospect.foeFlags, company: prospect.isFoeBusy ? "busy" : "alone" });
    this.scene = duel.sceneOf(usual);
    this.hands = usual.hands;
    this.kinds = byWeapons(prospect.options);
  }

  /** Of each kind of option, the best from this distance, or else from the nearest at which one serves. */
  mainstaysAt(inches: number): readonly Option[] {
    const { bands } = this.duel;
    const band = bands.at(inches);
    this.mainstays[band] ??= this.findMainstays(bands.ends[band]);
    return this.mainstays[band];
  }

  /** At the start of the fighter's turn. `cover` is IN_COVER or 0. */
  worthAt(inches: number, hands: number, cover: number): number {
    const { steps } = this.duel;
    let worths = this.worths.get(hands);
    if (worths === undefined) {
      worths = new Float64Array(2 * steps.ends.length).fill(-1);
      this.worths.set(hands, worths);
    }
    const step = steps.at(inches);
    const place = 2 * step + (cover ? 1 : 0);
    if (worths[place] < 0) worths[place] = this.workOut(steps.ends[step], hands, cover);
    return worths[place];
  }

  /** At the start of the foe's turn, after these blows. `more` is harm that the fighter has drawn on itself besides. */
  worthAfter(blows: TurnOdds, inches: number, stance: Stance, more = 0): number {
    const { threat } = this.duel;
    const { goal, stride } = threat;
    if (this.foeStays(inches)) return this.worthOnceStruck(blows, inches, stance, more + this.harmOn(stance, inches));
    if (inches - stride.walk <= goal)
      return this.worthOnceStruck(blows, goal, stance, more + threat.harmAt(goal, stance));
    let worth = 0;
    for (const run of stride.runs) {
      const left = Math.max(goal, inches - stride.walk - run);
      worth += this.worthOnceStruck(blows, left, stance, more + (left > goal ? 0 : threat.harmAt(goal, stance, true)));
    }
    return worth / stride.runs.length;
  }

  foeStays(inches: number): boolean {
    return this.prospect.isFoeBusy || this.duel.threat.stays(inches, this.prospect.foeFlags);
  }

  private worthOnceStruck(blows: TurnOdds, inches: number, { hands, flags }: Stance, harm: number): number {
    return (1 - this.duel.dangerOf(harm, blows)) * this.worthAt(inches, hands, flags & IN_COVER);
  }

  private workOut(inches: number, hands: number, cover: number): number {
    let worth = inches > HORIZON ? this.worthAt(HORIZON, hands, 0) / 2 : 0;
    for (const option of this.mainstaysAt(inches))
      worth = Math.max(worth, this.worthWith(option, inches, hands, cover));
    if (inches !== 1) return worth;
    for (const option of this.mainstaysAt(2)) worth = Math.max(worth, this.worthOfBackingOff(option, hands));
    return worth;
  }

  /** In every turn, to shoot from a step away, with the foe following. */
  private worthOfBackingOff(option: Option, hands: number): number {
    const { duel, scene } = this;
    const [inches] = duel.distancesAfter(option, "back", 1, duel.stride.walk);
    if (inches === undefined || !servesAt(option, inches)) return 0;
    const blows = scene.blowsOf(option, hands, inches, "back");
    const stance = duel.stanceAfter(option, blows, 0, "back");
    const parting = duel.partingHarm(stance);
    return duel.worthForGood(
      blows,
      option.rate * chanceToActAfter(parting),
      this.harmOn(stance, 1) + parting / duel.odds,
    );
  }

  private worthWith(option: Option, inches: number, hands: number, cover: number): number {
    const { duel } = this;
    const { walk } = duel.stride;
    const foeStays = this.foeStays(inches);
    let best = 0;
    for (const gait of GAITS) {
      const isForGood = gait === "stay" && foeStays;
      if (!isForGood && (inches > HORIZON || option.kind === "aim")) continue;
      if (gait === "stay" && !servesAt(option, inches) && (walk > 0 || foeStays)) continue;
      const distances = duel.distancesAfter(option, gait, inches, walk);
      let worth = 0;
      for (const distance of distances) {
        const blows = this.scene.blowsOf(option, hands, distance, gait);
        const stance = duel.stanceAfter(option, blows, cover, gait);
        const progress = duel.progressOf(option.rate * blows.theirs.harm);
        const later = isForGood
          ? (1 - duel.dangerOf(this.harmOn(stance, inches), blows, true)) *
            this.worthForGood(option, inches, hands, cover)
          : this.worthAfter(blows, distance, stance);
        worth += (progress + (1 - progress) * later) / distances.length;
      }
      best = Math.max(best, worth);
    }
    return best;
  }

  private worthForGood(option: Option, inches: number, hands: number, cover: number): number {
    const { duel, scene } = this;
    const blows = scene.blowsOf(option, scene.blowsOf(option, hands, inches, "stay").hands, inches, "stay");
    return duel.worthForGood(blows, option.rate, this.harmOn(duel.stanceAfter(option, blows, cover, "stay"), inches));
  }

  /** From a foe who stays where it is. */
  private harmOn(stance: Stance, inches: number): number {
    const { threat } = this.duel;
    return this.prospect.isFoeBusy ? threat.harmWhileBusy(inches, stance) : threat.harmAt(inches, stance);
  }

  private findMainstays(inches: number): Option[] {
    const placeOf = (option: Option): number => Math.min(inches, option.reach);
    const worthOf = (option: Option): number => this.worthForGood(option, placeOf(option), this.hands, 0);
    const best = this.kinds.flatMap((kind) => {
      const usable = kind.filter((option) => servesAt(option, placeOf(option)));
      if (usable.length <= 1) return usable;
      // Aiming is no use to one who must move, or whose foe will.
      const [aims, attacks] = ["aim", "attack"].map((wanted) => usable.filter((option) => option.kind === wanted));
      return [aims, attacks].flatMap((some) => (some.length <= 1 ? some : (highest(some, worthOf) ?? [])));
    });
    // Of the ways to fight hand to hand, only the best is worth closing in for.
    const melee = best.filter(({ isMelee }) => isMelee);
    const charge =
      inches > 1 && melee.length > 1 ? highest(melee, (option) => this.worthForGood(option, 1, this.hands, 0)) : null;
    return best.filter((option) => charge === null || !option.isMelee || option === charge || servesAt(option, inches));
  }
}
