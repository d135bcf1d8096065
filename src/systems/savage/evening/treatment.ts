import { plural } from "../../../common/format.js";
import { settleAftermath } from "../fight/harm/aftermath.js";
import { incapacitate } from "../fight/harm/casualties.js";
import { heal } from "../fight/harm/healing.js";
import { rollTrait } from "../fight/rolling.js";
import type { Fighter } from "../fight/state/fighter.js";
import { treatmentMinutes } from "../rules/rests.js";
import { CRITICAL, successes } from "../rules/rolls.js";
import { woundsHealed } from "../rules/wounds.js";
import type { Hero } from "./hero.js";

// The Healing skill, in a rest.

/** One who is down has as many Wounds to heal as it can stand with, and an Extra has one. */
const woundsToHeal = ({ wounds, profile }: Fighter): number => Math.min(wounds, Math.max(1, profile.woundLimit));

/** Whether healing would get it back on its feet. Only rest does that for Fatigue. */
const awaitsRevival = (self: Fighter): boolean => !self.isStanding && self.absence !== "fatigue";

/** How many of its Wounds were taken within the hour. One who has just gone down always has one. */
export const freshWounds = (self: Fighter, { oldWounds }: Hero): number =>
  self.wounds > oldWounds ? Math.max(1, woundsToHeal(self) - oldWounds) : 0;

/** Brings round one who is down, with no more Wounds than it can stand with. */
export function revive(self: Fighter): void {
  heal(self, Math.max(0, self.wounds - self.profile.woundLimit));
}

/** Removes Wounds between fights, by whatever means. One who is down from them gets up. */
function mend(patient: Fighter, wounds: number): void {
  patient.wounds = woundsToHeal(patient) - wounds;
  patient.lastingWounds = Math.min(patient.lastingWounds, patient.wounds);
  patient.updatePenalty();
  if (wounds > 0) patient.battle.recorder?.tell("heal", patient, `heals ${plural(wounds, "Wound")}`);
  if (awaitsRevival(patient)) revive(patient);
}

/** A critical failure adds a Wound, though not to one who is down already. */
function botch(patient: Fighter): void {
  if (!patient.isStanding) return;
  patient.tally.tookWounds(1, false);
  patient.wounds++;
  patient.updatePenalty();
  patient.battle.recorder?.wounded(patient, 1);
  if (patient.wounds <= patient.profile.woundLimit) return;
  incapacitate(patient);
  settleAftermath(patient.battle);
}

/** Returns whether that was the healer's one try. A roll that only revives is not. */
function treat(healer: Fighter, patient: Fighter, fresh: number): boolean {
  const { rules, targetNumber, raiseSize, recorder } = healer.battle;
  const penalty = rules.healingCountsPatientWounds ? patient.woundPenalty : 0;
  recorder?.tell("aid", healer, healer === patient ? "treats its own Wounds" : `treats ${patient.name}`, patient);
  const total = rollTrait(
    healer,
    healer.profile.check("healing", "action"),
    targetNumber,
    null,
    penalty,
    "patient's Wounds",
  );
  const degree = successes(total, targetNumber, raiseSize);
  if (degree === 0) {
    if (total === CRITICAL && rules.healingCriticalWounds) botch(patient);
  } else if (rules.healingRevivesFirst && awaitsRevival(patient)) {
    revive(patient);
    return false;
  } else mend(patient, woundsHealed(degree, fresh));
  return true;
}

const minutesFor = (patient: Fighter): number => treatmentMinutes(woundsToHeal(patient), patient.battle.rules);

/** The worst hurt whom this healer has a try and the time for. */
function nextPatient(
  { team: { regulars: fighters }, place }: Fighter,
  heroes: readonly Hero[],
  minutes: number,
): Fighter | null {
  let worst: Fighter | null = null;
  let worstHurt = 0;
  for (let i = 0; i < fighters.length; i++) {
    const patient = fighters[i];
    if (patient.isDead || heroes[i].triedBy[place] === 1 || freshWounds(patient, heroes[i]) === 0) continue;
    if (Math.max(heroes[place].minutesTreating, heroes[i].minutesTreated) + minutesFor(patient) > minutes) continue;
    const hurt = 2 * patient.wounds + (patient.isStanding ? 0 : 1);
    if (hurt <= worstHurt) continue;
    worst = patient;
    worstHurt = hurt;
  }
  return worst;
}

/** Returns whether it treated anyone. */
function doRounds(healer: Fighter, heroes: readonly Hero[], minutes: number): boolean {
  let hasTreated = false;
  while (healer.isStanding) {
    const patient = nextPatient(healer, heroes, minutes);
    if (patient === null) break;
    const record = heroes[patient.place];
    heroes[healer.place].minutesTreating += minutesFor(patient);
    record.minutesTreated += minutesFor(patient);
    if (treat(healer, patient, freshWounds(patient, record))) record.triedBy[healer.place] = 1;
    hasTreated = true;
  }
  return hasTreated;
}

/** Everyone who has the skill treats whom it can in so many minutes, the best healers first. */
export function treatWounds(healers: readonly Fighter[], heroes: readonly Hero[], minutes: number): void {
  // A healer who is revived may then treat others, so they all go round until none has anything left to do.
  for (let isBusy = true; isBusy; ) {
    isBusy = false;
    for (let i = 0; i < healers.length; i++) if (doRounds(healers[i], heroes, minutes)) isBusy = true;
  }
}
