// Arranges a heat map so that every value can be printed in its square, however narrow the page.
import { distinct, lowest } from "../../common/lists.js";
import type { Chart, Point } from "./chart.js";
import { LABEL_SIZE } from "./placed.js";
import { widestOf } from "./text-width.js";

export interface Grid {
  rows: string[];
  /** The columns, in as many blocks as it takes. Each block has all the rows. */
  blocks: string[][];
  /** True if the chart's series run across, and its x runs down. */
  isTurned: boolean;
  /** The room for the rows' names, and the width of a column. */
  left: number;
  step: number;
  fontSize: number;
  textOf(point: Point): string;
}

const PADDING = 5;
const WIDEST_STEP = 110;
/** The most of the width that the rows' names may take. */
const NAMES_SHARE = 0.3;

/** Writes a percentage in whole points. As everywhere, an uncertain chance never becomes 0% or 100%. */
function shortened({ text, value }: Point): string {
  if (!/^~?[<>]?[\d.]+%$/.test(text) || value === 0 || value === 1) return text;
  const whole = Math.round(value * 100 + 1e-9);
  return `${text.startsWith("~") ? "~" : ""}${whole === 0 ? "<1" : whole === 100 ? ">99" : whole}%`;
}

/** From the most legible to the most compact. */
const PRINTS = [
  { fontSize: 13, textOf: ({ text }: Point) => text },
  { fontSize: 11, textOf: ({ text }: Point) => text },
  { fontSize: 11, textOf: shortened },
];

/** Chooses the first arrangement that needs the fewest blocks. It shortens the figures before it turns the map. */
export function gridOf({ points, order }: Chart, width: number): Grid {
  const [series, xs] = [
    distinct(points.map(({ series }) => series)),
    order ?? distinct(points.map(({ x }) => String(x))),
  ];
  const grids = [false, true].flatMap((isTurned) =>
    PRINTS.map((print): Grid => {
      const [rows, columns] = isTurned ? [xs, series] : [series, xs];
      const left = Math.ceil(Math.min(width * NAMES_SHARE, widestOf(rows, LABEL_SIZE) + 8));
      const most = Math.max(
        1,
        Math.floor((width - left) / (widestOf(points.map(print.textOf), print.fontSize) + PADDING)),
      );
      const each = Math.ceil(columns.length / Math.ceil(columns.length / most));
      const blocks = Array.from({ length: Math.ceil(columns.length / each) }, (_, i) =>
        columns.slice(i * each, (i + 1) * each),
      );
      return { ...print, rows, blocks, isTurned, left, step: Math.min(WIDEST_STEP, Math.floor((width - left) / each)) };
    }),
  );
  return lowest(grids, ({ blocks }) => blocks.length);
}
