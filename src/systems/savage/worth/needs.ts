import type { Condition } from "../effects/condition.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Gear } from "../model/gear.js";
import { PLENTY } from "../model/gear.js";

/** So that a set of them stays a small whole number. An option that would need one more is not weighed. */
const MOST_NEEDS = 30;

/** Something that must be so for an option to be open: a number of rounds in a weapon or to hand, or a condition. */
interface Need {
  readonly gear: number;
  /** The weights of the rounds that are loaded and of those that are spare. */
  readonly loaded: number;
  readonly spare: number;
  readonly least: number;
  readonly condition: Condition | null;
}

/** What a fighter's options need, each as one bit. */
export class Needs {
  private readonly all: Need[] = [];

  loaded(gear: Gear, least: number): number {
    return gear.capacity >= PLENTY ? 0 : this.bitOf({ gear: gear.index, loaded: 1, spare: 0, least, condition: null });
  }

  spare(gear: Gear): number {
    return gear.spare >= PLENTY ? 0 : this.bitOf({ gear: gear.index, loaded: 0, spare: 1, least: 1, condition: null });
  }

  /** So many rounds in all, loaded or not. */
  inAll(gear: Gear, least: number): number {
    const isEndless = gear.capacity >= PLENTY || gear.spare >= PLENTY;
    return isEndless ? 0 : this.bitOf({ gear: gear.index, loaded: 1, spare: 1, least, condition: null });
  }

  holds(condition: Condition | null): number {
    return condition === null ? 0 : this.bitOf({ gear: 0, loaded: 0, spare: 0, least: 0, condition });
  }

  /** Those that a weapon meets when it is fully loaded, and fails when it is empty. */
  ofLoad({ index }: Gear): number {
    return this.where(({ gear, loaded, spare }) => gear === index && loaded === 1 && spare === 0);
  }

  /** Those that are met at the start of a fight. */
  atFirst(arsenal: readonly Gear[]): number {
    return this.where(
      ({ gear, loaded, spare, least, condition }) =>
        condition === null && loaded * arsenal[gear].capacity + spare * arsenal[gear].spare >= least,
    );
  }

  metBy(self: Fighter, target: Fighter): number {
    const { all } = this;
    let met = 0;
    for (let i = 0; i < all.length && i < MOST_NEEDS; i++) {
      const { gear, loaded, spare, least, condition } = all[i];
      const isMet =
        condition === null
          ? loaded * self.loaded[gear] + spare * self.spare[gear] >= least
          : condition.holds(self, target, null);
      if (isMet) met |= 1 << i;
    }
    return met;
  }

  private where(test: (need: Need) => boolean): number {
    return this.all.slice(0, MOST_NEEDS).reduce((bits, need, i) => bits | (test(need) ? 1 << i : 0), 0);
  }

  /** Every need past the limit has the one bit that is never met. */
  private bitOf(need: Need): number {
    const keys = Object.keys(need) as (keyof Need)[];
    const found = this.all.findIndex((other) => keys.every((key) => other[key] === need[key]));
    return 1 << Math.min(MOST_NEEDS, found < 0 ? this.all.push(need) - 1 : found);
  }
}
