import { hasRoomFor } from "../movement/engagement.js";
import { apart, INCH, inchesAt, within } from "../movement/geometry.js";
import { walkOf } from "../movement/pace.js";
import type { Fighter } from "../state/fighter.js";
import type { Judge } from "../state/judge.js";
import { ANY_DISTANCE } from "../state/plan.js";
import { appealTo, WANTED, worthTo } from "./preference.js";

/** On open ground, any foe in a higher tier is chosen before all in a lower one. */
const TIER = 1 << 26;
const [FAR, IN_RANGE, IN_A_STEP, IN_REACH, ASKED_FOR] = [1, 2, 3, 4, 5].map((tier) => tier * TIER);
/** Distances closer together than this are a tie. */
const NEARNESS_STEP = INCH / 20;

const nearnessAt = (distance: number): number => Math.max(0, TIER - 1 - ((distance / NEARNESS_STEP) | 0));

/** 0 with nothing left to shoot or throw. */
export function longestRange(self: Fighter): number {
  const { gear } = self.profile;
  let longest = 0;
  for (let i = 0; i < gear.length; i++) {
    const { ranges } = gear[i];
    if (ranges.length > 0 && self.loaded[i] + self.spare[i] > 0) longest = Math.max(longest, within(ranges[2]));
  }
  return longest;
}

/** Leaves room, below a step of appeal, for whole inches of nearness. */
const NEARER = 1 << 15;

/** The same tiers, for one who chooses by worth. A foe whom it cannot harm comes last, wherever that foe stands. */
function worthOnGround(self: Fighter, judge: Judge, foe: Fighter, range: number, step: number): number {
  const { meleeReach } = self.profile;
  const distance = apart(self, foe);
  const inches = inchesAt(distance);
  const room = hasRoomFor(foe, self);
  const isNear = room && distance <= meleeReach + (range === 0 ? step : 0);
  const appeal = isNear || distance <= range ? worthTo(self, judge, foe, isNear ? 1 : inches) : 0;
  const nearness = Math.max(0, NEARER - 1 - inches);
  if (appeal > 0)
    return (!isNear ? IN_RANGE : distance <= meleeReach ? IN_REACH : IN_A_STEP) + appeal * NEARER + nearness;
  return (room && judge.canHarm(foe) ? FAR : 0) + nearnessAt(distance);
}

/** `range` is the farthest that the fighter can shoot, and `step` the farthest that it can walk. */
export function appealOnGround(self: Fighter, foe: Fighter, range: number, step: number): number {
  if (self.targetJudge !== null) return worthOnGround(self, self.targetJudge, foe, range, step);
  const { meleeReach, charges, preference } = self.profile;
  const distance = apart(self, foe);
  const nearness = nearnessAt(distance);
  const appeal = appealTo(self, foe);
  const preferred = preference.policy === "nearest" ? nearness : appeal;
  const room = hasRoomFor(foe, self);
  if (appeal >= WANTED && (room || range > 0))
    return ASKED_FOR + (distance <= Math.max(range, meleeReach) ? TIER + preferred : nearness);
  if (room && distance <= meleeReach) return IN_REACH + preferred;
  if (room && (charges || range === 0) && distance <= meleeReach + step) return IN_A_STEP + preferred;
  if (distance <= range) return IN_RANGE + preferred;
  return (room ? FAR : 0) + nearness;
}

/** The farthest that a foe could be, and still have as much appeal as one at this distance has. */
function searchRadius(self: Fighter, appeal: number, distance: number, range: number, step: number): number {
  const { meleeReach, preference } = self.profile;
  if (appeal < FAR || preference.wanted !== null) return ANY_DISTANCE;
  const asNear = distance + NEARNESS_STEP;
  const inAStep = self.profile.charges || range === 0 ? meleeReach + step : meleeReach;
  const wantsNearest = preference.policy === "nearest";
  if (appeal >= IN_REACH) return wantsNearest ? asNear : meleeReach;
  if (appeal >= IN_A_STEP) return wantsNearest ? asNear : inAStep;
  return Math.max(inAStep, appeal >= IN_RANGE && !wantsNearest ? range : asNear);
}

/** The foe with the most appeal. It looks outward along each side's ranks, and stops where nobody could match the best so far. */
function search(self: Fighter): Fighter | null {
  const { x, y, target, battle } = self;
  const { teams } = battle;
  // One who weighs its targets and means to close in takes no account of what it could throw on the way.
  const range = self.targetJudge !== null && self.charges ? 0 : longestRange(self);
  const step = walkOf(self);
  let best = target?.isStanding ? target : null;
  let most = best === null ? -1 : appealOnGround(self, best, range, step);
  let radius = best === null ? ANY_DISTANCE : searchRadius(self, most, apart(self, best), range, step);
  // The count of equals stays at 0 while the best is the present target, who wins any tie.
  let ties = 0;
  for (let i = 0; i < teams.length; i++) {
    if (teams[i] === self.team) continue;
    const { positions } = teams[i];
    const { fighters, xs, ys } = positions;
    const gap = positions.gapFrom(x);
    const middle = positions.firstFrom(y);
    for (let way = 1; way >= -1; way -= 2) {
      for (let at = way > 0 ? middle : middle - 1; at >= 0 && at < ys.length; at += way) {
        const mostXSquared = (radius + 1) * (radius + 1) - (ys[at] - y) * (ys[at] - y);
        if (gap * gap > mostXSquared) break;
        const foe = fighters[at];
        if ((xs[at] - x) * (xs[at] - x) > mostXSquared || foe === target || !foe.isStanding) continue;
        const appeal = appealOnGround(self, foe, range, step);
        if (appeal > most) {
          best = foe;
          most = appeal;
          ties = 1;
          radius = searchRadius(self, most, apart(self, foe), range, step);
        } else if (appeal === most && ties > 0 && battle.dice.below(++ties) === 0) best = foe;
      }
    }
  }
  return best;
}

/** While there is room at every foe, the nearest stays the best until it falls or somebody moves. */
export function searchGround(self: Fighter): Fighter | null {
  const { battle, target } = self;
  const { policy, wanted } = self.profile.preference;
  if (policy !== "nearest" || wanted !== null || battle.surrounded > 0) return search(self);
  if (target !== self.nearest || !target?.isStanding || self.nearestAsOf !== battle.moves) {
    self.nearest = search(self);
    self.nearestAsOf = battle.moves;
  }
  return self.nearest;
}
