import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { matchName } from "../common/names.js";
import { suggest } from "../common/suggest.js";
import { trialsFor } from "../stats/stopping.js";
import { requireTrialsWithinLimit } from "../study/task.js";
import type { Metric } from "../systems/simulation.js";
import { findSystem } from "../systems/systems.js";
import type { Checker } from "./checker.js";
import { CellError, gridOf, type Point } from "./grid.js";
import { parsePath, pathText } from "./path.js";
import type { Expectation, FightScenario } from "./scenario.js";

const DEFAULT_TRIALS = 100_000;

/** Finds a metric step by step, so that a mistake is named where it is made. */
function findMetric(typed: string, metrics: readonly Metric[]): Metric {
  const steps = parsePath(typed);
  let left = metrics;
  for (const [i, step] of [...steps, ""].entries()) {
    const next = [...new Set(left.flatMap(({ path }) => path[i] ?? []))];
    if (next.length === 0 && i === steps.length) return left[0];
    const name = matchName(step, next);
    if (name === undefined) throw new InputError(`"${typed}" is not a metric of this fight.${suggest(step, next)}`);
    left = left.filter(({ path }) => path[i] === name);
  }
  throw new InputError(`"${typed}" is not a metric of this fight.`);
}

function requireInScale(amount: number | undefined, { kind }: Metric, isDifference = false): void {
  if (kind !== "chance" || amount === undefined || (amount <= 1 && amount >= (isDifference ? -1 : 0))) return;
  throw new InputError(`A chance runs from 0 to 1. Write 0.45 or 45%, not ${amount}.`);
}

/** Cells have the same metrics unless their members differ. */
function metricsOf({ system }: FightScenario, points: readonly Point[]): Metric[] {
  const shapeOf = ({ setup }: Point["cases"][number]): string =>
    JSON.stringify(
      Object.entries(setup.sides).map(([side, { members }]) => [side, members.map((one) => one.count > 0 && one.name)]),
    );
  const shapes = new Map(points.flatMap(({ cases }) => cases.map((one) => [shapeOf(one), one.setup])));
  return [...shapes.values()].flatMap((setup) => findSystem(system).compile(setup).measures);
}

function spelt(
  expected: Expectation,
  { variants = [], weights }: FightScenario,
  metrics: readonly Metric[],
): Expectation {
  const typed = expected.metric.replace(/^(sides\..+\.)delta$/i, "deltas.$1win");
  const isDifference = /^deltas\./i.test(typed);
  const metric = findMetric(typed.replace(/^deltas\./i, ""), metrics);
  const names = variants.map(({ name }) => name);
  const variant = expected.variant && matchName(expected.variant, names);
  if (expected.variant && !variant) {
    throw new InputError(`"${expected.variant}" is not one of the variants.${suggest(expected.variant, names)}`);
  }
  if (isDifference && names.length === 0 && !weights) throw new InputError('Only "variants" have differences.');
  for (const bound of [expected.min, expected.max]) requireInScale(bound, metric, isDifference);
  return {
    ...expected,
    ...(variant && { variant }),
    metric: `${isDifference ? "deltas." : ""}${pathText(metric.path)}`,
  };
}

function checkMetrics(checker: Checker, scenario: FightScenario, points: readonly Point[]): void {
  const { metric, expect, solve } = scenario;
  if (!metric && !expect && !solve) return;
  const metrics = metricsOf(scenario, points);
  const main = checker.attempt(["metric"], () => (metric ? findMetric(metric, metrics) : undefined));
  if (main) scenario.metric = pathText(main.path);
  if (main || !metric)
    checker.attempt(["solve"], () => requireInScale(solve?.target, main ?? { path: [], label: "", kind: "chance" }));
  if (expect)
    scenario.expect = expect.map(
      (one, i) => checker.attempt(["expect", i], () => spelt(one, scenario, metrics)) ?? one,
    );
}

/** Checks every cell and all that is asked of them, spells the metrics as the results will, and settles the trials. */
export function checkStudy(checker: Checker, scenario: FightScenario, trials: number | undefined): void {
  try {
    const points = gridOf(scenario);
    const cells = points.length * points[0].cases.length;
    const { precision } = scenario;
    scenario.trials =
      trials ?? (precision ? Math.min(trialsFor(precision), Math.floor(LIMITS.trials / cells)) : DEFAULT_TRIALS);
    checker.attempt(["trials"], () => requireTrialsWithinLimit(cells * scenario.trials));
    checkMetrics(checker, scenario, points);
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    checker.complain(error.at, error.message);
  }
}
