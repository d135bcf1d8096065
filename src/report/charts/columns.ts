import type { Plot } from "./chart.js";
import { AXIS_ROOM, numbersAlongX, TIP, valueChannel } from "./encodings.js";
import { COLOURS } from "./palette.js";

/** Past this, columns are too thin to see, and a curve does better. */
export const MOST_COLUMNS = 120;

const ROOM_FOR_TEXT = 38;

/** A histogram of whole numbers. */
export const columns: Plot = (points, chart, width) => {
  const plotWidth = width - AXIS_ROOM;
  const xs = chart.points.map(({ x }) => Number(x));
  const step = plotWidth / (Math.max(...xs) - Math.min(...xs) + 1);
  const size = Math.min(64, step < 4 ? Math.max(step, 1) : step * 0.85);
  const text = { type: "text", dy: -8, fontSize: 11, aria: false } as const;
  return {
    width: plotWidth,
    height: 170,
    encoding: { x: numbersAlongX(chart, plotWidth), y: { ...valueChannel(chart), stack: null } },
    layer: [
      { mark: { type: "bar", orient: "vertical", size, color: points[0].colour ?? COLOURS[0] }, encoding: TIP },
      ...(step < ROOM_FOR_TEXT ? [] : [{ mark: text, encoding: { text: { field: "text" } } }]),
    ],
  };
};
