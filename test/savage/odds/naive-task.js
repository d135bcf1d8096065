// A Dramatic Task, followed card by card and roll by roll. Nothing here comes from src.
import { acing, throwsOf } from "./naive.js";

const EDITIONS = {
  swade: { loss: 1, helperCards: true, support: true, criticalReplaces: true, extraChecks: true },
  deluxe: { loss: 0, helperCards: false, support: false, criticalReplaces: false, extraChecks: false },
};
EDITIONS.reference = EDITIONS.deluxe;

const NEW_DECK = { joker: 2, high: 27, low: 12, lowClub: 4, highClub: 9 };
/** From the card that a chooser likes best. */
const CARDS = Object.keys(NEW_DECK);
const isClub = (card) => card.endsWith("Club");
const worthOf = (card) => (card === "joker" ? 2 : isClub(card) ? -2 : 0);

/** Figures are [success, complication, successes, benniesSpent]. */
const average = (branches) =>
  branches.reduce((sums, [p, figures]) => sums.map((sum, i) => sum + p * figures[i]), [0, 0, 0, 0]);

function remembered(work) {
  const known = new Map();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!known.has(key)) known.set(key, work(...given));
    return known.get(key);
  };
}

function grouped(pairs) {
  const chances = new Map();
  for (const [value, p] of pairs) chances.set(value, (chances.get(value) ?? 0) + p);
  return [...chances];
}

const totalsOf = remembered((sides, second) =>
  grouped(throwsOf(sides, second).map(({ total, critical, p }) => [critical ? "critical" : total, p])),
);
const tokensAt = (total) => (total < 4 ? 0 : Math.min(12, Math.floor(total / 4)));
const tokensOf = remembered((sides, second, modifier) =>
  grouped(totalsOf(sides, second).map(([total, p]) => [total === "critical" ? total : tokensAt(total + modifier), p])),
);

function draw(deck, then) {
  const left = Object.values(deck).reduce((sum, count) => sum + count);
  const cards = CARDS.filter((card) => deck[card] > 0);
  return average(cards.map((card) => [deck[card] / left, then(card, { ...deck, [card]: deck[card] - 1 })]));
}

export function naiveTask({ rules, dice, goal, rounds, mod = 0, bennies = 0, helpers = [], cards = 1, ...task }) {
  const edition = { ...EDITIONS[rules], ...task.house };
  const second = task.extra ? (edition.extraChecks ? "check" : "none") : "wild";
  const end = ({ tokens, purses }, ruined) => [
    Number(tokens >= goal),
    Number(ruined),
    Math.min(tokens, goal),
    purses.reduce((spent, left) => spent + bennies - left, 0),
  ];

  const turn = remembered((state) => {
    const { round, roller, deck } = state;
    if (state.tokens >= goal || round > rounds) return end(state, false);
    if (roller === dice.length)
      return turn({ ...state, round: round + 1, roller: 0, deck: deck.joker < 2 ? NEW_DECK : deck });
    if (roller > 0) return draw(deck, (card, deck) => roll({ ...state, deck }, card, worthOf(card), false));
    return draw(deck, (card, deck) => choose({ ...state, deck }, card, cards - 1));
  });

  const choose = remembered((state, held, more) => {
    const better = (card) => CARDS.find((one) => one === card || one === held);
    if (more > 0) return draw(state.deck, (card, deck) => choose({ ...state, deck }, better(card), more - 1));
    if (task.quick && held.startsWith("low"))
      return draw(state.deck, (card, deck) => choose({ ...state, deck }, card, 0));
    return help(state, held, 0, 0);
  });

  const help = remembered((state, card, helper, bonus) => {
    if (helper === helpers.length) return roll(state, card, worthOf(card) + Math.min(bonus, 4), false);
    const gift = (tokens) => {
      if (tokens === "critical") return edition.support ? -2 : 0;
      return edition.support ? Math.min(tokens, 2) : tokens;
    };
    const rollAt = (modifier, deck) =>
      average(
        tokensOf(helpers[helper], "wild", modifier).map(([tokens, p]) => [
          p,
          help({ ...state, deck }, card, helper + 1, bonus + gift(tokens)),
        ]),
      );
    if (!edition.helperCards) return rollAt(mod, state.deck);
    return draw(state.deck, (own, deck) => rollAt(worthOf(own) + (isClub(card) ? -2 : 0), deck));
  });

  const roll = remembered((state, card, modifier, isReroll) => {
    const { roller, purses } = state;
    if (task.passClubs && isClub(card) && state.round < rounds) return turn({ ...state, roller: roller + 1 });
    const paid = { ...state, purses: purses.with(roller, purses[roller] - 1) };
    const mayPay = purses[roller] > 0 && (!task.saveBennies || isClub(card));
    const settle = (now, tokens) => {
      if (tokens > 0) return turn({ ...now, roller: roller + 1, tokens: now.tokens + tokens });
      if (isClub(card)) return end(now, true);
      const loses = tokens === "critical" && (!isReroll || edition.criticalReplaces);
      return turn({ ...now, roller: roller + 1, tokens: Math.max(0, now.tokens - (loses ? edition.loss : 0)) });
    };
    const after = (total) => {
      if (total === "critical") return settle(state, total);
      if (total + mod + modifier >= 4 || !mayPay) return settle(state, tokensAt(total + mod + modifier));
      if (!task.extraEffort) return roll(paid, card, modifier, true);
      const mended = grouped(acing(6).map(([added, p]) => [tokensAt(total + mod + modifier + added), p]));
      return average(mended.map(([tokens, p]) => [p, settle(paid, tokens)]));
    };
    // Totals that give the same successes are one, to keep this quick.
    const alike = (total) =>
      total + mod + modifier >= 4 ? 4 * Math.min(goal, tokensAt(total + mod + modifier)) - mod - modifier : total;
    const totals = grouped(
      totalsOf(dice[roller], second).map(([total, p]) => [total === "critical" ? total : alike(total), p]),
    );
    return average(totals.map(([total, p]) => [p, after(total)]));
  });

  const start = { round: 1, roller: 0, deck: NEW_DECK, tokens: 0, purses: dice.map(() => bennies) };
  const [success, complication, successes, benniesSpent] = turn(start);
  return { success, complication, successes, benniesSpent };
}
