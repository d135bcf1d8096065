import { distinct } from "../text/values.js";
import type { Plot } from "./chart.js";
import { AXIS_ROOM, namesAlongX, numbersAlongX, TIP, valueChannel, whiskers } from "./encodings.js";
import { COLOURS, LIGHT } from "./palette.js";

const ROOM_FOR_DOTS = 7;

/**
 * Draws a line for each series. If there are more series than the palette has colours, they take shades of one ramp.
 */
export const curves: Plot = (points, chart, width) => {
  const plotWidth = width - AXIS_ROOM;
  const series = distinct(chart.points.map((point) => point.series));
  const own = series.flatMap((name) => chart.points.find((point) => point.series === name)?.colour ?? []);
  const range = own.length > 0 ? own : series.length <= COLOURS.length && COLOURS;
  const colours = range ? { range } : { scheme: { name: "viridis", extent: [0.2, 0.9] } };
  const labelWidth = Math.min(plotWidth, 34 + 7 * Math.max(...series.map((name) => name.length)));
  const legend = {
    title: chart.titles.series ?? null,
    columns: Math.floor(plotWidth / labelWidth),
    labelLimit: plotWidth - 20,
    symbolOpacity: 1,
  };
  const color = {
    field: "series",
    type: "ordinal",
    scale: { domain: series, ...colours },
    legend: series.length > 1 ? legend : null,
  } as const;
  const alongX = points.every(({ x }) => typeof x === "number") ? numbersAlongX : namesAlongX;
  const dotted = plotWidth / distinct(chart.points.map(({ x }) => x)).length >= ROOM_FOR_DOTS;
  const dots = { mark: { type: "circle", size: 36, opacity: 1 }, encoding: { color, ...TIP } } as const;
  const band = {
    mark: { type: "area", opacity: 0.25, aria: false },
    encoding: { color, y: { field: "low", type: "quantitative" }, y2: { field: "high" } },
  } as const;
  const target = {
    transform: [{ sample: 1 }],
    mark: { type: "rule" as const, color: LIGHT.faint, strokeDash: [5, 4], aria: false },
    encoding: { x: { value: 0 }, x2: { value: plotWidth }, y: { datum: chart.target } },
  };
  return {
    width: plotWidth,
    height: 240,
    encoding: { x: alongX(chart, plotWidth), y: valueChannel(chart) },
    layer: [
      { mark: { type: "line", strokeWidth: 2, aria: false }, encoding: { color } },
      ...(dotted ? [dots] : []),
      chart.banded ? band : whiskers("y"),
      ...(chart.target === undefined ? [] : [target]),
    ],
  };
};
