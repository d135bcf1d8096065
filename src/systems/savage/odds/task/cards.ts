import { type Chances, certain, chain, memoised } from "../../../../dice/chances.js";
import { CARDS, type Deck, FIRST_JOKER, rankOf } from "../../fight/initiative/deck.js";

/** All that matters about a card in a task. Someone with a choice takes the lowest of these. */
export type Kind = number;
export const JOKER = 0;
export const PLAIN = 1;
/** The two low kinds are those that Quick redraws. Without it, every card counts as high. */
const LOW_PLAIN = 2;
const LOW_CLUB = 3;
const CLUB = 4;
const KINDS = 5;

const HIGHEST_REDRAWN = 5;

export const isClub = (kind: Kind): boolean => kind >= LOW_CLUB;

const isLow = (kind: Kind): boolean => kind === LOW_PLAIN || kind === LOW_CLUB;

/** How someone comes by a card. */
export interface Draw {
  /** How many are dealt to choose from. */
  readonly cards: number;
  /** Cards of 5 or less are redrawn. */
  readonly quick: boolean;
  /** The lowest is kept, unless one is a Joker. */
  readonly hesitant: boolean;
}

export const ONE_CARD: Draw = { cards: 1, quick: false, hesitant: false };

function kindOf(card: number, tellsLow: boolean): Kind {
  if (card >= FIRST_JOKER) return JOKER;
  const isLowCard = tellsLow && rankOf(card) <= HIGHEST_REDRAWN;
  if (card % 4 === 0) return isLowCard ? LOW_CLUB : CLUB;
  return isLowCard ? LOW_PLAIN : PLAIN;
}

export function drawCard(deck: Deck, { cards, quick, hesitant }: Draw): Kind {
  let card = deck.draw();
  for (let dealt = 1; dealt < cards; dealt++) {
    const other = deck.draw();
    const isKept = hesitant
      ? card < FIRST_JOKER && (other >= FIRST_JOKER || other < card)
      : kindOf(other, quick) < kindOf(card, quick);
    if (isKept) card = other;
  }
  while (isLow(kindOf(card, quick))) card = deck.draw();
  return kindOf(card, quick);
}

/** How many cards of each kind have been dealt since the shuffle, as the digits of one number. */
export type Dealt = number;
export const FRESH: Dealt = 0;
const DIGIT = 64;

const countIn = (dealt: Dealt, kind: Kind): number => Math.floor(dealt / DIGIT ** kind) % DIGIT;

export const afterRound = (dealt: Dealt): Dealt => (countIn(dealt, JOKER) > 0 ? FRESH : dealt);

/** A hand is what has been dealt, and the kind of card that was kept. */
const handOf = (dealt: Dealt, kind: Kind): number => dealt * KINDS + kind;
export const dealtIn = (hand: number): Dealt => Math.floor(hand / KINDS);
export const kindIn = (hand: number): Kind => hand % KINDS;
/** The hand of every roller in a task with no cards. */
export const NO_CARD = handOf(FRESH, PLAIN);

/** The exact odds of a deck that never runs out. It knows no ranks but low and high, and so nothing of `hesitant`. */
export class DeckOdds {
  private readonly sizes = new Array<number>(KINDS).fill(0);

  constructor(tellsLow: boolean) {
    for (let card = 0; card < CARDS; card++) this.sizes[kindOf(card, tellsLow)]++;
  }

  /** The cards that may be drawn only to be redrawn. */
  get lowCards(): number {
    return this.sizes[LOW_PLAIN] + this.sizes[LOW_CLUB];
  }

  /** The chances of each hand. */
  hands(dealt: Dealt, { cards, quick }: Draw): Chances {
    let hands = this.next(dealt);
    for (let held = 1; held < cards; held++) {
      hands = chain(hands, (hand) =>
        chain(this.next(dealtIn(hand)), (other) => handOf(dealtIn(other), Math.min(kindIn(hand), kindIn(other)))),
      );
    }
    return quick ? chain(hands, this.redrawn) : hands;
  }

  private readonly redrawn: (hand: number) => Chances = memoised((hand) =>
    isLow(kindIn(hand)) ? chain(this.next(dealtIn(hand)), this.redrawn) : certain(hand),
  );

  private next(dealt: Dealt): Chances {
    const left = this.sizes.map((size, kind) => size - countIn(dealt, kind));
    const all = left.reduce((sum, count) => sum + count);
    return chain(
      left.map((count, kind) => [kind, count / all] as const).filter(([, p]) => p > 0),
      (kind) => handOf(dealt + DIGIT ** kind, kind),
    );
  }
}
