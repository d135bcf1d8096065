import { plural } from "../../../../common/format.js";
import type { Infliction } from "../../model/effect.js";
import { successes } from "../../rules/rolls.js";
import { enterState, leaveState } from "../events/timed-states.js";
import { inflict } from "../harm/conditions.js";
import { rollTrait } from "../rolling.js";
import { payPoints } from "../spending.js";
import type { Battle } from "../state/battle.js";
import type { Check } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";
import type { GivenState } from "../state/named-states.js";
import type { PowerState } from "../state/spell.js";
import { isPowerState } from "../state/spell.js";
import { pointsToKeep } from "./points.js";
import { dismiss } from "./summoning.js";
// Powers that have been cast and are still at work. Each is a named state of its bearer, whose source is its caster.

/** The place in `bearer.states` of its state of this kind, or -1. */
export function indexOfKind({ states }: Fighter, kind: string): number {
  for (let i = 0; i < states.size; i++) {
    const { state } = states.at(i);
    if (isPowerState(state) && state.kind === kind) return i;
  }
  return -1;
}

const isPartOf = (state: GivenState, kind: string): boolean => isPowerState(state) && state.partOf === kind;

function endParts(bearer: Fighter, kind: string): void {
  for (let i = bearer.states.size - 1; i >= 0; i--) {
    if (i < bearer.states.size && isPartOf(bearer.states.at(i).state, kind)) leaveState(bearer, i);
  }
}

/** Two castings of one power do not stack: the later replaces the earlier. */
export function enchant(bearer: Fighter, state: PowerState, caster: Fighter): void {
  const earlier = indexOfKind(bearer, state.kind);
  if (earlier >= 0) {
    bearer.states.remove(earlier);
    endParts(bearer, state.kind);
  }
  enterState(bearer, state, state.duration, caster);
}

/** `index` is its place in `bearer.states`. One who was summoned goes when its summoning ends. */
function endPower(bearer: Fighter, index: number): void {
  const { state } = bearer.states.at(index);
  if (bearer.isSummoned && index === 0) dismiss(bearer);
  else leaveState(bearer, index);
  if (isPowerState(state)) endParts(bearer, state.kind);
}

/** Whether the state at this place is one that this caster keeps going. Any other is already the bearer's own affair. */
function isKeptBy(caster: Fighter, { states }: Fighter, index: number): boolean {
  const { state, source, unit } = states.at(index);
  if (source !== caster || !isPowerState(state) || state.partOf !== null) return false;
  return unit === "power" || (unit === "fight" && !state.isHostile);
}

/** The first fighter who bears a power of this kind that the caster cast in that turn, or null. */
function firstBearer(caster: Fighter, kind: string, turn: number): Fighter | null {
  const { fighters } = caster.battle;
  for (let i = 0; i < fighters.length; i++) {
    const index = indexOfKind(fighters[i], kind);
    if (index >= 0 && isKeptBy(caster, fighters[i], index) && fighters[i].states.at(index).turn === turn)
      return fighters[i];
  }
  return null;
}

/** A casting on several fighters counts once. */
export function countRunning(caster: Fighter): number {
  const { fighters } = caster.battle;
  let count = 0;
  for (let i = 0; i < fighters.length; i++) {
    for (let j = 0; j < fighters[i].states.size; j++) {
      const { state, turn } = fighters[i].states.at(j);
      if (
        isPowerState(state) &&
        isKeptBy(caster, fighters[i], j) &&
        firstBearer(caster, state.kind, turn) === fighters[i]
      )
        count++;
    }
  }
  return count;
}

function endCasting(caster: Fighter, kind: string, turn: number): void {
  for (let bearer = firstBearer(caster, kind, turn); bearer !== null; bearer = firstBearer(caster, kind, turn))
    endPower(bearer, indexOfKind(bearer, kind));
}

/** Ends up to `most` of a caster's castings, each on all who bear it. Returns a bearer of the last. */
export function endPowersOf(caster: Fighter, most: number): Fighter | null {
  const { fighters } = caster.battle;
  let last: Fighter | null = null;
  for (let i = 0, ended = 0; i < fighters.length; i++) {
    const bearer = fighters[i];
    for (let j = bearer.states.size - 1; j >= 0 && ended < most; j--) {
      if (j >= bearer.states.size || !isKeptBy(caster, bearer, j)) continue;
      const { state, turn } = bearer.states.at(j);
      if (isPowerState(state)) endCasting(caster, state.kind, turn);
      last = bearer;
      ended++;
    }
  }
  return last;
}

export const ALL_POWERS = 1_000_000;

function maintains(caster: Fighter, bearer: Fighter, state: PowerState): boolean {
  const { rules, recorder } = caster.battle;
  if (!caster.isStanding || caster.profile.caster?.maintains !== true) return false;
  if (rules.noPowerPoints) return true;
  if (caster.powerPoints - state.upkeep < pointsToKeep(caster)) return false;
  payPoints(caster, state.upkeep);
  recorder?.tell(
    "power",
    caster,
    `maintains ${state.label} on ${bearer === caster ? "itself" : bearer.name}, and has ${plural(caster.powerPoints, "Power Point")} left`,
  );
  return true;
}

/** Maintains or ends the powers whose time is up: one caster's as its turn ends, and with null, all that are left. */
export function settlePowers({ fighters }: Battle, caster: Fighter | null): void {
  for (let i = 0; i < fighters.length; i++) {
    const bearer = fighters[i];
    for (let j = bearer.states.size - 1; j >= 0; j--) {
      if (j >= bearer.states.size) continue;
      const stay = bearer.states.at(j);
      const { state, source } = stay;
      if (stay.unit !== "power" || stay.left > 0 || (caster ?? source) !== source || !isPowerState(state)) continue;
      // A modifier's state has no time of its own.
      if (state.partOf !== null && indexOfKind(bearer, state.partOf) >= 0) continue;
      if (state.partOf === null && maintains(source, bearer, state)) stay.left = state.renewal;
      else endPower(bearer, j);
    }
  }
}

/** The roll that gives a fighter its best chance. */
export function shakeOffCheckOf({ profile }: Fighter, { shakeOff }: PowerState): Check {
  let best = profile.check(shakeOff[0], "shake-off");
  for (let i = 1; i < shakeOff.length; i++) {
    const other = profile.check(shakeOff[i], "shake-off");
    if (other.dice.sides + 2 * other.bonus > best.dice.sides + 2 * best.bonus) best = other;
  }
  return best;
}

/** As a fighter's turn ends. */
export function shakeOffPowers(self: Fighter): void {
  const { targetNumber, raiseSize } = self.battle;
  for (let i = self.states.size - 1; i >= 0; i--) {
    if (i >= self.states.size) continue;
    const { state, source } = self.states.at(i);
    if (!isPowerState(state) || state.shakeOff.length === 0) continue;
    const total = rollTrait(self, shakeOffCheckOf(self, state), targetNumber, null, state.shakeOffBy, state.label);
    const degree = successes(total, targetNumber, raiseSize);
    if (degree === 1 && state.lesser !== null) enchant(self, state.lesser, source);
    else if (degree > 0) leaveState(self, i);
  }
}

/** After a caster has been hurt by so much damage, or with 0, Shaken or Stunned in some other way. */
export function testConcentration(self: Fighter, damage: number): void {
  const { rules, recorder } = self.battle;
  const { caster } = self.profile;
  if (rules.disruption === "none" || caster === null || !self.isStanding || countRunning(self) === 0) return;
  recorder?.tell("power", self, "tries to keep its powers going");
  const isAgainstDamage = rules.disruption === "damage" && damage > 0;
  const needed = isAgainstDamage ? damage : self.battle.targetNumber;
  if (rollTrait(self, self.profile.check(isAgainstDamage ? caster.skill : "smarts"), needed) < needed)
    endPowersOf(self, ALL_POWERS);
}

const DISRUPTING: readonly Infliction[] = ["shaken", "reeling", "stunned"];

/** Inflicts a state that someone else has caused, which may cost a caster its powers. */
export function impose(self: Fighter, infliction: Infliction): void {
  inflict(self, infliction);
  if (self.profile.caster !== null && DISRUPTING.includes(infliction)) testConcentration(self, 0);
}
