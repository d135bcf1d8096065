import type { Dice } from "../../../../dice/stream.js";
import type { InitiativeGroup } from "../state/team.js";
import { CARDS, FIRST_JOKER } from "./deck.js";

/** Ambushers act after Jokers, and before any other card. */
export const AMBUSH = FIRST_JOKER;

export const priorityOf = (card: number): number => (card < FIRST_JOKER ? card : card + 1);

const HALF = 28;

/** The hands that have yet to act in this round. Each priority has a slot, so that nothing is sorted. */
export class RunningOrder {
  private readonly slots = Array.from({ length: CARDS + 1 }, (): InitiativeGroup | null => null);
  /** The slots that are taken, as the bits of two words. */
  private low = 0;
  private high = 0;

  clear(): void {
    this.low = this.high = 0;
  }

  add(group: InitiativeGroup, priority: number, dice: Dice): void {
    const upper = (HALF - 1 - priority) >> 31;
    const bit = 1 << (priority - (upper & HALF));
    if ((((this.high & upper) | (this.low & ~upper)) & bit) !== 0) {
      this.insertAtRandom(group, priority, dice);
      return;
    }
    this.high |= bit & upper;
    this.low |= bit & ~upper;
    group.next = null;
    this.slots[priority] = group;
  }

  /** The hand with the highest priority that is left. Others with the same one follow it by `next`. */
  take(): InitiativeGroup | null {
    if ((this.high | this.low) === 0) return null;
    const upper = (0 - this.high) >> 31;
    const top = 31 - Math.clz32(this.high | (this.low & ~upper));
    this.high &= ~((1 << top) & upper);
    this.low &= ~((1 << top) & ~upper);
    return this.slots[top + (upper & HALF)];
  }

  private insertAtRandom(group: InitiativeGroup, priority: number, dice: Dice): void {
    let before: InitiativeGroup | null = null;
    for (let equal = this.slots[priority], seen = 1; equal !== null; equal = equal.next) {
      if (dice.below(++seen) === 0) before = equal;
    }
    group.next = before === null ? this.slots[priority] : before.next;
    if (before === null) this.slots[priority] = group;
    else before.next = group;
  }
}
