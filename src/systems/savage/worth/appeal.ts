import type { Fighter } from "../fight/state/fighter.js";
import type { Profile } from "../fight/state/profile.js";
import { WANTED } from "../fight/tactics/preference.js";
import { EXPOSED, IN_COVER, PRONE, SHAKEN, VULNERABLE } from "../model/flags.js";
import { ARCANE_SKILLS } from "../rules/traits.js";
import type { Bands } from "./bands.js";
import type { Duel } from "./duel.js";
import { highest } from "./highest.js";
import { lifeLeftOf } from "./life.js";
import type { Outlook } from "./outlook.js";
import { servesAt } from "./repertoire.js";
import type { Blows } from "./scene.js";
import type { Situation } from "./situation.js";
import { pose } from "./stand-ins.js";

// The best target is the one whose danger a turn removes most of: how much harm it does, times the share of its life
// that an attack takes.

/** A step of appeal is a twentieth more worth. Closer than that is a tie, which keeps a fighter on its present target. */
const STEPS_PER_E = 20;
const APPEAL_OF_ONE = 400;
/** The harm that even a harmless foe is taken to do, since it may hurt someone else or get in the way. */
const NUISANCE = 0.02;
/** How much more a ruthless fighter wants a caster or a healer, and a foe for each of its Wounds. */
const KEY_FOE = 2;
const PER_WOUND = 0.25;

/** Harm to a friend counts this many times. */
const FRIENDS = 3;

const MOST_ATTACKERS = 4;
const MOST_FOE_WOUNDS = 5;
const UNKNOWN = -1;
const OPEN = VULNERABLE | EXPOSED;

/** The appeal that is half of another. */
export const HALF_THE_APPEAL = Math.round(STEPS_PER_E * Math.LN2);

export function isKeyFoe({ sheet }: Profile): boolean {
  return [...ARCANE_SKILLS, "healing"].some((skill) => sheet.dieOf(skill) !== undefined);
}

/** How much one kind of fighter wants one kind of foe as its target, in each state and band. Each is worked out at first need. */
export class Appeals {
  private readonly table: Int16Array;
  private readonly bands: Bands;
  private readonly woundRows: number;

  /** `outlook` has the attacks that the fighter makes. */
  constructor(
    private readonly duel: Duel,
    private readonly outlook: Outlook,
  ) {
    this.bands = duel.bands;
    this.woundRows = 1 + Math.min(MOST_FOE_WOUNDS, duel.foe.profile.woundLimit);
    this.table = new Int16Array(duel.bands.ends.length * this.woundRows * (MOST_ATTACKERS + 1) * 16).fill(UNKNOWN);
  }

  of({ flags, wounds }: Fighter, attackers: number, inches: number): number {
    const band = inches === 0 ? 0 : this.bands.at(inches);
    const hurt = Math.min(wounds, this.woundRows - 1);
    // To a shot, all that matters is whether there is a friend to hit by mistake.
    const gangUp = Math.min(attackers, inches > 2 ? 1 : MOST_ATTACKERS);
    const states = (flags & (SHAKEN | PRONE)) | (flags & OPEN ? 1 : 0) | (flags & IN_COVER ? 8 : 0);
    const place = ((band * this.woundRows + hurt) * (MOST_ATTACKERS + 1) + gangUp) * 16 + states;
    if (this.table[place] === UNKNOWN) this.table[place] = this.workOut(states, hurt, gangUp, band);
    return this.table[place];
  }

  /** The attack that does most to a foe in this situation, or null if none reaches it. */
  bestBlows(situation: Situation): Blows | null {
    const { inches, hands } = situation;
    const scene = this.duel.sceneOf(situation);
    const all = this.outlook
      .mainstaysAt(inches)
      .filter((option) => option.kind === "attack" && servesAt(option, inches))
      .map((option) => {
        const blows = scene.readyBlowsOf(option, hands, inches);
        return { blows, harm: option.rate * blows.theirs.harm - blows.own.harm };
      });
    return highest(all, ({ harm }) => harm)?.blows ?? null;
  }

  private workOut(states: number, foeWounds: number, gangUp: number, band: number): number {
    const { duel } = this;
    const { self, foe, threat } = duel;
    const open = self.battle.rules.wildAttackCost === "parry" ? EXPOSED : VULNERABLE;
    const foeFlags = (states & (SHAKEN | PRONE)) | (states & 1 ? open : 0) | (states & 8 ? IN_COVER : 0);
    const blows = this.bestBlows(
      duel.usualSituation({
        foeFlags,
        foeWounds,
        gangUp,
        company: gangUp > 0 ? "in melee" : "alone",
        inches: duel.bands.ends[band],
      }),
    );
    if (blows === null || blows.theirs.harm <= 0) return 0;
    pose(foe, 0, foeFlags, foeWounds);
    const isRuthless = self.profile.sheet.character.tactics.style === "ruthless";
    const spite = isRuthless ? (isKeyFoe(foe.profile) ? KEY_FOE : 1) * (1 + PER_WOUND * foeWounds) : 1;
    const harm = Math.max(blows.theirs.harm / 4, blows.theirs.harm - FRIENDS * blows.own.harm);
    const worth = (spite * (NUISANCE + threat.worstHarm) * harm) / lifeLeftOf(foe);
    return Math.max(1, Math.min(WANTED - 1, APPEAL_OF_ONE + Math.round(STEPS_PER_E * Math.log(worth))));
  }
}
