import { cachedByObject } from "../../../common/cache.js";
import { attacksOf, compilePlan } from "../compile/plan.js";
import { lengthOf } from "../fight/movement/geometry.js";
import type { Battle } from "../fight/state/battle.js";
import type { Check } from "../fight/state/check.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Choice, Judge, Phase } from "../fight/state/judge.js";
import type { Plan, Routine } from "../fight/state/plan.js";
import type { Profile } from "../fight/state/profile.js";
import { AWAY } from "../model/flags.js";
import type { SavageSetup } from "../model/setup.js";
import { BY_STYLE, styleOf } from "../model/tactics.js";
import { HALF_THE_APPEAL } from "./appeal.js";
import { percentAtLeast } from "./chances.js";
import { isAidWorthATurn } from "./first-aid.js";
import type { HeadCount } from "./head-count.js";
import { headCountFor } from "./head-count.js";
import { highest } from "./highest.js";
import { openingOf } from "./opening.js";
import { Pairing } from "./pairing.js";
import { PowerChooser } from "./powers/power-chooser.js";
import { explainDecision, explainTarget } from "./reasons.js";
import { isScripted } from "./repertoire.js";
import { isGamble } from "./ways.js";
/** Each member weighs its options against each other one, so past this many a fight is left to the plain defaults. */
export const MOST_JUDGED_MEMBERS = 60;

/** Inches that stand for any short range. */
const SHOOTING_DISTANCE = 3;

const pairingsOf = cachedByObject((_: Profile) => new WeakMap<Profile, Map<HeadCount, Pairing>>());

function pairingOf(self: Profile, foe: Profile, count: HeadCount, onGround: boolean): Pairing {
  const byFoe = pairingsOf(self);
  let pairing = byFoe.get(foe)?.get(count);
  if (pairing === undefined) {
    pairing = new Pairing(self, foe, count, onGround);
    byFoe.set(foe, (byFoe.get(foe) ?? new Map<HeadCount, Pairing>()).set(count, pairing));
  }
  return pairing;
}

class WorthJudge implements Judge {
  readonly side: number;
  /** By the `id` of each foe's profile. */
  private readonly counts: HeadCount[] = [];
  private readonly pairings: (Pairing | null)[] = [];
  private readonly aid: Choice | null;
  /** Null for one who has no powers to weigh. */
  readonly powers: PowerChooser | null;

  constructor(
    private readonly first: Fighter,
    foes: readonly Fighter[],
    givesAid: boolean,
  ) {
    const { team, profile, battle } = first;
    this.side = team.index;
    for (const foe of new Set(battle.fighters.map((one) => one.profile))) {
      while (this.pairings.length <= foe.id) this.pairings.push(null);
      this.counts[foe.id] = headCountFor(
        profile,
        team.regulars,
        foe,
        foes.filter(({ isSummoned }) => !isSummoned),
      );
    }
    const [plan] = givesAid ? compilePlan({ do: [{ do: "first-aid" }] }, profile, battle.onGround) : [];
    this.aid = plan ? { plan, routine: null } : null;
    this.powers = profile.caster === null ? null : new PowerChooser(first);
  }

  /** For the two as they start the fight. */
  usualPairing({ baseProfile }: Fighter): Pairing {
    const { id } = baseProfile;
    const { first } = this;
    this.pairings[id] ??= pairingOf(first.baseProfile, baseProfile, this.counts[id], first.battle.onGround);
    return this.pairings[id];
  }

  /** The one simple attack that it would make on any of these foes in every turn, if there is one. */
  routineAgainst(foes: readonly Fighter[]): Routine | null {
    if (foes.some(({ placement }) => placement.variants !== null)) return null;
    const [routine, ...others] = foes.map((foe) => this.usualPairing(foe).onlyWay?.decision.routine ?? null);
    return others.every((other) => other?.attack === routine?.attack && other?.loadout === routine?.loadout)
      ? routine
      : null;
  }

  appealOf(foe: Fighter, attackers: number, inches: number): number {
    return foe.is(AWAY) ? 0 : this.usualPairing(foe).appeals.of(foe, attackers, inches);
  }

  canHarm(foe: Fighter): boolean {
    return this.usualPairing(foe).canHarm;
  }

  isWorthADie(appeal: number, firstsAppeal: number): boolean {
    return appeal > 0 && appeal >= firstsAppeal - 2 * HALF_THE_APPEAL;
  }

  choose(self: Fighter, target: Fighter, phase: Phase): Choice | null {
    const pairing = this.pairingNow(self, target);
    const decision = pairing.decide(self, target, phase);
    const casting =
      phase === "move" ? null : this.powers?.choose(self, target, decision?.turnHarm ?? 0, phase === "move and act");
    if (casting) return casting;
    const mayAid = self.team.dying > 0 && this.aid !== null && phase === "move and act";
    if (mayAid && isAidWorthATurn(self, decision?.turnWorth ?? 0)) return this.aid;
    if (self.battle.recorder !== null && decision !== null && phase !== "move") {
      if (phase === "move and act" && !decision.holdsBack) this.explainTarget(self, target, decision.plan);
      explainDecision(self, target, decision, pairing.duel);
    }
    return decision;
  }

  breaksFree(self: Fighter, target: Fighter): boolean {
    const breaks = this.pairingNow(self, target).breaksFree(self, target);
    if (!breaks)
      self.battle.recorder?.reason(
        self,
        "escape",
        "fights on",
        "fights on while held, since a turn of struggling would cost it more",
        null,
      );
    return breaks;
  }

  rerollsAttack(foe: Fighter, { table }: Check, face: number): boolean {
    return foe.team.index !== this.side && percentAtLeast(table, face) >= this.usualPairing(foe).rerolls.leastChance;
  }

  rerollsDamage(foe: Fighter): boolean {
    return foe.team.index !== this.side && this.usualPairing(foe).rerolls.ofDamage;
  }

  gamblesOn(foe: Fighter): boolean {
    if (isScripted(this.first.baseProfile)) return false;
    const { duel, chooser } = this.usualPairing(foe);
    const inches = !duel.onGround ? 0 : this.first.charges ? 1 : duel.steps.roundedUp(SHOOTING_DISTANCE);
    const decision = chooser.decide(duel.usualSituation({ inches, met: chooser.repertoire.atFirst, canMove: false }));
    return decision !== null && isGamble(decision.plan);
  }

  explainTarget(self: Fighter, target: Fighter, plan: Plan): void {
    // A template goes wherever it catches most.
    const isAimed = plan.attacks && !attacksOf(plan).some(({ area }) => area);
    if (isAimed && self.targetJudge !== null) explainTarget(self, target, this, (foe) => this.usualPairing(foe));
  }

  /** A named state may have changed the profile of either. */
  private pairingNow({ profile, battle }: Fighter, target: Fighter): Pairing {
    const usual = this.usualPairing(target);
    if (usual.profile === profile && usual.foeProfile === target.profile) return usual;
    return pairingOf(profile, target.profile, this.counts[target.profile.id], battle.onGround);
  }
}

/** Gives a judge to everyone whose style is not plain, and lets it choose what they start with in hand. */
export function addJudges(battle: Battle, { players }: SavageSetup): void {
  const members = new Map<Profile, Fighter[]>();
  for (const fighter of battle.fighters)
    members.set(fighter.profile, [...(members.get(fighter.profile) ?? []), fighter]);
  if (members.size > MOST_JUDGED_MEMBERS) return;
  for (const [profile, fighters] of members) {
    const { tactics } = profile.sheet.character;
    const [first] = fighters;
    if (tactics.style === "plain") continue;
    const foes = battle.fighters.filter(({ team }) => team !== first.team);
    // A GM does not stop a monster in mid-fight to bandage another.
    const judge = new WorthJudge(first, foes, styleOf(tactics) === "sensible" && first.team.name === players);
    const nearest = highest(
      foes,
      (foe) => -lengthOf(first.placement.x - foe.placement.x, first.placement.y - foe.placement.y),
    ) as Fighter;
    const opening = isScripted(profile) ? null : openingOf(first, nearest, () => judge.usualPairing(nearest));
    const routine =
      profile.routine ??
      (battle.onGround || profile.givenPlans.length > 0 || judge.powers ? null : judge.routineAgainst(foes));
    for (const fighter of fighters) {
      fighter.routine = routine;
      Object.assign(fighter, opening);
      fighter.judge = judge;
      fighter.targetJudge = tactics.target === BY_STYLE ? judge : null;
    }
  }
}
