import { capitalised, grouped, percent } from "../../common/format.js";
import { distinct, greatest } from "../../common/lists.js";
import type { Estimate } from "../../stats/intervals.js";
import type { Cell, FoundTactics, ScenarioResults, Weights } from "../../study/results/results.js";
import { bars } from "../charts/bars.js";
import { type Chart, drawable, type Plot, type Point } from "../charts/chart.js";
import { curves } from "../charts/curves.js";
import { heatmap } from "../charts/heatmap.js";
import { COLOURS, NEUTRAL, sideColour } from "../charts/palette.js";
import {
  AS_IT_STANDS,
  axisName,
  cellLabel,
  differenceText,
  differenceTexts,
  isUnclear,
  paramLabel,
  paramsLabel,
  type Subject,
  statement,
  subjectOf,
  titleOf,
} from "../text/metric-words.js";
import type { Reading } from "../text/readings.js";
import { basesOf, readingsOf } from "../text/readings.js";
import { bestFirst, hasNoEffect, tacticsFinding, weightsFinding } from "../text/study-findings.js";
import { axesOf, isScale, sweepFinding } from "../text/sweep-words.js";
import { asSentence, estimateText, figureText } from "../text/values.js";
import { comparisonsOf, variantsFinding } from "../text/variant-words.js";
import { type Figure, WHISKERS } from "./figure.js";
import { rateFigures } from "./rate-figures.js";
import { solveFigures } from "./solve-figures.js";
import { cellsTable, tacticsTable, weightsTable } from "./study-tables.js";
import { tournamentFigures } from "./tournament-figures.js";

const MOST_BARS = 40;
export const NO_VARIANT = `This is the fight ${AS_IT_STANDS}, with no variant.`;
const BANDS = "Bands give 95% intervals.";

const colourOf = ({ cells }: ScenarioResults, { side }: Subject): string =>
  side === undefined ? COLOURS[0] : sideColour(cells[0], side);

const changeTitle = ({ name, kind }: Subject): string => `Change in ${name}${kind === "chance" ? ", in points" : ""}`;

function rankedBars(deltas: Weights["ranking"], subject: Subject, colour: string): Chart {
  const points = deltas.map(({ name, delta }): Point => {
    const [value, interval] = differenceTexts(delta, subject.kind);
    const tip = `${name}: ${differenceText(delta, subject.kind)}`;
    return { x: name, series: "", panel: "", colour, ...delta, text: `${value.split(" ")[0]} (${interval})`, tip };
  });
  return { plot: bars, points, kind: subject.kind, isDifference: true, titles: { x: "", value: changeTitle(subject) } };
}

function weightsFigure(scenario: ScenarioResults, weights: Weights, subject: Subject): Figure {
  const telling = bestFirst(weights, subject).filter((upgrade) => !hasNoEffect(upgrade));
  const drawn = (telling.length > 0 ? telling : weights.ranking).slice(0, MOST_BARS);
  return {
    finding: weightsFinding(weights, subject),
    notes: [
      `Each is added alone, on the same dice. With none, ${statement(subject, figureText(weights.base.value, subject.kind))}.`,
      WHISKERS,
      ...(telling.length > drawn.length ? [`The first ${drawn.length} are drawn.`] : []),
    ],
    chart: rankedBars(drawn, subject, colourOf(scenario, subject)),
    table: weightsTable(weights, subject),
  };
}

function tacticsFigure(scenario: ScenarioResults, found: FoundTactics, subject: Subject): Figure {
  const deltas = [found.best, ...found.runnersUp].map(({ delta }, i) => ({
    name: i === 0 ? "Best" : `Runner-up ${i}`,
    delta,
  }));
  const { labels, figures, rows } = tacticsTable(found, subject);
  return {
    finding: tacticsFinding(found, subject),
    notes: [
      "Each is compared with the present tactics, on dice that the search never saw.",
      WHISKERS,
      ...rows.map(([tactics], i) => asSentence(`${deltas[i].name}: ${tactics}`)),
    ],
    chart: rankedBars(deltas, subject, colourOf(scenario, subject)),
    table: { labels, figures, rows },
  };
}

interface Spread {
  plot: Plot;
  readings: Reading[];
  /** The path that runs along x, and then the paths that make panels. */
  axes: string[];
  series: { title?: string; of(cell: Cell, plot: Plot): string };
  isDifference?: boolean;
}

function spreadFigure(scenario: ScenarioResults, subject: Subject, finding: string, spread: Spread): Figure {
  const {
    plot,
    readings,
    axes: [across, ...panels],
    series,
    isDifference,
  } = spread;
  const { kind } = subject;
  const isOfBases = !isDifference && scenario.cells.some(({ variant }) => variant !== null);
  const isNumeric = plot === curves && readings.every(({ cell }) => Number.isInteger(cell.params[across]));
  const isLone = readings.every(({ cell }) => series.of(cell, plot) === "");
  const { points, notes } = drawable(
    readings.map(({ cell, estimate }) => ({
      x: isNumeric ? Number(cell.params[across]) : paramLabel(cell.params[across]),
      series: series.of(cell, plot),
      panel: paramsLabel(cell.params, panels),
      ...estimate,
      ...(isLone && { colour: colourOf(scenario, subject) }),
      text: figureText(estimate.value, kind),
      tip: `${cellLabel(cell)}: ${(isDifference ? differenceText : estimateText)(estimate, kind)}`,
    })),
  );
  const target = isDifference ? 0 : subject.isWin && plot !== bars ? 0.5 : undefined;
  const titles = {
    x: capitalised(axisName(across)),
    series: series.title,
    value: isDifference ? changeTitle(subject) : titleOf(subject),
  };
  return {
    finding,
    notes: [
      ...(plot === curves && target !== undefined
        ? [`The dashed line is ${isDifference ? `the fight ${AS_IT_STANDS}` : "an even chance"}.`]
        : []),
      ...(plot === heatmap ? [] : [plot === curves ? BANDS : WHISKERS]),
      ...(isOfBases ? [NO_VARIANT] : []),
      ...notes,
    ],
    chart: {
      plot,
      points,
      kind,
      titles,
      isDifference,
      banded: true,
      target,
    },
    table: cellsTable(scenario, subject),
  };
}

function sweepFigures(scenario: ScenarioResults, subject: Subject): Figure[] {
  const { cells } = scenario;
  const readings = readingsOf(basesOf(cells), subject.path);
  const [across, second, ...rest] = axesOf(cells);
  if (across === undefined || readings.length === 0) return [];
  const finding = sweepFinding(cells, subject);
  const series = second
    ? {
        title: capitalised(axisName(second)),
        of: ({ params }: Cell, plot: Plot) =>
          plot === curves ? paramsLabel(params, [second]) : paramLabel(params[second]),
      }
    : { of: () => "" };
  const isCrowded =
    distinct(cells.map((cell) => series.of(cell, heatmap))).length > COLOURS.length || readings.length > 300;
  const isCurve = isScale(cells, across);
  const plots = second ? [...(isCrowded || !isCurve ? [] : [curves]), heatmap] : [isCurve ? curves : bars];
  const nearest = greatest(readings, ({ estimate }) => -Math.abs(estimate.value - 0.5));
  const evenest = `The ${subject.name} is nearest to even, at ${percent(nearest.estimate.value)}, with ${cellLabel(nearest.cell)}`;
  return plots.map((plot) =>
    spreadFigure(scenario, subject, plot === heatmap && plots.length > 1 && subject.isWin ? evenest : finding, {
      plot,
      readings,
      axes: [across, ...rest],
      series,
    }),
  );
}

function variantFigures(scenario: ScenarioResults, subject: Subject): Figure[] {
  const { cells } = scenario;
  const readings = readingsOf(cells, `deltas.${subject.path}`);
  if (readings.length === 0) return [];
  const finding = variantsFinding(scenario, subject);
  const axes = axesOf(cells);
  if (axes.length > 0) {
    const series = { of: ({ variant }: Cell) => String(variant) };
    return [spreadFigure(scenario, subject, finding, { plot: curves, readings, axes, series, isDifference: true })];
  }
  const all = comparisonsOf(cells, subject.path);
  const drawn = all.slice(0, MOST_BARS);
  const cut = drawn.length < all.length ? [`The first ${drawn.length} of ${grouped(all.length)} are drawn.`] : [];
  const { kind } = subject;
  const barOf = (x: string, estimate: Estimate, colour: string, change = ""): Point => {
    const text = `${figureText(estimate.value, kind)}${change && ` (${change})`}`;
    return { x, series: "", panel: "", colour, ...estimate, text, tip: `${x}: ${estimateText(estimate, kind)}` };
  };
  const points = [
    barOf(capitalised(AS_IT_STANDS), all[0].base, NEUTRAL),
    ...drawn.map(({ name, own, delta }) =>
      barOf(
        name,
        own,
        colourOf(scenario, subject),
        isUnclear(delta) ? "no clear change" : differenceTexts(delta, kind)[0],
      ),
    ),
  ];
  return [
    {
      finding,
      notes: ["Every variant meets the same dice. Whiskers give 95% intervals.", ...cut],
      chart: { plot: bars, points, kind, titles: { x: "", value: titleOf(subject) } },
      table: cellsTable(scenario, subject),
    },
  ];
}

export function studyFigures(scenario: ScenarioResults): Figure[] {
  const { cells, tournament, weights, tactics, solve, rate } = scenario;
  if (tournament) return tournamentFigures(tournament);
  if (rate) return rateFigures(scenario, rate);
  if (cells.length < 2) return [];
  if (solve) return solveFigures(scenario, solve);
  const subject = subjectOf(scenario);
  if (tactics) return [tacticsFigure(scenario, tactics, subject)];
  if (weights) return [weightsFigure(scenario, weights, subject)];
  return [...variantFigures(scenario, subject), ...sweepFigures(scenario, subject)];
}
