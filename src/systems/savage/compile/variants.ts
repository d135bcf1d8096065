import { sheetOf } from "../effects/sheet.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Profile } from "../fight/state/profile.js";
import { ProfileVariants } from "../fight/state/variants.js";
import { injured } from "./injuries.js";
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

/** A member's profiles with each set of injuries too. Each set is compiled at first need. */
export class InjuredVariants extends ProfileVariants {
  private readonly byInjuries = new Map<number, ProfileVariants>();

  constructor(
    private readonly entry: Entry,
    base: Profile,
    private readonly onGround: boolean,
    private readonly slots: Slots,
  ) {
    super(base, entry.memberSetup.shapingStates, (states) =>
      compileProfile(sheetIn(entry, states), entry.memberSetup, onGround, slots),
    );
  }

  override of(fighter: Fighter): Profile {
    const injuries = fighter.injuriesInForce;
    return injuries === 0 ? super.of(fighter) : (this.byInjuries.get(injuries) ?? this.add(injuries)).of(fighter);
  }

  private add(injuries: number): ProfileVariants {
    const { sheet, granted, memberSetup } = this.entry;
    const character = injured(sheet.character, injuries, sheet.rules);
    // Being in some state keeps a load that has become too heavy from being refused as a mistake.
    const compile = (states: string[]): Profile =>
      compileProfile(
        sheetOf(character, sheet.rules, granted, [...states, "injured"]),
        memberSetup,
        this.onGround,
        this.slots,
      );
    const variants = new ProfileVariants(compile([]), memberSetup.shapingStates, compile);
    this.byInjuries.set(injuries, variants);
    return variants;
  }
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
