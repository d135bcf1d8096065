import { TrialKey } from "../../../src/dice/trial-key.js";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { equipped } from "../../../src/systems/savage/catalog/equip.js";
import { compileBattle } from "../../../src/systems/savage/compile/battle.js";
import { nameOfCard } from "../../../src/systems/savage/fight/initiative/deck.js";
import { finish, playRound, setUp } from "../../../src/systems/savage/fight/play.js";
import { Recorder } from "../../../src/systems/savage/fight/recorder.js";
import { takeTurn } from "../../../src/systems/savage/fight/turn.js";
import { packRoll, SKILL_ONE, SKILL_TWO, WILD_ONE } from "../../../src/systems/savage/rules/rolls.js";
import { addJudges } from "../../../src/systems/savage/worth/judges.js";

/** A Trait roll: the skill die's total, and the Wild Die's (or an Extra's further d6) if there is one. */
export function trait(skill, wild = 0) {
  const flags = (skill === 1 ? SKILL_ONE : skill === 2 ? SKILL_TWO : 0) | (wild === 1 ? WILD_ONE : 0);
  return { rolled: packRoll(Math.max(skill, wild), flags) };
}

/** The total of some acing dice, such as a damage roll. */
export const sum = (total) => ({ rolled: total });

/** A die that does not ace, or a choice among equals counted from 1. */
export const face = (shown) => ({ below: shown - 1 });

/** Dice that give what they are told to, and refuse a result that the real ones could not give. */
class Script {
  queue = [];

  constructor(owner, fallback) {
    this.owner = owner;
    this.fallback = fallback;
  }

  rekey() {}

  next(kind) {
    const entry = this.queue.shift() ?? this.fallback;
    if (entry?.[kind] === undefined) throw new Error(`${this.owner} needs a "${kind}", not ${JSON.stringify(entry)}`);
    return entry[kind];
  }

  roll(table) {
    const value = this.next("rolled");
    if (!table.list().some(([possible]) => possible === value))
      throw new Error(`The dice of ${this.owner} cannot give ${value}`);
    return value;
  }

  below(bound) {
    const given = this.next("below");
    const value = typeof given === "function" ? given() : given;
    if (value >= bound) throw new Error(`A d${bound} of ${this.owner} cannot show ${value + 1}`);
    return value;
  }
}

const cardNamed = (name) =>
  name === "Red Joker"
    ? 53
    : Array.from({ length: 53 }, (_, card) => nameOfCard(card)).findIndex((full) => full.endsWith(` ${name}`));

/**
 * A scenario in the real kernel, on scripted dice. `dice` is always { fighter's name: [its rolls in order] }, with
 * `field` for ties, and all of them must be used. Each step returns the events that it caused.
 * Its fighters are plain, unless it names another style.
 */
export function stage(scenario, openingDice = {}) {
  const battle = compileBattle(
    equipped(readScenario(JSON.stringify({ tactics: "plain", ...scenario }))),
    undefined,
    addJudges,
  );
  const scripts = new Map([
    ["field", new Script("the field", face(1))],
    ["deck", new Script("the deck")],
    ...battle.fighters.map(({ name }) => [name, new Script(name)]),
  ]);
  battle.dice = scripts.get("field");
  battle.deck.dice = scripts.get("deck");
  for (const one of battle.fighters) one.dice = scripts.get(one.name);
  battle.startRecording(new Recorder(battle));
  const { events } = battle.recorder;
  const fighter = (name) => battle.fighters.find((one) => one.name === name);

  function scripted(dice, step) {
    const before = events.length;
    for (const [name, rolls] of Object.entries(dice)) scripts.get(name).queue.push(...rolls);
    step();
    for (const { owner, queue } of scripts.values()) {
      if (queue.length > 0) throw new Error(`${owner} left ${queue.length} of its rolls unused`);
    }
    return events.slice(before);
  }

  scripted(openingDice, () => setUp(battle, new TrialKey(1, 0)));
  return {
    battle,
    events,
    fighter,
    /** One fighter's turn, outside any deal. */
    turn: (name, dice = {}) => scripted(dice, () => takeTurn(fighter(name))),
    /** `cards` such as "Ace of Spades" or "Joker" are dealt in the order of the sides and their members. */
    round: (cards, dice = {}) =>
      scripted(
        { ...dice, deck: cards.map((name) => ({ below: () => battle.deck.cards.indexOf(cardNamed(name)) })) },
        () => playRound(battle),
      ),
    finish: (dice = {}) => scripted(dice, () => finish(battle)),
    /** A metric of this fighter's member, such as "dead", in this trial. */
    score: (name, metric) => battle.outcome[fighter(name).tally.scores[metric]],
  };
}
