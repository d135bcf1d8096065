import { expect, test } from "vitest";
import { csvOf } from "../../src/report/csv.js";
import { oddsFigures } from "../../src/report/figures/odds-figures.js";
import { askOdds } from "../../src/study/odds/ask-odds.js";
import { ask, expectSimulationToAgree, near } from "../savage/odds/ask.js";
import { wilddie, wilddieJson } from "../support/cli.js";
import { study } from "../support/study.js";

const valuesOf = ({ chart }) => chart.points.map(({ value }) => value);

test("each number begins a band, and the outer bands are open", () => {
  expect(ask("roll", { dice: "2d6", bands: "7/10/11" }).bands).toEqual([
    { from: null, to: 6, ...near({ p: 15 / 36 }) },
    { from: 7, to: 9, ...near({ p: 15 / 36 }) },
    { from: 10, to: 10, ...near({ p: 3 / 36 }) },
    { from: 11, to: null, ...near({ p: 3 / 36 }) },
  ]);
});

test("a d6 beats a d4 in 14 of their 24 throws, and ties in 4", () => {
  const row = ask("roll", { dice: "d6", against: "d4", atMost: 2 });
  expect(row).toMatchObject(near({ win: 14 / 24, tie: 4 / 24, lose: 6 / 24, atMost: 1 / 3 }));
  expect(row.summary[0]).toContain("It beats d4 58.3% of the time, ties 16.7% and loses 25.0%.");
});

test("a chance is 0 or 1 only for what is impossible or certain", () => {
  expect(ask("roll", { dice: "d6!+6", against: "d6", atMost: 6 })).toMatchObject({
    win: 1,
    tie: 0,
    lose: 0,
    atMost: 0,
  });
  expect(ask("roll", { dice: "d6*2", against: "d6*2+1", bands: "5/6" })).toMatchObject({
    tie: 0,
    bands: { 1: { p: 0 } },
  });
  const { atMost, win, bands } = ask("roll", { dice: "d6!", atMost: 1000, against: 1000, bands: 1000 });
  expect(atMost).toBeLessThan(1);
  expect(Math.min(win, bands[1].p)).toBeGreaterThan(0);
});

test("trials agree with every exact figure", () => {
  expectSimulationToAgree("roll", { dice: "{s8,e6,2d4}k2", against: "3d6ro1", atLeast: 9, atMost: 12, bands: "8/14" });
});

test("a rival that is past the budget makes the answer simulated, with the same fields", () => {
  const given = { dice: "d2*200000-200000", against: "100d1000", atMost: 0, bands: "1" };
  const [row] = askOdds("roll", given, { trials: 2000 }).rows;
  expect(row).toMatchObject({
    method: "simulated",
    tie: 0,
    bands: [{ from: null, to: 0, p: row.lose }, { p: row.win }],
  });
  expect(row.atMost).toBeCloseTo(0.5, 1);
});

test.each([
  ["7,10", /Write \/ between/],
  [[7, 10], /Write \/ between/],
  ["10/7", /rising/],
  ["7/", /rising/],
])("the bands %j are refused", (bands, cause) => {
  expect(() => ask("roll", { dice: "2d6", bands })).toThrow(cause);
});

test("commas in braces make no list, and dice-bot sizes make a range", () => {
  const diceOf = (dice) => askOdds("roll", { dice }).rows.map(({ params }) => params.dice);
  expect(diceOf("{d6!,d8!}kh, s4..s8")).toEqual(["{d6!,d8!}kh", "s4", "s6", "s8"]);
  expect(diceOf("4d10cs7..4d10cs8")).toEqual(["4d10cs7", "4d10cs8"]);
  expect(() => diceOf("{1d6!,1d8!}q")).toThrow('"{1d6!,1d8!}q"');
});

test("dice that begin with a minus are no flag", async () => {
  expect(await wilddieJson(["roll", "-1+d6", "--at-least", "3"])).toMatchObject(near({ mean: 2.5, atLeast: 0.5 }));
  expect((await wilddieJson(["roll", "--against", "-d4", "-d4"])).tie).toBeCloseTo(0.25, 12);
  expect((await wilddie(["roll", "-d6", "--at-lest", "3"])).stderr).toContain("unknown option '--at-lest'");
});

test("bands are drawn as bars, and colour the distribution", () => {
  const [bars, columns] = oddsFigures(askOdds("roll", { dice: "d4", bands: "2/4" }));
  expect(bars.chart.points).toMatchObject([
    { x: "1 or less", value: 0.25 },
    { x: "2 to 3", value: 0.5 },
    { x: "4 or more", value: 0.25 },
  ]);
  const colours = columns.chart.points.map(({ colour }) => colour);
  expect(colours.map((colour) => colours.indexOf(colour))).toEqual([0, 1, 1, 3]);
});

test("at most is marked, and drawn as a rising curve", () => {
  const [columns, curve] = oddsFigures(askOdds("roll", { dice: "d4", atMost: 3 }));
  expect(columns.chart.mark).toEqual({ x: 3.5, label: "3 or less: 75.0%" });
  expect(valuesOf(curve)).toEqual([0.25, 0.5, 0.75, 1]);
});

test("a table of contests is drawn by its chances to win", () => {
  const [wins] = oddsFigures(askOdds("roll", { dice: "d2,d4", against: "1,2" }));
  expect(valuesOf(wins)).toEqual([0.5, 0, 0.75, 0.5]);
});

test("a multiplied roll is drawn as the plain one is", () => {
  const [plain, tenfold] = ["2d100", "2d100*10"].map((dice) => valuesOf(oddsFigures(askOdds("roll", { dice }))[0]));
  expect(tenfold).toEqual(plain);
});

test("a scenario's bands and contests reach its CSV", async () => {
  const results = await study('odds: [{ ask: roll, dice: "{d2,d2}kh", against: 1, atMost: 1, bands: 2 }]');
  const [header, line] = csvOf([results]).split("\r\n");
  expect(header).toContain("atMost,win,tie,lose,bands.0.p,bands.1.p,mean");
  expect(line).toContain("0.25,0.75,0.25,0,0.25,0.75,1.75");
});

test("the conditions game plays the new notation", async () => {
  const fight = (damage) =>
    study(`system: conditions
trials: 300
characters: { guard: { toughness: 9, will: 7, attacks: [{ name: club, roll: d6, damage: "${damage}" }] } }
sides: { red: guard, blue: guard }`);
  const [rerolled, plain] = await Promise.all(["d6rr<=2", "d4+2"].map(fight));
  expect(rerolled.cells[0].sides).toEqual(plain.cells[0].sides);
  expect(() => fight(`{${Array(30).fill("d6")}}k15`)).toThrow("too much work");
});
