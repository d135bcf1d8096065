import { InputError } from "../../../common/input-error.js";
import { Reload } from "../fight/actions/gun-handling.js";
import { ANY_DISTANCE, type Plan, planOf } from "../fight/state/plan.js";
import type { Profile } from "../fight/state/profile.js";
import type { ActionName, WrittenPlan } from "../model/tactics.js";
import { isAttack } from "../model/tactics.js";
import { attacksOf, compilePlan, postureBits } from "./plan.js";

const UNWEIGHED: readonly ActionName[] = ["suppress", "strafe", "disarm", "nonlethal-attack"];

/** What makes a plan possible again once its weapons are empty. */
function reloadsFor(plan: Plan): Plan[] {
  const guns = attacksOf(plan).filter(({ gear }) => gear.spare > 0);
  return guns.map(({ gear, ammo, needsRoom }) => {
    const lead = new Reload(gear, ammo, needsRoom);
    const actions = [lead];
    // Nobody advances on a foe with an empty gun.
    const heading = plan.heading === "away" ? "away" : "nowhere";
    return planOf(plan, {
      actions,
      needed: actions,
      lead,
      needsRoom,
      heading,
      multiPenalty: 0,
      runs: false,
      closesIn: false,
    });
  });
}

const isApproach = ({ heading, lead, closesIn }: Plan): boolean =>
  heading === "into-reach" && !closesIn && lead.fixedReach < ANY_DISTANCE;

/** The same plan from too far off: at a run and upright, unless it is written otherwise. */
const closingIn = (plan: Plan, { move, posture }: WrittenPlan): Plan =>
  planOf(plan, {
    closesIn: true,
    ...(move !== "walk" && { runs: true, posture: postureBits(posture) }),
  });

/** A priority list, followed by the reloading and closing in that it needs when none of it can be done yet. */
function withPreparations(list: readonly WrittenPlan[], profile: Profile, onGround: boolean): Plan[] {
  const compiled = list.map((written) => ({ written, plans: compilePlan(written, profile, onGround) }));
  const plans = compiled.flatMap((entry) => entry.plans);
  const approaches = compiled.flatMap(({ written, plans }) =>
    plans.filter(isApproach).map((plan) => closingIn(plan, written)),
  );
  return [...plans, ...plans.flatMap(reloadsFor), ...(onGround ? approaches : [])];
}

/** What is left when the instructions do not apply, for a fighter who does not weigh its options. */
function defaultPlansOf(profile: Profile, onGround: boolean): Plan[] {
  const { defaultActions = [], tactics } = profile.sheet.character;
  const usual = [
    ...(tactics.actions.length === 0 ? possible(defaultActions, profile, onGround) : []),
    { do: [{ do: "attack" as const }] },
  ];
  const fists: WrittenPlan = { do: [{ do: "attack", with: profile.fists.name }] };
  return [...withPreparations(usual, profile, onGround), ...withPreparations([fists], profile, onGround)];
}

/** What an Edge or a side suggests may not suit a fighter's weapons, and that is nobody's mistake. */
export function plansIfPossible(written: WrittenPlan, profile: Profile, onGround: boolean): Plan[] {
  try {
    return compilePlan(written, profile, onGround);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

const possible = (plans: readonly WrittenPlan[], profile: Profile, onGround: boolean): WrittenPlan[] =>
  plans.filter((plan) => plansIfPossible(plan, profile, onGround).length > 0);

/** Whether a judge can put a worth on it. */
export const isWeighable = (plan: WrittenPlan): boolean =>
  plan.move === undefined &&
  plan.do.every((step) => [step.do, ...(step.and ?? [])].every((name) => isAttack(name) && !UNWEIGHED.includes(name)));

/** A cautious fighter gets out while it can, and tends the dying unless it would have to turn its back on a foe. */
function cautionOf({ woundLimit }: Profile, onGround: boolean): WrittenPlan[] {
  const badly = Math.max(1, Math.ceil((2 * woundLimit) / 3));
  return [
    { do: [{ do: "flee" }], if: { wounds: `>= ${badly}` } },
    { do: [{ do: "first-aid" }], ...(onGround && { if: { engaged: 0 } }) },
  ];
}

const canEndHold = (plan: Plan): boolean => !plan.closesIn && attacksOf(plan).length > 0;

/** A Hold with a condition on the range is kept for as long as that condition holds. */
const waitsForRange = ({ do: [step], if: when }: WrittenPlan): boolean =>
  step.do === "hold" && when?.range !== undefined;

export function prioritiesOf(
  profile: Profile,
  onGround: boolean,
): Pick<Profile, "plans" | "givenPlans" | "plansOffHold"> {
  const { forcedActions = [], defaultActions = [], tactics } = profile.sheet.character;
  const listed = (plans: readonly WrittenPlan[]): Plan[] =>
    withPreparations(possible(plans, profile, onGround), profile, onGround);
  // Named states may allow an action or rule one out, and a side's actions need not suit all its members.
  const actions = possible(tactics.actions, profile, onGround);
  const written = withPreparations(actions, profile, onGround);
  const defaults = defaultPlansOf(profile, onGround);
  const holds = actions.filter((plan) => plan.do[0].do === "hold");
  const kept = written.filter((plan) => plan.holds).filter((_, i) => waitsForRange(holds[i]));
  const plansOffHold = written.filter((plan) => canEndHold(plan) || kept.includes(plan));
  const given = [
    ...listed(forcedActions),
    ...(tactics.style === "cautious" ? listed(cautionOf(profile, onGround)) : []),
    ...written,
  ];
  const suggested = tactics.actions.length === 0 ? defaultActions.filter((plan) => !isWeighable(plan)) : [];
  return {
    plans: [...given, ...defaults],
    givenPlans: [...given, ...listed(suggested)],
    plansOffHold: plansOffHold.some(canEndHold) ? plansOffHold : [...plansOffHold, ...defaults.filter(canEndHold)],
  };
}
