import { AIMED, AWAY, OUT, UPPER_HAND } from "../../model/flags.js";
import { hasRoomFor, reengage } from "../movement/engagement.js";
import { apart, inchesApart, inchesAt } from "../movement/geometry.js";
import type { Battle } from "../state/battle.js";
import type { Fighter } from "../state/fighter.js";
import type { Judge } from "../state/judge.js";
import { searchGround } from "./ground-targeting.js";
import { appealTo, worthTo } from "./preference.js";

const UNAVAILABLE = -1;

const hasOneFoe = ({ battle, team }: Fighter): boolean => battle.standing - team.standing === 1;

function scan(self: Fighter): Fighter | null {
  const { teams, dice } = self.battle;
  let best: Fighter | null = null;
  for (let side = 0, most = UNAVAILABLE, ties = 0; side < teams.length; side++) {
    const { fighters } = teams[side];
    for (let i = 0; teams[side] !== self.team && i < fighters.length; i++) {
      const foe = fighters[i];
      if (!foe.isStanding || !hasRoomFor(foe, self)) continue;
      const score = 2 * appealTo(self, foe) + (foe === self.target ? 1 : 0);
      if (score < most) continue;
      ties = score > most ? 1 : ties + 1;
      most = score;
      if (ties === 1 || dice.below(ties) === 0) best = foe;
    }
  }
  return best;
}

/** As `scan`, for one who chooses by worth. Its present target wins any tie, and so saves a throw of the dice. */
function weigh(self: Fighter, judge: Judge): Fighter | null {
  const { teams, dice } = self.battle;
  const present = self.target;
  let best = present?.isStanding && hasRoomFor(present, self) ? present : null;
  // A first look at a kind of foe is costly, and there is nothing to weigh against a lone one.
  const hasChoice = !hasOneFoe(self);
  let most = best === null ? UNAVAILABLE : hasChoice ? worthTo(self, judge, best, 0) : 0;
  for (let side = 0, ties = 0; side < teams.length; side++) {
    if (teams[side] === self.team) continue;
    const { fighters } = teams[side];
    for (let i = 0; i < fighters.length; i++) {
      const foe = fighters[i];
      if (!foe.isStanding || foe === present || !hasRoomFor(foe, self)) continue;
      const appeal = hasChoice ? worthTo(self, judge, foe, 0) : 0;
      if (appeal > most) {
        best = foe;
        most = appeal;
        ties = 1;
      } else if (appeal === most && ties > 0 && dice.below(++ties) === 0) best = foe;
    }
  }
  return best;
}

function lookUp(self: Fighter): Fighter | null {
  const { teams, dice } = self.battle;
  let most = UNAVAILABLE;
  let ties = 0;
  for (let i = 0; i < teams.length; i++) {
    if (teams[i] === self.team) continue;
    const lineup = teams[i].lineupFor[self.profile.id];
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
    const lineup = teams[i].lineupFor[self.profile.id];
    if (pick < lineup.countAt(most)) return lineup.at(most, pick);
    pick -= lineup.countAt(most);
  }
}

export function turnTo(self: Fighter, foe: Fighter | null): void {
  if (foe !== self.target) self.clear(AIMED | UPPER_HAND);
  self.target = foe;
  reengage(self);
}

function bestFoe(self: Fighter): Fighter | null {
  const { battle, targetJudge } = self;
  if (battle.onGround) return searchGround(self);
  if (targetJudge === null) return battle.indexed ? lookUp(self) : scan(self);
  return battle.isCrowded ? lookUp(self) : weigh(self, targetJudge);
}

function retarget(self: Fighter): void {
  const { target } = self;
  const invested = target?.isStanding && (self.is(AIMED | UPPER_HAND) || self.grappling === target);
  turnTo(self, invested ? target : bestFoe(self));
}

/** Leaves the fighter with no target if every foe has all the attackers that there is room for. */
export function chooseTarget(self: Fighter): void {
  if (!(hasOneFoe(self) && self.engagedWith?.isStanding)) retarget(self);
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

/** A foe from `nearest` to `farthest` away, at random. Those on the battle's stack from `taken` on are passed over. */
export function anotherFoe(self: Fighter, taken: number, nearest: number, farthest: number): Fighter | null {
  const { fighters, dice, stack } = self.battle;
  let chosen: Fighter | null = null;
  for (let i = 0, seen = 0; i < fighters.length; i++) {
    const foe = fighters[i];
    if (foe.team === self.team || !foe.isStanding || stack.includes(foe, taken)) continue;
    const distance = apart(self, foe);
    if (distance >= nearest && distance <= farthest && dice.below(++seen) === 0) chosen = foe;
  }
  return chosen;
}

/** As `anotherFoe`, but the one who is worth most. Null if a further die is better spent on `first`. */
export function nextBestFoe(
  self: Fighter,
  first: Fighter,
  taken: number,
  nearest: number,
  farthest: number,
): Fighter | null {
  const { judge } = self;
  const { fighters, dice, stack } = self.battle;
  if (judge === null) return null;
  let chosen: Fighter | null = null;
  let most = UNAVAILABLE;
  for (let i = 0, ties = 0; i < fighters.length; i++) {
    const foe = fighters[i];
    if (foe.team === self.team || foe.is(OUT | AWAY) || stack.includes(foe, taken)) continue;
    const distance = apart(self, foe);
    const appeal = distance < nearest || distance > farthest ? 0 : worthTo(self, judge, foe, inchesAt(distance));
    if (appeal === 0 || appeal < most) continue;
    ties = appeal > most ? 1 : ties + 1;
    most = appeal;
    if (ties === 1 || dice.below(ties) === 0) chosen = foe;
  }
  return judge.isWorthADie(most, worthTo(self, judge, first, inchesApart(self, first))) ? chosen : null;
}
