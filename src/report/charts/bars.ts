import type { Plot } from "./chart.js";
import { TIP, valueChannel, whiskers } from "./encodings.js";
import { COLOURS, LIGHT } from "./palette.js";
import { type Layer, LINE_HEIGHT, textLayers } from "./placed.js";
import { BOLD, widthOf, wrapped } from "./text-width.js";

const BAR = 14;
const TEXT_SIZE = 13;
/** The room in a row that is neither bar nor name. */
const GAP = 14;
const END_ROOM = 26;
const MOST_LINES = 3;

/** Horizontal bars. Each one's name and value stand above it, where a long name has room even on a phone. */
export const bars: Plot = (points, chart, width) => {
  const plotWidth = width - END_ROOM;
  const value = valueChannel(chart);
  const scale = chart.kind === "chance" && !chart.isDifference ? { domain: [0, 1] } : value.scale;
  const names = points.map(({ x, text }) =>
    wrapped(String(x), plotWidth - BOLD * widthOf(text, TEXT_SIZE) - 10, TEXT_SIZE, MOST_LINES),
  );
  let height = 0;
  const rows = points.map((point, i) => {
    height += LINE_HEIGHT * Math.max(1, names[i].length) + BAR + GAP;
    return { ...point, middle: height - BAR / 2 - 6 };
  });
  // A name ends just above its bar, and the value stands level with its last line.
  const above = (i: number, lines: number): number => rows[i].middle - BAR / 2 - 2 - (LINE_HEIGHT * lines) / 2;
  const zero: Layer = {
    mark: {
      type: "tick",
      orient: "vertical",
      size: BAR + 4,
      thickness: 1,
      color: LIGHT.faint,
      opacity: 1,
      aria: false,
    },
    encoding: { x: { datum: 0 } },
  };
  return {
    width: plotWidth,
    height,
    layer: [
      {
        data: { values: rows },
        encoding: { y: { field: "middle", type: "quantitative", scale: null } },
        layer: [
          {
            mark: { type: "bar", orient: "horizontal", size: BAR },
            encoding: {
              x: { ...value, scale, axis: { ...value.axis, grid: false }, stack: null },
              color: points[0].colour ? { field: "colour", type: "nominal", scale: null } : { value: COLOURS[0] },
              ...TIP,
            },
          },
          zero,
          whiskers("x"),
        ],
      },
      ...textLayers(
        names.map((lines, i) => ({ x: 0, y: above(i, lines.length), lines })),
        { fontSize: TEXT_SIZE },
      ),
      ...textLayers(
        points.map(({ text }, i) => ({ x: plotWidth, y: above(i, 1), lines: [text] })),
        { fontSize: TEXT_SIZE, align: "right", fontWeight: "bold" },
      ),
    ],
  };
};
