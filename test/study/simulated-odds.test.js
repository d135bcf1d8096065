import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { afterEach, describe, expect, test, vi } from "vitest";
import { withCharacters } from "../../src/cli/commands/with-characters.js";
import { oddsText } from "../../src/cli/output/odds-text.js";
import { runText } from "../../src/cli/output/run-text.js";
import { InputError } from "../../src/common/input-error.js";
import { TooMuchWork } from "../../src/dice/exact.js";
import { chartFile } from "../../src/report/chart-file.js";
import { csvOf } from "../../src/report/csv.js";
import { renderReport } from "../../src/report/report.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { askOdds } from "../../src/study/odds/ask-odds.js";
import { simulateOdds } from "../../src/study/odds/simulate-odds.js";
import { runScenario } from "../../src/study/run-scenario.js";
import { findQuestion } from "../../src/systems/questions.js";
import { exactOdds } from "../../src/tables/exact-odds.js";
import { folderWith } from "../support/cli.js";
import { direct } from "../support/study.js";

afterEach(() => vi.restoreAllMocks());

const WHY = "There are no exact odds with Grit.";

/** Makes a question give up on the rows that `when` picks, so that its estimates can be held to its exact answers. */
function withoutExact(name, when = () => true) {
  const question = findQuestion(name);
  const { answer } = question;
  vi.spyOn(question, "answer").mockImplementation((input) => {
    if (when(input)) throw new TooMuchWork(WHY);
    return answer(input);
  });
}

const withoutNumbers = (text) => text.replace(/[\d.]+/g, "N");
const BLOW = { die: "d8", parry: 6, damage: "d8+d6", toughness: "8(2)" };

describe("a row with no exact odds", () => {
  test.each([
    ["roll", { dice: "2d6!+1", atLeast: 12 }],
    ["hit", { die: "d8", parry: 6, wildAttack: true }],
    ["hit", { die: "d8", range: "short", rof: 3 }],
    ["attack", { ...BLOW, soak: "d8" }],
    ["attacks-until", { ...BLOW, until: "wounded" }],
    ["task", { die: "d8", bennies: 1 }],
    ["conditions attrition", { toughness: 9, damage: "d8+1" }],
  ])("has the fields and sentences of an exact one: %s %j", (name, given) => {
    const [exact] = askOdds(name, given).rows;
    withoutExact(name);
    const { metrics, rows, trials } = askOdds(name, given);
    const { method, reason, trials: played, seed, simulated, ...row } = rows[0];
    expect([method, reason, played, seed]).toEqual(["simulated", WHY, trials, 1]);
    expect(Object.keys(row).sort()).toEqual(Object.keys(exact).sort());
    const [sentence, why, ...notes] = row.summary;
    expect([withoutNumbers(sentence), notes]).toEqual([withoutNumbers(exact.summary[0]), exact.summary.slice(1)]);
    expect(why).toBe(`${WHY} So the answer is simulated.`);
    for (const { path } of metrics) {
      const [truth, figure, { value, low, high }] = [exact, row, simulated].map((from) =>
        path.reduce((at, key) => at[key], from),
      );
      expect(figure).toBe(value);
      expect(Math.abs(value - truth), path.join(".")).toBeLessThanOrEqual(high - low);
    }
    for (const key of ["modifiers", "toughness", "targetNumber", "unit"]) expect(row[key]).toEqual(exact[key]);
    if (exact.hits) expect(row.hits).toEqual(exact.hits.map((p) => expect.closeTo(p, 2)));
    if (exact.sd) expect(row.sd).toBeCloseTo(exact.sd, 1);
    if (exact.distribution) {
      expect(row.distribution.slice(0, 3)).toEqual(
        exact.distribution.slice(0, 3).map(({ value, p }) => ({ value, p: expect.closeTo(p, 2) })),
      );
    }
  });

  test("is simulated alone, and alike by a runner and without one", async () => {
    const given = { dice: "d6,100d1000" };
    const table = askOdds("roll", given, { seed: 5 });
    const [small, large] = table.rows;
    expect(small).toEqual(askOdds("roll", { dice: "d6" }).rows[0]);
    // 100 dice of variance (1000² - 1) / 12. The mean's standard error is about 6.
    expect(Math.abs(large.mean - 50_050)).toBeLessThan(30);
    expect(Math.abs(large.sd - 2886.75)).toBeLessThan(25);
    const progress = vi.fn();
    const heard = { play: (task, onPlayed) => direct.play(task).finally(() => onPlayed(task.trials)) };
    expect(await simulateOdds(exactOdds("roll", given), { seed: 5 }, heard, progress)).toEqual(table);
    expect(progress).toHaveBeenLastCalledWith(
      table.trials,
      table.trials,
      expect.objectContaining({ left: expect.closeTo(0) }),
    );
  });

  test("takes the trials that are asked for, as the exact rows then do", () => {
    const { rows } = askOdds("roll", { dice: "d6,100d1000" }, { trials: 500 });
    expect(rows.map(({ method, trials, simulated }) => [method, trials, "mean" in simulated])).toEqual([
      [undefined, undefined, true],
      ["simulated", 500, true],
    ]);
  });

  test("may come of damage that is too much work", () => {
    const [row] = askOdds("conditions attrition", { toughness: 9, damage: "100d1000" }).rows;
    expect(row).toMatchObject({ method: "simulated", mean: 1, distribution: [{ value: 1, p: 1 }] });
    expect(askOdds("conditions attrition", { toughness: 9, damage: "min(100d1000,1)" }).rows[0].never).toBe(true);
  });
});

describe("a wait that never ends is refused", () => {
  test("for a target that no Wound can touch", () => {
    const file = join(folderWith(), "a.yaml");
    writeFileSync(
      file,
      "characters: { man: { wildCard: true }, ghost: { effects: [{ change: immune, of: wounds }] } }",
    );
    const { given, characters: cast } = withCharacters({ die: "d8", damage: "2d6", target: "man,ghost" }, file);
    expect(() => askOdds("attacks-until", given, { cast })).toThrow(/^With target ghost: .*20,000 attacks/);
    withoutExact("attacks-until");
    for (const trials of [undefined, 1e6]) {
      expect(() => askOdds("attacks-until", given, { cast, trials })).toThrow(
        /^With target ghost: This may never happen/,
      );
    }
  });

  test("for damage that all but never harms", () => {
    const given = { toughness: 100, damage: "100d1000-90000" };
    expect(() => askOdds("conditions attrition", given)).toThrow(/still going after 20,000 hits/);
  });
});

describe("a simulated row says so and why, with its interval", () => {
  const INTERVAL = /\d\.\d+% to \d+\.\d+%/;
  const isD8 = ({ die }) => die.sides === 8;

  test("in the terminal", () => {
    withoutExact("hit", isD8);
    const one = oddsText(askOdds("hit", { die: "d8", parry: 6 }));
    for (const part of [WHY, INTERVAL, "simulated in 200,000 trials with seed 1. None is exact."])
      expect(one).toMatch(part);
    expect(one).not.toMatch(/\bExact\b/);
    const mixed = oddsText(askOdds("hit", { die: "d6,d8", parry: 6 }));
    // Either of two d6s shows 6, 11 times in 36.
    expect(mixed).toMatch(/^d6 +30\.6% +[\d.]+%$/m);
    expect(mixed).toMatch(/^d8 +4[78]\.\d% ±0\.3 /m);
    for (const part of [`With die d8: ${WHY}`, "The others are exact."]) expect(mixed).toContain(part);
    const compared = oddsText(askOdds("hit", { die: "d6,d8", parry: 6 }, { trials: 1000 }), true);
    expect(compared).toMatch(/^d6 +Hit +30\.6% +[\d.]+% /m);
    expect(compared).toMatch(/^d8 +Hit +- +[\d.]+% /m);
  });

  test.each([
    ["hit", { die: "d8", parry: 6 }],
    ["hit", { die: "d6,d8", parry: "5,6" }],
    ["attacks-until", BLOW],
  ])("in a chart of %s %j", async (name, given) => {
    withoutExact(name, isD8);
    const table = askOdds(name, given);
    const { title } = JSON.parse(await chartFile(table, "json"));
    for (const text of [[title.text, title.subtitle].flat().join(" "), await chartFile(table, "html")]) {
      for (const part of [WHY, /Not exact|Exact unless/, /95% interval (of at most ±|\d)/, "Seed 1."])
        expect(text).toMatch(part);
    }
  });

  test("in a scenario's text, report and CSV", async () => {
    withoutExact("hit", isD8);
    withoutExact("attacks-until");
    const odds = [
      { ask: "hit", die: "d6,d8", parry: 6 },
      { ask: "attacks-until", ...BLOW, chart: "distribution" },
      { ask: "roll", dice: "d6" },
    ];
    const results = await runScenario(readScenario(JSON.stringify({ seed: 4, odds })), direct);
    expect(results.odds[0]).toEqual(
      askOdds("hit", { die: "d6,d8", parry: 6, rule: undefined, rules: "reference" }, { seed: 4 }),
    );
    expect(results.odds[2]).not.toHaveProperty("trials");
    for (const text of [runText(results), await renderReport(results, "1")]) {
      for (const part of [WHY, INTERVAL, "Exact unless", "Seed 4."]) expect(text).toMatch(part);
    }
    const [exact, simulated] = Papa.parse(csvOf([results]), { header: true }).data;
    expect([exact.method, exact["simulated.hit.low"]]).toEqual(["", ""]);
    expect(simulated).toMatchObject({ method: "simulated", seed: "4", reason: WHY, hit: simulated["simulated.hit"] });
  });
});

describe("a table's budget", () => {
  /** Each row seems to take so many seconds. */
  function costing(seconds) {
    let now = 0;
    const question = findQuestion("trait");
    const { answer } = question;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    return vi.spyOn(question, "answer").mockImplementation((input) => {
      now += 1000 * seconds(input);
      return answer(input);
    });
  }

  test("refuses costly rolls before working out any", () => {
    const answer = vi.spyOn(findQuestion("roll"), "answer");
    expect(() => askOdds("roll", { dice: "min(30d1000,1)..min(30d1000,10000)" })).toThrow(/a table is limited/);
    expect(answer).not.toHaveBeenCalled();
  });

  test("counts a roll once, however many rows share it", () => {
    expect(askOdds("roll", { dice: "min(8d1000,9)", atLeast: "1..1000" }).rows).toHaveLength(1000);
  });

  test("refuses any slow table as soon as its pace is known", () => {
    const answer = costing(() => 0.5);
    expect(() => askOdds("trait", { die: "d6", tn: "1..50", mod: "-20..20" })).toThrow(
      "At this speed, 2,050 rows would take over 2 minutes, which is the limit. Ask for fewer than 240.",
    );
    expect(answer).toHaveBeenCalledTimes(4);
  });

  test("does not judge the pace by one slow row", () => {
    costing(({ tn }) => (tn === 1 ? 30 : 0.5));
    expect(askOdds("trait", { die: "d6", tn: "1..50" }).rows).toHaveLength(50);
  });

  test("cannot be dodged with many small tables", () => {
    const answer = costing(() => 1);
    const odds = Array(500).fill({ ask: "trait", die: "d6" });
    expect(() => readScenario(JSON.stringify({ odds }))).toThrow(/odds: At this speed, 500 tables/);
    expect(answer).toHaveBeenCalledTimes(4);
  });

  test("gives each of many simulated rows fewer trials, and refuses too many", () => {
    const trialsFor = (count, options) =>
      exactOdds("roll", { dice: "100d1000", atLeast: `1..${count}` }, options).trials;
    expect([1, 100, 5000].map((count) => trialsFor(count))).toEqual([200_000, 10_000, 1000]);
    withoutExact("attacks-until");
    const slow = { ...BLOW, toughness: 25, ap: "0..100", mod: "0..9" };
    expect(() => exactOdds("attacks-until", slow)).toThrow(/would take too long, even at 1,000 trials each/);
  });
});

describe("nonsense from a program is an InputError", () => {
  const HIT = { die: "d8", parry: 6 };
  const BAD_OPTIONS = [null, 5, [], { trails: 5 }, { seed: -1 }, { seed: 2 ** 32 }, { seed: Number.NaN }].concat(
    [0, -5, 1.5, "500", Number.NaN, 1e11, null].map((trials) => ({ trials })),
  );

  test.each([
    [[]],
    [["hit"]],
    [[5, HIT]],
    [[null, HIT]],
    [["hit", null]],
    [["hit", "d8"]],
    [["hit", ["d8", 6]]],
    [["hit", new Map(Object.entries(HIT))]],
    [["hit", { ...HIT, colour: "red" }]],
    ...[Number.NaN, Number.POSITIVE_INFINITY, 6.5, {}, Object.create(null), [[6]], [null], () => 6].map((parry) => [
      ["hit", { ...HIT, parry }],
    ]),
    ...BAD_OPTIONS.map((options) => [["hit", HIT, options]]),
  ])("askOdds(...%o)", (given) => expect(() => askOdds(...given)).toThrow(InputError));

  test.each([undefined, ...BAD_OPTIONS].map((options) => [options]))("simulateOdds with %o", (options) =>
    expect(simulateOdds(askOdds("hit", HIT), options, direct)).rejects.toThrow(InputError),
  );

  test.each([[undefined], ["hit"], [{ ask: "hit" }]])("simulateOdds of %o", (table) =>
    expect(simulateOdds(table, { trials: 5 }, direct)).rejects.toThrow(InputError),
  );
});
