import { expect } from "vitest";
import { TrialKey } from "../../../src/dice/trial-key.js";
import { askOdds } from "../../../src/study/odds/ask-odds.js";
import { findQuestion } from "../../../src/systems/questions.js";
import { parseInput } from "../../../src/tables/input.js";

export const ask = (name, given) => askOdds(name, given).rows[0];

/** For `toMatchObject`: the same figures, to ten places. */
export const near = (figures) =>
  Object.fromEntries(
    Object.entries(figures).map(([key, value]) => [
      key,
      typeof value === "object" ? near(value) : expect.closeTo(value, 10),
    ]),
  );

const TRIALS = 30_000;

/** Holds each exact figure within 4.5 standard errors of what seeded trials give. */
export function expectSimulationToAgree(name, given) {
  const question = findQuestion(name);
  const row = ask(name, given);
  const simulation = question.simulate(parseInput(question, row.params));
  const { measures, outcome, histograms } = simulation;
  const [sums, squares] = [0, 0].map(() => new Float64Array(measures.length));
  const key = new TrialKey(1, 0);
  for (let trial = 0; trial < TRIALS; trial++, key.advance()) {
    simulation.play(key);
    for (let i = 0; i < outcome.length; i++) {
      sums[i] += outcome[i];
      squares[i] += outcome[i] ** 2;
    }
  }
  expect(measures.length).toBeGreaterThan(0);
  const agree = (exact, found, variance, what) =>
    expect(Math.abs(found - exact), `${what} is ${exact}, but ${found} in trials`).toBeLessThanOrEqual(
      4.5 * Math.sqrt(variance / TRIALS) + (variance > 0 ? 2 / TRIALS : 1e-9),
    );
  for (const [i, { path, kind }] of measures.entries()) {
    const [exact, found] = [path.reduce((value, step) => value[step], row), sums[i] / TRIALS];
    agree(exact, found, kind === "chance" ? exact * (1 - exact) : squares[i] / TRIALS - found ** 2, path.join("."));
  }
  for (const { value, p } of row.distribution?.slice(0, 5) ?? []) {
    agree(p, histograms[0].counts[value - histograms[0].min] / TRIALS, p * (1 - p), `the chance of ${value}`);
  }
}
