import { expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { findQuestion } from "../../../src/systems/questions.js";
import { equip } from "../../../src/systems/savage/catalog/equip.js";
import { parseInput } from "../../../src/tables/input.js";

const STATES = { burning: { effects: { change: "harm", dice: "2d6", on: "turn-start" } } };
const WEAPONS = ["long sword", { name: "gun", damage: "2d6", range: "12/24/48" }];

function wordsFor(effects, flags) {
  const characters = { a: { skills: { fighting: "d8" }, weapons: WEAPONS, effects }, b: {} };
  const setup = readScenario(JSON.stringify({ characters, states: STATES }), { orRoster: true });
  const cast = Object.fromEntries(
    Object.entries(setup.characters).map(([name, one]) => [name, equip(one, setup, "deluxe")]),
  );
  const question = findQuestion("attack");
  const input = { ...parseInput(question, { attacker: "a", target: "b", ...flags }), cast: { deluxe: cast } };
  return question.describe(input, { wounded: 0, shaken: 0, miss: 0, wounds: {} }).join(" ");
}

test.each([
  [{ name: "Zeal", change: "damage", by: 5, on: "turn-start", lasts: "1 turn" }, {}, "this can go off: Zeal"],
  [{ change: "inflict", state: "burning" }, {}, "burning in later turns"],
  [{ name: "Grit", change: "addDie", dice: "d6", spend: "benny" }, {}, "no Bennies here to pay for Grit"],
  [{ change: "roll", by: -1, aura: 10, auraOn: "foes" }, { range: "short" }, '12" apart'],
])("one attack with %j says what it makes of that", (effect, flags, note) => {
  expect(wordsFor([effect], flags)).toContain(note);
  expect(wordsFor([], flags)).not.toContain(note);
});
