import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { findName } from "../../src/common/names.js";
import { readScenario, runScenario } from "../../src/index.js";
import { renderReport } from "../../src/report/report.js";
import { headline } from "../../src/report/text/headline.js";
import { gridOf } from "../../src/scenario/grid.js";
import { resultsJson } from "../../src/study/results/document.js";
import { readResults } from "../../src/study/results/read-results.js";
import { fightOf } from "../support/scenarios.js";
import { study } from "../support/study.js";

const ORCS = fightOf(["heroes: [knight]", "foes: [orc]"]);

describe.each([
  ["1.10", "1.1"],
  ["007", "7"],
  ["1e3", "1000"],
  ["0x10", "16"],
  ["+1", "1"],
  ["-1", "1"],
  ["1.1", "11"],
  ["1-1", "11"],
  ["True", "true"],
  ["12345678901234567891", "12345678901234567892"],
])("%s and %s are two names", (one, other) => {
  test("of characters, members, sides, variants and a scenario", () => {
    const scenario = readScenario(`name: ${one}
characters:
  ${other}: { skills: { fighting: d4 } }
  ${one}: { skills: { fighting: d12 } }
  heir: { extends: ${one}, tactics: { target: ${one} } }
sides:
  ${other}: [heir]
  ${one}: [${one}, { character: ${one}, name: ${other} }]
players: ${one}
variants: [{ name: ${one}, set: {} }, { name: ${other}, set: {} }]
expect: [{ metric: draw, max: 1, variant: ${one} }]`);
    expect(scenario).toMatchObject({
      name: one,
      players: one,
      characters: { heir: { skills: { fighting: "d12" }, tactics: { target: one } } },
      variants: [{ name: one }, { name: other }],
      expect: [{ variant: one }],
    });
    expect(scenario.sides[one].members).toEqual([one, other].map((name) => ({ character: one, name, count: 1 })));
    expect(readScenario(JSON.stringify(scenario))).toEqual(scenario);
  });

  test("of Edges, gear and weapons", () => {
    const text = `edges: { ${one}: { change: parry, by: 1 }, ${other}: { change: parry, by: 2 } }
gear: { ${other}: { damage: Str+d4 }, ${one}: { damage: Str+d12 } }
characters: { a: { edges: [${one}], weapons: [${other}, ${one}] } }
sides: { x: [a], y: [a] }`;
    const { edges, weapons } = readScenario(text, { set: { [`characters.a.weapons."${one}".ap`]: 3 } }).characters.a;
    expect(edges).toEqual([one]);
    expect(weapons).toEqual([
      { name: other, base: other },
      { name: one, base: one, ap: 3 },
    ]);
  });

  test("in a tournament and a sweep", () => {
    const characters = `characters: { ${one}: {}, ${other}: {} }\n`;
    for (const entrants of ["all", `[${one}, ${other}]`]) {
      expect(readScenario(`${characters}tournament: ${entrants}`).tournament).toEqual([one, other]);
    }
    const points = gridOf(
      readScenario(`${characters}sides: { x: [${other}], y: [${other}] }\nsweep: { sides.y: [${one}, ${other}] }`),
    );
    const fought = points.map(({ params, cases }) => [`${params["sides.y"]}`, cases[0].setup.sides.y.members[0].name]);
    expect(fought).toEqual([one, other].map((name) => [name, name]));
  });
});

test("a hyphen counts only where it is a minus or stands between digits", () => {
  const known = ["orc 1", "11", "1"];
  expect(["Orc-1", "1-1", "-1"].map((typed) => findName(typed, known))).toEqual(["orc 1", undefined, undefined]);
});

describe("a number, however it is written, is still a number", () => {
  const fightWith = (n) => `rules: { woundCap: ${n} }
distance: ${n}
characters:
  a:
    armor: ${n}
    toughness: ${n}
    weapons: [{ damage: 2d6, range: [${n}, 20, 30] }, { damage: Str, weight: ${n} }]
    effects: [{ change: parry, by: ${n}, when: { round: ${n} } }]
sides: { x: { a: ${n} }, y: [a] }
sweep: { characters.a.size: [${n}], spacing: { from: ${n}, to: 9 }, characters.a.effects+: [{ change: armor, by: ${n} }] }
expect: { rounds.mean: { max: ${n} } }`;
  const oddsWith = (n) => `odds: [{ ask: attack, die: d8, parry: [${n}], mod: ${n}, damage: 2d6, toughness: ${n} }]`;

  test.each(["+8", "8.0", "08", "8.", "0.8e1", "0x8", "0o10"])("%s", (typed) => {
    for (const textWith of [fightWith, oddsWith])
      expect(readScenario(textWith(typed))).toEqual(readScenario(textWith(8)));
  });
});

describe("a side called 1", () => {
  const TEXT = `${fightOf(["heroes: { knight: 4 }", "1: [orc]"])}trials: 300\n`;

  test("stays second in the answer, the solver and the weights", async () => {
    const results = await study(TEXT);
    expect([results.metric, results.cells[0].sideOrder]).toEqual(["sides.heroes.win", ["heroes", "1"]]);
    expect(headline(results)).toMatch(/^The heroes win /);
    const { solve } = await study(`${TEXT}solve: { vary: sides.1.orc, values: [1, 40], win: 100% }`);
    expect([solve.best.value, solve.best.win.value > 0.9]).toEqual([1, true]);
    const mirror = await study(fightOf(["b: [orc]", "1: [orc]"]), { trials: 1, study: { weights: "orc" } });
    expect(mirror.metric).toBe("sides.b.win");
  });

  test.each([
    ["savage", "{}"],
    [
      "d6",
      "{ dexterity: 3D, constitution: 2D, hitPoints: 9, skills: { fighting: 3D }, weapon: { damage: 3D, type: blunt } }",
    ],
  ])("keeps its place on the field in %s", async (system, character) => {
    const text = `system: ${system}\ncharacters: { a: ${character} }\nsides: { x: a, 2: a, 1: a }`;
    const { metrics } = await study(text, { trials: 1 });
    expect(metrics.filter(({ path }) => path[2] === "win").map(({ path }) => path[1])).toEqual(["x", "2", "1"]);
  });

  test("comes last when a change adds it, and leaves the order when a change removes it", () => {
    expect(readScenario(ORCS, { set: { "sides.1": "orc" } }).sideOrder).toEqual(["heroes", "foes", "1"]);
    const changed = readScenario(TEXT, { set: { "sides.foes": "orc", "sides.1.orc": 2 } });
    expect(changed.sideOrder).toEqual(["heroes", "1", "foes"]);
    const replaced = readScenario(TEXT, { set: { sides: { foes: "orc", heroes: "knight" } } });
    expect([Object.keys(replaced.sides), replaced.sideOrder]).toEqual([["foes", "heroes"], undefined]);
  });

  test("stays second through threads, a results file and the report's own text", async () => {
    const scenario = readScenario(TEXT, { trials: 60_000 });
    const results = await runScenario(scenario, { workers: 2 });
    const saved = resultsJson([results]);
    const [read] = readResults(saved).scenarios;
    expect(headline(read)).toBe(headline(results));
    expect(resultsJson([await study(JSON.stringify(read.source))])).toBe(saved);
    const [, text] = /<pre>(.*)<\/pre>/s.exec(await renderReport(read, "0"));
    expect(parse(text.replaceAll(/&quot;|&#34;/g, '"')).sideOrder).toEqual(["heroes", "1"]);
  });

  test("a sideOrder that names no side is refused", () => {
    expect(() => readScenario(`${TEXT}sideOrder: [heros]`)).toThrow('Did you mean "heroes"?');
  });
});
