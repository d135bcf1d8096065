import type { Fighter } from "./fighter.js";
import { ANY_DISTANCE } from "./plan.js";
/** Where one side's fighters are, in order of `y`. Ranks run that way, so those near a point are found with no scan. */
export class Positions {
  readonly fighters: Fighter[];
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  private readonly starting: readonly Fighter[];
  /** Nobody is outside these. They never shrink, so that a move is cheap to note. */
  private leastX = 0;
  private mostX = 0;
  private hasMoved = true;

  constructor(fighters: readonly Fighter[] = []) {
    this.starting = fighters.toSorted((a, b) => a.placement.y - b.placement.y);
    this.fighters = [...this.starting];
    this.xs = new Int32Array(fighters.length);
    this.ys = new Int32Array(fighters.length);
  }

  /** Once the fighters are back in their starting places. */
  reset(): void {
    if (!this.hasMoved) return;
    this.hasMoved = false;
    this.leastX = ANY_DISTANCE;
    this.mostX = -ANY_DISTANCE;
    for (let i = 0; i < this.starting.length; i++) this.put(this.starting[i], i);
  }

  /** The index of the first fighter at this `y` or beyond. */
  firstFrom(y: number): number {
    let low = 0;
    for (let high = this.ys.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.ys[middle] < y) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Nobody's `x` is nearer to this one. */
  gapFrom(x: number): number {
    return Math.max(0, this.leastX - x, x - this.mostX);
  }

  noteMove(fighter: Fighter, formerY: number): void {
    const { fighters, ys } = this;
    let at = fighters.indexOf(fighter, this.firstFrom(formerY));
    for (; at > 0 && ys[at - 1] > fighter.y; at--) this.put(fighters[at - 1], at);
    for (; at < ys.length - 1 && ys[at + 1] < fighter.y; at++) this.put(fighters[at + 1], at);
    this.put(fighter, at);
    this.hasMoved = true;
  }

  private put(fighter: Fighter, index: number): void {
    this.fighters[index] = fighter;
    this.xs[index] = fighter.x;
    this.ys[index] = fighter.y;
    this.leastX = Math.min(this.leastX, fighter.x);
    this.mostX = Math.max(this.mostX, fighter.x);
  }
}
