import { listed, plural } from "../../../../common/format.js";
import type { Condition } from "../../effects/condition.js";
import { entered, type Ledger } from "../../effects/ledger.js";
import { IN_COVER } from "../../model/flags.js";
import { COVERS } from "../../model/setup.js";
import { CRITICAL, SKILL_ONE, successes } from "../../rules/rolls.js";
import { withAddedDice } from "../added-dice.js";
import { deviate } from "../attack/deviation.js";
import { current } from "../attack/sequence.js";
import type { Area } from "../attack/template.js";
import { fireVolley } from "../attack/volley.js";
import { inflict } from "../harm/conditions.js";
import { isPastAFoe } from "../movement/engagement.js";
import { attempt, rollModifier, throwOne } from "../rolling.js";
import { payPoints } from "../spending.js";
import type { Fighter } from "../state/fighter.js";
import type { Spell } from "../state/spell.js";
import { afflict, castingCheckOf, strikeWith, takeEffect, targetModifier } from "./affect.js";
import { hasBacklash, rollDynamicBacklash, sufferBacklash } from "./backlash.js";
import { costOf, pointsOwed, push, raisePoints } from "./points.js";
import { gatherCovered, gatherRecipients } from "./recipients.js";
import { ALL_POWERS, countRunning, enchant, endPowersOf } from "./running.js";
// One casting, from its price to its Backlash.

/** What is added to a casting roll, beside what any action has. */
export function castingPenalty(self: Fighter, spell: Spell, patient: Fighter, ledger: Ledger | null): number {
  const { rules } = self.battle;
  const each = rules.noPowerPoints ? -1 : rules.runningPowerPenalty;
  const isHarder = spell.deed === "heal" && rules.healingPowerCountsWounds;
  return (
    entered(ledger, spell.isShorted ? "Shorting" : "the power's cost", spell.penalty) +
    entered(ledger, "Backlash", self.castingPenalty) +
    entered(ledger, "running powers", each === 0 ? 0 : each * countRunning(self)) +
    entered(ledger, "patient's Wounds", isHarder ? 0 - Math.min(patient.wounds, rules.woundPenaltyCap) : 0)
  );
}

/** Returns the caster's own total. Any failure of a shorted casting is critical, and cannot be rerolled. */
function rollToCast(self: Fighter, spell: Spell, first: Fighter, cost: number): number {
  const { bill, targetNumber } = self.battle;
  const check = castingCheckOf(self, spell);
  const ledger = self.battle.openLedger();
  const modifier = rollModifier(self, check, null, bill, ledger) + castingPenalty(self, spell, first, ledger);
  bill.pay();
  self.hasRerolledFumble = false;
  const rolled = spell.isShorted
    ? throwOne(self, check, withAddedDice(self, check, modifier, null), targetNumber, null)
    : attempt(self, check, modifier, targetNumber, null);
  const total = rolled !== CRITICAL && self.profile.caster?.pushes ? push(self, rolled, cost) : rolled;
  return spell.isShorted && total < targetNumber ? CRITICAL : total;
}

function pay(self: Fighter, points: number): void {
  const paid = Math.min(points, self.powerPoints);
  payPoints(self, paid);
  if (paid > 0)
    self.battle.recorder?.tell(
      "power",
      self,
      `spends ${plural(paid, "Power Point")}, and has ${self.powerPoints} left`,
    );
}

/** A template that can deviate has one total for all under it, which is that against the foe that it is aimed at. */
function lob(self: Fighter, spell: Spell, area: Area, centre: Fighter, total: number, taken: number): void {
  const { stack, bill, targetNumber, raiseSize, rules, onGround } = self.battle;
  const { cover = "none" } = centre.profile.memberSetup;
  const hidden = centre.is(IN_COVER) && cover !== "none" ? rules.coverPenalties[COVERS.indexOf(cover)] : 0;
  const against = total === CRITICAL ? 0 : total + hidden + targetModifier(self, spell, centre, bill, null);
  bill.pay();
  if (against < targetNumber) {
    stack.size = taken;
    if (!onGround) return;
    deviate(area, self, spell.plain.attack, centre);
    gatherCovered(self, area);
  }
  const degree = Math.max(1, successes(against, targetNumber, raiseSize));
  for (let i = taken; i < stack.size; i++) afflict(self, spell, stack.at(i), against, degree);
}

/** Those whom it reaches are on the battle's stack from `taken` on. */
function deliver(self: Fighter, spell: Spell, total: number, taken: number): void {
  const { stack, targetNumber, raiseSize } = self.battle;
  if (spell.sustained !== null && !self.hasState(spell.sustained.name)) enchant(self, spell.sustained, self);
  for (let i = taken; i < stack.size; i++) {
    const one = stack.at(i);
    if (!spell.isHostile) takeEffect(self, spell, one, successes(total, targetNumber, raiseSize));
    else if (spell.isSure) afflict(self, spell, one, total, 1);
    else if (one.isStanding) strikeWith(self, spell, one, total);
  }
}

/** With No Power Points, that is what a failure costs. */
function sufferFailure(self: Fighter): void {
  if (!self.battle.rules.noPowerPoints) return;
  endPowersOf(self, ALL_POWERS);
  inflict(self, "shaken");
}

/** Each missile is an attack of its own. The best of them stands for the casting roll. */
function loose(self: Fighter, spell: Spell, target: Fighter, cost: number): void {
  const { stack, rules, raiseSize } = self.battle;
  const missed = stack.size;
  self.volleyPenalty = castingPenalty(self, spell, target, null);
  self.support += self.volleyPenalty;
  const best = fireVolley(self, current(self, spell.plain.attack), target, spell.missiles);
  self.support -= self.volleyPenalty;
  self.volleyPenalty = 0;
  stack.size = missed;
  const degree = successes(best, 0, raiseSize);
  const owed = pointsOwed(cost, degree, self.profile.caster?.refund ?? 0, rules);
  pay(self, owed);
  if (!self.isStanding) return;
  if (degree === 0) sufferFailure(self);
  if (!hasBacklash(spell, best === CRITICAL, (self.lastRoll & SKILL_ONE) !== 0, rules)) return;
  if (rules.backlash === "dynamic") rollDynamicBacklash(self, spell, owed);
  else sufferBacklash(self, spell, best === CRITICAL);
}

function rollAndDeliver(self: Fighter, spell: Spell, first: Fighter, cost: number, taken: number): void {
  const { rules, targetNumber, raiseSize } = self.battle;
  const rolled = spell.isSure ? targetNumber : rollToCast(self, spell, first, cost);
  const isCritical = rolled === CRITICAL || (self.hasRerolledFumble && rules.dumbLuckBacklash);
  const backlashes =
    !spell.isSure && hasBacklash(spell, isCritical, isCritical || (self.lastRoll & SKILL_ONE) !== 0, rules);
  const isDynamic = backlashes && rules.backlash === "dynamic";
  const owed = pointsOwed(cost, successes(rolled, targetNumber, raiseSize), self.profile.caster?.refund ?? 0, rules);
  const isGift = isDynamic && rollDynamicBacklash(self, spell, owed);
  const total = isGift ? targetNumber + raiseSize : rolled;
  const degree = successes(total, targetNumber, raiseSize);
  if (!isGift) pay(self, owed);
  if (spell.deviates && spell.area !== null) lob(self, spell, spell.area, first, total, taken);
  else if (degree > 0) deliver(self, spell, total, taken);
  if (!self.isStanding) return;
  if (degree === 0) sufferFailure(self);
  if (backlashes && !isDynamic) sufferBacklash(self, spell, isCritical);
}

function announce(self: Fighter, { name, area, ally }: Spell, first: Fighter, taken: number): void {
  const { stack, recorder } = self.battle;
  const all = Array.from({ length: stack.size - taken }, (_, i) => stack.at(taken + i));
  const names = listed(all.map((one) => (one === self ? "itself" : one.name)));
  recorder?.tell(
    "cast",
    self,
    `casts ${name}${ally === null ? ` ${area === null ? "on" : "over"} ${names}` : ""}`,
    first,
  );
}

/** `wanted` is what any further recipient must meet. */
export function cast(self: Fighter, spell: Spell, chosen: Fighter, wanted: Condition | null): void {
  const { stack, rules, recorder } = self.battle;
  const { caster } = self.profile;
  const cost = costOf(self, spell);
  const taken = stack.size;
  const first = gatherRecipients(self, spell, chosen, wanted);
  if (first !== null && caster !== null && raisePoints(self, caster, cost)) {
    if (recorder !== null) announce(self, spell, first, taken);
    if (spell.isAimed && isPastAFoe(self, first) && rules.shootingOutOfMelee) inflict(self, "vulnerable");
    if (spell.missiles > 1) loose(self, spell, first, cost);
    else rollAndDeliver(self, spell, first, cost, taken);
  }
  stack.size = taken;
}
