import fc from "fast-check";
import { expect, test } from "vitest";
import { TrialKey } from "../../../src/dice/trial-key.js";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { replay } from "../../../src/study/fights/replay.js";
import { CATALOG, gearNames } from "../../../src/systems/savage/catalog/lookup.js";
import { BENNY_USES } from "../../../src/systems/savage/model/tactics.js";
import { SETTING } from "../../../src/systems/savage/rules/setting.js";
import { savage } from "../../../src/systems/savage/system.js";
import { study } from "../../support/study.js";

const anyOf = (names) => fc.constantFrom(...names);
const some = (names, maxLength) => fc.uniqueArray(anyOf(names), { maxLength });
const record = (model) => fc.record(model, { noNullPrototype: true });
const dice = (...traits) => record(Object.fromEntries(traits.map((name) => [name, anyOf(["d4", "d8", "d12"])])));

const ABILITIES = Object.keys(CATALOG.abilities).map((name) =>
  CATALOG.abilities[name].ranked ? `${name} 2` : name.replace(/^(Environmental .*|Weakness$|Immunity)/, "$& (bullet)"),
);

const SWITCHES = Object.keys(SETTING).filter((name) => SETTING[name].values.swade === false);

const STATES = {
  burning: { effects: { change: "harm", dice: "2d6", on: "turn-start" }, shakeOff: "agility" },
  huge: { effects: ["size", "woundLimit", "pace", "damage"].map((change) => ({ change, by: 2 })), lasts: "2 rounds" },
};

/** One for each way in which a number can change from one attack to the next. */
const EFFECTS = [
  { change: "inflict", state: "burning" },
  { change: "inflict", state: "vulnerable" },
  { change: "gain", state: "huge", on: "hurt" },
  { change: "die", of: "fighting", by: -1, on: "hit", to: "target", lasts: "1 attack" },
  { change: "freeAttack", on: "fell" },
  { change: "heal", on: "wound" },
  { change: "harm", dice: "2d6", on: "down", to: "foes", within: 2 },
  { change: "addDie", dice: "d6", spend: "benny" },
  { change: "rollDice", dice: "d4", when: { wounds: ">= 1" } },
  { change: "roll", by: 3, per: "round" },
  { change: "roll", by: -2, aura: 3, auraOn: "foes" },
  { change: "attackDice", by: 1, when: { wounds: ">= 1" } },
  { change: "damage", by: 4, when: { raise: true } },
  { change: "damage", by: 4, when: { target: { states: "burning" } } },
  { change: "parry", by: 3, when: { shaken: true } },
  { change: "toughness", by: 3, when: { sizeGap: ">= 1" } },
  { change: "attacksAgainst", by: -3, when: { target: { tags: "shield" } } },
];

const character = record({
  effects: some(EFFECTS, 3),
  wildCard: fc.boolean(),
  attributes: dice("strength", "vigor", "spirit"),
  skills: dice("fighting", "shooting", "athletics"),
  armor: anyOf(gearNames("armour")),
  weapons: some(gearNames("weapon"), 2),
  edges: some(Object.keys(CATALOG.edges), 7),
  hindrances: some(Object.keys(CATALOG.hindrances), 1),
  abilities: some(ABILITIES, 2),
  tactics: record({ target: anyOf(["focus", "spread", "nearest", "weakest"]), bennies: some(BENNY_USES, 4) }),
});

const fight = record({
  states: fc.constant(STATES),
  rules: fc
    .tuple(anyOf(["reference", "swade", "deluxe"]), fc.oneof(fc.constant([]), some(SWITCHES, 4)))
    .map(([preset, on]) => ({ preset, ...Object.fromEntries(on.map((name) => [name, true])) })),
  distance: anyOf([3, 10, 30]),
  characters: record({ hero: character, foe: character }),
  sides: record({
    heroes: record({ hero: fc.integer({ min: 1, max: 3 }) }),
    foes: record({ foe: fc.integer({ min: 1, max: 10 }) }),
  }),
});

test("whatever the fighters have, no trial leaves anything behind for the next, and every figure is possible", () =>
  fc.assert(
    fc.asyncProperty(fight, async (scenario) => {
      const text = JSON.stringify({ ...scenario, trials: 40, maxRounds: 20 });
      const [[cell], [again]] = [(await study(text)).cells, (await study(text)).cells];
      expect(again).toEqual(cell);
      for (const { down, dead } of Object.values(cell.fighters).flatMap(Object.values))
        expect([dead.value <= down.value, down.value <= 1]).toEqual([true, true]);
      for (const [side, trial] of Object.entries(cell.examples.wins))
        expect(replay(readScenario(text), trial).events.map(({ text }) => text)).toContain(
          `The fight is won by ${side}.`,
        );
    }),
    { seed: 3, numRuns: 80 },
  ));

// A replay works out every number afresh, so it is the naive form of a run, which keeps them.
test("a trial ends the same whether or not it is recorded", () =>
  fc.assert(
    fc.property(fight, (scenario) => {
      const setup = readScenario(JSON.stringify({ ...scenario, maxRounds: 20 }));
      const [played, recorded] = [savage.compile(setup), savage.compile(setup)];
      for (let trial = 0, key = new TrialKey(1, 0); trial < 10; trial++, key.advance()) {
        played.play(key);
        recorded.record(key);
        expect(played.outcome.join()).toBe(recorded.outcome.join());
      }
    }),
    { seed: 4, numRuns: 120 },
  ));
