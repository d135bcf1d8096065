import type { Party } from "./party.js";

/**
 * The limited effects that were counted in some numbers. Reading a number only adds to the bill. Whoever acts on the
 * number then pays it, which spends the uses. Whoever only looks, such as the exact odds, passes no bill at all.
 */
export class Bill {
  private readonly owners: Party[] = [];
  private readonly slots: number[] = [];
  private length = 0;

  add(owner: Party, slot: number): void {
    this.owners[this.length] = owner;
    this.slots[this.length++] = slot;
  }

  /** Must come before anything else happens in the fight, since one bill serves everyone. */
  pay(): void {
    while (this.length > 0) this.owners[--this.length].uses[this.slots[this.length]]++;
  }
}
