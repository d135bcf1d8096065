import type { Profile } from "../fight/state/profile.js";
import { ProfileVariants } from "../fight/state/variants.js";
import { compileProfile, type Slots } from "./profile.js";
import { type Entry, sheetIn } from "./roster.js";

/** Null for a member whose sheet no named state changes. */
export function variantsOf(entry: Entry, base: Profile, onGround: boolean, slots: Slots): ProfileVariants | null {
  const { shapingStates } = entry.memberSetup;
  if (shapingStates.length === 0) return null;
  return new ProfileVariants(base, shapingStates, (states) =>
    compileProfile(sheetIn(entry, states), entry.memberSetup, onGround, slots),
  );
}

/** No fewer than the Wounds that a member can stand with, in any mix of named states. */
export function highestWoundLimit({ sheet, granted, memberSetup }: Entry): number {
  if (memberSetup.shapingStates.length === 0) return sheet.woundLimit;
  const changes = [...sheet.character.effects, ...granted].filter(
    ({ change }) => change === "woundLimit" || change === "sizeWounds",
  );
  return changes.reduce(
    (limit, { by = 0 }) => limit + Math.abs(by),
    sheet.woundLimit + Math.max(...sheet.rules.sizeWounds),
  );
}
