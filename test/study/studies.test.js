import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { csvOf } from "../../src/report/csv.js";
import { headline } from "../../src/report/text/headline.js";
import { gridOf } from "../../src/scenario/grid.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { replay } from "../../src/study/fights/replay.js";
import { runScenario } from "../../src/study/run-scenario.js";
import { fightOf, MIRROR } from "../support/scenarios.js";
import { direct, study } from "../support/study.js";

const ORCS = fightOf(["heroes: { knight: 1 }", "foes: { orc: 2 }"]);
const setupsOf = (text, options) =>
  gridOf(readScenario(text, options)).flatMap(({ cases }) => cases.map(({ setup }) => setup));
const holds = ({ low, high }, exact) => low <= exact && exact <= high;

describe("paths", () => {
  const after = (set) => readScenario(ORCS, { set });
  test.each([
    [{ "sides.foes.orc": 5 }, (s) => s.sides.foes.members[0].count, 5],
    [{ "sides.foes.knight": 2 }, (s) => s.sides.foes.members[1], { character: "knight", name: "knight", count: 2 }],
    [{ "sides.foes.orc.cover": "Light" }, (s) => s.sides.foes.members[0].cover, "light"],
    [{ "sides.foes.surprised": "yes" }, (s) => s.sides.foes.surprised, true],
    [{ "rules.woundCap": 2 }, (s) => s.rules, { preset: "reference", woundCap: 2 }],
    [{ "characters.Knight.Skills.Fighting": "D10" }, (s) => s.characters.knight.skills, { fighting: "d10" }],
    [{ "characters.knight.weapons.blade.ap": 1 }, (s) => s.characters.knight.weapons[0].ap, 1],
    [{ 'characters."knight".weapons[0].ap': 2 }, (s) => s.characters.knight.weapons[0].ap, 2],
    [{ "characters.knight.edges+": "two fisted" }, (s) => s.characters.knight.edges, ["Two-Fisted"]],
    [{ "characters.knight.weapons.0": null }, (s) => s.characters.knight.weapons, []],
    [{ trials: "1e3" }, (s) => s.trials, 1000],
  ])("%j", (set, read, wanted) => expect(read(after(set))).toEqual(wanted));

  test.each([
    ["characters.knigt.armor", 'Did you mean "knight"?'],
    ["characters.knight.armour", 'Did you mean "armor"?'],
    ["characters.knight.weapons.3.ap", "has no item"],
    ["characters.knight.size.x", "is one value"],
    ["characters.__proto__.armor", "cannot be a name"],
    ["characters..armor", "Expected a path"],
  ])("%s is refused", (path, message) => expect(() => after({ [path]: 1 })).toThrow(message));

  test("one that is set is no longer swept", () => {
    expect(setupsOf(`${ORCS}sweep: { sides.foes.orc: 1..4 }`, { set: { "sides.foes.orc": 9 } })).toHaveLength(1);
  });
});

describe("cells", () => {
  test("the first key changes slowest, and variants follow their base in file order", async () => {
    const asked =
      "sweep: { characters.orc.skills.fighting: { from: d12, to: d12+1 }, sides.foes.orc: [3, 1] }\nvariants: { 2: {}, 1: {} }";
    const { cells } = await study(ORCS + asked, { trials: 1 });
    const each = ["d12 3", "d12 1", "d12+1 3", "d12+1 1"].flatMap((point) =>
      [null, 2, 1].map((name) => `${point} ${name}`),
    );
    expect(cells.map(({ params, variant }) => `${Object.values(params).join(" ")} ${variant}`)).toEqual(each);
  });

  test("a mistake in the last is found before any is played, at its line", () => {
    expect(() => readScenario(`${ORCS}sweep:\n  rules.woundCap: [1]\n  sides.foes.orc: [1, 500]`)).toThrow(
      /:9:3: .*orc = 500: sides: A fight is limited to 500/,
    );
  });

  test("past 300, there is no detail by round", async () => {
    const sweep = "sweep: { characters.orc.armor: { from: 0, to: 100 }, sides.foes.orc: [1, 2, 3] }";
    const { cells } = await study(`${ORCS}${sweep}`, { trials: 10 });
    expect(Object.keys(cells[300].rounds)).toEqual(["mean"]);
  });

  test.each([
    "sweep: { sides.foes.orc: 1..3 }\nvariants: { bare: { characters.orc.armor: } }\nexpect: { sides.heroes.delta: < 5% }",
    "solve: { vary: sides.foes.orc, from: 1, to: 3, win: 50% }\nprecision: 1%",
    "weights: knight\nmetric: Sides.heroes.anydown",
  ])("%s reads back from JSON", (asked) => {
    const scenario = readScenario(ORCS + asked);
    expect(readScenario(JSON.stringify(scenario))).toEqual(scenario);
  });
});

describe("variants", () => {
  test("one that changes nothing differs by exactly 0, and says so", async () => {
    const results = await study(`${ORCS}variants: { same: { sides.foes.orc: 2 } }`, {
      trials: 500,
    });
    for (const delta of Object.values(results.cells[1].deltas)) expect(delta).toEqual({ value: 0, low: 0, high: 0 });
    expect(headline(results)).toContain(": no change.");
  });

  test("intervals, paired ones too, hold the answers of the exact Markov chain about 95% of the time", async () => {
    const text = readFileSync("test/acceptance/scenarios/printed-figures.yaml", "utf8");
    const scenario = readScenario(text, { trials: 400 });
    const held = [0, 0, 0];
    for (let seed = 0; seed < 300; seed++) {
      const [base, armoured] = (await runScenario({ ...scenario, seed }, direct)).cells;
      const checks = [
        holds(base.sides.heroes.win, 0.466719),
        holds(base.rounds.mean, 6.53514),
        holds(armoured.sides.heroes.delta, 0.079352),
      ];
      for (const [i, check] of checks.entries()) held[i] += check / 300;
    }
    // Three standard errors of a share of 0.95 in 300.
    for (const share of held) expect(Math.abs(share - 0.95)).toBeLessThan(0.038);
  });
});

describe("replays", () => {
  const text = `${ORCS}sweep: { sides.foes.orc: [1, 3] }\nvariants: { wild: { characters.knight.tactics.actions: wild-attack } }`;
  const scenario = readScenario(text);
  const endOf = (trial, cell) => replay(scenario, trial, cell).events.find(({ kind }) => kind === "end");

  test("trial i ends as it did in the run", async () => {
    let before = { wins: 0, rounds: 0 };
    for (let trial = 0; trial < 40; trial++) {
      const { sides, rounds } = (await runScenario({ ...scenario, trials: trial + 1 }, direct)).cells[3];
      const sofar = {
        wins: Math.round(sides.heroes.win.value * (trial + 1)),
        rounds: Math.round(rounds.mean.value * (trial + 1)),
      };
      const { round, text: ending } = endOf(trial, 3);
      expect([round, +ending.includes("heroes")]).toEqual([sofar.rounds - before.rounds, sofar.wins - before.wins]);
      before = sofar;
    }
  });

  test("the named trials are what they are called", async () => {
    const { examples } = (await study(text, { trials: 101 })).cells[2];
    const lengths = Array.from({ length: 101 }, (_, trial) => endOf(trial, 2).round);
    const sorted = lengths.toSorted((a, b) => a - b);
    expect([examples.shortest, examples.typical, examples.longest].map((trial) => lengths[trial])).toEqual(
      [0, 50, 100].map((i) => sorted[i]),
    );
    for (const side of ["heroes", "foes"]) expect(endOf(examples.wins[side], 2).text).toContain(side);
  });
});

test("a mirror tournament is even, although the players' seat is the better", async () => {
  const twins = "characters:\n  a: { wildCard: true, skills: { fighting: d8 } }\n  b: { extends: a }\ntournament: all";
  const { cells, tournament } = await study(twins, { trials: 20_000 });
  for (const { sides } of cells) expect(sides.players.win.low).toBeGreaterThan(0.52);
  expect(Math.abs(tournament.matrix.a.b.value - 0.5)).toBeLessThan(0.011);
  expect(tournament.matrix.a.b.high - tournament.matrix.a.b.low).toBeCloseTo((2 * 1.96 * 0.5) / 200, 3);
});

test("weights improve a character on one side of a mirror only", async () => {
  const { weights } = await study(MIRROR, { trials: 1500, study: { weights: "knight" } });
  const worth = (name) => weights.ranking.find((one) => one.name === name).delta;
  expect(worth("+1 Parry").low).toBeGreaterThan(0.03);
  expect(worth("+1 armour")).toEqual(worth("+1 Toughness"));
  expect(worth("Smarts d8").value).toBe(0);
});

describe("solve", () => {
  const solving = async (solve, more) => study(ORCS, { trials: 2000, study: { solve, ...more } });
  test("takes the nearest of all values, in whatever order", async () => {
    const { solve } = await solving({ vary: "sides.foes.orc", values: [1, 20, 3, 15], win: 1 });
    expect([solve.best.value, solve.tried.length]).toEqual([1, 4]);
  });
  test("says when the target is out of reach", async () => {
    const results = await solving({ vary: "sides.foes.orc", from: 1, to: 2, target: 50 }, { metric: "rounds.mean" });
    expect([results.solve.inReach, results.solve.best.value]).toEqual([false, 2]);
    expect(headline(results)).toContain("out of reach");
  });
});

test.each([
  [{ precision: 0.008 }, "precision", Math.ceil((1.96 / 2 / 0.008) ** 2)],
  [{ precision: 0.001, trials: 12_000 }, "trials", 12_000],
])("%j is stopped by %s", async (options, stoppedBy, most) => {
  const [cell] = (await study(MIRROR, options)).cells;
  const { low, high } = cell.sides.red.win;
  expect([cell.stoppedBy, (high - low) / 2 <= options.precision]).toEqual([stoppedBy, stoppedBy === "precision"]);
  expect(cell.trials).toBeLessThanOrEqual(most);
});

test.each([
  ["45%..55%", "met"],
  ['"> 60%"', "failed"],
  ["{ min: 0.4999, max: 0.5001 }", "unclear"],
])("an even fight, expected to be %s, is %s", async (bounds, verdict) => {
  const { expectations } = await study(`${MIRROR}expect: { sides.red.win: ${bounds} }`, { trials: 4000, seed: 3 });
  expect(expectations.map((one) => one.verdict)).toEqual([verdict]);
});

test.each([
  ["expect: { sides.red.wim: < 1 }", 'Did you mean "win"?'],
  ["expect: { sides.red.win: 45..55 }", "Write 0.45 or 45%"],
  ["expect: { sides.red.win: often }", "Expected a bound"],
  ["sweep: { seed: [1, 2] }", "cannot vary"],
  ["sweep: { rules.woundCap: 1..100, characters.knight.armor: 0..100 }", "limited to 10,000 cases"],
  ["weights: knight\nvariants: { a: {} }", "cannot be joined"],
])("%s is refused", (asked, message) => expect(() => readScenario(MIRROR + asked)).toThrow(message));

test("a CSV has a row a cell, keeps formulas as text, and keeps numbers as numbers", async () => {
  const results = await study(
    `${MIRROR}variants: { "=1+1": { characters.knight.size: -1 } }\nsweep: { characters.knight.size: [-2] }`,
    { trials: 5 },
  );
  const rows = csvOf([results]).trimEnd().split("\r\n");
  expect(rows.map((row) => row.split(",").slice(0, 4).join())).toEqual([
    "scenario,cell,params.characters.knight.size,variant",
    "Mirror,0,-2,",
    `Mirror,1,-2,"'=1+1"`,
  ]);
});
