import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { oddsFinding } from "../../src/report/text/odds-finding.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { replay } from "../../src/study/fights/replay.js";
import { askOdds } from "../../src/study/odds/ask-odds.js";
import { simulateOdds } from "../../src/study/odds/simulate-odds.js";
import { direct, study } from "../support/study.js";

test.each([
  ["d6 roll", { dice: "4D+2", atLeast: 15 }],
  ["d6 attack", { skill: "2D", dex: "1D", parry: "1D", damage: "2D" }],
  [
    "d6 attack",
    {
      skill: "12D",
      dex: "4D",
      parry: "5D",
      armor: "chain mail",
      type: "blunt",
      damage: "5D",
      con: "2D",
      criticalDice: 2,
    },
  ],
  [
    "d6 attack",
    {
      skill: "6D",
      dex: "3D",
      parry: "2D",
      armor: "leather",
      type: "slashing",
      damage: "3D",
      armorTurnsGlancing: true,
      twoHanded: true,
    },
  ],
  ["d6 attack", { skill: "40D", dex: "8D", parry: "3D", damage: "4D" }],
  ["conditions dying", { endurance: 2, rounds: 4 }],
  ["conditions coma", { fortitude: 3 }],
  ["conditions coma", { care: 2, dc: 4 }],
  ["conditions unconscious", { wounds: 4 }],
  ["conditions staggered", {}],
  ["conditions attrition", { toughness: 11, damage: "d6!" }],
  ["conditions attrition", { will: 8, damage: "d4" }],
  ["conditions confusion", { rounds: 6 }],
])("%s %j agrees with its simulation", async (name, given) => {
  const { rows, metrics } = await simulateOdds(askOdds(name, given), { trials: 100_000, seed: 1 }, direct);
  for (const { path } of metrics) {
    const [exact, { value, low, high }] = [rows[0], rows[0].simulated].map((from) =>
      path.reduce((at, key) => at[key], from),
    );
    expect(Math.abs(value - exact), path.join(".")).toBeLessThanOrEqual(high - low);
  }
});

describe.each([
  [
    "d6-shield-or-two-hander",
    "characters.shieldbearer.skills.sword",
    { from: "4D", to: "6D" },
    "characters.shieldbearer.hitPoints",
    "shieldbearer",
  ],
  ["conditions-what-is-held-worth", "sides.heroes.guard", { from: 1, to: 3 }, "sides.heroes.guard", "guard"],
])("%s", (name, swept, range, raised, character) => {
  const text = readFileSync(`scenarios/${name}.yaml`, "utf8");
  const asking = (question) => study(text, { trials: 2000, study: question });
  const firstSide = ({ sides }) => Object.values(sides)[0];

  test("a sweep rises", async () => {
    const [low, middle, high] = (await asking({ sweep: { [swept]: range } })).cells.map((cell) => firstSide(cell).win);
    expect([low.high < middle.low, middle.high < high.low]).toEqual([true, true]);
  });

  test("variants are paired", async () => {
    const { cells } = await asking({ variants: { same: { maxRounds: 100 }, better: { [raised]: 40 } } });
    expect(firstSide(cells[1]).delta.value).toBe(0);
    expect(firstSide(cells[2]).delta.low).toBeGreaterThan(0);
  });

  test("a replay ends as its trial did", async () => {
    for (const [side, trial] of Object.entries((await asking({})).cells[0].examples.wins))
      expect(replay(readScenario(text), trial, 0).events.at(-1).text).toBe(`The fight is won by ${side}.`);
  });

  test("weights ranks improvements, and equals win equally", async () => {
    expect((await asking({ weights: character })).weights.ranking[0].delta.low).toBeGreaterThan(0);
    const mirror = await study(text, {
      trials: 20_000,
      study: {},
      set: { sides: { one: [character], other: [character] }, players: "none" },
    });
    expect(Math.abs(firstSide(mirror.cells[0]).win.value - 0.5)).toBeLessThan(0.015);
  });
});

test("a table's finding does not pass over what never happens", () => {
  expect(oddsFinding(askOdds("conditions dying", { endurance: "3..6" }))).toBe(
    "The average number of rounds runs from 7.70 with Endurance 3, up to 13.70 with Endurance 4. It never happens with Endurance 5 and in 1 other case.",
  );
});

test("a file's rules serve the questions of its own game, and no others", async () => {
  const { odds } = await study(`system: d6
rules: { criticalDice: 2 }
odds: [{ ask: d6 attack, skill: 5D, dex: 3D, damage: 3D }, { ask: hit, die: d8, parry: 6 }]`);
  expect(odds.map(({ rows }) => rows[0].rules)).toEqual([
    "the D6 attack chart, with criticalDice 2",
    "Savage Worlds, reference rules",
  ]);
});
