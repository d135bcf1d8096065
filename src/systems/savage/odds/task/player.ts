import type { Dice } from "../../../../dice/stream.js";
import { Deck } from "../../fight/initiative/deck.js";
import { RollPlayer } from "../roll-player.js";
import { drawCard, type Kind, ONE_CARD, PLAIN } from "./cards.js";
import {
  afterRoll,
  benniesFor,
  cardModifier,
  helperModifier,
  helpersHaveCards,
  passes,
  RUINED,
  resultOf,
  type Task,
} from "./task.js";

/** Plays a task with the deck and the dice that fights use, and gives its result. */
export function taskPlayer(task: Task): (dice: Dice) => number {
  const { helpers, rules } = task;
  const players = task.checks.map((check) => new RollPlayer(check));
  const bennies = new Int32Array(players.length);
  const deck = new Deck();

  function help(dice: Dice, leaders: Kind): number {
    let bonus = 0;
    for (let helper = 0; helper < helpers.count; helper++) {
      const own = helpersHaveCards(task) ? drawCard(deck, ONE_CARD) : PLAIN;
      bonus += helpers.throwOne(dice, helper, helperModifier(task, leaders, own));
    }
    return helpers.capped(bonus);
  }

  return (dice) => {
    deck.dice = dice;
    deck.open();
    bennies.fill(task.bennies);
    let gained = 0;
    let spent = 0;
    for (let round = 1; round <= task.rounds; round++) {
      deck.beginRound();
      for (let roller = 0; roller < players.length; roller++) {
        const card = rules.taskCards ? drawCard(deck, roller === 0 ? task.draw : ONE_CARD) : PLAIN;
        const modifier = cardModifier(task, card) + (roller === 0 ? help(dice, card) : 0);
        if (passes(task, card, round)) continue;
        const player = players[roller];
        const grade = player.attempt(dice, benniesFor(task, card, bennies[roller]), modifier);
        bennies[roller] -= player.spent;
        spent += player.spent;
        const after = afterRoll(task, gained, grade, card);
        if (after === RUINED) return resultOf(gained, spent, true);
        gained = after;
        if (gained === task.successes) return resultOf(gained, spent);
      }
    }
    return resultOf(gained, spent);
  };
}
