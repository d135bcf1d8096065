import { CROUCHING, HELD, IN_COVER, MOVED, PRONE, SHAKEN, STUNNED } from "../../model/flags.js";
import { meetArrival, punishWithdrawal } from "../attack/free-attacks.js";
import { release, setGrip } from "../attack/grip.js";
import { rollPlain } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";
import { ANY_DISTANCE, type Plan } from "../state/plan.js";
import { reengage } from "./engagement.js";
import { ADJACENT, apart, INCH, SLACK } from "./geometry.js";
import { gatherFoes } from "./neighbours.js";
import { distanceOf } from "./pace.js";

export const POSTURE = PRONE | CROUCHING;

/** How far along one axis a move of this distance goes. A `distance` below 0 is away from the other. */
const shareOf = (offset: number, gap: number, distance: number): number => ((offset * distance) / gap) | 0;

const stepX = (self: Fighter, other: Fighter, distance: number): number =>
  apart(self, other) === 0 ? distance : shareOf(other.x - self.x, apart(self, other), distance);

const stepY = (self: Fighter, other: Fighter, distance: number): number =>
  apart(self, other) === 0 ? 0 : shareOf(other.y - self.y, apart(self, other), distance);

export function step(self: Fighter, other: Fighter, distance: number): void {
  const dx = stepX(self, other, distance);
  const dy = stepY(self, other, distance);
  punishWithdrawal(self, self.x + dx, self.y + dy);
  if (!self.isStanding || self.is(STUNNED)) return;
  shift(self, other, distance, dx, dy, "moves");
  meetArrival(self);
}

/** A move that is not its own doing, and draws no attacks. */
export function displace(self: Fighter, other: Fighter, distance: number, how: string): void {
  if (self.heldBy !== null) setGrip(self, 0, null);
  shift(self, other, distance, stepX(self, other, distance), stepY(self, other, distance), how);
}

function shift(self: Fighter, other: Fighter, distance: number, dx: number, dy: number, how: string): void {
  if (self.grappling !== null) release(self);
  self.x += dx;
  self.y += dy;
  self.team.positions.noteMove(self, self.y - dy);
  self.battle.moves++;
  self.movedX = dx;
  self.movedY = dy;
  self.set(MOVED);
  const { recorder, rules, stack, longestReach } = self.battle;
  recorder?.tell(
    "move",
    self,
    `${how} ${Math.max(0.1, Math.abs(distance) / INCH).toFixed(1)}" ${distance < 0 ? "away from" : "toward"} ${other.name}`,
    other,
  );
  if (self.is(IN_COVER) && !rules.coverFollows) {
    self.clear(IN_COVER);
    recorder?.tell("state", self, "leaves its cover");
  }
  reengage(self);
  // Those whose reach it has entered or left.
  const first = gatherFoes(self, longestReach + Math.abs(distance) + SLACK);
  for (let i = first; i < stack.size; i++) if (stack.at(i).target === self) reengage(stack.at(i));
  stack.size = first;
}

function run(self: Fighter): number {
  const { recorder } = self.battle;
  const inches = Math.max(1, rollPlain(self, self.profile.sheet.runningDie) + self.profile.runningBonus);
  self.runPenalty = self.profile.runPenalty;
  recorder?.tell("run", self, `runs, for ${inches}" more`);
  return inches;
}

/** A run at full speed, which is no part of a turn. */
export function runFrom(self: Fighter, foe: Fighter): void {
  if (distanceOf(self, 0, 0) === 0) return;
  const distance = distanceOf(self, 0, run(self));
  self.runPenalty = 0;
  step(self, foe, -distance);
  self.clear(POSTURE | MOVED);
}

function travel(self: Fighter, plan: Plan, target: Fighter): void {
  const subject = plan.lead.subject(self, target);
  const gap = apart(self, subject);
  const stop = plan.heading === "toward" ? ADJACENT : plan.stopsAt || plan.lead.reach(self);
  const wanted = plan.heading === "away" ? ANY_DISTANCE : gap <= stop ? 0 : gap - stop + SLACK;
  const walk = distanceOf(self, plan.posture, 0);
  const canRun =
    plan.runs && distanceOf(self, plan.posture, 1) > walk && (!self.is(SHAKEN) || self.battle.rules.shakenCanRun);
  const runs = canRun && wanted > walk + SLACK;
  const distance = Math.min(wanted, runs ? distanceOf(self, plan.posture, run(self)) : walk);
  if (distance > 0) step(self, subject, plan.heading === "away" ? -distance : distance);
}

/** Getting up is movement. */
const canChangePosture = (self: Fighter, { isStill }: Plan): boolean =>
  self.isStanding && !self.is(STUNNED) && !(self.is(PRONE) && (isStill || self.is(HELD)));

function takePosture(self: Fighter, posture: number): void {
  const rises = self.is(PRONE);
  if (rises && !self.is(MOVED)) self.movedX = self.movedY = 0;
  self.replace(POSTURE, posture | (rises ? MOVED : 0));
  self.battle.recorder?.tell(
    "posture",
    self,
    posture === PRONE ? "drops prone" : posture === CROUCHING ? "crouches" : "stands up",
  );
}

/** The part of a plan that is not an action. */
export function move(self: Fighter, plan: Plan, target: Fighter): void {
  if (self.battle.onGround && plan.heading !== "nowhere") travel(self, plan, target);
  if ((self.flags & POSTURE) !== plan.posture && canChangePosture(self, plan)) takePosture(self, plan.posture);
}
