import { InputError } from "../../../common/input-error.js";
import { Reload } from "../fight/actions/gun-handling.js";
import { ANY_DISTANCE, type Plan } from "../fight/state/plan.js";
import type { Profile } from "../fight/state/profile.js";
import type { WrittenPlan } from "../model/tactics.js";
import { attacksOf, compilePlan, postureBits } from "./plan.js";

/** What makes a plan possible again once its weapons are empty. */
function reloadsFor(plan: Plan): Plan[] {
  const guns = attacksOf(plan).filter(({ gear }) => gear.spare > 0);
  return guns.map(({ gear, ammo, needsRoom }) => {
    const lead = new Reload(gear, ammo, needsRoom);
    const actions = [lead];
    // Nobody advances on a foe with an empty gun.
    const heading = plan.heading === "away" ? "away" : "nowhere";
    return {
      ...plan,
      actions,
      needed: actions,
      lead,
      needsRoom,
      heading,
      multiPenalty: 0,
      runs: false,
      closesIn: false,
    };
  });
}

const isApproach = ({ heading, lead, closesIn }: Plan): boolean =>
  heading === "into-reach" && !closesIn && lead.fixedReach < ANY_DISTANCE;

/** The same plan from too far off: at a run and upright, unless it is written otherwise. */
const closingIn = (plan: Plan, { move, posture }: WrittenPlan): Plan => ({
  ...plan,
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

/** What a player would do with no instructions, and what is left when the instructions do not apply. */
function defaultPlansOf(profile: Profile, onGround: boolean): Plan[] {
  const { defaultActions = [], tactics } = profile.sheet.character;
  const usual = [
    ...(tactics.actions.length === 0 ? possible(defaultActions, profile, onGround) : []),
    { do: [{ do: "attack" as const }] },
  ];
  const fists: WrittenPlan = { do: [{ do: "attack", with: profile.fists.name }] };
  return [...withPreparations(usual, profile, onGround), ...withPreparations([fists], profile, onGround)];
}

/** What an Edge suggests may not suit its owner's weapons, and that is nobody's mistake. */
function possible(plans: readonly WrittenPlan[], profile: Profile, onGround: boolean): WrittenPlan[] {
  return plans.filter((plan) => {
    try {
      return compilePlan(plan, profile, onGround).length > 0;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });
}

const canEndHold = (plan: Plan): boolean => !plan.closesIn && attacksOf(plan).length > 0;

/** A Hold with a condition on the range is kept for as long as that condition holds. */
const waitsForRange = ({ do: [step], if: when }: WrittenPlan): boolean =>
  step.do === "hold" && when?.range !== undefined;

export function prioritiesOf(profile: Profile, onGround: boolean): Pick<Profile, "plans" | "plansOffHold"> {
  const { forcedActions = [], tactics } = profile.sheet.character;
  // Named states may allow an action, or rule one out.
  const actions =
    profile.memberSetup.shapingStates.length > 0 ? possible(tactics.actions, profile, onGround) : tactics.actions;
  const written = withPreparations(actions, profile, onGround);
  const defaults = defaultPlansOf(profile, onGround);
  const holds = actions.filter((plan) => plan.do[0].do === "hold");
  const kept = written.filter((plan) => plan.holds).filter((_, i) => waitsForRange(holds[i]));
  const plansOffHold = written.filter((plan) => canEndHold(plan) || kept.includes(plan));
  return {
    plans: [
      ...withPreparations(possible(forcedActions, profile, onGround), profile, onGround),
      ...written,
      ...defaults,
    ],
    plansOffHold: plansOffHold.some(canEndHold) ? plansOffHold : [...plansOffHold, ...defaults.filter(canEndHold)],
  };
}
