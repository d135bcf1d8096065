import { capitalised, fixed } from "../../common/format.js";
import { distinct } from "../../common/lists.js";
import { axisName } from "../../scenario/axis-name.js";
import type { Expectation } from "../../scenario/scenario.js";
import { estimateIn, riskKey } from "../../study/fights/cell.js";
import type { ScenarioResults, Solution, SolveAttempt } from "../../study/results/results.js";
import { bars } from "../charts/bars.js";
import { drawable } from "../charts/chart.js";
import { curves } from "../charts/curves.js";
import type { TextTable } from "../page/table.js";
import type { Gauge } from "../text/limit-words.js";
import { boundText, gaugeOf, limitsText, sideFigure, withMargin } from "../text/limit-words.js";
import { cellLabel, paramLabel, subjectOf } from "../text/metric-words.js";
import { readingsOf } from "../text/readings.js";
import { playersOf } from "../text/risks.js";
import { solveFinding } from "../text/solve-words.js";
import { isScale } from "../text/sweep-words.js";
import { estimateText, estimateTexts, figureText } from "../text/values.js";
import type { Figure } from "./figure.js";
import { WHISKERS } from "./figure.js";

/** The figure that was solved for, the limited ones, and the players' chance of a death. */
function gaugesOf(scenario: ScenarioResults, { limits = [] }: Solution): Gauge[] {
  const players = playersOf(scenario);
  const deaths =
    players !== undefined && scenario.cells[0].sides[players]?.anyDead
      ? [sideFigure(players, riskKey(scenario.cells, "anyDead"))]
      : [];
  const paths = distinct([subjectOf(scenario).path, ...limits.map(({ metric }) => metric), ...deaths]);
  return paths.map((path) => gaugeOf(scenario, path));
}

function standingText(attempt: SolveAttempt | undefined): string {
  if (!attempt) return "–";
  return `${attempt.within ? "yes" : "no"}${attempt.close ? ", within noise" : ""}`;
}

export function solveTable(scenario: ScenarioResults, solve: Solution): TextTable {
  const { vary, limits, tried } = solve;
  const gauges = gaugesOf(scenario, solve);
  const attempts = new Map(tried.map((attempt) => [JSON.stringify(attempt.value), attempt]));
  return {
    labels: [capitalised(axisName(vary))],
    figures: [...gauges.map(({ heading }) => heading), limits ? "Within limits?" : "Rounds"],
    rows: scenario.cells.map((cell) => [
      paramLabel(cell.params[vary]),
      ...gauges.map(({ path, kind }) => withMargin(estimateIn(cell, path), kind)),
      limits ? standingText(attempts.get(JSON.stringify(cell.params[vary]))) : fixed(cell.rounds.mean.value, 2),
    ]),
  };
}

/** What a dashed line across a chart stands for. */
interface Line {
  at: number;
  meaning: string;
}

function figureOf(scenario: ScenarioResults, solve: Solution, finding: string, gauges: Gauge[], line: Line): Figure {
  const { cells } = scenario;
  const { vary } = solve;
  const isCurve = isScale(cells, vary);
  const isNumeric = cells.every(({ params }) => Number.isInteger(params[vary]));
  const [{ kind, name }] = gauges;
  const { points, notes } = drawable(
    gauges.flatMap((gauge) =>
      readingsOf(cells, gauge.path).map(({ cell, estimate }) => ({
        x: isNumeric ? Number(cell.params[vary]) : paramLabel(cell.params[vary]),
        series: isCurve && gauges.length > 1 ? gauge.heading : "",
        panel: !isCurve && gauges.length > 1 ? capitalised(gauge.name) : "",
        ...estimate,
        text: figureText(estimate.value, kind),
        tip: `${capitalised(gauge.name)} with ${cellLabel(cell)}: ${estimateText(estimate, kind)}`,
      })),
    ),
  );
  const value = gauges.length === 1 ? capitalised(name) : { chance: "Chance", mean: "Average" }[kind];
  return {
    finding,
    notes: [...(isCurve ? [`The dashed line is ${line.meaning}.`, "Bands give 95% intervals."] : [WHISKERS]), ...notes],
    chart: {
      plot: isCurve ? curves : bars,
      points,
      kind,
      titles: { x: capitalised(axisName(vary)), value },
      banded: true,
      target: line.at,
    },
    table: solveTable(scenario, solve),
  };
}

const MOST_LIMITS_DRAWN = 4;

/** One chart of all the figures that share an axis with the main one, and one for each limit whose line it lacks. */
export function solveFigures(scenario: ScenarioResults, solve: Solution): Figure[] {
  const { target, limits = [], tried } = solve;
  const gauges = gaugesOf(scenario, solve);
  const [main] = gauges;
  const lineOf = ({ metric, min, max }: Expectation): Line => {
    const { name, kind } = gaugeOf(scenario, metric);
    const at = max ?? min ?? 0;
    return {
      at,
      meaning: `the ${max !== undefined && min !== undefined ? "upper " : ""}limit of ${boundText(at, kind)} on the ${name}`,
    };
  };
  const shared =
    target === null ? limits.find(({ metric }) => gaugeOf(scenario, metric).kind === main.kind) : undefined;
  const aim = target ?? 0.5;
  const line = shared
    ? lineOf(shared)
    : { at: aim, meaning: target === null ? "an even fight" : `the target of ${boundText(aim, main.kind)}` };
  const ofLimit = (limit: Expectation): Figure[] => {
    const gauge = gaugeOf(scenario, limit.metric);
    const readings = readingsOf(scenario.cells, gauge.path);
    if (limit === shared || readings.length === 0) return [];
    const kept = tried.filter((attempt) => attempt.limits?.[limits.indexOf(limit)].within).length;
    const finding = `${kept} of the ${tried.length} values ${kept === 1 ? "keeps" : "keep"} ${limitsText(scenario, [limit])}.`;
    const rows = readings.map(({ cell, estimate }) => [
      paramLabel(cell.params[solve.vary]),
      ...estimateTexts(estimate, gauge.kind),
    ]);
    const table = { labels: [capitalised(axisName(solve.vary))], figures: [gauge.heading, "95% interval"], rows };
    const figure = figureOf(scenario, solve, finding, [gauge], lineOf(limit));
    return [{ ...figure, table }];
  };
  return [
    figureOf(
      scenario,
      solve,
      solveFinding(scenario, solve),
      gauges.filter(({ kind }) => kind === main.kind),
      line,
    ),
    ...limits.slice(0, MOST_LIMITS_DRAWN).flatMap(ofLimit),
  ];
}
