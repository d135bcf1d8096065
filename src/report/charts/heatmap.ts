import { percent } from "../../common/format.js";
import { distinct } from "../../common/lists.js";
import type { Chart, Plot, Point } from "./chart.js";
import { TIP, valueSpan } from "./encodings.js";
import { type Grid, gridOf } from "./heat-grid.js";
import { LIGHT, NEUTRAL } from "./palette.js";
import {
  from,
  LABEL_SIZE,
  type Layer,
  LINE_HEIGHT,
  type PlacedRule,
  type PlacedText,
  ruleLayers,
  textLayers,
} from "./placed.js";
import { widestOf, wrapped } from "./text-width.js";

/** The colours of the shades from 0 to 1. Lightness alone carries the value, so the map reads without colour too. */
const RAMP = { domain: [0, 0.5, 1], range: ["#eef5fb", "#7db8dc", "#08306b"] };
/** About a target, shades run from -1 to 1: orange below it, and blue above. */
const DIVERGING = { domain: [-1, -0.5, 0, 0.5, 1], range: ["#8c3b00", "#f2a65a", "#f6f4f0", "#7db8dc", "#08306b"] };
/** Squares keep their colours on a dark page, so what is drawn on them is not in the page's ink. */
const ON_RAMP = { pale: "#000", deep: "#fff", change: 0.7 };

const ROW_HEIGHT = 30;
const BLOCK_GAP = 14;
const LONGEST_UPRIGHT = 110;

/** Where a square is: its top left corner, and what it shows, if anything. */
interface Square {
  x: number;
  y: number;
  point?: Point;
}

function shading(chart: Chart): (value: number) => number {
  const { kind, target, isDifference } = chart;
  const [least, most] = valueSpan(chart);
  if (target === undefined) return (value) => (value - least) / (most - least);
  // Equal distances from the target get equally deep shades.
  const reach =
    kind === "chance" && !isDifference ? Math.max(target, 1 - target) : Math.max(most - target, target - least);
  return (value) => (value - target) / reach;
}

/** Says what the colours mean. */
function keyOf({ titles, target, kind, isDifference }: Chart, points: Point[]): string {
  if (target === undefined) return `${titles.value}.`;
  const text = kind === "chance" && !isDifference ? percent(target).replace(".0%", "%") : String(target);
  if (points.every(({ value }) => value < target)) return `${titles.value}. All are under ${text}.`;
  if (points.every(({ value }) => value >= target)) return `${titles.value}. All are ${text} or more.`;
  return `${titles.value}. The thick line marks ${text}: blue is more, and orange less.`;
}

/** The edges of the squares that reach the target, wherever the next square does not. */
function boundaryOf(block: Square[][], target: number, width: number, height: number): PlacedRule[] {
  const reaches = ({ point }: Square): boolean => point !== undefined && point.value >= target;
  return block.flatMap((row, down) =>
    row.flatMap((square, across) => {
      const [x, y] = [square.x + width, square.y + height];
      const edges = [
        { next: row[across + 1], x, y: square.y },
        { next: block[down + 1]?.[across], x: square.x, y },
      ];
      return edges
        .filter(({ next }) => next && reaches(next) !== reaches(square))
        .map((edge) => ({ x: edge.x, y: edge.y, x2: x, y2: y, colour: ON_RAMP.pale }));
    }),
  );
}

/** The names of the columns. They stand upright if their words are too long to lie side by side. */
function headsOf({ blocks, step }: Grid): { isUpright: boolean; height: number; linesOf(name: string): string[] } {
  const names = blocks.flat();
  const across = (name: string): string[] => wrapped(name, step - 3, LABEL_SIZE);
  const most = Math.max(...names.map((name) => across(name).length));
  if (
    most <= 3 &&
    widestOf(
      names.flatMap((name) => name.split(" ")),
      LABEL_SIZE,
    ) <=
      step - 3
  )
    return { isUpright: false, height: LINE_HEIGHT * most + 4, linesOf: across };
  const linesOf = (name: string): string[] =>
    wrapped(name, LONGEST_UPRIGHT, LABEL_SIZE, step < 2 * LINE_HEIGHT ? 1 : 2);
  return { isUpright: true, height: Math.ceil(widestOf(names.flatMap(linesOf), LABEL_SIZE)) + 8, linesOf };
}

function headLayers(grid: Grid, tops: number[]): Layer[] {
  const { isUpright, linesOf } = headsOf(grid);
  const texts = grid.blocks.flatMap((names, block) =>
    names.flatMap((name, i): PlacedText[] => {
      const [x, y, lines] = [grid.left + grid.step * (i + 0.5), tops[block] - 3, linesOf(name)];
      if (!isUpright) return [{ x, y: y - (LINE_HEIGHT * lines.length) / 2, lines }];
      return lines.map((line, n) => ({ x: x + LINE_HEIGHT * (n - (lines.length - 1) / 2), y: y - 2, lines: [line] }));
    }),
  );
  return textLayers(texts, isUpright ? { angle: 270 } : { align: "center" });
}

/** A row for each series, or a column if that fits better. Every square prints its value. */
export const heatmap: Plot = (points, chart, width) => {
  const grid = gridOf(chart, width - 12);
  const { rows, blocks, isTurned, left, step } = grid;
  const [across, down] = isTurned ? [chart.titles.series, chart.titles.x] : [chart.titles.x, chart.titles.series];
  const axes = [down && `Down: ${down}.`, across && `Across: ${across}.`].filter(Boolean).join(" ");
  const key = [keyOf(chart, points), axes].flatMap((text) => wrapped(text, width - 12, LABEL_SIZE));
  const rowNames = rows.map((name) => wrapped(name, left - 7, LABEL_SIZE, 3));
  const rowHeight = Math.max(ROW_HEIGHT, ...rowNames.map(({ length }) => LINE_HEIGHT * length + 2));
  const heads = headsOf(grid).height;
  const tops = blocks.map(
    (_, i) => LINE_HEIGHT * key.length + heads + i * (heads + rowHeight * rows.length + BLOCK_GAP),
  );

  const placeOf = (series: string, x: string): string => JSON.stringify([series, x]);
  const byPlace = new Map(points.map((point) => [placeOf(point.series, String(point.x)), point]));
  const squares = blocks.map((columns, block) =>
    rows.map((row, i) =>
      columns.map((column, j): Square => {
        const point = byPlace.get(isTurned ? placeOf(column, row) : placeOf(row, column));
        return { x: left + step * j, y: tops[block] + rowHeight * i, point };
      }),
    ),
  );
  const shadeOf = shading(chart);
  const filled = squares
    .flat(2)
    .flatMap(({ x, y, point }) => (point ? [{ x, y, point, shade: shadeOf(point.value) }] : []));
  const empty = squares.flat(2).filter(({ point }) => !point);
  const { target } = chart;
  const isCrossed = distinct(points.map(({ value }) => value < (target ?? 0))).length > 1;
  const boundary =
    target !== undefined && isCrossed ? squares.flatMap((block) => boundaryOf(block, target, step, rowHeight)) : [];
  const box = { type: "rect", x: from("x"), y: from("y"), x2: from("x2"), y2: from("y2") } as const;
  const cornersOf = ({ x, y }: Square): object => ({ x, y, x2: x + step, y2: y + rowHeight });
  const scale = { ...(target === undefined ? RAMP : DIVERGING), interpolate: "rgb" } as const;
  const figures = filled.map(({ x, y, point, shade }) => ({
    x: x + step / 2,
    y: y + rowHeight / 2,
    lines: [grid.textOf(point)],
    colour: Math.abs(shade) > ON_RAMP.change ? ON_RAMP.deep : ON_RAMP.pale,
  }));
  const names = tops.flatMap((top) =>
    rowNames.map((lines, i) => ({ x: left - 6, y: top + rowHeight * (i + 0.5), lines })),
  );
  return {
    width: width - 12,
    height: tops[tops.length - 1] + rowHeight * rows.length,
    layer: [
      {
        data: { values: filled.map((one) => ({ ...cornersOf(one), shade: one.shade, tip: one.point.tip })) },
        mark: box,
        encoding: { fill: { field: "shade", type: "quantitative", scale, legend: null }, ...TIP },
      },
      { data: { values: empty.map(cornersOf) }, mark: { ...box, fill: NEUTRAL, opacity: 0.45, aria: false } },
      // A white edge shows the black line against deep squares and a dark page.
      ...ruleLayers(
        boundary.map((rule) => ({ ...rule, colour: ON_RAMP.deep })),
        4.5,
        "square",
      ),
      ...ruleLayers(boundary, 2.5, "square"),
      ...textLayers(figures, { align: "center", fontSize: grid.fontSize }),
      ...textLayers(names, { align: "right" }),
      ...headLayers(grid, tops),
      ...textLayers([{ x: 0, y: (LINE_HEIGHT * key.length) / 2 - 6, lines: key, colour: LIGHT.faint }]),
    ],
  };
};
