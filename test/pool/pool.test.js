import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { InputError } from "../../src/index.js";
import { openPool } from "../../src/pool/pool.js";
import { playTask } from "../../src/study/runner/play-task.js";
import { folderWith, wilddieProcess } from "../support/cli.js";
import { fightOf } from "../support/scenarios.js";

const rolls = (trials, dice = "3d6!") => ({ jobs: [{ ask: "roll", params: { dice } }], seed: 5, first: 0, trials });

/**
 * Each worker says that it has started. If told to, it dies in the middle of a block.
 * A pool goes by the clock, which may be made to run fast, or to leave out the time that other programs take.
 */
const WATCHER = `
const clock = performance.now.bind(performance);
if (process.env.CLOCK === "fast") performance.now = () => 20 * clock();
if (process.env.CLOCK === "own") performance.now = () => process.cpuUsage().user / 1000;
if (!require("node:worker_threads").isMainThread) {
  require("node:fs").writeSync(2, "thread started\\n");
  let calls = 0;
  if (process.env.DIE) performance.now = () => (++calls > 100 ? process.exit(1) : clock());
}`;

function run(args, env) {
  const cwd = folderWith({ "fight.yaml": fightOf(["a: { knight: 2 }", "b: { orc: 6 }"]), "watcher.cjs": WATCHER });
  const NODE_OPTIONS = `--require ${JSON.stringify(join(cwd, "watcher.cjs"))}`;
  const result = wilddieProcess(["run", "fight.yaml", "--json", ...args], {
    cwd,
    env: { ...process.env, NODE_OPTIONS, ...env },
  });
  return { ...result, threads: result.stderr.split("thread started").length - 1 };
}

test("1, 2 and 5 workers give the same bytes", () => {
  // The fast clock cuts these trials into as many blocks as a million would make.
  const runs = ["1", "2", "5"].map((workers) => run(["--trials", "50000", "--workers", workers], { CLOCK: "fast" }));
  expect(runs.map(({ threads }) => threads)).toEqual([0, 2, 5]);
  expect(JSON.parse(runs[0].stdout).scenarios[0].cells[0].trials).toBe(50_000);
  expect(runs[1].stdout).toBe(runs[0].stdout);
  expect(runs[2].stdout).toBe(runs[0].stdout);
});

test("a small job starts no thread", () => {
  expect(run(["--trials", "10", "--workers", "4"], { CLOCK: "own" })).toMatchObject({ status: 0, threads: 0 });
});

test("a worker that dies fails the run, with no result", () => {
  const { status, stdout, stderr } = run(["--trials", "1e9", "--workers", "2"], { DIE: "1" });
  expect({ status, stdout }).toEqual({ status: 3, stdout: "" });
  expect(stderr).toContain("fight.yaml: A worker thread failed");
});

test("a pool plays on threads, passes on their refusals, and fails what is left when closed", async () => {
  const pool = openPool(2);
  onTestFinished(() => pool.close());
  expect(await pool.play(rolls(2e7))).toEqual(playTask(rolls(2e7)).tallies);
  await expect(pool.play(rolls(1, "3x"))).rejects.toThrow(InputError);
  const endless = expect(pool.play(rolls(1e10))).rejects.toThrow();
  await pool.close();
  await endless;
});

test("closing twice at once, as Ctrl-C does, ends every thread and starts none", async () => {
  const threads = [];
  const note = (thread) => threads.push(thread);
  process.on("worker", note);
  onTestFinished(() => process.off("worker", note));
  const pool = openPool(2);
  const endless = expect(pool.play(rolls(1e10))).rejects.toThrow();
  await expect.poll(() => threads.length, { timeout: 20_000 }).toBe(2);
  await Promise.all([pool.close(), pool.close(), endless]);
  await setImmediate();
  // A thread that has ended has the id -1.
  expect(threads.map(({ threadId }) => threadId)).toEqual([-1, -1]);
});
