import { expect, test } from "vitest";
import { readScenario, renderReport, runScenario } from "../../src/index.js";
import { fightOf, MIRROR } from "../support/scenarios.js";

const run = (text, options) => runScenario(readScenario(text, options), { workers: 1 });
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

test("a fight's figures agree with each other", async () => {
  const { cells, metrics, sampleFight } = await run(fightOf(["heroes: knight", "foes: { orc: 3 }"]), { trials: 5000 });
  const [cell] = cells;
  const endings = [cell.sides.heroes.win, cell.sides.foes.win, cell.draw, cell.timeout];
  expect(total(endings.map(({ value }) => value))).toBeCloseTo(1, 12);
  expect(total(cell.rounds.histogram.map(({ count }) => count))).toBe(5000);
  expect(total(cell.rounds.histogram.map(({ value, p }) => value * p))).toBeCloseTo(cell.rounds.mean.value, 10);
  expect(total(cell.fighters.foes.orc.wounds.map(({ count }) => count))).toBe(15_000);
  for (const { path } of metrics) {
    const { value, low, high } = path.reduce((figures, key) => figures[key], cell);
    expect(low <= value && value <= high, path.join(".")).toBe(true);
  }
  expect(sampleFight.events.length).toBeGreaterThan(0);
});

test("a mirror fight's interval holds one half about 95 times in 100", async () => {
  let held = 0;
  for (let seed = 0; seed < 400; seed++) {
    const { low, high } = (await run(MIRROR, { trials: 300, seed })).cells[0].sides.red.win;
    if (low <= 0.5 && 0.5 <= high) held++;
  }
  // Three standard errors of 400 tries are 0.033.
  expect(Math.abs(held / 400 - 0.95)).toBeLessThan(0.033);
});

test("timeouts and very few trials are noted", async () => {
  const { notes } = await run(`${MIRROR}rules: { maxRounds: 1 }`, { trials: 50 });
  expect(notes[0]).toContain("only 50 trials");
  expect(notes[1]).toContain("mean length is cut short");
});

test("names that objects have already, or would reorder, are only names", async () => {
  const sides = ["constructor: { members: [{ character: knight, name: toString }] }", "2: orc"];
  const [cell] = (await run(fightOf(sides), { trials: 100 })).cells;
  expect(cell.fighters.constructor.toString.down.value).toBe(cell.sides[2].win.value);
  expect(Object.win).toBeUndefined();
});

test("a member of count 0 has no figures, and spoils none", async () => {
  const [cell] = (await run(fightOf(["a: { knight: 1, orc: 0 }", "b: orc"]), { trials: 100 })).cells;
  expect(JSON.stringify(cell.fighters)).not.toContain("null");
});

test("odds are simulated only when trials are given, with progress over all tables", async () => {
  const text = "odds: [{ ask: roll, dice: d4..d6, title: Small }, { ask: roll, dice: d8 }]";
  const exact = await run(text);
  expect(exact.odds[0]).toMatchObject({ title: "Small", rows: [{ mean: 2.5 }, { mean: 3.5 }] });
  expect(exact.odds[0].rows[0].simulated).toBeUndefined();

  const heard = [];
  const { odds } = await runScenario(readScenario(`${text}\ntrials: 20000`), {
    onProgress: (...news) => heard.push(news),
  });
  expect(odds[1].rows[0].simulated.mean.value).toBeCloseTo(4.5, 1);
  expect(heard.at(-1)).toEqual([60_000, 60_000]);
});

test("a scenario's rules serve the entries that take rules and give none", async () => {
  const { odds } = await run(`rules: { wildDie: d4 }
odds:
  - { ask: trait, die: d8 }
  - { ask: trait, die: d8, rules: reference }
  - { ask: trait, die: d8, rules: { wildDie: d8 } }
  - { ask: roll, dice: d8 }
`);
  const chances = [1 - (3 / 8) * (3 / 4), 1 - (3 / 8) * (3 / 6), 1 - (3 / 8) * (3 / 8)];
  for (const [i, chance] of chances.entries()) expect(odds[i].rows[0].success).toBeCloseTo(chance, 10);
  expect(odds[3].rows[0].params).toEqual({ dice: "d8" });
});

test("the library draws a report", async () => {
  expect(await renderReport(await run(MIRROR, { trials: 1000 }))).toContain("<h1>Mirror</h1>");
});
