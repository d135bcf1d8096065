import type { Dice } from "../../../../dice/stream.js";
import type { InitiativeGroup } from "../state/team.js";
import { FIRST_JOKER } from "./deck.js";

/** Ambushers act after Jokers, and before any other card. */
export const AMBUSH = FIRST_JOKER;

export const priorityOf = (card: number): number => (card < FIRST_JOKER ? card : card + 1);

const INDEX_BITS = 16;

/** The groups that act in this round, from first to last. */
export class RunningOrder {
  size = 0;
  /** Each holds a group's priority in its high bits and its index in the low. Numbers are quicker to move than objects. */
  private readonly entries: Int32Array;

  constructor(groups = 0) {
    this.entries = new Int32Array(groups);
  }

  /** Among groups with the same priority, its place falls at random. */
  add({ index }: InitiativeGroup, priority: number, dice: Dice): void {
    const { entries } = this;
    let at = this.size++;
    for (; at > 0 && entries[at - 1] >> INDEX_BITS < priority; at--) entries[at] = entries[at - 1];
    if (at > 0 && entries[at - 1] >> INDEX_BITS === priority) at = this.makeRoomAmongEquals(at, priority, dice);
    entries[at] = (priority << INDEX_BITS) | index;
  }

  /** The index of the group that acts in this place. */
  at(place: number): number {
    return this.entries[place] & ((1 << INDEX_BITS) - 1);
  }

  /** `gap` is the free place that follows them. Returns the place that is free instead. */
  private makeRoomAmongEquals(gap: number, priority: number, dice: Dice): number {
    const { entries } = this;
    let first = gap;
    while (first > 0 && entries[first - 1] >> INDEX_BITS === priority) first--;
    const place = gap - dice.below(gap - first + 1);
    entries.copyWithin(place + 1, place, gap);
    return place;
  }
}
