import { TrialKey } from "../../dice/trial-key.js";
import { Tallier } from "../../stats/tallier.js";
import type { Tally } from "../../stats/tally.js";
import { findQuestion } from "../../systems/questions.js";
import type { Simulation } from "../../systems/simulation.js";
import { findSystem } from "../../systems/systems.js";
import { parseInput } from "../../tables/input.js";
import type { Job, Task } from "./task.js";

export interface Played {
  /** One tally for each job. */
  readonly tallies: Tally[];
  /** The time that the trials took, without compiling. */
  readonly milliseconds: number;
  /** The time that it took to set up and sum up the tallies, which is the same for a block of any size. */
  readonly overhead?: number;
}

/**
 * How many compiled tasks are kept. Blocks arrive in the order of their tasks, so only the latest few are needed again.
 */
const TASKS_KEPT = 4;
const compiled = new Map<string, Simulation[]>();

function compileJob(job: Job): Simulation {
  if ("setup" in job) return findSystem(job.system).compile(job.setup);
  const question = findQuestion(job.ask);
  return question.simulate(parseInput(question, job.params, job.characters));
}

function simulationsOf(jobs: readonly Job[]): Simulation[] {
  const id = JSON.stringify(jobs);
  const simulations = compiled.get(id) ?? jobs.map(compileJob);
  compiled.set(id, simulations);
  if (compiled.size > TASKS_KEPT) compiled.delete([...compiled.keys()][0]);
  return simulations;
}

function playTrials(talliers: readonly Tallier[], key: TrialKey, trials: number): void {
  for (let trial = 0; trial < trials; trial++) {
    for (let cell = 0; cell < talliers.length; cell++) {
      const tallier = talliers[cell];
      tallier.simulation.play(key);
      tallier.count();
    }
    key.advance();
  }
}

/** Plays a task on this thread. Given a time limit, it may stop early: the tallies say after how many trials. */
export function playTask({ jobs, seed, first, trials }: Task, timeLimit = Number.POSITIVE_INFINITY): Played {
  const [base, ...variants] = simulationsOf(jobs);
  const opened = performance.now();
  const talliers = [
    new Tallier(base, undefined, first),
    ...variants.map((variant) => new Tallier(variant, base, first)),
  ];
  const key = new TrialKey(seed, first);
  const start = performance.now();
  let played = 0;
  let milliseconds = 0;
  // Each stretch is twice as long as the last. So the clock is seldom read, and a block takes at most twice the limit.
  do {
    const stretch = Math.min(played + 1, trials - played);
    playTrials(talliers, key, stretch);
    played += stretch;
    milliseconds = performance.now() - start;
  } while (played < trials && milliseconds < timeLimit);
  const tallies = talliers.map((tallier) => tallier.tally());
  return { tallies, milliseconds, overhead: performance.now() - opened - milliseconds };
}
