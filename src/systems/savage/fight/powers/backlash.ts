import { plural } from "../../../../common/format.js";
import { SHAKEN } from "../../model/flags.js";
import type { Rules } from "../../rules/rules.js";
import { inflict, weary } from "../harm/conditions.js";
import { landHit, takeWounds } from "../harm/harm.js";
import { apart, within } from "../movement/geometry.js";
import { rollPlain } from "../rolling.js";
import { payPoints } from "../spending.js";
import type { Fighter } from "../state/fighter.js";
import type { Spell } from "../state/spell.js";
import { takeEffect } from "./affect.js";
import { ALL_POWERS, endPowersOf, testConcentration } from "./running.js";

// What a casting that goes wrong does to its caster.

const MISCAST_DICE = 2;
const CATASTROPHE_DICE = 3;
const OVERLOAD_PENALTY = -2;

/** Those of its side, or of any, within a round template that is centred on a fighter. With no positions, itself. */
function gatherAround(self: Fighter, template: "medium" | "large", fighters: readonly Fighter[]): number {
  const { stack, onGround, rules } = self.battle;
  const radius = within(rules.templateInches[template === "medium" ? 1 : 2] / 2);
  const first = stack.size;
  for (let i = 0; i < fighters.length; i++) {
    const one = fighters[i];
    if (one.isStanding && (one === self || (onGround && apart(self, one) <= radius))) stack.push(one);
  }
  return first;
}

function hurt(self: Fighter, victim: Fighter, spell: Spell, dice: number, bonus: number): void {
  if (dice > 0 && victim.isStanding) landHit(self, spell.mishap(dice, bonus), victim, 0, false);
}

/** The power works with a raise on whoever it was least meant for, or else Stuns its caster. */
function misfire(self: Fighter, spell: Spell): void {
  const worst = spell.isHostile ? self : self.target;
  if (worst?.isStanding && spell.deed === null) takeEffect(self, spell, worst, 2);
  else inflict(self, "stunned");
}

/** The power's full cost and a d6 are lost in all, of which the casting itself accounts for `owed`. */
function leak(self: Fighter, spell: Spell, owed: number): void {
  const { rules, recorder } = self.battle;
  if (rules.noPowerPoints) return;
  const points = Math.min(self.powerPoints, spell.fullCost + rollPlain(self, 6) - owed);
  payPoints(self, points);
  recorder?.tell("power", self, `loses ${plural(points, "Power Point")}, and has ${self.powerPoints}`);
}

/** Returns whether the power works after all, with a raise and at no cost. `owed` is what the casting roll costs. */
export function rollDynamicBacklash(self: Fighter, spell: Spell, owed: number): boolean {
  const { stack, fighters, recorder } = self.battle;
  const roll = rollPlain(self, 6) + rollPlain(self, 6);
  recorder?.tell("backlash", self, `rolls ${roll} for Dynamic Backlash`);
  if (roll === 2) {
    const first = gatherAround(self, "medium", fighters);
    for (let i = first; i < stack.size; i++) hurt(self, stack.at(i), spell, CATASTROPHE_DICE, 0);
    stack.size = first;
  } else if (roll === 3) misfire(self, spell);
  else if (roll <= 5) leak(self, spell, owed);
  else if (roll <= 8) {
    inflict(self, "stunned");
    self.castingPenalty = OVERLOAD_PENALTY;
  } else if (roll <= 10) hurt(self, self, spell, MISCAST_DICE, spell.fullCost);
  else if (roll === 11) inflict(self, "fatigued");
  return roll === 12;
}

function rattle(caster: Fighter, victim: Fighter, spell: Spell): void {
  takeWounds(victim, victim.is(SHAKEN) && caster.battle.shakenAgainWounds ? 1 : 0, caster, spell.plain.attack);
  if (victim.is(SHAKEN)) testConcentration(victim, 0);
}

function sufferByBackground(self: Fighter, spell: Spell, isCritical: boolean): void {
  const { stack, rules } = self.battle;
  if (spell.skill === "weird science") hurt(self, self, spell, rules.malfunctionDice, 0);
  else if (spell.skill === "psionics" && isCritical) {
    const first = gatherAround(self, "large", self.team.fighters);
    for (let i = first; i < stack.size; i++) rattle(self, stack.at(i), spell);
    stack.size = first;
  } else rattle(self, self, spell);
}

const BACKLASHING_SKILLS: readonly string[] = ["spellcasting", "psionics", "weird science"];

/** Whether a roll has Backlash. `showsOne` is for its skill die. */
export function hasBacklash({ skill }: Spell, isCritical: boolean, showsOne: boolean, rules: Rules): boolean {
  if (rules.backlash !== "by-background") return isCritical && rules.backlash !== "none";
  return showsOne && (BACKLASHING_SKILLS.includes(skill) || rules.noPowerPoints);
}

/** Any Backlash but the dynamic kind, which comes before the power's effects. */
export function sufferBacklash(self: Fighter, spell: Spell, isCritical: boolean): void {
  const { rules, recorder } = self.battle;
  recorder?.tell("backlash", self, "suffers Backlash");
  if (rules.backlash === "fatigue") {
    endPowersOf(self, ALL_POWERS);
    if (rules.backlashIncapacitates) inflict(self, "fatigued");
    else weary(self);
  } else if (!rules.noPowerPoints) sufferByBackground(self, spell, isCritical);
  else hurt(self, self, spell, MISCAST_DICE, 0);
}
