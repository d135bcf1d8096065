import { OUT } from "../../model/flags.js";
import { successes } from "../../rules/rolls.js";
import { bleedingFate } from "../../rules/wounds.js";
import { dropStates } from "../events/update-profile.js";
import { endRound } from "../expiry.js";
import { rollTrait, succeeds } from "../rolling.js";
import type { Battle } from "../state/battle.js";
import type { Fighter } from "../state/fighter.js";
import type { Team } from "../state/team.js";
import { die, setPeril } from "./casualties.js";

function stabilise(self: Fighter): void {
  if (self.peril === "bleeding") self.tally.mark("maimed");
  setPeril(self, "none");
  self.battle.recorder?.tell("stable", self, "is out of danger");
}

function bleed(self: Fighter): void {
  const { targetNumber, raiseSize } = self.battle;
  const total = rollTrait(self, self.weakened ? self.profile.bleedingWeakened : self.profile.bleeding, targetNumber);
  const fate = bleedingFate(successes(total, targetNumber, raiseSize));
  if (fate === "dead") die(self);
  else if (fate === "stable") stabilise(self);
}

/** At the start of a round, before the cards. */
export function testTheDying({ fighters }: Battle): void {
  for (let i = 0; i < fighters.length; i++) {
    const self = fighters[i];
    if (self.peril === "bleeding") bleed(self);
    else if (self.peril === "heart attack" && --self.roundsLeft <= 0) die(self);
  }
}

export const canBeAided = ({ peril, battle }: Fighter): boolean =>
  peril === "bleeding" || (peril === "heart attack" && battle.rules.heartAttackAid);

export const aidPenaltyFor = ({ peril, woundPenalty, battle: { rules } }: Fighter): number =>
  (peril === "bleeding" ? 0 : rules.heartAttackAidPenalty) + (rules.healingCountsPatientWounds ? woundPenalty : 0);

export function giveAid(healer: Fighter, patient: Fighter): void {
  const { recorder } = healer.battle;
  const penalty = aidPenaltyFor(patient);
  const reason = patient.peril === "bleeding" ? "patient's Wounds" : "heart attack";
  recorder?.tell("aid", healer, `gives first aid to ${patient.name}`, patient);
  if (succeeds(healer, healer.profile.check("healing", "action"), penalty, reason)) stabilise(patient);
}

/** Each standing ally tends one patient, the best healers first. The list is entered at random, to favour nobody. */
function tend({ fighters, healers }: Team, battle: Battle): void {
  const start = battle.dice.below(fighters.length);
  for (let i = 0, next = 0; i < fighters.length; i++) {
    const patient = fighters[(start + i) % fighters.length];
    if (!canBeAided(patient)) continue;
    while (next < healers.length && !healers[next].isStanding) next++;
    if (next < healers.length) giveAid(healers[next++], patient);
  }
}

function rollSurvival(extra: Fighter): void {
  const { rules, targetNumber, raiseSize, recorder } = extra.battle;
  const vigor = extra.profile.check("vigor");
  const degree = successes(rollTrait(extra, vigor, targetNumber), targetNumber, raiseSize);
  if (degree === 0) {
    die(extra);
    return;
  }
  const walks = rules.extrasWalkAway && (degree > 1 || succeeds(extra, vigor));
  if (walks) extra.tally.mark("walksAway");
  recorder?.tell("stable", extra, walks ? "lives, and can walk" : "lives");
}

/** Its Wounds and Fatigue do not count against that roll, but it takes them with it to any later fight. */
function settleExtra(extra: Fighter): void {
  const { wounds, fatigue } = extra;
  extra.wounds = extra.fatigue = 0;
  extra.updatePenalty();
  rollSurvival(extra);
  extra.awaitsSurvivalRoll = false;
  extra.wounds = wounds;
  extra.fatigue = fatigue;
  extra.updatePenalty();
}

function calm(self: Fighter): void {
  self.phobia = 0;
  self.updatePenalty();
}

/** Settles who lives, once the fight is over and its Wounds have been counted. */
export function settleAftermath(battle: Battle): void {
  const { fighters, teams } = battle;
  battle.isAftermath = true;
  for (let i = 0; i < fighters.length; i++) {
    const self = fighters[i];
    dropStates(self, true);
    self.clear(~OUT);
    self.multiPenalty = self.runPenalty = self.support = 0;
    if (self.phobia !== 0) calm(self);
    if (self.awaitsSurvivalRoll) settleExtra(self);
  }
  while (battle.dying > 0) {
    endRound(battle);
    testTheDying(battle);
    if (!battle.aidAfterwards) continue;
    for (let i = 0; i < teams.length; i++) if (teams[i].dying > 0 && teams[i].standing > 0) tend(teams[i], battle);
  }
}
