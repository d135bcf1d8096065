import { plural } from "../../../../common/format.js";
import type { CasterTraits } from "../../effects/caster.js";
import type { Rules } from "../../rules/rules.js";
import { weary } from "../harm/conditions.js";
import { succeeds } from "../rolling.js";
import { hasBenny, payPoints, regainPoints, spendBenny } from "../spending.js";
import type { Fighter } from "../state/fighter.js";
import type { Spell } from "../state/spell.js";

// Paying for a casting.

const POINTS_FOR_FATIGUE = 5;
/** The Power Points that `pushCasting` takes for +1, and for +2. */
const PUSH_COSTS = [0, 1, 3];

export const costOf = (self: Fighter, { cost, sustained }: Spell): number =>
  sustained !== null && self.hasState(sustained.name) ? 0 : cost;

/** What a fighter has, with what it could buy. */
function pointsWithin(self: Fighter, caster: CasterTraits): number {
  const { rules } = self.battle;
  const bought = caster.buysPoints && hasBenny(self, self.profile.reserve) ? rules.bennyPowerPoints : 0;
  const drained = caster.drainsSoul ? POINTS_FOR_FATIGUE * (rules.fatigueLimit - self.fatigue) : 0;
  return Math.min(self.profile.powerPoints, self.powerPoints + bought + (rules.soulDrain === "fatigue" ? drained : 0));
}

export function canPay(self: Fighter, spell: Spell): boolean {
  const { caster } = self.profile;
  const cost = costOf(self, spell);
  if (cost <= self.powerPoints || caster === null) return cost <= self.powerPoints;
  return cost <= pointsWithin(self, caster) || (caster.drainsSoul && self.battle.rules.soulDrain === "spirit");
}

/** Finds the Power Points that a casting still lacks. Returns false if that fails. */
export function raisePoints(self: Fighter, caster: CasterTraits, cost: number): boolean {
  const { rules } = self.battle;
  if (cost > self.powerPoints && caster.buysPoints && spendBenny(self, self.profile.reserve, "Power Points"))
    regainPoints(self, rules.bennyPowerPoints, "a Benny");
  while (cost > self.powerPoints && caster.drainsSoul) {
    const missing = cost - self.powerPoints;
    if (rules.soulDrain === "spirit") {
      if (!succeeds(self, self.profile.check("spirit"), -missing, "Soul Drain")) return false;
      self.powerPoints = cost;
    } else if (self.fatigue < rules.fatigueLimit) {
      weary(self);
      regainPoints(self, POINTS_FOR_FATIGUE, "Soul Drain");
    } else return false;
  }
  return cost <= self.powerPoints;
}

/** Returns the total, once the caster has bought what turns a failure into a success, or a success into a raise. */
export function push(self: Fighter, total: number, cost: number): number {
  const { targetNumber, raiseSize, recorder } = self.battle;
  const lacking = (total < targetNumber ? targetNumber : targetNumber + raiseSize) - total;
  if (lacking <= 0 || lacking >= PUSH_COSTS.length || PUSH_COSTS[lacking] > self.powerPoints - cost) return total;
  payPoints(self, PUSH_COSTS[lacking]);
  recorder?.tell("power", self, `spends ${plural(PUSH_COSTS[lacking], "Power Point")} to add ${lacking}`);
  return total + lacking;
}

/** What a casting that has been rolled comes to. `degree` is 0 for a failure, 1 for a success, and more for raises. */
export function pointsOwed(cost: number, degree: number, refund: number, { failedCasting }: Rules): number {
  if (degree === 0) return failedCasting === "one-point" ? Math.min(1, cost) : cost;
  return Math.max(0, cost - Math.min(refund, degree - 1));
}

/** The Power Points that a caster would keep for each encounter that is yet to come, if it could. */
export const POINTS_AN_ENCOUNTER = 5;

/** What the encounters to come will want, beyond what the rests before them bring back. */
export function pointsWantedLater({ profile, team, battle: { hoursOfRest } }: Fighter): number {
  let wanted = 0;
  for (let i = hoursOfRest.length - 1; i >= 0 && team.index === 0; i--)
    wanted = Math.max(
      0,
      Math.min(profile.powerPoints, wanted + POINTS_AN_ENCOUNTER) - hoursOfRest[i] * profile.recharge,
    );
  return wanted;
}

/** It leaves the present fight a fair share. */
export function pointsToKeep(self: Fighter): number {
  const toCome = self.battle.encountersToCome;
  return Math.min(pointsWantedLater(self), ((self.profile.powerPoints * toCome) / (toCome + 1)) | 0);
}
