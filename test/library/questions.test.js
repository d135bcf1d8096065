// The library gives the command line's answers.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { askOdds, importCharacters, readScenario, runScenario } from "../../src/index.js";
import { folderWith, wilddieJson } from "../support/cli.js";
import { actor, sheet } from "../support/exports.js";

const FILES = {
  "fight.yaml": "{ name: Orcs, include: starter, trials: 100, sides: { heroes: knight, foes: { orc: 2 } } }",
  "marsh.txt": readFileSync("scenarios/statblocks/marsh.txt", "utf8"),
  "foundry.json": JSON.stringify(actor()),
  "savaged.json": JSON.stringify(sheet()),
  "marked.json": `\uFEFF${JSON.stringify(sheet())}`,
};
const cwd = folderWith(FILES);
const printed = (command) => wilddieJson(command.split(" "), { cwd });
const limits = ["deaths<10%"];

test.each([
  ["tactics", "--for knight", { findTactics: "knight" }],
  ["weights", "--for knight --rank seasoned", { weights: { for: "knight", rank: "seasoned" } }],
  [
    "solve",
    "--vary sides.foes.orc --from 1 --to 4 --limit deaths<10%",
    { solve: { vary: "sides.foes.orc", from: 1, to: 4, limits } },
  ],
  ["rate", "--foes marsh.txt --limit deaths<10%", { rate: { foes: FILES["marsh.txt"], limits } }],
])("a study gives the answer of wilddie %s", async (command, flags, study) => {
  const results = await runScenario(readScenario(FILES["fight.yaml"], { study }), { workers: 1 });
  const { scenarios } = await printed(`${command} fight.yaml ${flags} --workers 1`);
  expect(results[command]).toBeDefined();
  expect(results[command]).toEqual(scenarios[0][command]);
});

test("roll takes a rival, a ceiling and bands", () => {
  const near = (p) => expect.closeTo(p, 12);
  expect(askOdds("roll", { dice: "2d6", against: "d12", atMost: 3, bands: "7/10" }).rows[0]).toMatchObject({
    // A total of n beats n - 1 faces of the d12, and 2d6 averages 7.
    ...{ win: near(6 / 12), tie: near(1 / 12), lose: near(5 / 12) },
    atMost: near(3 / 36),
    bands: [
      { from: null, to: 6, p: near(15 / 36) },
      { from: 7, to: 9, p: near(15 / 36) },
      { from: 10, to: null, p: near(6 / 36) },
    ],
  });
});

test("cast gives the odds of a casting, and every field of a CastRow", () => {
  const [row] = askOdds("cast", { die: "d10", power: "bolt", toughness: 7, rules: "swade" }).rows;
  expect(row.activates).toBeCloseTo(1 - (3 / 10) * (3 / 6), 12);
  expect(row.backlash).toBeCloseTo(1 / 60, 12);
  const [declared] = readFileSync("src/library/odds-rows.ts", "utf8").match(/interface CastRow[^}]+/);
  expect(Object.keys(row)).toEqual(expect.arrayContaining(declared.match(/(?<=^ {2})\w+/gm)));
});

describe("importCharacters", () => {
  test.each([
    ["marsh.txt", undefined],
    ["marsh.txt --wild-card --rules deluxe", { wildCard: true, rules: "deluxe" }],
    ["foundry.json", {}],
    ["foundry.json --extra --name Dill", { wildCard: false, name: "Dill" }],
    ["savaged.json", {}],
    ["marked.json", {}],
  ])("gives what wilddie import %s --json does", async (words, options) => {
    const { formatVersion, version, ...document } = await printed(`import ${words}`);
    expect(importCharacters(FILES[words.split(" ")[0]], options)).toStrictEqual(document);
  });

  test("gives characters that a scenario takes", () => {
    const { characters, rules } = importCharacters(FILES["foundry.json"]);
    const [{ name, ...character }] = characters;
    const fight = { rules, characters: { [name]: character }, sides: { one: name, other: name } };
    expect(readScenario(JSON.stringify(fight)).characters["Odile Marsh"].skills.fighting).toBe("d8");
  });
});
