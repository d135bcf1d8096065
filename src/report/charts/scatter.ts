import { sum } from "simple-statistics";
import type { FigureKind } from "../text/values.js";
import type { Chart, Layers, Plot, Point } from "./chart.js";
import { AXIS_ROOM, TIP, valueFormat } from "./encodings.js";
import { COLOURS, LIGHT } from "./palette.js";
import { inPixels, ruleLayers } from "./placed.js";
import { widthOf } from "./text-width.js";

const LABEL = { size: 12, height: 14, longest: 150 };
const DOT_RADIUS = 4;
const LEAST_HEIGHT = 240;

/** The share of a plot that labels may fill. A plot with more of them grows taller. */
const MOST_FILLED = 0.22;

/** A label that is further than this from its dot is tied to it by a line. */
const BESIDE = 9;

type Span = [least: number, most: number];

interface Spot {
  x: number;
  y: number;
}

/** By its top left corner. */
interface Box extends Spot {
  width: number;
  height: number;
}

const labelWidth = (text: string): number => (text ? Math.min(widthOf(text, LABEL.size), LABEL.longest) : 0);

const overlap = (one: Box, other: Box): boolean =>
  one.x < other.x + other.width + 3 &&
  other.x < one.x + one.width + 3 &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

const nearestIn = ({ x, y, width, height }: Box, to: Spot): Spot => ({
  x: Math.min(Math.max(to.x, x), x + width),
  y: Math.min(Math.max(to.y, y), y + height),
});

const distance = (one: Spot, other: Spot): number => Math.hypot(one.x - other.x, one.y - other.y);

const isTied = (box: Box, dot: Spot): boolean => distance(nearestIn(box, dot), dot) > BESIDE;

/** The line from a dot to its label, as a row of points that other labels keep clear of. */
function tieOf(box: Box, dot: Spot): Box[] {
  const end = nearestIn(box, dot);
  const steps = isTied(box, dot) ? Math.floor(distance(dot, end) / 5) : 0;
  return Array.from({ length: steps }, (_, i) => ({
    x: dot.x + ((end.x - dot.x) * i) / steps,
    y: dot.y + ((end.y - dot.y) * i) / steps,
    width: 0,
    height: 0,
  }));
}

/** Places for a label, in rings about its dot, the nearest first. */
function* placesAbout(dot: Spot, width: number, plot: Box): Generator<Box> {
  for (let radius = DOT_RADIUS + 3; radius < Math.max(plot.width, plot.height); radius += 7) {
    const turns = radius > BESIDE ? 24 : 4;
    for (let turn = 0; turn < turns; turn++) {
      // Right and left come first, then above and below.
      const angle = 2 * Math.PI * (Math.floor(turn / 2) / turns + (turn % 2) / 2);
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const pull = (along: number): number => (1 - Math.max(-1, Math.min(1, 3 * along))) / 2;
      const [x, y] = [
        dot.x + radius * across - width * pull(across),
        dot.y + radius * down - LABEL.height * pull(down),
      ];
      if (x >= 2 && y >= 0 && x + width <= plot.width && y + LABEL.height <= plot.height)
        yield { x, y, width, height: LABEL.height };
    }
  }
}

/**
 * Gives each label the nearest place that is clear of dots, labels and lines, and failing that of dots and labels. A label
 * with no line must be nearer to its own dot than to any other.
 */
function placeLabels(dots: Spot[], widths: number[], plot: Box, guides: Box[]): (Box | undefined)[] {
  const marks = dots.map(({ x, y }) => ({
    x: x - DOT_RADIUS + 1,
    y: y - DOT_RADIUS,
    width: 2 * DOT_RADIUS - 2,
    height: 2 * DOT_RADIUS,
  }));
  const [labels, ties]: Box[][] = [[], [...guides]];
  const meets = (box: Box, others: Box[]): boolean => others.some((other) => overlap(box, other));
  function place(dot: Spot, width: number): Box | undefined {
    let fallback: Box | undefined;
    for (const box of placesAbout(dot, width, plot)) {
      if (meets(box, marks) || meets(box, labels)) continue;
      const isMisread =
        !isTied(box, dot) &&
        dots.some((other) => distance(other, dot) > 2 && distance(nearestIn(box, other), other) < BESIDE + 3);
      if (isMisread) continue;
      if (!meets(box, ties) && !tieOf(box, dot).some((point) => meets(point, labels))) return box;
      fallback ??= box;
    }
    return fallback;
  }
  // Dots in a crowd choose first, since they have the fewest good places.
  const crowding = dots.map((dot) => dots.filter((other) => distance(dot, other) < 40).length);
  const boxes: (Box | undefined)[] = [];
  for (const i of [...dots.keys()].sort((one, other) => crowding[other] - crowding[one])) {
    const box = widths[i] > 0 ? place(dots[i], widths[i]) : undefined;
    boxes[i] = box;
    if (!box) continue;
    labels.push(box);
    ties.push(...tieOf(box, dots[i]));
  }
  return boxes;
}

/** A range with round ends, and a little room beyond the values. */
function spanOf(values: number[], kind: FigureKind, fromZero: boolean): Span {
  const [least, most] = [fromZero ? 0 : Math.min(...values), Math.max(...values)];
  const step = kind !== "chance" ? 1 : most - least > 0.3 ? 0.1 : 0.05;
  const room = Math.max((most - least) * 0.04, step / 10);
  const [low, high] = [Math.floor((least - room) / step) * step, Math.ceil((most + room) / step) * step];
  return [Math.max(0, low), kind === "chance" ? Math.min(1, high) : high];
}

function draw(points: Point[], chart: Chart, width: number, [xSpan, ySpan]: [Span, Span], hasDiagonal = false): Layers {
  const widths = points.map(({ text }) => labelWidth(text));
  const plotWidth = width - AXIS_ROOM - 10;
  const filled = sum(widths) * LABEL.height;
  const plot = {
    x: 0,
    y: 0,
    width: plotWidth,
    height: Math.max(LEAST_HEIGHT, plotWidth / 2, Math.ceil(filled / MOST_FILLED / plotWidth)),
  };
  const share = (value: number, [least, most]: Span): number => (value - least) / (most - least);
  const dots = points.map(({ x, value }) => ({
    x: plot.width * share(Number(x), xSpan),
    y: plot.height * (1 - share(value, ySpan)),
  }));
  const diagonal = hasDiagonal
    ? [{ x: 0, y: plot.height, x2: plot.width, y2: 0, colour: LIGHT.faint, dash: [5, 4] }]
    : [];
  const guides = diagonal.flatMap(({ x, y, x2, y2 }) => tieOf({ x: x2, y: y2, width: 0, height: 0 }, { x, y }));
  const boxes = placeLabels(dots, widths, plot, guides);
  const labels = boxes.flatMap((box, i) => {
    if (!box) return [];
    // Widths are estimates, so the text keeps to the end of its box that is nearest its dot.
    const align = dots[i].x <= box.x ? "left" : dots[i].x >= box.x + box.width ? "right" : "center";
    return {
      align,
      x: box.x + box.width * { left: 0, center: 0.5, right: 1 }[align],
      y: box.y + box.height / 2,
      text: points[i].text,
    };
  });
  const ties = boxes.flatMap((box, i) => {
    if (!box || !isTied(box, dots[i])) return [];
    const end = nearestIn({ ...box, x: box.x - 1, width: box.width + 2 }, dots[i]);
    return { ...dots[i], x2: end.x, y2: end.y };
  });
  const channel = (field: string, title: string, domain: Span, tickCount: number) =>
    ({
      field,
      type: "quantitative",
      scale: { domain, nice: false, zero: false },
      axis: { title, format: valueFormat(chart), tickCount, tickMinStep: chart.kind === "chance" ? 0.01 : 1 },
    }) as const;
  const at = { x: inPixels("x"), y: inPixels("y") };
  const texts = (["left", "center", "right"] as const).map((align): Layers["layer"][number] => ({
    data: { values: labels.filter((label) => label.align === align) },
    mark: { type: "text", align, baseline: "middle", fontSize: LABEL.size, limit: LABEL.longest, aria: false },
    encoding: { ...at, text: { field: "text" } },
  }));
  return {
    width: plot.width,
    height: plot.height,
    layer: [
      ...ruleLayers(diagonal, 1),
      {
        data: { values: ties },
        mark: { type: "rule", color: LIGHT.faint, strokeWidth: 0.7, aria: false },
        encoding: { ...at, x2: { field: "x2" }, y2: { field: "y2" } },
      },
      {
        mark: { type: "circle", size: 4 * DOT_RADIUS ** 2, opacity: 1 },
        encoding: {
          x: channel("x", chart.titles.x, xSpan, 4),
          y: channel("value", chart.titles.value, ySpan, 5),
          color: points[0].colour ? { field: "colour", type: "nominal", scale: null } : { value: COLOURS[0] },
          ...TIP,
        },
      },
      ...texts,
    ],
  };
}

/** A dot for each point, with its `text` beside it. Both axes are of the chart's kind. */
export const scatter: Plot = (points, chart, width) =>
  draw(points, chart, width, [
    spanOf(
      points.map(({ x }) => Number(x)),
      chart.kind,
      false,
    ),
    spanOf(
      points.map(({ value }) => value),
      chart.kind,
      true,
    ),
  ]);

/** A scatter of two figures that ought to agree. The axes share a scale, and a dashed line shows where they do. */
export const scatterOfEquals: Plot = (points, chart, width) => {
  const span = spanOf(
    points.flatMap(({ x, value }) => [Number(x), value]),
    chart.kind,
    true,
  );
  return draw(points, chart, width, [span, span], true);
};
