import { distinct } from "../text/values.js";
import type { Plot } from "./chart.js";
import { namesAlongX, TIP, valueFormat, valueSpan } from "./encodings.js";

const ROOM_FOR_TEXT = 33;
const TALLEST = 600;
const LABEL_LIMIT = 100;

/** Lightness alone carries the value, so the map reads without colour too. */
const RAMP = ["#eef5fb", "#7db8dc", "#08306b"];
const TEXT_ON_RAMP = { pale: "#000", deep: "#fff", change: 0.66 };

/** A row for each series. Cells print their values where there is room; otherwise a key gives the shades. */
export const heatmap: Plot = (_points, chart, width) => {
  const rows = distinct(chart.points.map(({ series }) => series));
  const plotWidth = width - 36 - Math.min(LABEL_LIMIT, 7 * Math.max(...rows.map((name) => name.length)));
  const cellWidth = plotWidth / distinct(chart.points.map(({ x }) => x)).length;
  const cellHeight = Math.min(34, TALLEST / rows.length);
  const printed = cellWidth >= ROOM_FOR_TEXT && cellHeight >= 14;
  const [least, most] = valueSpan(chart);
  const key = {
    type: "symbol",
    symbolType: "square",
    tickCount: 4,
    title: chart.titles.value,
    format: valueFormat(chart),
  } as const;
  const text = {
    mark: { type: "text", fontSize: cellWidth < 48 ? 10 : 13, aria: false },
    encoding: {
      text: { field: "text" },
      color: {
        condition: {
          test: { field: "value", gt: least + (most - least) * TEXT_ON_RAMP.change },
          value: TEXT_ON_RAMP.deep,
        },
        value: TEXT_ON_RAMP.pale,
      },
    },
  } as const;
  return {
    width: plotWidth,
    height: cellHeight * rows.length,
    encoding: {
      x: namesAlongX(chart, plotWidth),
      y: {
        field: "series",
        type: "ordinal",
        scale: { domain: rows },
        axis: {
          title: chart.titles.series,
          titleLimit: Math.max(160, cellHeight * rows.length),
          labelLimit: LABEL_LIMIT,
          labelOverlap: true,
        },
      },
    },
    layer: [
      {
        mark: { type: "rect" },
        encoding: {
          fill: {
            field: "value",
            type: "quantitative",
            scale: { domain: [least, most], range: RAMP, interpolate: "rgb" },
            legend: printed ? null : key,
          },
          ...TIP,
        },
      },
      ...(printed ? [text] : []),
    ],
  };
};
