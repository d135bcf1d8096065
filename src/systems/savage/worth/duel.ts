import { Reload } from "../fight/actions/gun-handling.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Profile } from "../fight/state/profile.js";
import { DISTRACTED, HELD, IN_COVER, SHAKEN, VULNERABLE } from "../model/flags.js";
import { Bands, limitsOf } from "./bands.js";
import type { HeadCount } from "./head-count.js";
import { lifeOf } from "./life.js";
import { Marks } from "./marks.js";
import type { Option } from "./repertoire.js";
import type { Blows, Gait } from "./scene.js";
import { Scene } from "./scene.js";
import { BySituation, Situation } from "./situation.js";
import type { Stride } from "./stand-ins.js";
import { standInsFor, strideOf, usualHandsOf } from "./stand-ins.js";
import type { Stance } from "./threat.js";
import { Threat } from "./threat.js";
import type { TurnOdds } from "./turn-odds.js";

// A judge sees a fight as a duel with no memory. In each turn a fighter has some chance of finishing its share of the
// foes, and then they have some chance of finishing it. An option is worth the chance of winning that duel if it is taken now.

/** The chance, in each turn, that time runs out. It makes the quicker of two safe ways the better. */
const IMPATIENCE = 0.004;
/** However many turns a fighter denies its foe, this share of the danger is left over a whole fight. */
const LEAST_DANGER = 0.3;

/** A judge plans no moves from farther off than this many inches. It only knows that nearer would be better. */
export const HORIZON = 100;

/** One kind of fighter against one kind of foe. */
export class Duel {
  readonly self: Fighter;
  readonly foe: Fighter;
  /** Those within which their attacks are the same. */
  readonly bands: Bands;
  /** Narrower ones, for planning moves. */
  readonly steps: Bands;
  readonly threat: Threat;
  readonly marks: Marks;
  readonly stride: Stride;
  readonly odds: number;
  readonly gangUp: number;
  private readonly life: number;
  private readonly key = new Situation();
  private readonly scenes = new BySituation((situation) => new Scene(this, situation));
  private readonly foeLife: number;

  constructor(
    self: Profile,
    foe: Profile,
    count: HeadCount,
    readonly onGround: boolean,
  ) {
    [this.self, this.foe] = standInsFor(self, foe);
    this.bands = new Bands(onGround ? [...limitsOf(self), ...limitsOf(foe)] : []);
    this.threat = new Threat(this.self, this.foe, this.bands, count, onGround);
    this.marks = new Marks(self, foe);
    this.stride = strideOf(this.self);
    this.steps = new Bands(onGround ? this.stepLimits() : []);
    this.odds = count.odds;
    this.gangUp = count.gangUp;
    this.life = lifeOf(self);
    this.foeLife = lifeOf(foe);
  }

  /** Both fresh, and with nothing out of the ordinary. */
  usualSituation(changes: Partial<Situation> = {}): Situation {
    const { self, marks } = this;
    const situation = new Situation();
    situation.hands = usualHandsOf(self.profile);
    situation.gangUp = this.gangUp;
    situation.canMove = this.onGround;
    situation.marks = marks.allSpent;
    return Object.assign(situation, changes);
  }

  /** Situations that differ only in what a scene is asked about share one. */
  sceneOf(situation: Situation): Scene {
    const { key } = this;
    key.flags = situation.flags & ~(IN_COVER & ~this.marks.flags);
    key.company = situation.company === "alone" ? "alone" : "in melee";
    key.edge = situation.edge;
    key.gangUp = situation.gangUp;
    key.foeFlags = situation.foeFlags;
    key.foeWounds = situation.foeWounds;
    key.others = situation.others;
    key.catches = situation.catches;
    key.marks = situation.marks;
    key.counters = situation.counters;
    return this.scenes.get(key);
  }

  /** How near a fighter comes for an option. Reach is no help against a foe who would shoot it there. */
  goalOf({ isMelee, bestAt }: Option): number {
    return isMelee && bestAt > this.threat.goal && this.threat.harmAt(bestAt, this.threat.usual) > 0 ? 1 : bestAt;
  }

  /** Where a move leaves a fighter, as equally likely distances. Empty if that move is no use with this option. */
  distancesAfter(option: Option, gait: Gait, inches: number, walk: number): number[] {
    const { kind, plan, attacks } = option;
    if (gait === "stay") return [inches];
    if (walk === 0 || kind === "aim") return [];
    if (gait === "back") return inches === 1 && plan.needsRoom && !attacks[0].attack.area ? [inches + walk] : [];
    if (plan.actions[0] instanceof Reload) return [];
    const goal = this.goalOf(option);
    if (gait === "walk") return inches > goal ? [Math.max(goal, inches - walk)] : [];
    return inches - walk > goal ? this.stride.runs.map((more) => Math.max(goal, inches - walk - more)) : [];
  }

  /** The harm of the free attacks on one who backs out of melee. Each foe that is not Shaken has one, however few the foes are. */
  partingHarm(stance: Stance, others = 0, foeFlags = 0): number {
    const { self, threat, odds } = this;
    if (!self.battle.rules.withdrawalAttacks) return 0;
    const slipped = self.profile.disengages.reduce((most, { by }) => Math.max(most, by), 0);
    const attackers = Math.max(1 + others, odds) - slipped - (foeFlags & SHAKEN ? 1 : 0);
    return Math.max(0, attackers) * threat.blowOn(stance);
  }

  /** How a fighter meets its foe's turn, after a turn of its own that began with these flags. */
  stanceAfter({ plan }: Option, { hands, exposes }: Blows, flags: number, gait: Gait): Stance {
    const cover = gait === "stay" || this.self.battle.rules.coverFollows ? flags & IN_COVER : 0;
    const held = flags & HELD ? flags & (HELD | VULNERABLE | DISTRACTED) : 0;
    return this.threat.stanceOf(hands, cover | plan.posture | exposes | held);
  }

  /** The chance that this harm finishes the fighter's share of its foes. */
  progressOf(harm: number): number {
    return 1 - Math.exp(-harm / (this.foeLife * this.odds));
  }

  /** The harm that makes this progress. */
  harmFor(progress: number): number {
    return -Math.log(1 - Math.min(progress, 0.999)) * this.foeLife * this.odds;
  }

  /** The chance that the fighter is finished, when each of its foes would do this harm but for its blows. */
  dangerOf(harm: number, { theirs, own }: TurnOdds, isForGood = false): number {
    const { odds, threat } = this;
    const usual = harm * odds;
    const taken = usual + own.harm + (own.turns * odds - theirs.turns) * threat.worstHarm;
    return 1 - (1 - IMPATIENCE) * Math.exp(-(isForGood ? Math.max(taken, LEAST_DANGER * usual) : taken) / this.life);
  }

  /** The chance of winning by doing the same in every turn, to a foe who answers with this harm. */
  worthForGood(blows: TurnOdds, rate: number, harm: number): number {
    const progress = this.progressOf(rate * blows.theirs.harm);
    return progress / (1 - (1 - progress) * (1 - this.dangerOf(harm, blows, true)));
  }

  /** Each is less than a walk from the next, so that every move gets somewhere. */
  private stepLimits(): number[] {
    const { stride, threat, bands, self } = this;
    const grain = Math.max(1, Math.min(stride.walk || HORIZON, threat.stride.walk || HORIZON) >> 1);
    const even = Array.from({ length: Math.ceil(HORIZON / grain) }, (_, step) =>
      Math.min(HORIZON, 1 + (step + 1) * grain),
    );
    const walks = [threat.goal + threat.stride.walk, ...self.profile.gear.map(({ reach }) => 1 + reach + stride.walk)];
    return [2, ...bands.ends, ...even, ...walks, HORIZON, 2 * HORIZON];
  }
}

/** Roughly, the chance that a fighter who takes this much harm on average is not even Shaken, and so can still act. */
export const chanceToActAfter = (harm: number): number => Math.exp(-0.8 * harm);
