import { nearestPatient } from "../fight/actions/helping.js";
import { aidPenaltyFor } from "../fight/harm/aftermath.js";
import { ADJACENT, apart } from "../fight/movement/geometry.js";
import { walkOf } from "../fight/movement/pace.js";
import type { Fighter } from "../fight/state/fighter.js";
import { BERSERK } from "../model/effect.js";
import { HELD } from "../model/flags.js";
import { faceNeeded, percentAtLeast } from "./chances.js";

/** What a hero's life is worth to its friends, in thousandths of the chance of winning. */
const LIFE = 300;

/** The chance, in percent, that one who is dying dies if nobody helps before the fight is over. */
function riskOf(patient: Fighter): number {
  if (patient.peril !== "bleeding") return 100;
  const check = patient.profile.bleeding;
  const face = faceNeeded(patient, check);
  const dies = 100 - percentAtLeast(check.table, face);
  return ((100 * dies) / Math.max(1, dies + percentAtLeast(check.table, face + patient.battle.raiseSize))) | 0;
}

/** Whether saving an ally is worth more than the rest of what a fighter could do. It does not turn its back on a foe. */
export function isAidWorthATurn(self: Fighter, turnWorth: number): boolean {
  const patient = nearestPatient(self);
  const isInMelee = self.attackerCount > 0 || (self.battle.onGround && self.engagedWith !== null);
  if (patient === null || isInMelee || self.is(HELD) || self.hasState(BERSERK)) return false;
  if (apart(self, patient) > ADJACENT + walkOf(self)) return false;
  const check = self.profile.check("healing", "action");
  const saves = percentAtLeast(check.table, faceNeeded(self, check, aidPenaltyFor(patient)));
  // A turn's worth is reckoned as if the whole side gave it up.
  if (saves * riskOf(patient) * LIFE * self.team.standing <= turnWorth * 100 * 100) return false;
  self.battle.recorder?.reason(
    self,
    "option",
    `aid ${patient.name}`,
    `turns to ${patient.name}, who is ${riskOf(patient)}% likely to die with no help: ${saves}% to save it`,
    patient,
  );
  return true;
}
