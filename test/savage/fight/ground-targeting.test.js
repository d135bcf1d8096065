// On open ground a fighter looks only at the foes near enough to matter. These hold that to a look at every foe.
import fc from "fast-check";
import { expect, test } from "vitest";
import { TrialKey } from "../../../src/dice/trial-key.js";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { equipped } from "../../../src/systems/savage/catalog/equip.js";
import { compileBattle } from "../../../src/systems/savage/compile/battle.js";
import { apart } from "../../../src/systems/savage/fight/movement/geometry.js";
import { gatherFoes } from "../../../src/systems/savage/fight/movement/neighbours.js";
import { walkOf } from "../../../src/systems/savage/fight/movement/pace.js";
import { playRound, setUp } from "../../../src/systems/savage/fight/play.js";
import {
  appealOnGround,
  longestRange,
  searchGround,
} from "../../../src/systems/savage/fight/tactics/ground-targeting.js";

const anyOf = (...values) => fc.constantFrom(...values);
const battleOf = (scenario) => compileBattle(equipped(readScenario(JSON.stringify(scenario))));

const side = fc.record({
  weapons: anyOf(["long sword"], ["spear"], ["bow", "dagger"], ["hand axe"]),
  target: anyOf("focus", "spread", "nearest", "weakest", "chief"),
  count: fc.integer({ min: 1, max: 25 }),
  behind: anyOf(0, 3),
});

function scenarioOf(sides, distance, spacing, maxAttackers) {
  const characters = sides.map(({ weapons, target }, i) => [
    `c${i}`,
    { weapons, skills: { fighting: "d6", shooting: "d6" }, tactics: { target } },
  ]);
  const members = ({ count, behind }, i) => [
    { character: `c${i}`, count },
    { character: "chief", behind },
  ];
  return {
    distance,
    spacing,
    maxAttackers,
    characters: { ...Object.fromEntries(characters), chief: { wildCard: true, weapons: ["long sword"] } },
    sides: Object.fromEntries(sides.map((one, i) => [`side ${i}`, { members: members(one, i) }])),
  };
}

test("in every round of a battle, the search finds a foe with the most appeal, and all who are near", () =>
  fc.assert(
    fc.property(
      fc.array(side, { minLength: 2, maxLength: 3 }),
      anyOf(2, 9, 40),
      anyOf(1, 4),
      anyOf(1, 8),
      (...given) => {
        const battle = battleOf(scenarioOf(...given));
        const faults = [];
        for (const trial of [0, 1]) {
          for (setUp(battle, new TrialKey(1, trial)); !battle.isOver && battle.round < 6; playRound(battle)) {
            const standing = battle.fighters.filter(({ isStanding }) => isStanding);
            for (const self of standing) {
              const foes = standing.filter(({ team }) => team !== self.team);
              const appeal = (foe) => appealOnGround(self, foe, longestRange(self), walkOf(self));
              if (appeal(searchGround(self)) !== Math.max(...foes.map(appeal))) faults.push(`${self.name} chose badly`);
              const first = gatherFoes(self, 3_000);
              if (foes.some((foe) => apart(self, foe) <= 3_000 && !battle.stack.includes(foe, first)))
                faults.push(`${self.name} missed a neighbour`);
              battle.stack.size = first;
            }
          }
        }
        expect(faults).toEqual([]);
      },
    ),
    { seed: 5, numRuns: 40 },
  ));

test("three foes who appeal alike are each chosen a third of the time", () => {
  const battle = battleOf({
    distance: 3,
    characters: { one: { weapons: ["long sword"] } },
    sides: { a: "one", b: { one: 3 } },
  });
  const chosen = [0, 0, 0];
  for (let trial = 0, key = new TrialKey(1, 0); trial < 3_000; trial++, key.advance()) {
    setUp(battle, key);
    chosen[battle.fighters[0].target.place]++;
  }
  // Four standard errors.
  for (const times of chosen) expect(Math.abs(times - 1_000)).toBeLessThan(4 * Math.sqrt((3_000 * 2) / 9));
});
