import { expect, test } from "vitest";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { savage } from "../../src/systems/savage/system.js";

const scenario = (hero, top = "") => `${top}\ncharacters:\n  hero: { ${hero} }\nsides: { a: hero, b: hero }`;
const BURNING = "states: { Burning: { lasts: 2 Rounds, shakeOff: Agility } }";

function mistakesIn(text) {
  try {
    readScenario(text);
    return [];
  } catch (error) {
    return error.mistakes.map(({ line, message }) => `${line}: ${message}`);
  }
}

test("a state is read however it is cased, and reads back to itself", () => {
  const read = readScenario(scenario("effects: { change: inflict, state: BURNING }", BURNING));
  expect(read.states).toEqual({ burning: { lasts: "2 rounds", shakeOff: { roll: "agility" } } });
  expect(readScenario(JSON.stringify(read))).toEqual(read);
});

test.each([
  ["effects: { change: inflict, state: burnign }", BURNING, /^3: .*Did you mean "burning"/],
  ["effects: { change: inflict, state: stuned }", "", /^3: .*Did you mean "stunned"/],
  ["effects: { change: roll, by: 1, when: { target: { states: not frozen } } }", BURNING, /^3: "frozen" is not/],
  ["effects: { change: roll, by: 1, when: { states: shaken } }", "", /"shaken: true"/],
  ["tactics: { actions: [{ do: wait, if: { counters: { luck: 0 } } }] }", "", /^3: Nothing adds to the counter "luck"/],
  ["effects: { change: addDie, dice: d6, spend: luck }", "", /Nothing adds to the counter "luck"/],
  ["", "edges: { Torch: { change: inflict, state: alight } }", /^1: "alight" is not a known state/],
  ["", "states: { wet: { effects: { change: count, counter: drops, by: 1 } } }", /^1: Nobody is in a state yet/],
  ["", "states: { Stunned: {} }", /^1: .*rules' own states/],
  ["", "states: { Wet: {}, wet: {} }", /^1: "wet" is given twice/],
  ["", "states: { wet: { effects: { change: regenerate } } }", /^1: .*healingRoll/],
])("{ %s } beside { %s } is refused", (hero, top, mistake) => {
  expect(mistakesIn(scenario(hero, top))).toEqual([expect.stringMatching(mistake)]);
});

test("an action that only a state allows is no mistake, and with no such state it is", () => {
  const sweeps = "weapons: long sword, tactics: { actions: [sweep, attack] }";
  const rules = "rules: swade";
  expect(mistakesIn(scenario(`${sweeps}, effects: { change: sweep, on: fell, lasts: 1 turn }`, rules))).toEqual([]);
  expect(mistakesIn(scenario(sweeps, rules))).toEqual([expect.stringContaining("can never be done")]);
});

test("more than ten states that change a sheet are refused", () => {
  const effects = Array.from({ length: 11 }, (_, i) => `{ change: pace, by: ${i + 1}, on: fell, lasts: fight }`);
  expect(mistakesIn(scenario(`effects: [${effects}]`))[0]).toContain("limited to 10 states");
});

test.each([
  ["vigor", "spend any Bennies that are left to survive"],
  ["attack", "nobody spends Bennies to survive"],
])('with a die bought by a Benny for %s rolls, the notes say "%s"', (of, note) => {
  const hero = `wildCard: true, tactics: plain, effects: { change: addDie, dice: d6, spend: benny, of: ${of} }`;
  expect(savage.notes(readScenario(scenario(hero))).join(" ")).toContain(note);
});
