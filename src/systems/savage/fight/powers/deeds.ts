import { plural } from "../../../../common/format.js";
import { SHAKEN, STATES, STUNNED } from "../../model/flags.js";
import type { DeedName } from "../../model/power.js";
import { impliedStates } from "../attack/grip.js";
import { die } from "../harm/casualties.js";
import { cure, inflict, shake, unshake } from "../harm/conditions.js";
import { terrify } from "../harm/fear.js";
import { takeWounds } from "../harm/harm.js";
import { heal } from "../harm/healing.js";
import { isImmune } from "../harm/immunity.js";
import { apart, areAdjacent, INCH } from "../movement/geometry.js";
import { displace } from "../movement/movement.js";
import { rollPlain, succeeds } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";
import type { Outcome, Spell } from "../state/spell.js";
import { countRunning, endPowersOf, testConcentration } from "./running.js";
import { waitingAlly } from "./summoning.js";

/** What a power does beside damage, states and effects. */
interface Deed {
  /** Whether it would do anything to this fighter. */
  suits(one: Fighter, caster: Fighter, spell: Spell): boolean;
  /** `degree` is 1 for a success, and one more for each raise. */
  apply(one: Fighter, caster: Fighter, spell: Spell, outcome: Outcome, degree: number): void;
}

const isDownFromWounds = ({ isStanding, isDead, wounds, profile }: Fighter): boolean =>
  !isStanding && !isDead && wounds > profile.woundLimit;

/** One who is down has as many Wounds to heal as it can stand with, and an Extra has one. */
export function healableWounds(one: Fighter, { healsAnyAge }: Spell): number {
  const tooOld = healsAnyAge ? 0 : one.oldWounds;
  if (one.isStanding) return one.wounds - tooOld;
  return isDownFromWounds(one) ? Math.max(1, one.profile.woundLimit - tooOld) : 0;
}

/** Whether a downed Extra lives is settled as it is healed. */
function isAlive(extra: Fighter): boolean {
  extra.awaitsSurvivalRoll = false;
  if (succeeds(extra, extra.profile.check("vigor"), extra.fatigue - extra.woundPenalty, "survival")) return true;
  die(extra);
  return false;
}

const HEAL: Deed = {
  suits: (one, _caster, spell) => healableWounds(one, spell) > 0,
  apply(one, _caster, spell, { by }) {
    const wasDown = !one.isStanding;
    if (one.awaitsSurvivalRoll && !isAlive(one)) return;
    const wounds = Math.min(by, healableWounds(one, spell));
    one.battle.recorder?.tell("heal", one, `heals ${plural(wounds, "Wound")}`);
    heal(one, Math.min(one.wounds, wounds + (wasDown ? 1 : 0)));
    if (wasDown && !one.profile.wildCard) shake(one);
  },
};

/** How many of the states that a spell can end this fighter is in. Those that a hold keeps it in do not count. */
function endableStates(one: Fighter, { ends }: Spell): number {
  let count = 0;
  for (let i = 0; i < ends.length; i++) if (one.is(STATES[ends[i]] & ~impliedStates(one))) count++;
  return count;
}

const RELIEVE: Deed = {
  suits: (one, _caster, spell) => one.isStanding && endableStates(one, spell) > 0,
  apply(one, _caster, { ends }, { by }) {
    for (let i = 0, left = by; i < ends.length && left > 0; i++) {
      if (!one.is(STATES[ends[i]] & ~impliedStates(one))) continue;
      cure(one, ends[i]);
      left--;
    }
  },
};

const REFRESH: Deed = {
  suits: (one) => one.isStanding && (one.is(SHAKEN) || one.fatigue > 0),
  apply(one, _caster, _spell, { by }) {
    const levels = Math.min(by, one.fatigue);
    unshake(one);
    one.fatigue -= levels;
    one.updatePenalty();
    if (levels > 0) one.battle.recorder?.tell("recovered", one, `sheds ${plural(levels, "level")} of Fatigue`);
  },
};

const FRIGHTEN: Deed = {
  suits: (one, caster) => one.isStanding && !isImmune(one, "fear", caster, null, null),
  apply(one, caster, _spell, { by }) {
    const before = one.flags;
    terrify(one, caster, by);
    if (one.is((SHAKEN | STUNNED) & ~before)) testConcentration(one, 0);
  },
};

const SCATTER: Deed = {
  suits: (one) => one.isStanding,
  apply(one, caster, _spell, { by }) {
    let inches = 0;
    for (let i = 0; i < by; i++) inches += rollPlain(one, 6);
    if (one.battle.onGround) displace(one, caster, -inches * INCH, "is thrown");
  },
};

const BANISH: Deed = {
  suits: (one) => one.isStanding,
  apply(one, caster, _spell, { attack }, degree) {
    takeWounds(one, degree - 1, caster, attack);
    if (one.is(SHAKEN)) testConcentration(one, 0);
  },
};

const DISPEL: Deed = {
  suits: (one) => one.isStanding && one.profile.caster !== null && countRunning(one) > 0,
  apply(one, _caster, _spell, { by }, degree) {
    const bearer = endPowersOf(one, by);
    if (degree > 1 && bearer?.isStanding) inflict(bearer, "distracted");
  },
};

const DRAIN: Deed = {
  suits: (one) => one.isStanding && one.powerPoints > 0,
  apply(one, caster, _spell, { by }, degree) {
    const { recorder } = one.battle;
    const points = Math.min(one.powerPoints, rollPlain(caster, Math.max(1, by)));
    one.powerPoints -= points;
    recorder?.tell("power", one, `loses ${plural(points, "Power Point")}, and has ${one.powerPoints}`);
    if (degree < 2) return;
    caster.powerPoints += points;
    recorder?.tell("power", caster, `gains them, and has ${caster.powerPoints}`);
  },
};

const hasFoe = (one: Fighter): boolean => one.isStanding && one.target?.isStanding === true;

const TELEPORT: Deed = {
  suits: (one) => hasFoe(one) && !areAdjacent(one, one.target ?? one),
  apply(one, _caster, _spell, { by }) {
    const foe = one.target ?? one;
    displace(one, foe, Math.min(by * INCH, apart(one, foe) - INCH), "teleports");
  },
};

const RETREAT: Deed = {
  suits: hasFoe,
  apply: (one, _caster, _spell, { by }) => displace(one, one.target ?? one, -by * INCH, "teleports"),
};

/** The ally is called in before this, so that the power's effects go on it. */
const SUMMON: Deed = {
  suits: (_one, caster, { ally }) => waitingAlly(caster, ally) !== null,
  apply() {},
};

export const DEED_OF: Readonly<Record<DeedName, Deed>> = {
  heal: HEAL,
  relieve: RELIEVE,
  refresh: REFRESH,
  frighten: FRIGHTEN,
  scatter: SCATTER,
  banish: BANISH,
  dispel: DISPEL,
  drain: DRAIN,
  teleport: TELEPORT,
  retreat: RETREAT,
  summon: SUMMON,
};
