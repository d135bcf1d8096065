import type { Fighter } from "../fight/state/fighter.js";
import { SHAKEN } from "../model/flags.js";
import type { HitOdds } from "./hit.js";
import { MOST_WOUNDS } from "./hit.js";
import { SHAKEN_WOUNDS } from "./life.js";
/** The chances of each state that a turn's hits may leave their target in. Damage beyond what puts it down is wasted. */
export class WoundTrack {
  /** By twice the Wounds dealt, plus 1 if it is Shaken. The last place is for one who is down. */
  private chances: number[];
  /** The Wounds that put it down, with one more for a Soak roll. */
  private readonly room: number;
  /** The harm to targets who have been left behind. */
  private banked: number;
  private unwounded = 1;

  constructor({ profile, wounds, flags }: Fighter) {
    const isShaken = (flags & SHAKEN) !== 0;
    this.room = Math.min(MOST_WOUNDS, profile.woundLimit + 1 - wounds + (profile.soaks && profile.bennies > 0 ? 1 : 0));
    this.chances = this.certainly(isShaken ? 1 : 0);
    this.banked = isShaken ? -SHAKEN_WOUNDS : 0;
  }

  get harm(): number {
    return this.chances.reduce(
      (sum, chance, state) => sum + chance * ((state >> 1) + (state & 1) * SHAKEN_WOUNDS),
      this.banked,
    );
  }

  /** The chance that it has dealt a Wound. */
  get wounding(): number {
    return 1 - this.unwounded * (this.chances[0] + this.chances[1]);
  }

  get felling(): number {
    return this.chances[2 * this.room];
  }

  /** `weight` is below 1 for Wounds that may not last. */
  take({ chances: hits, wounds }: HitOdds, weight = 1): void {
    const down = 2 * this.room;
    const after = [...this.chances];
    for (let state = 0; state < down; state++) {
      for (let raises = 0; this.chances[state] > 0 && raises < hits.length; raises++) {
        const moved = this.chances[state] * hits[raises] * weight;
        after[state] -= moved;
        after[Math.min(down, (state | 1) + 2 * wounds[state & 1][raises])] += moved;
      }
    }
    this.chances = after;
  }

  /** What follows goes to a fresh foe of the same kind. */
  turnToAnother(): void {
    this.banked = this.harm;
    this.unwounded = 1 - this.wounding;
    this.chances = this.certainly(0);
  }

  /** The same, but only where this one is down. */
  turnIfDown(): void {
    const { felling } = this;
    this.banked += felling * this.room;
    this.chances[2 * this.room] = 0;
    this.unwounded *= (this.chances[0] + this.chances[1]) / (this.chances[0] + this.chances[1] + felling || 1);
    this.chances[0] += felling;
  }

  private certainly(state: number): number[] {
    return Array<number>(2 * this.room + 1)
      .fill(0)
      .fill(1, state, state + 1);
  }
}
