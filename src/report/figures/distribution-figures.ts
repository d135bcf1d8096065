import { capitalised, listed, percent } from "../../common/format.js";
import { chanceWhere } from "../../dice/shares.js";
import { wilson } from "../../stats/intervals.js";
import { marginText } from "../../study/results/margin.js";
import type { OddsTable } from "../../tables/odds-table.js";
import { distributionIn, isExact, type Outcome, thresholdOf } from "../../tables/odds-table.js";
import type { Point } from "../charts/chart.js";
import { columns, MOST_COLUMNS } from "../charts/columns.js";
import { curves } from "../charts/curves.js";
import { COLOURS } from "../charts/palette.js";
import type { TextTable } from "../page/table.js";
import { paramText, rowLabel } from "../text/odds-axes.js";
import { distinct, greatest } from "../text/values.js";
import type { Figure } from "./figure.js";
import { windowOver } from "./tails.js";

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
}

/** Rows that differ only in the number to reach share a distribution. */
function curvesOf(table: OddsTable): Curve[] {
  const axes = table.axes.filter((axis) => axis !== thresholdOf(table));
  const byLabel = new Map(
    table.rows.map((row) => [rowLabel(row, axes) || (row.params.dice ? paramText(row, "dice") : ""), row]),
  );
  return [...byLabel].flatMap(([label, row]): Curve[] => {
    const [exact, simulated] = [distributionIn(row), distributionIn(row.simulated)];
    if (isExact(row) && exact?.length) return [{ label, outcomes: exact, check: simulated }];
    return simulated?.length ? [{ label: label ? `${label} (simulated)` : "the simulation", outcomes: simulated }] : [];
  });
}

/** The values that come up, and their neighbours, so that a curve drops to zero across a gap. */
const valuesOf = (all: Curve[]): number[] =>
  distinct(all.flatMap(({ outcomes }) => outcomes.flatMap(({ value }) => [value - 1, value, value + 1]))).sort(
    (a, b) => a - b,
  );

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
}

function figureOf(table: OddsTable, reading: Reading): Figure {
  const all = curvesOf(table);
  const drawn = all.slice(0, MOST_CURVES);
  const { holds, notes } = windowOver(drawn.map(({ outcomes }) => outcomes));
  const inWindow = valuesOf(drawn).filter(holds);
  const stride = Math.ceil(inWindow.length / MOST_STEPS);
  const values = inWindow.filter((_, i) => i % stride === 0);
  const apart = drawn.length <= reading.mostHistograms && values.length <= MOST_COLUMNS;
  const points = drawn.flatMap(({ label, outcomes }, i) =>
    values.map((x): Point => {
      const value = reading.chanceOf(outcomes, x);
      const text = percent(value);
      const tip = `${label && `${label}, `}${reading.wording(x)}: ${text}`;
      return { x, series: label, panel: apart ? label : "", colour: COLOURS[i], value, text, tip };
    }),
  );
  if (table.trials && !table.rows.every(isExact)) {
    const widest = marginText(wilson(0.5, table.trials), "chance");
    notes.push(`A simulated chance has a 95% interval of at most ±${widest} points.`);
  }
  if (stride > 1) notes.push(`One value in ${stride} is drawn.`);
  if (all.length > drawn.length) notes.push(`The first ${drawn.length} of ${all.length} distributions are drawn.`);
  return {
    finding: reading.finding(drawn),
    notes,
    chart: {
      plot: apart ? columns : curves,
      points,
      kind: "chance",
      titles: { x: capitalised(String(table.rows[0].unit ?? "result")), value: reading.title },
    },
    table: numbersOf(drawn, values, reading),
  };
}

/** Describes each curve in words. If there are many, it describes only the first and the last. */
const eachCurve = (all: Curve[], say: (outcomes: Outcome[]) => string): string =>
  listed(
    (all.length > MOST_NAMED ? [all[0], all[all.length - 1]] : all).map(({ label, outcomes }) =>
      all.length === 1 && label === "" ? say(outcomes) : `${say(outcomes)} for ${label}`,
    ),
  );

function likeliest(outcomes: Outcome[]): string {
  const peak = greatest(outcomes, ({ p }) => p).p;
  const values = outcomes.filter(({ p }) => p >= peak * (1 - ROUNDING)).map(({ value }) => value);
  const [first, last] = [values[0], values[values.length - 1]];
  return values.length > 2 && last - first === values.length - 1 ? `any of ${first} to ${last}` : values.join(" or ");
}

/** The greatest value that is reached at least half the time. */
function evenOdds(outcomes: Outcome[]): string {
  let reached = 0;
  const median = outcomes.findLast(({ p }) => {
    reached += p;
    return reached >= 0.5 - ROUNDING;
  });
  return median ? `${median.value} or more` : "nothing";
}

export const distributionFigure = (table: OddsTable): Figure =>
  figureOf(table, {
    title: "Chance of exactly this",
    mostHistograms: COLOURS.length,
    chanceOf: (outcomes, x) => chanceWhere(outcomes, (value) => value === x),
    wording: String,
    finding: (all) => `The likeliest result is ${eachCurve(all, likeliest)}`,
  });

export const atLeastFigure = (table: OddsTable): Figure =>
  figureOf(table, {
    title: "Chance of at least this",
    mostHistograms: 0,
    chanceOf: (outcomes, x) => chanceWhere(outcomes, (value) => value >= x),
    wording: (value) => `${value} or more`,
    finding: (all) => `At least half the time, the result is ${eachCurve(all, evenOdds)}`,
  });
