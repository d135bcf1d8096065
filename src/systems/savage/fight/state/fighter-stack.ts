import type { Fighter } from "./fighter.js";

/**
 * Lists of fighters that are needed for a moment, such as those whom an attack missed, kept without allocating.
 * A list begins at the present `size`, and is dropped by setting `size` back. One list may be made while another is read.
 */
export class FighterStack {
  size = 0;
  private readonly fighters: Fighter[] = [];

  push(fighter: Fighter): void {
    this.fighters[this.size++] = fighter;
  }

  at(index: number): Fighter {
    return this.fighters[index];
  }

  /** Whether it is in the list that began at `first`. */
  includes(fighter: Fighter, first: number): boolean {
    for (let i = first; i < this.size; i++) if (this.fighters[i] === fighter) return true;
    return false;
  }
}
