import type { Party } from "../../effects/party.js";
import type { Profile } from "./profile.js";

/** A member's profile in each mix of the named states that change its dice, Size and the like. Each is built at first need. */
export class ProfileVariants {
  /** By a bit for each of the states. */
  private readonly built: (Profile | undefined)[];

  constructor(
    base: Profile,
    private readonly states: readonly string[],
    private readonly compile: (states: string[]) => Profile,
  ) {
    this.built = Array.from({ length: 1 << states.length }, (_, mix) => (mix === 0 ? base : undefined));
  }

  of(fighter: Party): Profile {
    let mix = 0;
    for (let i = 0; i < this.states.length; i++) if (fighter.hasState(this.states[i])) mix |= 1 << i;
    return this.built[mix] ?? this.build(mix);
  }

  private build(mix: number): Profile {
    this.built[mix] = this.compile(this.states.filter((_, i) => mix & (1 << i)));
    return this.built[mix];
  }
}
