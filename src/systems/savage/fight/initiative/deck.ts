import { type Dice, Stream } from "../../../../dice/stream.js";

export const CARDS = 54;
/** Cards are numbered from the two of clubs upward. This one and the next are the Jokers. */
export const FIRST_JOKER = 52;

const NEW_DECK = Int8Array.from({ length: CARDS }, (_, card) => card);

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"];
const SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"];

export const rankOf = (card: number): number => 2 + (card >> 2);

export const nameOfCard = (card: number): string =>
  card >= FIRST_JOKER ? "a Joker" : `the ${RANKS[card >> 2]} of ${SUITS[card & 3]}`;

/** The Action Deck. Each card is picked at random from those that are left, so that a shuffle costs nothing. */
export class Deck {
  dice: Dice = new Stream("deck");
  /** Those that are left, then those dealt in this round, and then the discards. */
  readonly cards = NEW_DECK.slice();
  private left = CARDS;
  private firstDiscard = CARDS;
  private jokerDealt = false;

  /** A trial must not depend on the order that the last one left. */
  open(): void {
    this.cards.set(NEW_DECK);
    this.jokerDealt = true;
  }

  beginRound(): void {
    if (this.jokerDealt) this.left = CARDS;
    this.jokerDealt = false;
    this.firstDiscard = this.left;
  }

  draw(): number {
    if (this.left === 0) this.replenish();
    const { cards } = this;
    const place = this.dice.below(this.left--);
    const card = cards[place];
    cards[place] = cards[this.left];
    cards[this.left] = card;
    if (card >= FIRST_JOKER) this.jokerDealt = true;
    return card;
  }

  /** Shuffles the discards back, or with none, opens a second deck. */
  private replenish(): void {
    this.cards.reverse();
    this.left = CARDS - this.firstDiscard || CARDS;
    this.firstDiscard = CARDS;
  }
}
