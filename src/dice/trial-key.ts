import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const WORD = 2 ** 32;

/** A bijection on 32-bit words in which every input bit moves about half of the output bits. */
export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** 128 bits that depend on a seed and a trial's number alone. Every stream of that trial starts from them. */
export class TrialKey {
  readonly words = new Int32Array(4);
  private readonly seedWords: Int32Array;
  private low = 0;
  private high = 0;

  /** `seed` is a whole number below 2^32. `trial` may pass 2^32. */
  constructor(seed: number, trial: number) {
    // pure-rand takes its seed unmixed; a jump spreads it over the whole state.
    const generator = xoroshiro128plus(scramble(seed));
    generator.jump();
    this.seedWords = Int32Array.from(generator.getState());
    this.low = (trial % WORD) | 0;
    this.high = Math.floor(trial / WORD) | 0;
    this.mix();
  }

  /** Moves on to the next trial, without allocating. */
  advance(): void {
    this.low = (this.low + 1) | 0;
    if (this.low === 0) this.high++;
    this.mix();
  }

  private mix(): void {
    const { words, seedWords } = this;
    words[0] = scramble(this.low ^ seedWords[0]);
    words[1] = scramble((this.high ^ seedWords[1]) + words[0]);
    words[2] = scramble(seedWords[2] + words[1]);
    words[3] = scramble(seedWords[3] + words[2]);
  }
}
