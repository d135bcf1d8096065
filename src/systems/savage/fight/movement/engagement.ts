import type { Bill } from "../../effects/bill.js";
import { AWAY, OUT, STUNNED } from "../../model/flags.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import type { Plan } from "../state/plan.js";
import { updateLineups } from "../tactics/lineup.js";
import { ADJACENT, apart, areAdjacent, within } from "./geometry.js";

export const hasRoomFor = (target: Fighter, attacker: Fighter): boolean =>
  attacker.engagedWith === target || target.attackerCount < target.battle.maxAttackers;

function countAttacker(target: Fighter, attacker: Fighter, change: number): void {
  const { battle } = target;
  const wasSurrounded = target.attackerCount === battle.maxAttackers;
  target.attackerCount += change;
  const isSurrounded = target.attackerCount === battle.maxAttackers;
  if (wasSurrounded !== isSurrounded) battle.surrounded += isSurrounded ? 1 : -1;
  target.attackers[attacker.team.index] += change;
  if (wasSurrounded !== isSurrounded || target.team.lineupsCountAttackers) updateLineups(target);
}

const reachInUse = (self: Fighter): number =>
  self.using !== null && self.wields(self.using) ? within(1 + self.using.reach) : ADJACENT;

/** Brings the counts of who is in melee with whom up to date, after a fighter's target, place or state has changed. */
export function reengage(self: Fighter): void {
  const { target } = self;
  const engages =
    target !== null &&
    !self.is(OUT | STUNNED | AWAY) &&
    !self.profile.isHelpless &&
    hasRoomFor(target, self) &&
    (!self.battle.onGround || apart(self, target) <= reachInUse(self));
  const foe = engages ? target : null;
  if (foe === self.engagedWith) return;
  if (self.engagedWith !== null) countAttacker(self.engagedWith, self, -1);
  self.engagedWith = foe;
  if (foe !== null) countAttacker(foe, self, 1);
}

/** A plan with no attack in it leaves the fighter using what it was. */
export function fightWith(self: Fighter, { attacks, meleeWeapon }: Plan): void {
  if (!attacks || meleeWeapon === self.using) return;
  self.using = meleeWeapon;
  reengage(self);
}

const othersOn = (target: Fighter, self: Fighter): number =>
  target.attackers[self.team.index] - (self.engagedWith === target ? 1 : 0);

/** `attack` is null for a grapple. */
export function gangUpBonus(self: Fighter, target: Fighter, attack: Attack | null, bill: Bill | null): number {
  if (target.attackerCount === 1 && self.engagedWith === target) return 0;
  const allies = othersOn(target, self);
  if (allies === 0) return 0;
  const { battle } = self;
  const { gangUpAgainst } = target.profile;
  const cancelled = battle.alliesCancelGangUp ? othersOn(self, target) : 0;
  const change = gangUpAgainst.read(target, self, attack, bill);
  return Math.max(0, Math.min(allies, battle.gangUpCap) - cancelled + change);
}

/** Whether a shot at this target is made past a foe who is in melee with the shooter. */
export const isPastAFoe = (self: Fighter, target: Fighter): boolean =>
  self.attackerCount > 0 && target.engagedWith !== self && !areAdjacent(self, target);
