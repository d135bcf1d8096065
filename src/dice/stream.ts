import { DRAW_RANGE, type Table } from "./table.js";
import { scramble, type TrialKey } from "./trial-key.js";

/** A fight's source of random numbers. Tests put scripted dice in its place. */
export interface Dice {
  rekey(key: TrialKey): void;
  roll(table: Table): number;
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
}

/** Throws one die that does not explode. */
export const throwDie = (dice: Dice, sides: number): number => dice.below(sides) + 1;

/**
 * pure-rand's xoroshiro128+, stepped over state of our own because its object cannot be re-keyed without
 * allocating. A test holds the two together bit for bit.
 */
export class Stream implements Dice {
  private firstHigh = 0;
  private firstLow = 0;
  private secondHigh = 0;
  private secondLow = 0;
  private readonly salt: number = 0;

  /** Streams with different names are independent. One name gives the same dice in every variant of a trial. */
  constructor(name: string) {
    for (let i = 0; i < name.length; i++) this.salt = scramble(this.salt + name.charCodeAt(i));
  }

  /** The generator's four words, in the order of pure-rand's `getState`. */
  get state(): number[] {
    return [this.firstHigh, this.firstLow, this.secondHigh, this.secondLow];
  }

  rekey({ words }: TrialKey): void {
    this.firstHigh = scramble(words[0] ^ this.salt);
    this.firstLow = scramble(words[1] ^ this.salt);
    this.secondHigh = scramble(words[2] ^ this.salt);
    this.secondLow = scramble(words[3] ^ this.salt);
  }

  /** 31 random bits. The generator's lowest bit is its weakest, and is dropped. */
  draw(): number {
    const { firstHigh, firstLow } = this;
    const result = (firstLow + this.secondLow) >>> 1;
    const high = firstHigh ^ this.secondHigh;
    const low = firstLow ^ this.secondLow;
    this.firstHigh = ((firstHigh << 24) | (firstLow >>> 8)) ^ high ^ ((high << 16) | (low >>> 16));
    this.firstLow = ((firstLow << 24) | (firstHigh >>> 8)) ^ low ^ (low << 16);
    this.secondHigh = (low << 5) | (high >>> 27);
    this.secondLow = (high << 5) | (low >>> 27);
    return result;
  }

  roll(table: Table): number {
    return table.at(this.draw());
  }

  below(bound: number): number {
    return ((this.draw() * bound) / DRAW_RANGE) | 0;
  }
}
