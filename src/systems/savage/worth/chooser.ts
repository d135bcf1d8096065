import { postureBits } from "../compile/plan.js";
import { routineOf } from "../compile/routine.js";
import { escapeCheckOf, escapePenaltyOf } from "../fight/actions/grappling.js";
import { within } from "../fight/movement/geometry.js";
import { POSTURE } from "../fight/movement/movement.js";
import type { Choice, Phase } from "../fight/state/judge.js";
import { type Plan, planOf } from "../fight/state/plan.js";
import { AIMED, DISTRACTED, HELD, IN_COVER, VULNERABLE } from "../model/flags.js";
import type { Gear } from "../model/gear.js";
import { faceNeeded, rollAtLeast } from "./chances.js";
import type { Duel } from "./duel.js";
import { chanceToActAfter } from "./duel.js";
import { highest } from "./highest.js";
import { Outlook } from "./outlook.js";
import type { Option } from "./repertoire.js";
import { isOpen, isSustained, type Repertoire, reloadTurnsOf, servesAt } from "./repertoire.js";
import type { Blows, Gait } from "./scene.js";
import { blowsWith, holdsFire, type Scene } from "./scene.js";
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
  /** What its blows do, on average over the running die. */
  readonly harm: number;
  /** The harm that the fighter or its friends then take. */
  readonly risk: number;
}

export interface Decision extends Choice {
  /** What a turn of doing something else would cost, in thousandths of the chance of winning. */
  readonly turnWorth: number;
  /** The harm that something else would have to do, in hundredths of a Wound, to be worth as much. */
  readonly turnHarm: number;
  /** It stays where it is, since closing in for the chosen option would be hopeless. */
  readonly holdsBack: boolean;
  /** Those of its situation. */
  readonly catches: number;
  readonly chosen: Candidate;
  /** The best of the candidates that are really different, if there is one. */
  readonly rival: Candidate | null;
}

/** A turn as it may fall out. */
interface Turn {
  readonly blows: Blows;
  /** Where it leaves the fighter, and how. */
  readonly inches: number;
  readonly stance: Stance;
  /** The chance that the blows are struck at all. */
  readonly share: number;
  /** What each foe does to it besides its next turn: a free attack, or the further turns of a long reload. */
  readonly more: number;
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
/** A fight is hopeless for one whose foe does this many times its harm. */
const HOPELESS = 30;
/** A roll to escape passes this much less often when a foe opposes it. */
const OPPOSED = 0.6;

function planFor({ option: { plan }, gait }: Candidate, goal: number): Plan {
  if (gait === "stay") return plan;
  if (gait === "back") return planOf(plan, { heading: "away", posture: 0 });
  return planOf(plan, { heading: "into-reach", stopsAt: within(goal), runs: gait === "run", posture: 0 });
}

const catchesNobody = ({ catcher }: Option, { catches }: Situation): boolean =>
  catcher >= 0 && ((catches >> (CATCH_BITS * catcher)) & MOST_FOES_CAUGHT) === 0;

/** One who has to stay where it is may ready a weapon that does not reach. */
function mayStay(option: Option, situation: Situation, scene: Scene): boolean {
  const { phase, inches, hands, canMove } = situation;
  if (option.kind === "reload") return !(option.plan.needsRoom && inches <= 1);
  if (phase === "move") return true;
  if (!servesAt(option, inches)) return option.kind === "attack" && (phase === "act" || !canMove);
  return !catchesNobody(option, situation) && !holdsFire(scene.blowsOf(option, hands, inches, "stay"));
}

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
    const holdsBack = this.isHopeless(chosen, situation);
    const idle = this.idleWorth(situation);
    const gain = holdsBack ? 0 : chosen.worth - idle;
    return {
      plan: holdsBack ? chosen.option.plan : planFor(chosen, this.duel.goalOf(chosen.option)),
      holdsBack,
      catches: situation.catches,
      routine: isRoutine ? routineOf(profile, chosen.option.plan, { mainHand, offHand }) : null,
      turnWorth: Math.round(1_000 * gain),
      turnHarm: Math.round(100 * this.duel.harmFor(Math.max(0, gain) / (1 - idle))),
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
    const { duel } = this;
    const scene = duel.sceneOf(situation);
    const walk = situation.canMove ? duel.stride.walk : 0;
    const candidates: Candidate[] = [];
    for (const option of this.options) {
      if (!isOpen(option, situation.met) || !this.suits(option, situation)) continue;
      for (const gait of GAITS[situation.phase]) {
        const distances = duel.distancesAfter(option, gait, situation.inches, walk);
        const isSound = gait === "stay" ? mayStay(option, situation, scene) : this.mayMove(distances, situation);
        if (isSound) candidates.push(this.weigh(option, gait, distances, situation, scene));
      }
    }
    return candidates;
  }

  private suits({ kind, attacks, plan }: Option, situation: Situation): boolean {
    const { phase, flags, hands, inches, foeFlags, company } = situation;
    const { profile, battle } = this.duel.self;
    if (kind === "reload") return phase !== "move";
    // Aim is taken at one foe, and only at one who will still be there.
    if (kind === "attack") return !(flags & AIMED && attacks[0].attack.splits);
    // Aiming takes the whole turn, so it leaves no action for a draw.
    if (battle.rules.drawIsAction && !gearIn(hands, profile).includes(plan.mainHand)) return false;
    return (
      phase === "move and act" && !(flags & AIMED) && company !== "busy" && this.duel.threat.stays(inches, foeFlags)
    );
  }

  /** One who cannot act moves only to get nearer to a foe who is shooting at it, and never right up to that foe. */
  private mayMove(distances: readonly number[], { phase, inches, foeFlags, company }: Situation): boolean {
    if (distances.length === 0 || phase !== "move") return distances.length > 0;
    return company !== "busy" && this.duel.threat.stays(inches, foeFlags) && distances.every((left) => left > 1);
  }

  /** A hero does not join a melee in which it could do next to nothing, and would be cut down. */
  private isHopeless({ option, gait }: Candidate, situation: Situation): boolean {
    const { duel } = this;
    if (gait === "stay" || !option.isMelee || situation.company !== "busy" || !duel.self.profile.wildCard) return false;
    const { harm } = duel.sceneOf(duel.usualSituation({ edge: situation.edge })).readyBlowsOf(option, 0, 1).theirs;
    return harm * HOPELESS < duel.threat.meleeHarm;
  }

  private weigh(
    option: Option,
    gait: Gait,
    distances: readonly number[],
    situation: Situation,
    scene: Scene,
  ): Candidate {
    const { duel } = this;
    const { phase, hands, flags, foeFlags, others } = situation;
    const candidate = { option, gait, worth: 0, harm: 0, risk: 0 };
    for (const inches of distances) {
      const blows = phase === "move" ? blowsWith(NO_ATTACK, hands) : scene.blowsOf(option, hands, inches, gait);
      const stance = duel.stanceAfter(option, blows, flags, gait);
      const harm = duel.threat.harmAt(inches, stance);
      const parting = gait === "back" ? duel.partingHarm(stance, others, foeFlags) : 0;
      const turns = option.kind === "reload" ? reloadTurnsOf(option.attacks[0].attack.gear, duel.self.battle.rules) : 1;
      const turn = {
        blows,
        inches,
        stance,
        share: chanceToActAfter(parting),
        more: (turns - 1) * harm + parting / duel.odds,
      };
      candidate.worth += this.worthOf(option, turn, situation) / distances.length;
      candidate.harm += blows.theirs.harm / distances.length;
      candidate.risk += (harm + parting + blows.own.harm) / distances.length;
    }
    return candidate;
  }

  private worthOf(option: Option, turn: Turn, situation: Situation): number {
    const { met, phase } = situation;
    const { blows, inches, stance } = turn;
    const worthWith = (rate: number, later: number, hands = stance.hands): number => {
      const progress = this.duel.progressOf(turn.share * rate * blows.theirs.harm);
      const after = this.duel.threat.stanceOf(hands, stance.flags);
      return progress + (1 - progress) * this.outlookIn(situation, later).worthAfter(blows, inches, after, turn.more);
    };
    if (option.kind === "reload") return worthWith(1, met | option.load);
    if (phase === "move" || !servesAt(option, inches) || holdsFire(blows)) return worthWith(1, met);
    if (option.kind === "aim") return worthWith(option.rate, met);
    const isLast = (met & option.lasts) !== option.lasts;
    if (!isLast && option.rate >= SLOW) return worthWith(option.rate, met);
    const left = this.handsWithout(option, stance.hands);
    const disarms = left !== stance.hands && option.attacks[0].attack.gear.melee;
    const asLastUse = worthWith(disarms ? RELUCTANCE : 1, met & ~option.load, left);
    return isLast ? asLastUse : Math.max(asLastUse, worthWith(option.rate, met));
  }

  /** What is left in a fighter's hands when it has thrown the last of a weapon. */
  private handsWithout({ attacks }: Option, hands: number): number {
    const isGone = (gear: Gear | null): boolean =>
      attacks.some(({ attack }) => attack.gear === gear && gear.thrown && !attack.melee);
    const [main, off] = gearIn(hands, this.duel.self.profile).map((gear) => (isGone(gear) ? null : gear));
    return handsOf(main, off);
  }
}
