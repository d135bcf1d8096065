import { InputError } from "../common/input-error.js";
import { LIMITS, requireTrialsWithinLimit } from "../common/limits.js";
import { matchName } from "../common/names.js";
import { suggest } from "../common/suggest.js";
import { trialsFor } from "../stats/stopping.js";
import { fightsOf } from "../systems/encounters.js";
import type { Metric } from "../systems/simulation.js";
import type { Setup, System } from "../systems/system.js";
import { findSystem } from "../systems/systems.js";
import { playersOf } from "./arena.js";
import { checkRate } from "./check-rate.js";
import type { Checker } from "./checker.js";
import { findFigure } from "./find-figure.js";
import { type Case, type GridPoint, gridOf, rankIn } from "./grid.js";
import { pathText } from "./path.js";
import type { Expectation, FightScenario } from "./scenario.js";
import { subjectOf } from "./subject.js";
import { settleSweptNumbers } from "./swept-numbers.js";
import { CellError } from "./varied.js";

const DEFAULT_TRIALS = 100_000;
/** Advice is asked for at the table, and this many trials put a gain within about half a point. */
const ADVICE_TRIALS = 10_000;
/** One monster more or less moves a chance by several points, and this many trials put it within about one and a half. */
const RATING_TRIALS = 2_000;

function requireInScale(amount: number | undefined, { kind }: Metric, isDifference = false): void {
  if (kind !== "chance" || amount === undefined || (amount <= 1 && amount >= (isDifference ? -1 : 0))) return;
  throw new InputError(`A chance runs from 0 to 1. Write 0.45 or 45%, not ${amount}.`);
}

type MetricsOf = (one: Case) => readonly Metric[];

/** Cells with the same members have the same metrics, so only one cell of each kind is compiled. */
function metricsByCase(system: System): MetricsOf {
  const known = new Map<string, readonly Metric[]>();
  return ({ setup }) => {
    const shape = JSON.stringify([
      setup.encounters?.map(({ name }) => name),
      ...fightsOf(setup).map(({ sides }) =>
        Object.entries(sides).map(([side, { members }]) => [side, members.map((one) => one.count > 0 && one.name)]),
      ),
    ]);
    const metrics = known.get(shape) ?? system.compile(setup).measures;
    known.set(shape, metrics);
    return metrics;
  };
}

function checkedExpectation(
  expected: Expectation,
  { variants = [], weights }: FightScenario,
  points: readonly GridPoint[],
  metricsOf: MetricsOf,
): Expectation {
  const typed = expected.metric.trim().replace(/^(sides\..+\.)delta$/i, "deltas.$1win");
  const isDifference = /^deltas\./i.test(typed);
  const metric = findFigure(typed.replace(/^deltas\./i, ""), allMetrics(points, metricsOf), allSetups(points));
  const names = variants.map(({ name }) => name);
  const variant = expected.variant && matchName(expected.variant, names);
  if (expected.variant && !variant) {
    throw new InputError(`"${expected.variant}" is not one of the variants.${suggest(expected.variant, names)}`);
  }
  if (isDifference && names.length === 0 && !weights) throw new InputError('Only "variants" have differences.');
  for (const bound of [expected.min, expected.max]) requireInScale(bound, metric, isDifference);
  const path = pathText(metric.path);
  const has = (one: Case): boolean => metricsOf(one).some((known) => pathText(known.path) === path);
  const isJudged = (one: Case, base: Case): boolean =>
    (!variant || one.variant === variant) && has(one) && (!isDifference || (one !== base && has(base)));
  if (!points.some(({ cases }) => cases.some((one) => isJudged(one, cases[0])))) {
    const lack = isDifference
      ? `${path} has no difference, which needs it in both the base and ${variant ? `"${variant}"` : "a variant"}.`
      : `The variant "${variant}" has no ${path}.`;
    throw new InputError(`This could never be checked. ${lack}`);
  }
  return { ...expected, ...(variant && { variant }), metric: `${isDifference ? "deltas." : ""}${path}` };
}

const allSetups = (points: readonly GridPoint[]): Setup[] =>
  points.flatMap(({ cases }) => cases.map(({ setup }) => setup));

const allMetrics = (points: readonly GridPoint[], metricsOf: MetricsOf): Metric[] =>
  [...new Set(points.flatMap(({ cases }) => cases.map(metricsOf)))].flat();

function checkMetrics(checker: Checker, scenario: FightScenario, points: readonly GridPoint[]): void {
  const { metric, expect, solve, rate } = scenario;
  if (!metric && !expect && !solve && !rate) return;
  const metricsOf = metricsByCase(findSystem(scenario.system));
  const metrics = allMetrics(points, metricsOf);
  const main = checker.attempt(["metric"], () => (metric ? findFigure(metric, metrics, allSetups(points)) : undefined));
  if (main) scenario.metric = pathText(main.path);
  if (main || !metric)
    checker.attempt(["solve"], () => requireInScale(solve?.target, main ?? { path: [], label: "", kind: "chance" }));
  const checked = (all: Expectation[], ...at: string[]): Expectation[] =>
    all.map((one, i) => checker.attempt([...at, i], () => checkedExpectation(one, scenario, points, metricsOf)) ?? one);
  if (expect) scenario.expect = checked(expect, "expect");
  if (solve?.limits) solve.limits = checked(solve.limits, "solve", "limits");
  if (rate?.limits) rate.limits = checked(rate.limits, "rate", "limits");
  if (rate) checkRate(checker, rate, playersOf(scenario), metrics);
}

/**
 * Checks every cell and every metric that the study asks about. It also corrects the spelling of those metrics in
 * `scenario`, and sets its number of trials.
 */
export function checkStudy(
  checker: Checker,
  scenario: FightScenario,
  trials: number | undefined,
  heapBytes?: number,
): void {
  try {
    const system = findSystem(scenario.system);
    settleSweptNumbers(scenario, system);
    const points = gridOf(scenario, heapBytes);
    const cells = points.length * points[0].cases.length;
    const { precision, findTactics } = scenario;
    if (findTactics)
      checker.attempt(["findTactics"], () => system.searchTactics(scenario, subjectOf(scenario, findTactics.for)));
    const usual = scenario.rate
      ? RATING_TRIALS
      : findTactics || rankIn(scenario, system)
        ? ADVICE_TRIALS
        : DEFAULT_TRIALS;
    scenario.trials = trials ?? (precision ? Math.min(trialsFor(precision), Math.floor(LIMITS.trials / cells)) : usual);
    checker.attempt(["trials"], () => requireTrialsWithinLimit(cells * scenario.trials));
    checkMetrics(checker, scenario, points);
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    checker.complain(error.at, error.message);
  }
}
