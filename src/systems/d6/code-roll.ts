import { type Dice, throwDie } from "../../dice/stream.js";
import { type Blow, faceIn, HIT } from "./chart.js";
import type { Code } from "./code.js";

/** One roll of a dice code, die by die. It is filled again for each roll, so that a trial allocates nothing. */
export class CodeRoll {
  total = 0;
  /** The wild die's successes less its botches. */
  net = 0;
  /** How many dice showed 6 when first thrown, and how many showed 1. */
  sixes = 0;
  ones = 0;
  /** How many plain dice count as each face. */
  private readonly counts = new Int32Array(7);

  /** The plain dice are thrown first, and then the wild die. */
  roll(dice: Dice, code: Code, blow: Blow = HIT): number {
    this.total = code.pips;
    this.net = this.sixes = this.ones = 0;
    if (code.dice === 0) return this.total;
    for (let face = 1; face <= 6; face++) this.counts[face] = 0;
    for (let i = 1; i < code.dice; i++) {
      const face = faceIn(blow, this.firstFace(dice));
      this.counts[face]++;
      this.total += face;
    }
    let wild = this.firstFace(dice);
    while (wild === 1 || wild === 6) {
      this.net += wild === 6 ? 1 : -1;
      wild = throwDie(dice, 6);
    }
    if (this.net >= 0) this.total += 6 * this.net + wild;
    else this.dropHighest(-this.net);
    return this.total;
  }

  private firstFace(dice: Dice): number {
    const face = throwDie(dice, 6);
    if (face === 6) this.sixes++;
    if (face === 1) this.ones++;
    return face;
  }

  private dropHighest(count: number): void {
    for (let face = 6, left = count; face > 0 && left > 0; face--) {
      const dropped = Math.min(left, this.counts[face]);
      this.total -= dropped * face;
      left -= dropped;
    }
  }
}
