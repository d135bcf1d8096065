import { MeleeAttack } from "../fight/actions/attacking.js";
import type { Plan, Routine } from "../fight/state/plan.js";
import type { Profile, Start } from "../fight/state/profile.js";
/** Null unless the plan is one simple attack, made with what is in these hands. */
export function routineOf(
  profile: Profile,
  plan: Plan,
  { mainHand, offHand }: Pick<Start, "mainHand" | "offHand">,
): Routine | null {
  if (plan.actions.length > 1 || !(plan.lead instanceof MeleeAttack)) return null;
  const { attack, spends } = plan.lead;
  const isSimple = attack.ammo === 0 && attack.exposes === 0 && attack.forcedWild === null && !attack.check.retried;
  const isArmed = (plan.mainHand ?? mainHand) === mainHand && (plan.spare ?? plan.offHand ?? offHand) === offHand;
  if (!isSimple || !isArmed || plan.baresOffHand || plan.posture !== 0) return null;
  return { attack, spends, loadout: profile.loadoutWith(mainHand, offHand) };
}
