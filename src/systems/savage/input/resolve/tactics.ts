import { Cache } from "../../../../common/cache.js";
import { InputError } from "../../../../common/input-error.js";
import { findName } from "../../../../common/names.js";
import { suggest } from "../../../../common/suggest.js";
import type { Complain } from "../../../system.js";
import { compilePlan } from "../../compile/plan.js";
import { bareProfile } from "../../compile/profile.js";
import type { Entry } from "../../compile/roster.js";
import { keyOf, sheetIn } from "../../compile/roster.js";
import type { Profile } from "../../fight/state/profile.js";
import type { SavageSetup } from "../../model/setup.js";
import type { Tactics, WrittenPlan } from "../../model/tactics.js";
import { BY_STYLE, CAST_ON, TARGETING } from "../../model/tactics.js";

function objectionToPlan(plan: WrittenPlan, profile: Profile, onGround: boolean): string | null {
  try {
    compilePlan(plan, profile, onGround);
    return null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return /[.?]$/.test(error.message) ? error.message : `${error.message}.`;
  }
}

const knownObjections = new Cache<(string | null)[]>();

/** For each plan, why this member can never carry it out, or null if it can. */
export function objectionsTo(plans: readonly WrittenPlan[], entry: Entry, onGround: boolean): (string | null)[] {
  if (plans.length === 0) return [];
  return knownObjections.get(`${keyOf(entry)} ${onGround} ${JSON.stringify(plans)}`, () => {
    const { sheet, memberSetup } = entry;
    // An action may be possible only in a named state.
    const sheets = [sheet, ...memberSetup.shapingStates.map((state) => sheetIn(entry, [state]))];
    const profiles = sheets.map((one) => bareProfile(one, memberSetup));
    return plans.map((plan) => {
      const objections = profiles.map((profile) => objectionToPlan(plan, profile, onGround));
      return objections.includes(null) ? null : objections[0];
    });
  });
}

/** Checks the members that tactics name, and returns the tactics with those names spelt as the sides have them. */
export function resolveNames(tactics: Tactics, side: string, { sides }: SavageSetup, complain: Complain): Tactics {
  const namesIn = (wanted: (name: string) => boolean): string[] =>
    Object.entries(sides).flatMap(([name, { members }]) => (wanted(name) ? members.map((member) => member.name) : []));
  const spelt = (typed: string, known: string[], path: (string | number)[], what: string): string => {
    const name = known.includes(typed) ? typed : findName(typed, known);
    if (name === undefined) complain(["tactics", ...path], `"${typed}" is not ${what}.${suggest(typed, known)}`);
    return name ?? typed;
  };
  const targets = [...TARGETING, BY_STYLE, ...namesIn((name) => name !== side)];
  const target = spelt(tactics.target, targets, ["target"], "a way to choose targets, or a member of another side");
  const allies = namesIn((name) => name === side);
  const actions = tactics.actions.map((plan, i) => ({
    ...plan,
    do: plan.do.map((step) =>
      step.ally
        ? { ...step, ally: spelt(step.ally, allies, ["actions", i], `a member of ${side}`) }
        : step.on
          ? {
              ...step,
              on: spelt(step.on, [...CAST_ON, ...allies], ["actions", i], `"self", "ally" or a member of ${side}`),
            }
          : step,
    ),
  }));
  return { ...tactics, target, actions };
}
