import { describe, expect, test } from "vitest";
import { readScenario } from "../../src/index.js";
import { fightOf, MIRROR } from "../support/scenarios.js";

const foesOf = (side) => readScenario(fightOf(["heroes: knight", `foes: ${side}`])).sides.foes;
const member = (character, count, name = character) => ({ character, name, count });

describe("sides", () => {
  test.each([
    "{ orc: 1, knight: 1 }",
    "[orc, knight]",
    "[Orc, { character: knight }]",
    "{ members: [orc, knight] }",
    "{ Members: { orc: 1, knight: '1' } }",
  ])("%s is one of each", (side) => {
    expect(foesOf(side).members).toEqual([member("orc", 1), member("knight", 1)]);
  });

  test("the long form names its members", () => {
    const side = foesOf("{ members: [{ character: orc, count: 3, name: left flank }, orc] }");
    expect(side.members).toEqual([member("orc", 3, "left flank"), member("orc", 1)]);
  });

  test("the file's order holds for names that are numbers", () => {
    const { players, sides } = readScenario(
      "characters: { 9: {}, 1: {}, members: {} }\nsides: { 2: { members: 2, 9: 1, 1: 1 }, 1: [1] }",
    );
    expect(players).toBe("2");
    expect(sides[2].members).toEqual([member("members", 2), member("9", 1), member("1", 1)]);
  });

  test("players may be another side, or none", () => {
    const text = fightOf(["heroes: knight", "foes: orc"]);
    expect(["", "Foes", "none"].map((side) => readScenario(`${text}players: ${side}`).players)).toEqual([
      "heroes",
      "foes",
      "none",
    ]);
  });
});

test("defaults are filled in, and options come before the file", () => {
  const text = fightOf(["a: orc", "b: orc"]);
  expect(readScenario(text, { file: "games/Old mill.v2.yaml" })).toMatchObject({
    name: "Old mill.v2",
    system: "savage",
    rules: { preset: "reference" },
    trials: 100_000,
    seed: 1,
  });
  expect(readScenario(`${text}seed: 4\ntrials: 9`, { trials: 5, seed: 0 })).toMatchObject({ trials: 5, seed: 0 });
});

test.each([
  ["a byte-order mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  [
    "capitals",
    (text) => text.replace("fighting: d8", "Fighting: D8").replace("sides", "Sides").replace("damage", "Damage"),
  ],
  ["CR alone", (text) => text.replaceAll("\n", "\r")],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00A0")],
  ["wildcard: yes", (text) => text.replace("wildCard: true", "wildcard: yes")],
  ["wild-card", (text) => text.replace("wildCard", "wild-card")],
  ["a number in quotes", (text) => text.replace("armor: 2", 'armor: "2"')],
  ["100,000", (text) => `${text}trials: 100,000`],
  ["1e5", (text) => `${text}trials: 1e5`],
  ["empty keys", (text) => `${text.replace("armor: 2", "armor: 2\n    tactics:\n    bennies: ~")}rules:\nSeed:\n`],
  ["an empty skill", (text) => text.replace("fighting: d8", "fighting: d8, shooting: ")],
  ["aliases", (text) => text.replace("strength: d8, vigor: d8", "strength: &die d8, vigor: *die")],
  ["a merge", (text) => text.replace("armor: 2", "armor: 2\n    <<: { armor: 5, wildCard: false }")],
  ["a bare weapon", (text) => text.replace("- { name", "{ name")],
])("%s: the same as a clean file", (_, change) => {
  expect(change(MIRROR)).not.toBe(MIRROR);
  expect(readScenario(change(MIRROR))).toEqual(readScenario(MIRROR));
});

test.each([
  MIRROR,
  MIRROR.replace("armor: 2", 'armor: 2\n    toughness: "9 (2)"\n    parry: 7'),
  `rules: { preset: swade, woundCap: 2 }\n${fightOf(["2: { orc: 2, knight: 0 }", "1: [knight]"])}`,
  "rules: swade\ntrials: 10\nodds: [{ Ask: hit, die: [d4, d8], parry: 4..6, wild-attack: yes, chart: Heat map }]",
])("a scenario reads back to itself from JSON (%#)", (text) => {
  const scenario = readScenario(text);
  const again = readScenario(JSON.stringify(scenario));
  expect(again).toEqual(scenario);
  expect(Object.keys(again.sides ?? {})).toEqual(Object.keys(scenario.sides ?? {}));
});
