import type { Plot } from "./chart.js";
import { AXIS_ROOM, numbersAlongX, TIP, valueChannel } from "./encodings.js";
import { COLOURS } from "./palette.js";
import { markLayers } from "./x-mark.js";

/** Past this, columns are too thin to see, and a curve does better. */
export const MOST_COLUMNS = 120;

const ROOM_FOR_TEXT = 38;
const HEIGHT = 170;

/** A histogram of whole numbers. */
export const columns: Plot = (points, chart, width) => {
  const plotWidth = width - AXIS_ROOM;
  const xs = chart.points.map(({ x }) => Number(x));
  const step = plotWidth / (Math.max(...xs) - Math.min(...xs) + 1);
  const size = Math.min(64, step < 4 ? Math.max(step, 1) : step * 0.85);
  const text = { type: "text", dy: -8, fontSize: 11, aria: false } as const;
  const color = points[0].colour ? ({ field: "colour", type: "nominal", scale: null } as const) : { value: COLOURS[0] };
  return {
    width: plotWidth,
    height: HEIGHT,
    layer: [
      {
        encoding: { x: numbersAlongX(chart, plotWidth), y: { ...valueChannel(chart), stack: null } },
        layer: [
          { mark: { type: "bar", orient: "vertical", size }, encoding: { color, ...TIP } },
          ...(step < ROOM_FOR_TEXT ? [] : [{ mark: text, encoding: { text: { field: "text" } } }]),
        ],
      },
      ...markLayers(chart, plotWidth, HEIGHT),
    ],
  };
};
