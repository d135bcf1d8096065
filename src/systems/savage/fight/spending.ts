import { plural } from "../../../common/format.js";
import type { Clause } from "../effects/clause.js";
import type { Stat } from "../effects/stat.js";
import type { Attack } from "./state/attack.js";
import type { Fighter } from "./state/fighter.js";
import { bearerNear } from "./state/questions.js";

/** Reads a number that is acted on at once, and spends the limited effects that went into it. */
export function use(stat: Stat, self: Fighter, other: Fighter | null = null, attack: Attack | null = null): number {
  const { bill } = self.battle;
  const value = stat.read(self, other, attack, bill);
  bill.pay();
  return value;
}

/** Whether an effect applies now. If so, a use of it is spent. */
export function invoke(clause: Clause, self: Fighter, other: Fighter | null, attack: Attack | null): boolean {
  const { bill } = self.battle;
  const applies = clause.applies(self, other, attack, bill);
  bill.pay();
  return applies;
}

/** Whether the one limited action of its turn is still to be had. If so, it is spent. */
export function takesLimitedAction(self: Fighter): boolean {
  if (self.hasActedLimited) return false;
  self.hasActedLimited = true;
  return true;
}

/** The ally whose Bennies it may spend, by this aura. */
const lenderOf = (self: Fighter, clause: Clause): Fighter | null =>
  clause.from !== null && clause.holds(self, null, null)
    ? bearerNear(self, clause.from, clause.effect.aura ?? 0)
    : null;

const spareBennies = (lender: Fighter | null, { by }: Clause): number =>
  lender === null ? 0 : Math.max(0, lender.bennies - by);

function mostToBorrow(self: Fighter): number {
  const { lenders } = self.profile;
  let most = 0;
  for (let i = 0; i < lenders.length; i++) most = Math.max(most, spareBennies(lenderOf(self, lenders[i]), lenders[i]));
  return most;
}

function borrowBenny(self: Fighter): void {
  const { lenders } = self.profile;
  for (let i = 0; i < lenders.length; i++) {
    const lender = lenderOf(self, lenders[i]);
    if (lender === null || spareBennies(lender, lenders[i]) === 0) continue;
    lender.bennies--;
    self.battle.recorder?.tell("benny", lender, `hands a Benny to ${self.name}`, self);
    return;
  }
}

export const hasBenny = (self: Fighter, reserve: number): boolean =>
  self.bennies +
    (self.profile.usesPool ? self.team.pool : 0) +
    (self.profile.lenders.length === 0 ? 0 : mostToBorrow(self)) >
  reserve;

/** Spends one of the fighter's own Bennies, or else one of its side's or an ally's, unless that would leave fewer than `reserve`. */
export function spendBenny(self: Fighter, reserve: number, purpose: string): boolean {
  if (!hasBenny(self, reserve)) return false;
  if (self.bennies > 0) self.bennies--;
  else if (self.profile.usesPool && self.team.pool > 0) self.team.pool--;
  else borrowBenny(self);
  if (self.team.heir !== null) self.team.heir.pool++;
  self.tally.spentBenny();
  self.battle.recorder?.benny(self, purpose);
  return true;
}

export function renewUses({ profile: { renewedSlots }, uses }: Fighter): void {
  for (let i = 0; i < renewedSlots.length; i++) uses[renewedSlots[i]] = 0;
}

export function payPoints(self: Fighter, points: number): void {
  self.powerPoints -= points;
  self.tally.spentPowerPoints(points);
}

/** Never past its most. */
export function regainPoints(self: Fighter, points: number, reason: string): void {
  const gained = Math.min(points, self.profile.powerPoints - self.powerPoints);
  if (gained <= 0) return;
  self.powerPoints += gained;
  self.battle.recorder?.tell(
    "power",
    self,
    `regains ${plural(gained, "Power Point")} by ${reason}, and has ${self.powerPoints}`,
  );
}
