import { sum } from "simple-statistics";
import { plural } from "../../../common/format.js";
import { shedInjuries } from "../fight/harm/injuries.js";
import { rollPlain } from "../fight/rolling.js";
import type { Battle } from "../fight/state/battle.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Team } from "../fight/state/team.js";
import { HOUR } from "../rules/rests.js";
// The time between two fights. It is played on the battle that has just been won, with that battle's dice.
import { sidesOf } from "../rules/rule.js";
import type { HealingCaster } from "./healing-power.js";
import { castHealing, healingCastersOf } from "./healing-power.js";
import type { Hero } from "./hero.js";
import { revive, treatWounds } from "./treatment.js";

export interface Rest {
  readonly minutes: number;
  /** The index of the encounter that it follows. */
  readonly after: number;
  /** The index of the first encounter that was less than an hour ago when it begins. */
  readonly firstFresh: number;
  /** Those of the party who have the Healing skill, the best first. */
  readonly healers: readonly Fighter[];
  readonly casters: readonly HealingCaster[];
  /** The sides of the die for the hours that a knockout lasts. */
  readonly knockoutDie: number;
}

/** `minutes` is the rest before each encounter. */
export function restAfter(after: number, minutes: readonly number[], { teams: [party], rules }: Battle): Rest {
  const since = (index: number): number => sum(minutes.slice(index + 1, after + 1));
  return {
    minutes: minutes[after + 1],
    after,
    firstFresh: minutes.findIndex((_, index) => since(index) < HOUR),
    healers: party.healers.filter(({ profile }) => profile.sheet.dieOf("healing") !== undefined),
    casters: healingCastersOf(party),
    knockoutDie: sidesOf(rules.knockoutHours),
  };
}

/** Healing removes the newest Wounds, so the old ones are the fewest that it has had in the last hour. */
function takeStock(self: Fighter, hero: Hero, { after, firstFresh }: Rest): void {
  if (self.wounds > hero.woundsBefore[after]) hero.triedBy.fill(0);
  hero.minutesTreating = hero.minutesTreated = 0;
  hero.oldWounds = self.wounds;
  for (let i = firstFresh; i <= after; i++) hero.oldWounds = Math.min(hero.oldWounds, hero.woundsBefore[i]);
}

function regenerate(self: Fighter): void {
  if (self.wounds <= self.lastingWounds) return;
  self.battle.recorder?.tell("regenerate", self, `regenerates ${plural(self.wounds - self.lastingWounds, "Wound")}`);
  self.wounds = self.lastingWounds;
  self.updatePenalty();
  if (!self.isStanding && self.absence === "harm" && self.wounds <= self.profile.woundLimit) revive(self);
}

function comeRound(self: Fighter, hero: Hero, { minutes, knockoutDie }: Rest): void {
  if (hero.minutesOut === 0) hero.minutesOut = HOUR * rollPlain(self, knockoutDie);
  hero.minutesOut = Math.max(0, hero.minutesOut - minutes);
  if (hero.minutesOut === 0) revive(self);
}

function shedFatigue(self: Fighter, hours: number): void {
  const isSpent = !self.isStanding && self.absence === "fatigue";
  const levels = self.fatigue + (isSpent ? 1 : 0);
  if (levels === 0) return;
  self.fatigue = Math.max(0, levels - hours);
  self.updatePenalty();
  self.battle.recorder?.tell("recovered", self, `sheds ${plural(levels - self.fatigue, "level")} of Fatigue`);
  if (isSpent) revive(self);
}

function recharge(self: Fighter, hours: number): void {
  const points = Math.min(hours * self.profile.recharge, self.profile.powerPoints - self.powerPoints);
  if (points <= 0) return;
  self.powerPoints += points;
  self.battle.recorder?.tell("recovered", self, `regains ${plural(points, "Power Point")}`);
}

/** What time alone does for one who is alive. */
function recover(self: Fighter, hero: Hero, rest: Rest): void {
  const { minutes } = rest;
  const hours = (minutes / HOUR) | 0;
  shedInjuries(self);
  self.oldWounds = hours > 0 ? self.wounds : Math.min(self.wounds, hero.oldWounds);
  if (self.isStanding) hero.minutesOut = 0;
  else if (self.absence === "knockout" && minutes > 0) comeRound(self, hero, rest);
  if (hours > 0) {
    shedFatigue(self, hours);
    recharge(self, hours);
  }
  if (self.wounds > 0 || !self.isStanding || self.injuries === self.permanentInjuries) return;
  self.injuries = self.permanentInjuries;
  self.battle.recorder?.tell("recovered", self, "is over the injuries that came with its Wounds");
}

/** Healing comes first, so Power Points that come back in this rest are too late for it. */
export function takeRest({ regulars: fighters }: Team, heroes: readonly Hero[], rest: Rest): void {
  const { minutes, healers, casters } = rest;
  for (let i = 0; i < fighters.length; i++) {
    const self = fighters[i];
    if (minutes > 0 && !self.isDead && self.profile.regenerations.length > 0) regenerate(self);
    takeStock(self, heroes[i], rest);
  }
  if (minutes > 0) treatWounds(healers, heroes, Math.min(minutes, HOUR));
  for (let i = 0; minutes > 0 && i < casters.length; i++) castHealing(casters[i], heroes);
  for (let i = 0; i < fighters.length; i++) if (!fighters[i].isDead) recover(fighters[i], heroes[i], rest);
}
