import type { Party } from "../../effects/party.js";
import type { Profile } from "./profile.js";

/** One mix of states, and the mixes that have one more state, by its index. */
class Mix {
  profile: Profile | null = null;
  readonly next: (Mix | undefined)[] = [];
}

/** A member's profile in each mix of the named states that change its dice, Size and the like. Each is built at first need. */
export class ProfileVariants {
  private readonly none = new Mix();

  constructor(
    base: Profile,
    private readonly states: readonly string[],
    private readonly compile: (states: string[]) => Profile,
  ) {
    this.none.profile = base;
  }

  of(fighter: Party): Profile {
    return this.inStatesOf(fighter);
  }

  inStatesOf(fighter: Pick<Party, "hasState">): Profile {
    const { states } = this;
    let mix = this.none;
    for (let i = 0; i < states.length; i++) {
      if (!fighter.hasState(states[i])) continue;
      const next = mix.next[i] ?? new Mix();
      mix.next[i] = next;
      mix = next;
    }
    return mix.profile ?? this.build(mix, fighter);
  }

  private build(mix: Mix, fighter: Pick<Party, "hasState">): Profile {
    mix.profile = this.compile(this.states.filter((state) => fighter.hasState(state)));
    return mix.profile;
  }
}
