import { describe, expect, test } from "vitest";
import {
  askOdds,
  InputError,
  importCharacters,
  readScenario,
  renderReport,
  replay,
  runScenario,
} from "../../src/index.js";
import { fightOf } from "../support/scenarios.js";

const TEXT = `${fightOf(["heroes: [knight]", "foes: { orc: 2 }"])}trials: 20\n`;
const fresh = () => readScenario(TEXT);
const withCount = (count) => {
  const scenario = fresh();
  scenario.sides.foes.members[0].count = count;
  return scenario;
};
const loop = {};
loop.self = loop;

async function expectRefusal(call, cause) {
  const error = await (async () => call())().then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(cause);
}

describe("readScenario", () => {
  test.each([
    [null, "options: Expected a map"],
    [[], "not a list"],
    [{ trails: 5 }, 'Did you mean "trials"?'],
    [{ trials: -5 }, "trials"],
    [{ trials: Number.NaN }, "options.trials: Expected plain data, not NaN"],
    [{ seed: 5n }, "bigint"],
    [{ file: 3 }, "options.file"],
    [{ load: "here" }, "Expected a function"],
    [{ set: "sides.foes.orc=3" }, "options.set"],
    [{ set: { "sides.foes.orc": Number.NaN } }, "NaN"],
    [{ set: { "sides.foes.orc": Number.POSITIVE_INFINITY } }, "Infinity"],
    [{ set: { "sides.foes.orc": undefined } }, "null to unset"],
    [{ set: { "sides.foes.orc": () => 3 } }, "function"],
    [{ set: new Map([["sides.foes.orc", 3]]) }, "a Map"],
    [{ set: { rules: loop } }, "holds itself"],
    [{ study: { weight: "knight" } }, 'Did you mean "weights"?'],
    [{ study: { findTactics: "nobody" } }, '"nobody" is not a side'],
    [{ study: { weights: { for: "knight", rank: "sesoned" } } }, 'Did you mean "seasoned"?'],
    [{ study: { solve: { vary: "sides.foes.orc", from: 1, to: 3, limits: ["deaths"] } } }, "a figure and its bound"],
    [{ study: { rate: { foes: "monsters.yaml" } } }, "No file can be read from here"],
    [{ study: { sweep: { "sides.foes.orc": [1, Number.NaN] } } }, "NaN"],
  ])("refuses options %#", (options, cause) => expectRefusal(() => readScenario(TEXT, options), cause));

  test.each([[undefined], [null], [5], [{}], [Buffer.from(TEXT)]])("refuses text %#", (text) =>
    expectRefusal(() => readScenario(text), "text:"),
  );

  test("refuses a loader that gives no text", () =>
    expectRefusal(() => readScenario(`${TEXT}include: a.yaml`, { load: () => "" }), "{ file, text }"));

  test("refuses a count that the text gives as not a number", () =>
    expectRefusal(() => readScenario(`${TEXT}sweep: { sides.foes.orc: [.nan] }`), ".nan"));

  test("takes an option that is undefined as left out", () => {
    expect(readScenario(TEXT, { trials: undefined, set: undefined, load: undefined })).toEqual(fresh());
  });
});

describe.each([
  ["runScenario", (scenario) => runScenario(scenario)],
  ["replay", (scenario) => replay(scenario, 0)],
])("%s", (_, call) => {
  test.each([
    ["nothing", () => undefined, "as readScenario gives"],
    ["text", () => TEXT, "as readScenario gives"],
    ["an empty map", () => ({}), "as readScenario gives"],
    ["a promise", () => Promise.resolve(fresh()), "Await it"],
    ["a roster", () => readScenario("characters: { a: {} }", { orRoster: true }), '"sides" and "trials"'],
    ["trials below 1", () => ({ ...fresh(), trials: -5 }), "trials"],
    ["trials as text", () => ({ ...fresh(), trials: "500" }), "scenario.trials: Expected a number"],
    ["half a trial", () => ({ ...fresh(), trials: 2.5 }), "whole number"],
    ["an unknown key", () => ({ ...fresh(), trails: 5 }), 'Did you mean "trials"?'],
    ["a count of NaN", () => withCount(Number.NaN), "members.0.count: Expected plain data, not NaN"],
    ["a count below 0", () => withCount(-1), "count"],
    ["too many fighters", () => withCount(1e9), "500 fighters"],
  ])("refuses %s", (__, make, cause) => expectRefusal(() => call(make()), cause));
});

test("a scenario that a program has changed is played as changed, and left as it was", async () => {
  const scenario = withCount(5);
  const before = structuredClone(scenario);
  expect(await runScenario(scenario)).toEqual(await runScenario(readScenario(TEXT, { set: { "sides.foes.orc": 5 } })));
  expect(scenario).toEqual(before);
});

test.each([
  [null, "options"],
  [{ trials: 5 }, '"trials" is not a known key'],
  [{ worker: 2 }, 'Did you mean "workers"?'],
  [{ workers: 0 }, "options.workers"],
  [{ onProgress: true }, "options.onProgress"],
])("runScenario refuses the options %j", (options, cause) => expectRefusal(() => runScenario(fresh(), options), cause));

test.each([
  [[], "trial"],
  [[-1], "trial"],
  [[Number.NaN], "trial"],
  [[1n], "trial"],
  [[0, "length"], "cell"],
  [[0, 0.5], "cell"],
  [[0, 1], "There is no case 1"],
])("replay refuses trial and cell %#", (numbers, cause) => expectRefusal(() => replay(fresh(), ...numbers), cause));

describe("renderReport", () => {
  test.each([
    ["nothing", () => undefined, "as runScenario gives"],
    ["a scenario", fresh, "as runScenario gives"],
    ["a promise", () => Promise.resolve(), "Await it"],
    ["a whole file", (results) => ({ scenarios: [results] }), '"scenarios"'],
    ["no cells", (results) => ({ ...results, cells: [] }), "cells"],
    ["no metrics", (results) => ({ ...results, metrics: [] }), "metrics"],
    ["no sides", (results) => ({ ...results, cells: [{ ...results.cells[0], sides: {} }] }), "cells.0.sides"],
    ["a damaged cell", (results) => ({ ...results, cells: [{ ...results.cells[0], draw: 0 }] }), "cells.0.draw"],
  ])("refuses %s", async (_, make, cause) => {
    const results = await runScenario(fresh());
    await expectRefusal(() => renderReport(make(results)), cause);
  });
});

test.each([[5], [{}], [[]], [{ swade: null }], [{ swade: { a: 5 } }], [{ swade: { a: {} } }]])(
  "askOdds refuses the cast %j",
  (cast) => expectRefusal(() => askOdds("hit", { attacker: "a", parry: 5, rules: "swade" }, { cast }), "option cast"),
);

describe("importCharacters", () => {
  const block = (name) =>
    `${name}\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d6, Vigor d6\nSkills: Fighting d6\n`;

  test.each([
    ["nothing", undefined, "text:"],
    ["a parsed export", { name: "Tam" }, "text:"],
    ["bytes", Buffer.from(block("Imp")), "text:"],
    ["prose", "Once upon a time", "no stat block"],
    ["too many bytes", "é".repeat(5_000_001), "10,000,000 bytes"],
  ])("refuses %s", (_, text, cause) => expectRefusal(() => importCharacters(text), cause));

  test.each([
    [null, "options: Expected a map"],
    [{ wildcards: true }, 'Did you mean "wildCard"?'],
    [{ wildCard: "no" }, "options.wildCard"],
    [{ rules: "fifth" }, "options.rules"],
    [{ name: 7 }, "options.name"],
    [{ name: "Gob" }, "this has 2"],
  ])("refuses the options %j", (options, cause) =>
    expectRefusal(() => importCharacters(`${block("Imp")}\n${block("Newt")}`, options), cause),
  );
});
