import fc from "fast-check";
import { expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { replay } from "../../../src/study/fights/replay.js";
import { CATALOG, gearNames } from "../../../src/systems/savage/catalog/lookup.js";
import { BENNY_USES } from "../../../src/systems/savage/model/tactics.js";
import { study } from "../../support/study.js";

const anyOf = (names) => fc.constantFrom(...names);
const some = (names, maxLength) => fc.uniqueArray(anyOf(names), { maxLength });
const record = (model) => fc.record(model, { noNullPrototype: true });
const dice = (...traits) => record(Object.fromEntries(traits.map((name) => [name, anyOf(["d4", "d8", "d12"])])));

const ABILITIES = Object.keys(CATALOG.abilities).map((name) =>
  CATALOG.abilities[name].ranked ? `${name} 2` : name.replace(/^(Environmental .*|Weakness$)/, "$& (bullet)"),
);

const character = record({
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
  rules: anyOf(["reference", "swade", "deluxe"]),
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
