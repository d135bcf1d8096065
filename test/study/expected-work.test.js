import { expect, test } from "vitest";
import { readScenario } from "../../src/index.js";
import { runScenarios } from "../../src/study/run-scenario.js";
import { playSpread } from "../../src/study/runner/spread.js";
import { direct } from "../support/study.js";

const FIGHT = `characters:
  warden: { wildCard: true, skills: { fighting: d10 }, weapons: [{ name: maul, damage: Str+d8 }] }
  mudling: { skills: { fighting: d4 } }
sides: { party: { warden: 1 }, foes: { mudling: 2 } }
`;

/** Plays each task as one block, once all that start together are queued. */
const runner = {
  async play(task, onPlayed) {
    const tallies = await direct.play(task);
    onPlayed(task.trials);
    return tallies;
  },
};

async function watch(...texts) {
  const heard = [];
  const scenarios = texts.map((text) => readScenario(text));
  const results = await Promise.all(
    runScenarios(scenarios, runner, (done, total, work) => heard.push({ done, total, ...{ work } })),
  );
  return { heard, results };
}

test("precision expects what its first trials suggest, and not its cap", async () => {
  const { heard, results } = await watch(`${FIGHT}precision: 0.004\ntrials: 50000000`);
  const [{ trials }] = results[0].cells;
  expect(heard[0].work.isCeiling).toBe(true);
  // An even chance needs (1.96 / 2 / 0.004)² trials, and looks are a quarter apart.
  expect(heard[0].total).toBeLessThan(60_025 * 1.25 + 1000);
  expect(heard[1].work.isCeiling).toBe(false);
  expect(Math.abs(Math.log2(heard[1].total / trials))).toBeLessThan(1);
  expect(heard.at(-1)).toMatchObject({ done: trials, total: trials });
});

test("the work of a batch is its trials times their fighters, from the first report", async () => {
  const { heard } = await watch(`${FIGHT}trials: 10`, `${FIGHT}trials: 20\nsweep: { sides.foes.mudling: [9, 19] }`);
  for (const { total, work } of heard) expect([total, work.done + work.left]).toEqual([50, 10 * 3 + 20 * (10 + 20)]);
});

test.each(["weights: { for: warden }", "rate: { foes: [mudling], win: 80% }"])(
  "a run with %s seems to be over only when it is",
  async (study) => {
    const { heard } = await watch(`${FIGHT}trials: 100\n${study}`);
    const { done: played, total } = heard.at(-1);
    expect(total).toBe(played);
    for (const { done, total } of heard) if (done < played) expect(total).toBeGreaterThan(done);
  },
);

test("a sweep starts in its middle, soon samples all of it, and keeps its order", async () => {
  const items = [...Array(60).keys()];
  const started = [];
  const played = await playSpread(items, async (item) => started.push(item) && item);
  expect(played).toEqual(items);
  expect(started[0]).toBe(30);
  expect(new Set(started.slice(0, 6).map((item) => Math.floor(item / 15))).size).toBe(4);
});
