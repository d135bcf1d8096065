import { COLOURS } from "../palette.js";
import { distinct } from "../values.js";
import type { Plot } from "./chart.js";
import { AXIS_ROOM, namesAlongX, numbersAlongX, TIP, valueChannel, whiskers } from "./encodings.js";

const ROOM_FOR_DOTS = 7;

/** A line for each series. Past the palette's length, colours run in order along one ramp. */
export const curves: Plot = (points, chart, width) => {
  const plotWidth = width - AXIS_ROOM;
  const series = distinct(chart.points.map((point) => point.series));
  const colours =
    series.length > COLOURS.length ? { scheme: { name: "viridis", extent: [0.2, 0.9] } } : { range: COLOURS };
  const labelWidth = Math.min(plotWidth, 34 + 7 * Math.max(...series.map((name) => name.length)));
  const legend = {
    title: chart.titles.series ?? null,
    columns: Math.floor(plotWidth / labelWidth),
    labelLimit: plotWidth - 20,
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
  return {
    width: plotWidth,
    height: 240,
    encoding: { x: alongX(chart, plotWidth), y: valueChannel(chart) },
    layer: [
      { mark: { type: "line", strokeWidth: 2, aria: false }, encoding: { color } },
      ...(dotted ? [dots] : []),
      whiskers("y"),
    ],
  };
};
