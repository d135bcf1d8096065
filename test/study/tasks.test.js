import { expect, test } from "vitest";
import { meanEstimate } from "../../src/stats/intervals.js";
import { askOdds } from "../../src/study/odds/ask-odds.js";
import { simulateOdds } from "../../src/study/odds/simulate-odds.js";
import { BlockRunner } from "../../src/study/runner/block-runner.js";
import { playTask } from "../../src/study/runner/play-task.js";
import { direct } from "../support/study.js";

const roll = (dice) => ({ ask: "roll", params: { dice } });
const TASK = { jobs: [roll("2d6!"), roll("2d8!")], seed: 3, first: 2 ** 32 - 500, trials: 1000 };

/** Pretends that a trial takes `cost` milliseconds, and ends its blocks out of order. */
function slowMachine(cost, sizes = []) {
  return async (block, timeLimit) => {
    const trials = Math.min(block.trials, Math.ceil(timeLimit / cost));
    const turn = sizes.push(block.trials);
    await new Promise((resolve) => setTimeout(resolve, turn % 3));
    return { tallies: playTask({ ...block, trials }).tallies, milliseconds: trials * cost };
  };
}

test.each([
  [1, 0.001],
  [2, 1],
  [7, 9],
])("%i lanes at %f ms a trial give the tallies of one block, across trial 2^32", async (lanes, cost) => {
  let played = 0;
  const tallies = await new BlockRunner(slowMachine(cost), lanes).play(TASK, (trials) => {
    played += trials;
  });
  expect(tallies).toEqual(playTask(TASK).tallies);
  expect(played).toBe(1000);
});

test("blocks shrink to the speed measured", async () => {
  const sizes = [];
  await new BlockRunner(slowMachine(20, sizes), 1).play({ ...TASK, trials: 30 });
  expect(sizes).toEqual([30, ...Array(9).fill(3)]);
});

test.each([
  [1, 60],
  [10, 120],
  [1000, 500],
])("with %i ms of overhead a block, blocks last %i ms", async (overhead, size) => {
  const sizes = [];
  const machine = slowMachine(1, sizes);
  await new BlockRunner(async (...given) => ({ ...(await machine(...given)), overhead }), 1).play(TASK);
  expect(sizes[1]).toBe(size);
});

test("a block that is out of time stops, but never before one trial", () => {
  expect(playTask({ ...TASK, trials: 1e10 }, 0).tallies[0].trials).toBe(1);
});

test("a failed block fails its own task and no other", async () => {
  const machine = slowMachine(1);
  const faulty = async (block, timeLimit) => {
    if (block.seed === 13 && block.first > TASK.first) throw new Error("broken");
    return machine(block, timeLimit);
  };
  const runner = new BlockRunner(faulty, 3);
  const [unlucky, next] = await Promise.allSettled([runner.play({ ...TASK, seed: 13 }), runner.play(TASK)]);
  expect(unlucky.reason.message).toBe("broken");
  expect(next.value).toEqual(playTask(TASK).tallies);
});

test("cells meet the same dice: no change differs by exactly 0, and +1 by exactly 1", () => {
  const { tallies } = playTask({ ...TASK, jobs: [roll("2d6!"), roll("2d6!"), roll("2d6!+1")] });
  expect(tallies[1].histograms).toEqual(tallies[0].histograms);
  expect(tallies[1].differences[0].moments).toEqual({ sum: 0n, squares: 0n });
  expect(tallies[2].differences[0].moments).toEqual({ sum: 1000n, squares: 1000n });
});

test("over many seeds, intervals hold the true chance, mean and paired difference 95 times in 100", async () => {
  const table = askOdds("roll", { dice: "2d6", atLeast: 9 });
  const held = [0, 0, 0];
  for (let seed = 0; seed < 2000; seed++) {
    const [{ simulated }] = (await simulateOdds(table, { trials: 500, seed }, direct)).rows;
    const [, variant] = playTask({ jobs: [roll("d6"), roll("d8")], seed, first: 0, trials: 500 }).tallies;
    const truths = [
      [simulated.atLeast, 10 / 36],
      [simulated.mean, 7],
      [meanEstimate(variant.differences[0].moments, 500), 1],
    ];
    for (const [i, [{ low, high }, truth]] of truths.entries()) held[i] += low <= truth && truth <= high ? 1 : 0;
  }
  for (const count of held) expect(Math.abs(count / 2000 - 0.95)).toBeLessThan(0.015);
});

test("the limit on trials counts every row", async () => {
  const table = askOdds("roll", { dice: "d4,d6" });
  await expect(simulateOdds(table, { trials: 6e9, seed: 1 }, direct)).rejects.toThrow(
    "limited to 10,000,000,000 trials",
  );
});
