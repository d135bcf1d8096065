import { capitalised, listed, percent } from "../../common/format.js";
import { distinct, greatest } from "../../common/lists.js";
import { bandText, parseBands } from "../../dice/bands.js";
import { type Bounds, isWithin } from "../../dice/expression.js";
import { chanceWhere, stepBetween } from "../../dice/shares.js";
import { wilson } from "../../stats/intervals.js";
import { marginText } from "../../study/results/margin.js";
import type { OddsRow, OddsTable } from "../../tables/odds-table.js";
import { distributionIn, isExact, type Outcome, thresholdOf } from "../../tables/odds-table.js";
import type { Point } from "../charts/chart.js";
import { columns, MOST_COLUMNS } from "../charts/columns.js";
import { curves } from "../charts/curves.js";
import { COLOURS, NEUTRAL } from "../charts/palette.js";
import type { TextTable } from "../page/table.js";
import { paramText, rowLabel } from "../text/odds-axes.js";
import type { Figure } from "./figure.js";
import type { Goal } from "./goal.js";
import { goalOf } from "./goal.js";
import { windowOver } from "./tails.js";

/** The label of a simulated curve that has no other. */
const SIMULATION = "the simulation";

const MOST_CURVES = 12;
const MOST_STEPS = 250;
const MOST_NAMED = 4;

/** Exact chances that are equal can differ in their last bits. */
const ROUNDING = 1e-9;

interface Curve {
  label: string;
  outcomes: Outcome[];
  /** The simulated distribution, for comparison when the row also has an exact one. */
  check?: Outcome[];
  row: OddsRow;
}

/** The inputs that a roll's total is only compared with. */
const COMPARED = ["atLeast", "atMost", "against"];

/** Rows that differ only in what the result is compared with share a distribution. */
function curvesOf(table: OddsTable): Curve[] {
  const axes = table.axes.filter((axis) => axis !== thresholdOf(table) && !COMPARED.includes(axis));
  const byLabel = new Map(
    table.rows.map((row) => [rowLabel(row, axes) || (row.params.dice ? paramText(row, "dice") : ""), row]),
  );
  return [...byLabel].flatMap(([label, row]): Curve[] => {
    const [exact, simulated] = [distributionIn(row), distributionIn(row.simulated)];
    if (isExact(row) && exact?.length) return [{ label, outcomes: exact, check: simulated, row }];
    return simulated?.length ? [{ label: label ? `${label} (simulated)` : SIMULATION, outcomes: simulated, row }] : [];
  });
}

/**
 * The values that come up, and their neighbours, so that a curve drops to zero across a gap. The gaps that multiplying
 * leaves between all values are stepped over.
 */
function valuesOf(all: Curve[]): number[] {
  const outcomes = all.flatMap((curve) => curve.outcomes);
  const step = stepBetween(outcomes);
  return distinct(outcomes.flatMap(({ value }) => [value - step, value, value + step])).sort((a, b) => a - b);
}

function numbersOf(all: Curve[], values: number[], reading: Reading): TextTable {
  const shown = all.flatMap(({ label, outcomes, check }) => [
    { label, outcomes },
    ...(check ? [{ label: "Simulated", outcomes: check }] : []),
  ]);
  return {
    labels: ["Result"],
    figures: shown.map(({ label }) => label || "Exact"),
    rows: values.map((value) => [
      reading.wording(value),
      ...shown.map(({ outcomes }) => percent(reading.chanceOf(outcomes, value))),
    ]),
  };
}

interface Reading {
  title: string;
  /** Up to this many distributions get a histogram each. More share one chart, as curves. */
  mostHistograms: number;
  chanceOf(outcomes: Outcome[], value: number): number;
  wording(value: number): string;
  finding(curves: Curve[]): string;
  /** Where the line that marks a goal goes, if the chart can show that goal. */
  placeOf(goal: Goal): number | undefined;
}

const bandsOf = ({ rows: [{ params }] }: OddsTable): Bounds[] =>
  params.bands === undefined ? [] : parseBands(String(params.bands));

/** If the question set a goal, the first chart of its table gives the chance of meeting it. */
function figureOf(table: OddsTable, isFirst: boolean, reading: Reading): Figure {
  const all = curvesOf(table);
  const drawn = all.slice(0, MOST_CURVES);
  const goal = goalOf(table);
  const possible = valuesOf(drawn);
  const at = goal && reading.placeOf(goal);
  const isInRange = goal !== undefined && goal.value >= possible[0] && goal.value <= possible[possible.length - 1];
  const mark = isInRange && at !== undefined ? { x: at, label: goal.label } : undefined;
  const kept = goal && mark ? [goal.value] : [];
  const { holds, notes } = windowOver(
    drawn.map(({ outcomes }) => outcomes),
    kept,
  );
  const inWindow = distinct([...possible, ...kept])
    .sort((a, b) => a - b)
    .filter(holds);
  const stride = Math.ceil(inWindow.length / MOST_STEPS);
  const values = inWindow.filter((value, i) => i % stride === 0 || kept.includes(value));
  const apart = drawn.length <= reading.mostHistograms && values.length <= MOST_COLUMNS;
  const bands = apart && !goal ? bandsOf(table) : [];
  const colourOf = (curve: number, x: number): string => {
    if (bands.length > 0) return COLOURS[bands.findIndex((band) => isWithin(x, band)) % COLOURS.length];
    return goal && !goal.isMet(x) ? NEUTRAL : COLOURS[curve];
  };
  if (bands.length > 0) notes.push(`The colour changes with each band: ${listed(bands.map(bandText))}.`);
  const points = drawn.flatMap(({ label, outcomes, row }, i) => {
    const panel = goal && label && drawn.length > 1 ? `${label}: ${goal.label} ${goal.chanceIn(row)}` : label;
    return values.map((x): Point => {
      const value = reading.chanceOf(outcomes, x);
      const text = percent(value);
      const tip = `${label && `${label}, `}${reading.wording(x)}: ${text}`;
      const column = { panel, colour: colourOf(i, x) };
      return { x, series: label, ...(apart ? column : { panel: "" }), value, text, tip };
    });
  });
  if (mark && goal && drawn.length === 1) mark.label += `: ${goal.chanceIn(drawn[0].row)}`;
  if (goal && !isInRange) notes.push(`The mark for ${goal.label} is off the chart.`);
  if (table.trials && !table.rows.every(isExact)) {
    const widest = marginText(wilson(0.5, table.trials), "chance");
    notes.push(`A simulated chance has a 95% interval of at most ±${widest} points.`);
  }
  if (stride > 1) notes.push(`One value in ${stride} is drawn.`);
  if (all.length > drawn.length) notes.push(`The first ${drawn.length} of ${all.length} distributions are drawn.`);
  return {
    finding:
      goal && isFirst
        ? `The chance of ${goal.label} is ${eachCurve(drawn, (_, row) => goal.chanceIn(row))}`
        : reading.finding(drawn),
    notes,
    chart: {
      plot: apart ? columns : curves,
      points,
      kind: "chance",
      mark,
      titles: { x: capitalised(String(table.rows[0].unit ?? "result")), value: reading.title },
    },
    table: numbersOf(drawn, values, reading),
  };
}

/** Describes each curve in words. If there are many, it describes only the first and the last. */
const eachCurve = (all: Curve[], say: (outcomes: Outcome[], row: OddsRow) => string): string =>
  listed(
    (all.length > MOST_NAMED ? [all[0], all[all.length - 1]] : all).map(({ label, outcomes, row }) =>
      all.length === 1 && ["", SIMULATION].includes(label) ? say(outcomes, row) : `${say(outcomes, row)} for ${label}`,
    ),
  );

/** Follows some numbers with what they count, if the question says. */
function withUnit(numbers: string, { unit }: OddsRow): string {
  if (unit === undefined) return numbers;
  return `${numbers} ${numbers === "1" ? String(unit).replace(/(?<=ch)es$|s$/, "") : unit}`;
}

function likeliest(outcomes: Outcome[], row: OddsRow): string {
  const peak = greatest(outcomes, ({ p }) => p).p;
  const values = outcomes.filter(({ p }) => p >= peak * (1 - ROUNDING)).map(({ value }) => value);
  const [first, last] = [values[0], values[values.length - 1]];
  const isRun = values.length > 2 && last - first === values.length - 1;
  return withUnit(isRun ? `any of ${first} to ${last}` : values.join(" or "), row);
}

/**
 * The greatest value that is reached at least half the time, or the least that is not passed. `weightedQuantile` makes no
 * allowance for rounding, so it could miss a chance of exactly one half.
 */
function evenOdds(outcomes: Outcome[], row: OddsRow, side: "more" | "less" = "more"): string {
  let reached = 0;
  const median = (side === "more" ? outcomes.toReversed() : outcomes).find(({ p }) => {
    reached += p;
    return reached >= 0.5 - ROUNDING;
  });
  return median ? `${withUnit(String(median.value), row)} or ${side}` : "nothing";
}

export const distributionFigure = (table: OddsTable): Figure =>
  figureOf(table, true, {
    title: "Chance of exactly this",
    placeOf: ({ value, isMet }) => (isMet(value + 1) ? value - 0.5 : value + 0.5),
    mostHistograms: COLOURS.length,
    chanceOf: (outcomes, x) => chanceWhere(outcomes, (value) => value === x),
    wording: String,
    finding: (all) => `The likeliest result is ${eachCurve(all, likeliest)}`,
  });

export const atLeastFigure = (table: OddsTable): Figure =>
  figureOf(table, table.chart === "at-least", {
    title: "Chance of at least this",
    placeOf: ({ value, isMet }) => (isMet(value + 1) ? value : undefined),
    mostHistograms: 0,
    chanceOf: (outcomes, x) => chanceWhere(outcomes, (value) => value >= x),
    wording: (value) => `${value} or more`,
    finding: (all) => `At least half the time, the result is ${eachCurve(all, evenOdds)}`,
  });

export const atMostFigure = (table: OddsTable): Figure =>
  figureOf(table, table.chart === "at-most", {
    title: "Chance of at most this",
    placeOf: ({ value, isMet }) => (isMet(value - 1) ? value : undefined),
    mostHistograms: 0,
    chanceOf: (outcomes, x) => chanceWhere(outcomes, (value) => value <= x),
    wording: (value) => `${value} or less`,
    finding: (all) =>
      `At least half the time, the result is ${eachCurve(all, (outcomes, row) => evenOdds(outcomes, row, "less"))}`,
  });
