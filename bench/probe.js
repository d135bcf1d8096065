// Measures one thing in a process of its own, so that no measurement shapes the compiled code of another.
import { readFileSync } from "node:fs";
import { PerformanceObserver } from "node:perf_hooks";
import { setTimeout as pause } from "node:timers/promises";
import { loadIncluded } from "../src/cli/files/read-file.js";
import { delayOptimiser, inlineDeeply } from "../src/cli/optimiser.js";
import { TrialKey } from "../src/dice/trial-key.js";
import { readScenario } from "../src/scenario/read-scenario.js";
import { playTask } from "../src/study/runner/play-task.js";
import { findSystem } from "../src/systems/systems.js";

const WARM_UP_MS = 1_500;
const TIMED_MS = 1_500;
const ENDLESS = 1e10;

function jobOf(subject, changes) {
  if (subject === "trait") return { ask: "trait", params: { die: "d8" } };
  const options = { file: subject, load: loadIncluded, set: JSON.parse(changes) };
  const {
    name: _name,
    system,
    seed: _seed,
    trials: _trials,
    ...setup
  } = readScenario(readFileSync(subject, "utf8"), options);
  return { system, setup };
}

/** Plays as `run` does, with every tally. */
const play = (job, trials, milliseconds) => playTask({ jobs: [job], seed: 7, first: 0, trials }, milliseconds);

function warmUp(job) {
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS; ) play(job, ENDLESS, 60);
}

function meanOf({ totals, trials }, path) {
  const total = totals.find(({ measure }) => measure.path.join(".") === path);
  return total && Number(total.moments.sum) / trials;
}

function speed(job) {
  const before = process.cpuUsage();
  const [tally] = play(job, ENDLESS, TIMED_MS).tallies;
  const { user, system } = process.cpuUsage(before);
  return { perSecond: tally.trials / ((user + system) / 1e6), rounds: meanOf(tally, "rounds.mean") };
}

async function collections(job, trials) {
  let count = 0;
  globalThis.gc();
  await pause(50);
  new PerformanceObserver((list) => {
    count += list.getEntries().length;
  }).observe({ entryTypes: ["gc"] });
  const before = process.memoryUsage().heapUsed;
  play(job, trials);
  const bytes = process.memoryUsage().heapUsed - before;
  await pause(50);
  return { count, bytes };
}

/** The mean number of turns that a fight has. */
function turns(job) {
  const fight = findSystem(job.system).compile(job.setup);
  const key = new TrialKey(7, 0);
  const trials = 20_000;
  let total = 0;
  for (let i = 0; i < trials; i++, key.advance()) {
    fight.play(key);
    total += fight.battle.turn;
  }
  return total / trials;
}

/** The milliseconds that a new cell's first trials take beyond its later ones: when one character is new, and when all are. */
function preparing({ system, setup }) {
  const [name] = Object.values(setup.sides)[0].members.map(({ character }) => character);
  const timed = (changed) => {
    const job = { system, setup: changed };
    const [first, again] = [0, 1].map(() => {
      const start = performance.now();
      play(job, 1_000);
      return performance.now() - start;
    });
    return first - again;
  };
  const middle = (change) => Array.from({ length: 15 }, (_, i) => timed(change(i + 1))).sort((a, b) => a - b)[7];
  return {
    one: middle((load) => ({
      ...setup,
      characters: { ...setup.characters, [name]: { ...setup.characters[name], load } },
    })),
    all: middle((more) => ({ ...setup, rules: { ...setup.rules, maxRounds: 100 + more } })),
  };
}

const [what, subject, changes = "{}", trials] = process.argv.slice(2);
const job = jobOf(subject, changes);
delayOptimiser();
inlineDeeply();
warmUp(job);
Promise.resolve({ speed, collections, turns, preparing }[what](job, Number(trials))).then((found) =>
  console.log(JSON.stringify(found)),
);
