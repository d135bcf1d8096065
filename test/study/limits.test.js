import { describe, expect, test } from "vitest";
import { solveTable } from "../../src/report/figures/solve-figures.js";
import { renderReport } from "../../src/report/report.js";
import { headline } from "../../src/report/text/headline.js";
import { verdictLines } from "../../src/report/text/verdict-words.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { wilddie, wilddieJson } from "../support/cli.js";
import { study } from "../support/study.js";

const FIGHT = "include: starter\ntactics: plain\ntrials: 1500\nsides: { heroes: { knight: 2 }, foes: { orc: 4 } }\n";
const ORCS = "vary: sides.foes.orc, from: 1, to: 9";
const solving = (keys) => study(`${FIGHT}solve: { ${keys} }`);

/** The heroes' figures at each value, from a plain sweep. */
async function swept(path, values) {
  const { cells } = await study(`${FIGHT}sweep: { ${path}: ${values} }`);
  return cells.map(({ params, sides: { heroes }, rounds }) => ({
    value: params[path],
    win: heroes.win.value,
    dead: heroes.anyDead.value,
    rounds: rounds.mean.value,
  }));
}

const orcs = await swept("sides.foes.orc", "1..9");
const whole = (chance) => `${Math.round(chance * 100)}%`;

describe("with no target, the best is the hardest fight within the limits", () => {
  test.each([0.03, 0.1, 0.4])("the most orcs under %f", async (limit) => {
    const results = await solving(`${ORCS}, limits: { deaths: < ${limit} }`);
    const safe = orcs.filter(({ dead }) => dead <= limit).map(({ value }) => value);
    expect(results.solve).toMatchObject({ best: { value: safe.at(-1) }, target: null, withinLimits: true });
    expect(results.solve.tried.filter(({ within }) => within).map(({ value }) => value)).toEqual(safe);
    expect(headline(results)).toMatch(new RegExp(`^${safe.at(-1)} orcs are the most .* Against ${safe.at(-1) + 1}, `));
  });

  test("the least armour", async () => {
    const armours = await swept("characters.knight.armor", "0..8");
    const least = armours.find(({ dead }) => dead <= 0.1).value;
    const results = await solving("vary: characters.knight.armor, from: 8, to: 0, limits: deaths<10%");
    expect([least > 0, results.solve.best.value]).toEqual([true, least]);
    expect(headline(results)).toContain(`Knight armor ${least} is the least`);
  });

  test("every limit counts", async () => {
    const { solve } = await solving(`${ORCS}, limits: [deaths<60%, rounds<4.5, wins>50%]`);
    const within = orcs.filter(({ dead, rounds, win }) => dead <= 0.6 && rounds <= 4.5 && win >= 0.5);
    expect(within.length).toBeLessThan(orcs.filter(({ dead }) => dead <= 0.6).length);
    expect(solve.best.value).toBe(within.at(-1).value);
  });

  test.each(["from: 1, to: 4", "from: 4, to: 1"])("even where the heroes always win (%s)", async (range) => {
    const set = { "characters.knight.armor": 60 };
    const results = await study(`${FIGHT}solve: { vary: sides.foes.orc, ${range}, limits: deaths<10% }`, { set });
    expect(results.solve.best.value).toBe(4);
    expect(headline(results)).toContain("Every value tried is within the limits");
  });

  test("hardest for the players, when they are the second side", async () => {
    const text = FIGHT.replace(/sides:.*/, "players: heroes\nsides: { foes: [orc], heroes: { knight: 2 } }");
    const { solve, cells } = await study(`${text}solve: { ${ORCS}, limits: deaths<30% }`);
    expect(solve.best.value).toBe(cells.filter(({ sides }) => sides.heroes.anyDead.value <= 0.3).length);
  });
});

describe("with a target", () => {
  const nearest = (rows) => rows.toSorted((a, b) => Math.abs(a.win - 0.5) - Math.abs(b.win - 0.5))[0].value;
  const [above, below] = [orcs.findLast(({ win }) => win >= 0.5), orcs.find(({ win }) => win < 0.5)];
  const bothSides = `the heroes win ${whole(above.win)} of the time against ${above.value}, and ${whole(below.win)} against ${below.value}.`;

  test("the headline gives both sides of it, and the table gives deaths", async () => {
    const results = await solving(`${ORCS}, win: 50%`);
    expect(headline(results)).toContain(`${nearest(orcs)} orcs make the evenest fight: ${bothSides}`);
    expect(solveTable(results, results.solve).figures).toContain("A death");
  });

  test("the best is the nearest of those within the limits", async () => {
    const results = await solving(`${ORCS}, win: 50%, limits: { sides.heroes.anyDead: { max: 0.1 } }`);
    expect(results.solve.best.value).toBe(nearest(orcs.filter(({ dead }) => dead <= 0.1)));
    expect(headline(results)).toContain(`the answer would be ${nearest(orcs)} orcs: ${bothSides}`);
  });
});

test("when nothing meets the limits, it says so and shows the nearest", async () => {
  const results = await solving("vary: sides.foes.orc, values: [8, 6, 7], win: 10%, limits: deaths<1%");
  expect(results.solve).toMatchObject({ withinLimits: false, best: { value: 6, within: false } });
  expect(headline(results)).toMatch(/^None of the values tried keeps .* 1% or less\. 6 orcs come nearest/);
});

test.each([
  [0.001, 4, "met against 4"],
  [-0.001, 3, "missed against 4"],
])("a limit %f from the figure is said to be within noise", async (offset, best, words) => {
  const results = await solving(`${ORCS}, limits: deaths<${orcs[3].dead + offset}`);
  expect(results.solve.best.value).toBe(best);
  expect(headline(results)).toContain(`${words} only within noise`);
});

test("a limit that is far from every figure is not", async () => {
  expect(headline(await solving(`${ORCS}, limits: deaths<${(orcs[3].dead + orcs[4].dead) / 2}`))).not.toContain(
    "noise",
  );
});

test("every form of a limit is the same limit, and reads back from JSON", () => {
  const forms = [
    "{ wins: 60%..80% }",
    "[wins=60%..80%]",
    '"wins: 0.6 to 0.8"',
    "[{ metric: sides.Heroes.win, min: 60%, max: 80% }]",
  ];
  for (const limits of forms) {
    const scenario = readScenario(`${FIGHT}solve: { ${ORCS}, limits: ${limits} }`);
    expect(scenario.solve.limits).toEqual([{ metric: "sides.heroes.win", min: 0.6, max: 0.8 }]);
    expect(readScenario(JSON.stringify(scenario))).toEqual(scenario);
  }
});

test.each([
  ["deaths", 'such as "deaths<10%"'],
  ["deths<10%", 'Did you mean "deaths"'],
  ["deaths<10", "A chance runs from 0 to 1"],
  ["[]", 'or "limits"'],
  ["{ deltas.wins: < 1% }", 'Only "variants" have differences'],
])("the limit %s is refused", (limits, message) => {
  expect(() => readScenario(`${FIGHT}solve: { ${ORCS}, limits: ${limits} }`)).toThrow(message);
});

test.each([
  `${ORCS}, limits: [deaths<10%, rounds<5]`,
  "vary: characters.knight.armor, values: [leather, chain, 8], win: 90%, limits: knight downs<20%",
])("the report of { %s } has no jargon", async (keys) => {
  const [page] = (await renderReport(await solving(keys), "0")).split("<h2>");
  const text = page.replace(/<(style|script)[\s\S]*?<\/\1>|<[^>]*>/g, " ");
  expect(text).toContain("Within limits?");
  expect(text).not.toMatch(/\bcell|metric|sides\.|undefined|NaN/i);
});

test("--limit may be repeated, and needs no --win", async () => {
  const args = "solve scenarios/knight-against-orcs.yaml --vary sides.foes.orc --from 1 --to 3 --trials 300".split(" ");
  const { limits, best } = await wilddieJson([...args, "--limit", "sides.heroes.anyDead<99%", "--limit", "wins>1%"]);
  expect([limits.length, best.value]).toEqual([2, 3]);
  expect((await wilddie(args)).stderr).toContain("--limit");
});

describe("a sweep says which values meet every expectation", () => {
  test("of those that are swept", async () => {
    const [most, least] = [(orcs[4].dead + orcs[5].dead) / 2, (orcs[0].rounds + orcs[1].rounds) / 2];
    const results = await study(
      `${FIGHT}sweep: { sides.foes.orc: 1..9 }\nexpect: { deaths: < ${most}, rounds: "> ${least}" }`,
    );
    expect(results.meetsAll).toEqual([2, 3, 4, 5].map((count) => ({ "sides.foes.orc": count })));
    const lines = verdictLines(results);
    expect(lines[0]).toContain("All are met with anything from 2 orcs to 5 orcs.");
    expect(lines.join()).not.toMatch(/cell|sides\./);
  });

  test("or that none does, and which may", async () => {
    const results = await study(`${FIGHT}sweep: { sides.foes.orc: 4..6 }\nexpect: { deaths: < ${orcs[3].dead} }`);
    expect(results.meetsAll).toEqual([]);
    expect(verdictLines(results)[0]).toContain(
      "No value is shown to meet them all. It is too close to tell with 4 orcs.",
    );
  });
});
