import { postureBits } from "../compile/plan.js";
import { routineOf } from "../compile/routine.js";
import { escapeCheckOf, escapePenaltyOf } from "../fight/actions/grappling.js";
import { within } from "../fight/movement/geometry.js";
import { POSTURE } from "../fight/movement/movement.js";
import type { Choice, Phase } from "../fight/state/judge.js";
import type { Plan } from "../fight/state/plan.js";
import { AIMED, DISTRACTED, HELD, IN_COVER, VULNERABLE } from "../model/flags.js";
import type { Gear } from "../model/gear.js";
import { faceNeeded, rollAtLeast } from "./chances.js";
import type { Duel } from "./duel.js";
import { highest } from "./highest.js";
import { Outlook } from "./outlook.js";
import type { Option } from "./repertoire.js";
import { isOpen, isSustained, type Repertoire, reloadTurnsOf, servesAt } from "./repertoire.js";
import type { Blows, Gait } from "./scene.js";
import { blowsWith, type Scene } from "./scene.js";
import { shortlistOf } from "./shortlist.js";
import { CATCH_BITS, gearIn, handsOf, MOST_FOES_CAUGHT, type Situation } from "./situation.js";
import { pose } from "./stand-ins.js";
import type { Stance } from "./threat.js";
import { NO_ATTACK } from "./turn-odds.js";
/** One option with one way of moving, and what that is worth. */
export interface Candidate {
  readonly option: Option;
  readonly gait: Gait;
  readonly worth: number;
  /** Its blows, on average over the running die. */
  readonly harm: number;
  readonly wounding: number;
  /** The harm that the fighter or its friends then take. */
  readonly risk: number;
}

export interface Decision extends Choice {
  /** What a turn of doing something else would cost, in thousandths of the chance of winning. */
  readonly turnWorth: number;
  readonly chosen: Candidate;
  /** The best of the candidates that are really different, if there is one. */
  readonly rival: Candidate | null;
}

const GAITS: Readonly<Record<Phase, readonly Gait[]>> = {
  "move and act": ["stay", "run", "walk", "back"],
  move: ["stay", "run", "walk"],
  act: ["stay"],
};

/** A weapon that attacks in fewer of its turns than this may be worth firing once and putting away. */
const SLOW = 0.85;
/** The turns that one who breaks free stays free: from a foe who can grab it again, and from anything else. */
const FREE_TURNS = { ofAFoe: 1.5, otherwise: 4 };
/** Throwing away a melee weapon cannot be undone, so that throw counts for only this share of its harm. */
const RELUCTANCE = 0.6;
/** A roll to escape passes this much less often when a foe opposes it. */
const OPPOSED = 0.6;

function planFor({ option: { plan }, gait }: Candidate, goal: number): Plan {
  if (gait === "stay") return plan;
  if (gait === "back") return { ...plan, heading: "away", posture: 0 };
  return { ...plan, heading: "into-reach", stopsAt: within(goal), runs: gait === "run", posture: 0 };
}

const catchesNobody = ({ catcher }: Option, { catches }: Situation): boolean =>
  catcher >= 0 && ((catches >> (CATCH_BITS * catcher)) & MOST_FOES_CAUGHT) === 0;

const isUnarmed = ({ option }: Candidate): boolean => option.attacks.every(({ attack }) => attack.gear.unarmed);

/** Works out what one kind of fighter does, in any situation, against one kind of foe. */
export class Chooser {
  private readonly options: readonly Option[];
  /** By the needs that are met and what is known of the foe, and again by the options that those needs leave. */
  private readonly outlooks = new Map<number | string, Outlook>();

  constructor(
    private readonly duel: Duel,
    readonly repertoire: Repertoire,
  ) {
    this.options = shortlistOf(duel, repertoire);
  }

  outlookFor(met: number, foeFlags: number, isFoeBusy: boolean): Outlook {
    const { outlooks } = this;
    const ofFoe = (foeFlags & POSTURE) | (foeFlags & IN_COVER ? 2 : 0) | (isFoeBusy ? 1 : 0);
    let outlook = outlooks.get(16 * met + ofFoe);
    if (outlook !== undefined) return outlook;
    const options = this.options.filter((option) => isSustained(option, met));
    const key = `${ofFoe} ${options.map(({ id }) => id)}`;
    outlook = outlooks.get(key) ?? new Outlook(this.duel, { options, foeFlags, isFoeBusy });
    outlooks.set(key, outlook).set(16 * met + ofFoe, outlook);
    return outlook;
  }

  /** Null if nothing that it can do is worth anything. */
  decide(situation: Situation): Decision | null {
    const candidates = this.candidatesIn(situation);
    const chosen = highest(candidates, ({ worth }) => worth);
    if (chosen === null || chosen.worth <= 0) return null;
    const leavesCover = ({ gait }: Candidate): boolean => (situation.flags & IN_COVER) !== 0 && gait !== "stay";
    const isRival = (one: Candidate): boolean =>
      (one.option !== chosen.option || leavesCover(one) !== leavesCover(chosen)) &&
      (!isUnarmed(one) || isUnarmed(chosen)) &&
      Math.abs(one.worth - chosen.worth) > 1e-9;
    const { profile } = this.duel.self;
    const [mainHand, offHand] = gearIn(situation.hands, profile);
    const isRoutine = chosen.gait === "stay" && !this.duel.onGround;
    return {
      plan: planFor(chosen, this.duel.goalOf(chosen.option)),
      routine: isRoutine ? routineOf(profile, chosen.option.plan, { mainHand, offHand }) : null,
      turnWorth: Math.round(1_000 * (chosen.worth - this.idleWorth(situation))),
      chosen,
      rival: highest(candidates.filter(isRival), ({ worth }) => worth),
    };
  }

  /** Whether one who is held gains more by the turns that it may then be free than it loses by this one. */
  breaksFree(situation: Situation, isHeldByAFoe: boolean): boolean {
    const { self } = this.duel;
    const free = situation.with({
      flags: situation.flags & ~(HELD | VULNERABLE | DISTRACTED),
      canMove: this.duel.onGround,
    });
    const idle = this.idleWorth(situation);
    const [asItIs, onceFree] = [situation, free].map((one) => this.decide(one)?.chosen);
    if (asItIs === undefined || onceFree === undefined || asItIs.harm === 0) return true;
    pose(self, situation.hands, situation.flags);
    const check = escapeCheckOf(self);
    const escapes = rollAtLeast(
      check.table,
      faceNeeded(self, check, escapePenaltyOf(self, check) + Math.min(0, situation.edge)),
    );
    const turns = isHeldByAFoe ? OPPOSED * FREE_TURNS.ofAFoe : FREE_TURNS.otherwise;
    return escapes * turns * (onceFree.worth - asItIs.worth) > asItIs.worth - idle;
  }

  /** What it can hope for if the foe goes first, and it has done nothing. */
  idleWorth(situation: Situation): number {
    const { inches, hands, flags, met } = situation;
    const kept = IN_COVER | POSTURE | (flags & HELD ? HELD | VULNERABLE | DISTRACTED : 0);
    return this.outlookIn(situation, met).worthAfter(NO_ATTACK, inches, this.duel.threat.stanceOf(hands, flags & kept));
  }

  private outlookIn({ inches, foeFlags, company }: Situation, met: number): Outlook {
    const { threat, foe } = this.duel;
    const isFoeBusy = company === "busy";
    const posture = inches > 1 ? postureBits(foe.profile.memberSetup.posture) : 0;
    return this.outlookFor(
      met,
      isFoeBusy || threat.stays(inches, foeFlags) ? foeFlags & (IN_COVER | posture) : 0,
      isFoeBusy,
    );
  }

  private candidatesIn(situation: Situation): Candidate[] {
    const { phase, met, flags, inches, foeFlags } = situation;
    const walk = situation.canMove ? this.duel.stride.walk : 0;
    const { threat } = this.duel;
    const scene = this.duel.sceneOf(situation);
    const isFoeBusy = situation.company === "busy";
    const foeStays = isFoeBusy || threat.stays(inches, foeFlags);
    const candidates: Candidate[] = [];
    for (const option of this.options) {
      if (!isOpen(option, met)) continue;
      if (option.kind === "aim" ? phase !== "move and act" : option.kind === "reload" && phase === "move") continue;
      if (option.kind === "aim" && (flags & AIMED || !foeStays || isFoeBusy)) continue;
      for (const gait of GAITS[phase]) {
        const mustStand = phase !== "move and act" || walk === 0;
        const serves = option.kind === "reload" ? !(option.plan.needsRoom && inches <= 1) : servesAt(option, inches);
        if (gait === "stay" && !serves && !(mustStand && option.kind === "attack")) continue;
        if (gait === "stay" && phase !== "move" && servesAt(option, inches) && catchesNobody(option, situation))
          continue;
        const distances = this.duel.distancesAfter(option, gait, inches, walk);
        // One who cannot act moves only to get nearer to a foe who is shooting at it, and never right up to that foe.
        const isRash =
          phase === "move" && gait !== "stay" && (isFoeBusy || !foeStays || distances.some((left) => left <= 1));
        if (distances.length > 0 && !isRash) candidates.push(this.weigh(option, gait, distances, situation, scene));
      }
    }
    return candidates;
  }

  private weigh(
    option: Option,
    gait: Gait,
    distances: readonly number[],
    situation: Situation,
    scene: Scene,
  ): Candidate {
    const { duel } = this;
    const candidate = { option, gait, worth: 0, harm: 0, wounding: 0, risk: 0 };
    const share = 1 / distances.length;
    const { phase, hands, flags } = situation;
    for (const inches of distances) {
      const blows = phase === "move" ? blowsWith(NO_ATTACK, hands) : scene.blowsOf(option, hands, inches, gait);
      const stance = duel.stanceAfter(option, blows, flags, gait);
      const acts = phase !== "move" && (option.kind === "reload" || servesAt(option, inches));
      const harm = duel.threat.harmAt(inches, stance);
      candidate.worth +=
        share *
        this.worthOf(option, blows, acts, inches, stance, situation, this.extraHarm(option, gait, stance, harm));
      candidate.harm += share * blows.theirs.harm;
      candidate.wounding += share * blows.wounding;
      candidate.risk += share * (harm + blows.own.harm);
    }
    return candidate;
  }

  /** What a fighter takes beyond its foe's next turn: free attacks as it backs off, or the further turns of a long reload. */
  private extraHarm({ kind, attacks }: Option, gait: Gait, stance: Stance, harmATurn: number): number {
    const { duel } = this;
    const turns = kind === "reload" ? reloadTurnsOf(attacks[0].attack.gear, duel.self.battle.rules) : 1;
    return (turns - 1) * harmATurn + (gait === "back" ? duel.partingHarm(stance) : 0);
  }

  private worthOf(
    option: Option,
    blows: Blows,
    acts: boolean,
    inches: number,
    stance: Stance,
    situation: Situation,
    more: number,
  ): number {
    const { met } = situation;
    const worthWith = (rate: number, later: number, hands = stance.hands): number => {
      const progress = this.duel.progressOf(rate * blows.theirs.harm);
      const outlook = this.outlookIn(situation, later);
      return (
        progress +
        (1 - progress) * outlook.worthAfter(blows, inches, this.duel.threat.stanceOf(hands, stance.flags), more)
      );
    };
    if (!acts) return worthWith(1, met);
    if (option.kind === "reload") return worthWith(1, met | option.load);
    if (option.kind === "aim") return worthWith(option.rate, met);
    const isLast = (met & option.lasts) !== option.lasts;
    const left = this.handsWithout(option, stance.hands);
    const disarms = left !== stance.hands && option.attacks[0].attack.gear.melee;
    const lastUse = (): number => worthWith(disarms ? RELUCTANCE : 1, met & ~option.load, left);
    if (isLast) return lastUse();
    return option.rate < SLOW ? Math.max(worthWith(option.rate, met), lastUse()) : worthWith(option.rate, met);
  }

  /** What is left in a fighter's hands when it has thrown the last of a weapon. */
  private handsWithout({ attacks }: Option, hands: number): number {
    const isGone = (gear: Gear | null): boolean =>
      attacks.some(({ attack }) => attack.gear === gear && gear.thrown && !attack.melee);
    const [main, off] = gearIn(hands, this.duel.self.profile).map((gear) => (isGone(gear) ? null : gear));
    return handsOf(main, off);
  }
}
