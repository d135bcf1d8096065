import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { csvOf } from "../../src/report/csv.js";
import { renderReport } from "../../src/report/report.js";
import { headline } from "../../src/report/text/headline.js";
import { logParts } from "../../src/report/text/log-parts.js";
import { verdictLines } from "../../src/report/text/verdict-words.js";
import { scenarioSchema } from "../../src/scenario/json-schema.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { differenceOf } from "../../src/stats/intervals.js";
import { replay } from "../../src/study/fights/replay.js";
import { scenarioResults } from "../../src/study/results/results-shape.js";
import { fightsOf } from "../../src/systems/encounters.js";
import { study } from "../support/study.js";

const HEAD = `rules: swade
include: starter
trials: 400
sides: { party: [knight] }
`;
const TWO = `${HEAD}encounters:
  - { name: gate, sides: { foes: { orc: 2 } } }
  - { name: hall, rest: an hour, light: dim, sides: { party: { surprised: true }, foes: [goblin] } }
`;

describe("reading", () => {
  test("an encounter's keys lie over the scenario's, for that fight alone", () => {
    const scenario = readScenario(`${TWO}light: dark`);
    expect(
      fightsOf(scenario).map(({ light, sides }) => [light, sides.party.surprised, sides.party.members.length]),
    ).toEqual([
      ["dark", undefined, 1],
      ["dim", true, 1],
    ]);
    expect(readScenario(JSON.stringify(scenario))).toEqual(scenario);
  });

  test("paths reach into an encounter, by its name or its position", () => {
    const set = {
      "encounters.gate.sides.foes.orc": 5,
      "encounters.1.sides.foes.ogre": 2,
      "encounters.gate.sides.party.cover": "light",
    };
    const [gate, hall] = fightsOf(readScenario(TWO, { set }));
    expect([gate.sides.foes.members[0].count, gate.sides.party.cover]).toEqual([5, "light"]);
    expect(hall.sides.foes.members[1]).toEqual({ character: "ogre", name: "ogre", count: 2 });
  });

  test("tactics may name a foe of any one encounter", () => {
    const set = { "characters.knight.tactics.target": "Goblin" };
    expect(readScenario(TWO, { set }).characters.knight.tactics.target).toBe("goblin");
  });

  const withOne = (encounter) => `${HEAD}encounters:\n  - { name: gate, sides: { foes: orc } }\n  - ${encounter}\n`;
  test.each([
    [withOne("{ name: hall }"), 7, 'The encounter "hall" has no foes'],
    [withOne("{ name: hall, sides: { party: { drop: true } } }"), 7, "has no foes"],
    [withOne("{ sides: { foes: { orc: 0 } } }"), 7, "at least one fighter"],
    [withOne("{ sides: { foes: orcc } }"), 7, 'Did you mean "orc"'],
    [withOne("{ sides: { foes: orc, party: [ranger] } }"), 7, "The party is the same in every encounter"],
    [withOne("{ rest: 10, sides: { foes: orc } }"), 7, 'Expected a time such as "10 minutes"'],
    [withOne("{ rest: 2 days, sides: { foes: orc } }"), 7, "less than a day"],
    [
      `${withOne("{ rest: 20 hours, sides: { foes: orc } }")}  - { rest: a night, sides: { foes: orc } }`,
      8,
      "Together",
    ],
    [withOne("{ name: Gate, sides: { foes: orc } }"), 7, 'Two encounters are called "Gate"'],
    [withOne("{ sides: { foes: { orc: 500 } } }"), 7, "limited to 500 fighters"],
    [withOne("{ sides: { foes: [{ character: orc, wounds: 2 }] } }"), 7, "is down with more than 0 Wounds"],
    [withOne("hall"), 7, "Expected a map"],
    [`${HEAD}encounters: [${Array(21).fill("{ sides: { foes: orc } }")}]`, 5, "limited to 20 encounters"],
    [`${HEAD}encounters: { gate: 1 }`, 5, "Expected a list of encounters"],
    [TWO.replace("[knight]", "[knight], foes: orc"), 4, "holds the party alone"],
    [TWO.replace(/sides: .*/, "tournament: [knight, orc]"), 5, "takes no encounters"],
    [
      "system: d6\ncharacters: { a: {} }\nsides: { party: a }\nencounters: [{ sides: { foes: a } }]",
      4,
      "no fights in a row",
    ],
    [`${TWO}findTactics: foes`, 8, "for the party or for one character"],
    [`${TWO}sweep: { encounters.gate.sides.fose.orc: [1] }`, 8, 'Did you mean "foes"'],
    [`${TWO}sweep: { encounters.gat.sides.foes.orc: [1] }`, 8, 'Did you mean "gate"'],
    [`${TWO}expect: { encounters.hal.cleared: "> 5%" }`, 8, 'Did you mean "hall"'],
  ])("mistake %# is told with its line", (text, line, message) => {
    expect(() => readScenario(text)).toThrow(
      expect.objectContaining({
        mistakes: expect.arrayContaining([
          expect.objectContaining({ line, message: expect.stringContaining(message) }),
        ]),
      }),
    );
  });

  test("the JSON Schema knows encounters", () => {
    const isValid = new Ajv({ strict: false }).compile(scenarioSchema());
    expect([TWO, TWO.replace("rest:", "nap:")].map((text) => isValid(parse(text)))).toEqual([true, false]);
  });
});

test("the margins of a difference add in quadrature, each with the other's opposite end", () => {
  const difference = differenceOf({ value: 50, low: 47, high: 55 }, { value: 20, low: 8, high: 24 });
  expect(difference).toEqual({ value: 30, low: 30 - 5, high: 30 + 13 });
});

describe("studies", () => {
  test("solve varies one encounter", async () => {
    const { solve, cells } = await study(
      `${TWO}solve: { vary: encounters.gate.sides.foes.orc, values: [1, 12], win: 0 }`,
    );
    expect(solve.best.value).toBe(12);
    expect(cells[0].encounters[0].cleared.value).toBeGreaterThan(cells[1].encounters[0].cleared.high);
  });

  test("a variant of a later encounter leaves the earlier one alone", async () => {
    const variants = "variants: { ogre: { encounters.hall.sides.foes.ogre: 2 }, short: { encounters.gate: } }";
    const { cells } = await study(TWO + variants);
    expect(cells[1].encounters[0]).toEqual(cells[0].encounters[0]);
    expect(cells[1].deltas["encounters.gate.cleared"].value).toBe(0);
    expect(cells[1].deltas["encounters.hall.sides.party.win"].high).toBeLessThan(0);
    expect(cells[2].encounters.map(({ name }) => name)).toEqual(["hall"]);
  });

  test("an encounter that nobody reaches has no figures, and what is expected of them is unclear", async () => {
    const expected = 'expect: { encounters.0.cleared: "< 5%", encounters.hall.rounds.mean: "< 5" }';
    const results = await study(TWO + expected, { set: { "encounters.gate.sides.foes.cinder drake": 6 } });
    expect(Object.keys(results.cells[0].encounters[1])).toEqual(["name", "trials", "reached", "cleared"]);
    expect(results.expectations.map(({ verdict }) => verdict)).toEqual(["met", "unclear"]);
    expect(verdictLines(results)[2]).toBe(
      "Unclear: the average number of rounds at hall must be at most 5, but no trial got that far.",
    );
    expect(await renderReport(results, "0")).toContain("most often at gate");
  });

  test("weights and tactics take a character of any encounter", async () => {
    const { weights, metric } = await study(`${TWO}weights: { for: goblin, rank: novice }`, { trials: 50 });
    expect([metric, weights.ranking.some(({ idle }) => !idle)]).toEqual(["sides.foes.win", true]);
    const { tactics } = await study(`${TWO}findTactics: knight`, { trials: 50 });
    expect(tactics.tried.map((one) => one.tactics.target)).toEqual(expect.arrayContaining(["orc", "goblin"]));
  });

  test("a part has no effect only if it has none in any encounter", async () => {
    const isIdle = async (set) =>
      (await study(TWO, { set })).notes.some((note) => /^No effect.*knight's Brave/.test(note));
    expect([await isIdle({}), await isIdle({ "encounters.hall.sides.foes.cinder drake": 1 })]).toEqual([true, false]);
  });
});

test("the answer, the CSV, the saved results and a replay tell the encounters apart", async () => {
  const results = await study(TWO);
  const [{ encounters, examples }] = results.cells;
  expect(headline(results)).toMatch(
    /^The party clears both encounters [\d.]+% of the time\. .* It goes wrong most often at gate/,
  );
  const [headings, row] = csvOf([results])
    .split("\r\n")
    .map((line) => line.split(","));
  expect(Number(row[headings.indexOf("encounters.hall.left.bennies")])).toBe(encounters[1].left.bennies.value);
  expect(scenarioResults.safeParse(JSON.parse(JSON.stringify(results))).success).toBe(true);
  const parts = logParts(replay(readScenario(TWO), examples.wins.party).events).map(([heading]) => heading);
  expect(parts.filter((heading) => !/round ([2-9]|\d\d)/.test(heading))).toEqual([
    "At gate: round 1",
    "On the way to hall",
    "At hall: before the fight",
    "At hall: round 1",
  ]);
});
