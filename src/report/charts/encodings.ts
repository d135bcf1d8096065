import { extent } from "simple-statistics";
import { distinct } from "../../common/lists.js";
import type { Chart, Layers } from "./chart.js";
import { LIGHT } from "./palette.js";
import { widestOf, wrapped } from "./text-width.js";

/** The room that a value axis takes at the left of a plot. */
export const AXIS_ROOM = 62;

export const TIP = { tooltip: { field: "tip" }, description: { field: "tip" } } as const;

/** The range of the value axis. It includes zero and every figure of the chart. */
export function valueSpan({ points, kind, target = 0 }: Chart): [number, number] {
  const [least, most] = extent([
    0,
    target,
    ...points.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]),
  ]);
  if (most === least) return [least, least + 1];
  // Rounding can put a sum of chances just above 1.
  return [least, kind === "chance" ? Math.min(most, 1) : most];
}

/** The same range, widened to round numbers. */
export function roundSpan(chart: Chart): [number, number] {
  const [least, most] = valueSpan(chart);
  const rough = (most - least) / 10;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough * (1 - 1e-9)) ?? 10);
  return [Math.floor(least / step + 1e-9) * step, Math.ceil(most / step - 1e-9) * step];
}

export const valueFormat = ({ kind }: Chart): string => (kind === "chance" ? ".3~p" : ",~r");

const IN_POINTS = "(datum.value > 0 ? '+' : '') + replace(datum.label, '%', '')";

interface ValueChannel {
  field: "value";
  type: "quantitative";
  scale: { domain: [number, number]; nice: true };
  axis: { title: string; format: string; tickCount: number; labelExpr?: string };
}

export const valueChannel = (chart: Chart): ValueChannel => ({
  field: "value",
  type: "quantitative",
  scale: { domain: valueSpan(chart), nice: true },
  axis: {
    title: chart.titles.value,
    format: valueFormat(chart),
    tickCount: 5,
    ...(chart.isDifference && { labelExpr: IN_POINTS }),
  },
});

type XChannel = NonNullable<NonNullable<Layers["encoding"]>["x"]>;

const titleLines = (title: string, width: number): string[] => wrapped(title, width + 20, 12, 3);

/** An x axis of names, in their given order. They are slanted if they are too long to fit side by side. */
export function namesAlongX({ points, titles, order }: Chart, width: number): XChannel {
  const names = order ?? distinct(points.map(({ x }) => x));
  const longest = widestOf(names.map(String), 12);
  const slanted = longest + 4 > width / names.length && (longest > 30 || names.length * 16 < width);
  return {
    field: "x",
    type: "ordinal",
    scale: { domain: names },
    axis: {
      title: titleLines(titles.x, width),
      labelAngle: slanted ? -40 : 0,
      labelLimit: 110,
      labelOverlap: !slanted,
      labelSeparation: 4,
    },
  };
}

export const isAlongNumbers = ({ points }: Chart): boolean => points.every(({ x }) => typeof x === "number");

const xSpan = ({ points }: Chart): [number, number] =>
  points.length > 0 ? extent(points.map(({ x }) => Number(x))) : [0, 0];

/** Where `numbersAlongX` or `namesAlongX` puts each x, in pixels. */
export function pixelsAlongX(chart: Chart, width: number): (x: string | number) => number {
  const [least, most] = xSpan(chart);
  if (isAlongNumbers(chart)) return (x) => (width * (Number(x) - least + 0.5)) / (most - least + 1);
  const names: (string | number)[] = chart.order ?? distinct(chart.points.map(({ x }) => x));
  return (x) => (width * (names.indexOf(x) + 0.5)) / names.length;
}

/** An x axis of whole numbers at their true spacing, with half a step to spare at each end. */
export function numbersAlongX(chart: Chart, width: number): XChannel {
  const { titles } = chart;
  const [least, most] = xSpan(chart);
  const tickCount = Math.max(1, Math.min(most - least, Math.floor(width / 40)));
  return {
    field: "x",
    type: "quantitative",
    scale: { domain: [least - 0.5, most + 0.5], nice: false, zero: false },
    axis: {
      title: titleLines(titles.x, width),
      format: ",d",
      tickMinStep: 1,
      tickCount,
      grid: false,
      labelFlush: false,
    },
  };
}

/** Draws the interval of each point that has one. */
export const whiskers = (along: "x" | "y"): Layers["layer"][number] => ({
  transform: [{ filter: { field: "low", valid: true } }],
  mark: { type: "rule", color: LIGHT.ink, strokeWidth: 2, strokeCap: "square", aria: false },
  encoding: { [along]: { field: "low", type: "quantitative" }, [`${along}2`]: { field: "high" } },
});
