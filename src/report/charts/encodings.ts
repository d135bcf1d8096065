import { distinct } from "../text/values.js";
import type { Chart, Layers } from "./chart.js";
import { LIGHT } from "./palette.js";

/** The room that a value axis takes at the left of a plot. */
export const AXIS_ROOM = 62;

export const TIP = { tooltip: { field: "tip" }, description: { field: "tip" } } as const;

/** From zero to the chart's greatest figure. */
export function valueSpan({ points, kind, target = 0 }: Chart): [number, number] {
  const least = points.reduce((min, { value, low }) => Math.min(min, value, low ?? value), Math.min(0, target));
  const most = points.reduce((max, { value, high }) => Math.max(max, value, high ?? value), Math.max(0, target));
  if (most === least) return [least, least + 1];
  // A sum of chances can pass 1 in its last bit.
  return [least, kind === "chance" ? Math.min(most, 1) : most];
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

/** Names in the order that they came in, slanted if they are too long to lie side by side. */
export function namesAlongX({ points, titles, order }: Chart, width: number): XChannel {
  const names = order ?? distinct(points.map(({ x }) => x));
  const longest = Math.max(...names.map((name) => String(name).length));
  const slanted = longest > 4 && longest * 7 > width / names.length;
  return {
    field: "x",
    type: "ordinal",
    scale: { domain: names },
    axis: {
      title: titles.x,
      labelAngle: slanted ? -40 : 0,
      labelLimit: 110,
      labelOverlap: !slanted,
      labelSeparation: 4,
    },
  };
}

/** Whole numbers on a true scale, with half a step to spare at each end. */
export function numbersAlongX({ points, titles }: Chart, width: number): XChannel {
  const least = points.reduce((min, { x }) => Math.min(min, Number(x)), Infinity);
  const most = points.reduce((max, { x }) => Math.max(max, Number(x)), -Infinity);
  const tickCount = Math.max(1, Math.min(most - least, Math.floor(width / 40)));
  return {
    field: "x",
    type: "quantitative",
    scale: { domain: [least - 0.5, most + 0.5], nice: false, zero: false },
    axis: { title: titles.x, format: ",d", tickMinStep: 1, tickCount, grid: false, labelFlush: false },
  };
}

/** The intervals of those points that have one. */
export const whiskers = (along: "x" | "y"): Layers["layer"][number] => ({
  transform: [{ filter: { field: "low", valid: true } }],
  mark: { type: "rule", color: LIGHT.ink, strokeWidth: 2, strokeCap: "square", aria: false },
  encoding: { [along]: { field: "low", type: "quantitative" }, [`${along}2`]: { field: "high" } },
});
