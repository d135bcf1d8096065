import { AIMED, UPPER_HAND } from "../../model/flags.js";
import { hasRoomFor, reengage } from "../movement/engagement.js";
import { apart, INCH, within } from "../movement/geometry.js";
import { walkOf } from "../movement/pace.js";
import type { Battle } from "../state/battle.js";
import type { Fighter } from "../state/fighter.js";
import type { Team } from "../state/team.js";
import type { Lineup } from "./lineup.js";
import { appealOf, WANTED } from "./preference.js";

const UNAVAILABLE = -1;

/** On open ground, any foe in a higher tier is chosen before all in a lower one. */
const TIER = 1 << 26;
const [FAR, IN_RANGE, IN_A_STEP, IN_REACH, NAMED] = [1, 2, 3, 4, 5].map((tier) => tier * TIER);
/** Distances closer together than this are a tie. */
const NEARNESS_STEP = INCH / 20;

/** A fighter's own attack does not put it off its present target. */
const appealTo = (self: Fighter, foe: Fighter): number =>
  appealOf(foe, self.profile.preference) +
  (self.engagedWith === foe && self.profile.preference.policy === "spread" ? 1 : 0);

/** 0 with nothing left to shoot or throw. */
function longestRange(self: Fighter): number {
  const { gear } = self.profile;
  let longest = 0;
  for (let i = 0; i < gear.length; i++) {
    const { ranges } = gear[i];
    if (ranges.length > 0 && self.loaded[i] + self.spare[i] > 0) longest = Math.max(longest, within(ranges[2]));
  }
  return longest;
}

function appealOnGround(self: Fighter, foe: Fighter, range: number, step: number): number {
  const { meleeReach, charges, preference } = self.profile;
  const distance = apart(self, foe);
  const nearness = Math.max(0, TIER - 1 - ((distance / NEARNESS_STEP) | 0));
  const appeal = appealTo(self, foe);
  const preferred = preference.policy === "nearest" ? nearness : appeal;
  const room = hasRoomFor(foe, self);
  if (appeal >= WANTED && (room || range > 0))
    return NAMED + (distance <= Math.max(range, meleeReach) ? TIER + preferred : nearness);
  if (room && distance <= meleeReach) return IN_REACH + preferred;
  if (room && (charges || range === 0) && distance <= meleeReach + step) return IN_A_STEP + preferred;
  if (distance <= range) return IN_RANGE + preferred;
  return (room ? FAR : 0) + nearness;
}

function scan(self: Fighter): Fighter | null {
  const { battle } = self;
  const { fighters, onGround } = battle;
  const range = onGround ? longestRange(self) : 0;
  const step = onGround ? walkOf(self) : 0;
  let best: Fighter | null = null;
  for (let i = 0, most = UNAVAILABLE, ties = 0; i < fighters.length; i++) {
    const foe = fighters[i];
    if (foe.team === self.team || !foe.isStanding || !(onGround || hasRoomFor(foe, self))) continue;
    const appeal = onGround ? appealOnGround(self, foe, range, step) : appealTo(self, foe);
    const score = 2 * appeal + (foe === self.target ? 1 : 0);
    if (score < most) continue;
    ties = score > most ? 1 : ties + 1;
    most = score;
    if (ties === 1 || battle.dice.below(ties) === 0) best = foe;
  }
  return best;
}

function lineupOf({ lineups }: Team, self: Fighter): Lineup {
  const { policy, wanted } = self.profile.preference;
  let i = 0;
  while (lineups[i].preference.policy !== policy || lineups[i].preference.wanted !== wanted) i++;
  return lineups[i];
}

function lookUp(self: Fighter): Fighter | null {
  const { teams, dice } = self.battle;
  let most = UNAVAILABLE;
  let ties = 0;
  for (let i = 0; i < teams.length; i++) {
    if (teams[i] === self.team) continue;
    const lineup = lineupOf(teams[i], self);
    const { top } = lineup;
    if (top === UNAVAILABLE || top < most) continue;
    ties = (top > most ? 0 : ties) + lineup.countAt(top);
    most = top;
  }
  const present = self.target;
  if (present?.isStanding && hasRoomFor(present, self) && appealTo(self, present) >= most) return present;
  if (most === UNAVAILABLE) return null;
  for (let i = 0, pick = dice.below(ties); ; i++) {
    if (teams[i] === self.team) continue;
    const lineup = lineupOf(teams[i], self);
    if (pick < lineup.countAt(most)) return lineup.at(most, pick);
    pick -= lineup.countAt(most);
  }
}

export function turnTo(self: Fighter, foe: Fighter | null): void {
  if (foe !== self.target) self.clear(AIMED | UPPER_HAND);
  self.target = foe;
  reengage(self);
}

function retarget(self: Fighter): void {
  const { target } = self;
  const invested = target?.isStanding && (self.is(AIMED | UPPER_HAND) || self.grappling === target);
  turnTo(self, invested ? target : self.battle.indexed ? lookUp(self) : scan(self));
}

/** Leaves the fighter with no target if every foe has all the attackers that there is room for. */
export function chooseTarget(self: Fighter): void {
  const hasOneFoe = self.battle.standing - self.team.standing === 1;
  if (!(hasOneFoe && self.engagedWith?.isStanding)) retarget(self);
}

/** In random order, so that no place in a list is the first to find room. */
export function assignTargets({ fighters, shuffled, dice }: Battle): void {
  for (let i = 0; i < fighters.length; i++) {
    const place = i === 0 ? 0 : dice.below(i + 1);
    shuffled[i] = shuffled[place];
    shuffled[place] = fighters[i];
  }
  for (let i = 0; i < shuffled.length; i++) if (shuffled[i].isStanding) retarget(shuffled[i]);
}

function isAmong(fighter: Fighter, others: readonly Fighter[], count: number): boolean {
  for (let i = 0; i < count; i++) if (others[i] === fighter) return true;
  return false;
}

/** A foe from `nearest` to `farthest` away who is not among the first `count` of `taken`, at random. */
export function anotherFoe(
  self: Fighter,
  taken: readonly Fighter[],
  count: number,
  nearest: number,
  farthest: number,
): Fighter | null {
  const { fighters, dice } = self.battle;
  let chosen: Fighter | null = null;
  for (let i = 0, seen = 0; i < fighters.length; i++) {
    const foe = fighters[i];
    if (foe.team === self.team || !foe.isStanding || isAmong(foe, taken, count)) continue;
    const distance = apart(self, foe);
    if (distance >= nearest && distance <= farthest && dice.below(++seen) === 0) chosen = foe;
  }
  return chosen;
}
