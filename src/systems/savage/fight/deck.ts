import { type Dice, Stream } from "../../../dice/stream.js";

export const CARDS = 54;
/** Cards are numbered from the two of clubs upward. This one and the next are the Jokers. */
export const FIRST_JOKER = 52;

/** The cards are kept as the bits of two words. */
const HALF = 27;
const FULL = (1 << HALF) - 1;

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"];
const SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"];

export const rankOf = (card: number): number => 2 + (card >> 2);

export const nameOfCard = (card: number): string =>
  card >= FIRST_JOKER ? "a Joker" : `the ${RANKS[card >> 2]} of ${SUITS[card & 3]}`;

/** The Action Deck. It remembers only which cards are gone, so that a shuffle costs nothing. */
export class Deck {
  dice: Dice = new Stream("deck");
  private goneLow = 0;
  private goneHigh = 0;
  /** The cards that were gone before this round, and so can be shuffled back in the middle of it. */
  private discardsLow = 0;
  private discardsHigh = 0;
  private jokerDealt = false;

  shuffle(): void {
    this.goneLow = this.goneHigh = 0;
    this.jokerDealt = false;
  }

  beginRound(): void {
    if (this.jokerDealt) this.shuffle();
    this.discardsLow = this.goneLow;
    this.discardsHigh = this.goneHigh;
  }

  draw(): number {
    if ((this.goneLow & this.goneHigh) === FULL) this.replenish();
    for (;;) {
      const card = this.dice.below(CARDS);
      // All ones for a card of the upper half. Arithmetic, since a branch here is wrong half of the time.
      const upper = (HALF - 1 - card) >> 31;
      const bit = 1 << (card - (upper & HALF));
      if ((((this.goneHigh & upper) | (this.goneLow & ~upper)) & bit) !== 0) continue;
      this.goneHigh |= bit & upper;
      this.goneLow |= bit & ~upper;
      if (card >= FIRST_JOKER) this.jokerDealt = true;
      return card;
    }
  }

  /** Shuffles the discards back, or with none, opens a second deck. */
  private replenish(): void {
    const anyDiscards = (this.discardsLow | this.discardsHigh) !== 0;
    this.goneLow = anyDiscards ? FULL & ~this.discardsLow : 0;
    this.goneHigh = anyDiscards ? FULL & ~this.discardsHigh : 0;
    this.discardsLow = this.discardsHigh = 0;
  }
}
