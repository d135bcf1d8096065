import type { Plot } from "./chart.js";
import { TIP, valueChannel, whiskers } from "./encodings.js";
import { COLOURS } from "./palette.js";

const ROW_HEIGHT = 42;
const END_ROOM = 14;
const CHARACTER_WIDTH = 7;

/** Horizontal bars. Each one's name and value stand above it, where a long name has room even on a phone. */
export const bars: Plot = (points, chart, width) => {
  const plotWidth = width - END_ROOM;
  const valueRoom = CHARACTER_WIDTH * (1 + Math.max(...points.map(({ text }) => text.length)));
  const value = valueChannel(chart);
  const scale = chart.kind === "chance" && !chart.isDifference ? { domain: [0, 1] } : value.scale;
  const above = { type: "text", dy: -16, aria: false } as const;
  return {
    width: plotWidth,
    height: ROW_HEIGHT * points.length,
    encoding: { y: { field: "x", type: "nominal", sort: null, axis: null } },
    layer: [
      {
        mark: { type: "bar", size: 14 },
        encoding: {
          x: { ...value, scale, axis: { ...value.axis, grid: false }, stack: null },
          color: points[0].colour ? { field: "colour", type: "nominal", scale: null } : { value: COLOURS[0] },
          ...TIP,
        },
      },
      whiskers("x"),
      { mark: { ...above, align: "left", x: 0, limit: plotWidth - valueRoom }, encoding: { text: { field: "x" } } },
      { mark: { ...above, align: "right", x: plotWidth, fontWeight: "bold" }, encoding: { text: { field: "text" } } },
    ],
  };
};
