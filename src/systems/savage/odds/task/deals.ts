import { certain, memoised } from "../../../../dice/chances.js";
import { Distribution } from "../../../../dice/distribution.js";
import { TooMuchWork } from "../../../../dice/exact.js";
import { CARDS } from "../../fight/initiative/deck.js";
import { afterRound, type Dealt, DeckOdds, dealtIn, type Kind, kindIn, NO_CARD, ONE_CARD, PLAIN } from "./cards.js";
import { helperModifier, helpersHaveCards, type Task } from "./task.js";

/** One way for a roller's turn to begin. */
export interface Deal {
  /** As the next turn will find it. */
  readonly dealt: Dealt;
  readonly card: Kind;
  /** From helpers. */
  readonly bonus: number;
  readonly p: number;
}

/** Takes note of some work that is about to be done, and throws a TooMuchWork if it is past the budget. */
export type Spend = (steps: number) => void;

/** A step through a Map costs about this many through an array. */
export const MAP_STEP = 40;

function requireExactDeck(task: Task, deck: DeckOdds): void {
  if (!task.rules.taskCards) return;
  if (task.draw.hesitant) throw new TooMuchWork("There are no exact odds with Hesitant.");
  const each = task.draw.cards + task.checks.length - 1 + (helpersHaveCards(task) ? task.helpers.count : 0);
  // A round always starts with both Jokers in the deck, so two cards never empty it.
  const mayRunOut = (each > 2 || task.draw.quick) && each * task.rounds + deck.lowCards > CARDS;
  if (mayRunOut) throw new TooMuchWork("There are no exact odds for a task that could use up the deck.");
}

/** For each roller, the ways for its turn to begin after some cards have been dealt. */
export function dealsOf(task: Task, spend: Spend): ((dealt: Dealt) => Deal[])[] {
  const { helpers, rules } = task;
  const deck = new DeckOdds(task.draw.quick);
  requireExactDeck(task, deck);
  const ofAll = memoised((leaders) => helpers.odds(helperModifier(task, leaders, PLAIN)));
  const ofEach = Array.from({ length: helpers.count }, (_, helper) =>
    memoised((modifier) => helpers.oddsOfOne(helper, modifier)),
  );

  /** The helpers' bonus, apart by what has been dealt once they have their cards. The parts add up to 1. */
  function help(start: Dealt, leaders: Kind): Map<Dealt, Distribution> {
    if (helpers.count === 0 || !helpersHaveCards(task)) return new Map([[start, ofAll(leaders)]]);
    let sums = new Map([[start, Distribution.constant(0)]]);
    for (const oddsAt of ofEach) {
      const next = new Map<Dealt, [Distribution, number][]>();
      for (const [dealt, sum] of sums) {
        for (const [hand, p] of deck.hands(dealt, ONE_CARD)) {
          const own = oddsAt(helperModifier(task, leaders, kindIn(hand)));
          spend(10 * MAP_STEP + sum.chances.length * own.chances.length);
          next.set(dealtIn(hand), [...(next.get(dealtIn(hand)) ?? []), [sum.plus(own), p]]);
        }
      }
      sums = new Map([...next].map(([dealt, parts]) => [dealt, Distribution.mixture(parts)]));
    }
    return new Map([...sums].map(([dealt, sum]) => [dealt, sum.map((bonus) => helpers.capped(bonus))]));
  }

  return task.checks.map((_, roller) => {
    const left = (dealt: Dealt): Dealt => (roller === task.checks.length - 1 ? afterRound(dealt) : dealt);
    const handsAfter = (dealt: Dealt) =>
      rules.taskCards ? deck.hands(dealt, roller === 0 ? task.draw : ONE_CARD) : certain(NO_CARD);
    const dealsIn = memoised((hand): Deal[] => {
      const card = kindIn(hand);
      if (roller > 0) return [{ dealt: left(dealtIn(hand)), card, bonus: 0, p: 1 }];
      return [...help(dealtIn(hand), card)].flatMap(([dealt, bonuses]) =>
        bonuses.entries().map(([bonus, p]) => ({ dealt: left(dealt), card, bonus, p })),
      );
    });
    return (dealt) =>
      [...handsAfter(dealt)].flatMap(([hand, p]) => dealsIn(hand).map((deal) => ({ ...deal, p: deal.p * p })));
  });
}
