import { Reload } from "../fight/actions/gun-handling.js";
import { ANY_DISTANCE, type Plan } from "../fight/plan.js";
import type { Profile } from "../fight/profile.js";
import type { Plan as WrittenPlan } from "../tactics.js";
import { attacksOf, compilePlan } from "./plan.js";

/** What makes a plan possible again once its weapons are empty. */
function reloadsFor(plan: Plan): Plan[] {
  const guns = attacksOf(plan).filter(({ gear }) => gear.spare > 0);
  return guns.map(({ gear, ammo, needsRoom }) => {
    const lead = new Reload(gear, ammo, needsRoom);
    const actions = [lead];
    return { ...plan, actions, needed: actions, lead, needsRoom, multiPenalty: 0, runs: false, closesIn: false };
  });
}

const isApproach = ({ heading, lead, closesIn }: Plan): boolean =>
  heading === "into-reach" && !closesIn && lead.fixedReach < ANY_DISTANCE;

const atARun = (plan: Plan): Plan => ({ ...plan, runs: true, closesIn: true, posture: 0 });

/** A priority list, followed by the reloading and closing in that it needs when none of it can be done yet. */
function withPreparations(list: readonly WrittenPlan[], profile: Profile, onGround: boolean): Plan[] {
  const compiled = list.map((written) => ({ written, plans: compilePlan(written, profile, onGround) }));
  const plans = compiled.flatMap((entry) => entry.plans);
  const approaches = compiled.flatMap(({ written, plans }) =>
    plans.filter(isApproach).map((plan) => (written.move === "walk" ? { ...plan, closesIn: true } : atARun(plan))),
  );
  return [...plans, ...plans.flatMap(reloadsFor), ...(onGround ? approaches : [])];
}

/** What a player would do with no instructions, and what is left when the instructions do not apply. */
function instinctsOf(profile: Profile, onGround: boolean): Plan[] {
  const withWeapons = withPreparations([{ do: [{ do: "attack" }] }], profile, onGround);
  return [
    ...withWeapons,
    ...withPreparations([{ do: [{ do: "attack", with: profile.fists.name }] }], profile, onGround),
  ];
}

export function prioritiesOf(profile: Profile, onGround: boolean): Pick<Profile, "plans" | "reactions"> {
  const written = withPreparations(profile.sheet.character.tactics.actions, profile, onGround);
  const instincts = instinctsOf(profile, onGround);
  const isReaction = (plan: Plan): boolean => !plan.closesIn && attacksOf(plan).length > 0;
  return {
    plans: [...written, ...instincts],
    reactions: (written.some(isReaction) ? written : instincts).filter(isReaction),
  };
}
