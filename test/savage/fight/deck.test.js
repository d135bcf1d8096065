import { expect, test } from "vitest";
import { TrialKey } from "../../../src/dice/trial-key.js";
import { Deck, FIRST_JOKER } from "../../../src/systems/savage/fight/initiative/deck.js";

function opened(trial) {
  const deck = new Deck();
  deck.dice.rekey(new TrialKey(1, trial));
  deck.open();
  return (count) => {
    deck.beginRound();
    return Array.from({ length: count }, () => deck.draw());
  };
}

const TRIALS = Array.from({ length: 2000 }, (_, trial) => trial);

test("no card comes twice until the round after a Joker, when any can", () => {
  let returned = 0;
  for (const trial of TRIALS) {
    const deal = opened(trial);
    const seen = [];
    while (!seen.some((card) => card >= FIRST_JOKER)) seen.push(...deal(2));
    expect(new Set(seen).size).toBe(seen.length);
    if (deal(1)[0] >= FIRST_JOKER) returned++;
  }
  // 2 in 54 of 2,000 is 74, with a standard deviation of 8.4.
  expect(Math.abs(returned - 74)).toBeLessThan(30);
});

test("a round that empties the deck goes on with the discards, and then with a second deck", () => {
  for (const trial of TRIALS.slice(0, 100)) {
    const deal = opened(trial);
    deal(5);
    const cards = deal(108);
    expect([cards.slice(0, 54), cards.slice(54)].map((deck) => new Set(deck).size)).toEqual([54, 54]);
  }
});
