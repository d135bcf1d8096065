// Finds a place for each line's name: at its end if the ends lie apart, and otherwise where the line runs alone.
import { LABEL_SIZE, LINE_HEIGHT } from "./placed.js";
import { BOLD, widestOf, wrapped } from "./text-width.js";

export interface Spot {
  x: number;
  y: number;
}

/** A line in pixels, from left to right. */
export interface Path {
  name: string;
  spots: Spot[];
}

/** A path's name. `x` is its left edge, and `y` its middle. */
export interface Label extends Spot {
  path: number;
  lines: string[];
}

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The room between a plot and the names at its right, which a short line crosses. */
export const LEADER = 20;

const MOST_LINES = 4;
/** Ends that are closer than this cannot be told apart. */
const ENDS_APART = 5;
/** A name that is this far from every other line is clearly not that line's. */
const CLEAR = 22;
/** How far a name stands from its own line. */
const GAP = 4;
/** Lines are looked at in upright strips of this width. */
const STRIP = 2;
/** A name on top of its line hides some of it, so it needs this much more room to be chosen. */
const COST_OF_COVERING = 6;
/** It may cross a steep line, but not lie along more than this width of a flat one. */
const MOST_COVERED = 20;

export const endOf = ({ spots }: Path): Spot => spots[spots.length - 1];

export const labelWidth = (lines: string[]): number => BOLD * widestOf(lines, LABEL_SIZE);

export const labelLines = ({ name }: Path, width: number): string[] =>
  wrapped(name, width / BOLD, LABEL_SIZE, Math.max(MOST_LINES, 2 * name.split(" = ").length));

export function endsLieApart(paths: Path[]): boolean {
  const ends = paths.map((path) => endOf(path).y).sort((a, b) => a - b);
  return ends.every((y, i) => i === 0 || y - ends[i - 1] >= ENDS_APART);
}

/** Whether most paths end at one spot, as tails do at zero. Names at their ends would then say nothing. */
export const endsMeet = (paths: Path[]): boolean =>
  paths.some((path) => paths.filter((other) => Math.abs(endOf(other).y - endOf(path).y) < 1).length > paths.length / 2);

/** The part of each strip that a path passes through. */
function stripsOf({ spots }: Path): Box[] {
  return spots.flatMap((to, i) => {
    const from = spots[Math.max(0, i - 1)];
    const steps = Math.max(1, Math.ceil(Math.abs(to.x - from.x) / STRIP));
    const along = (step: number, key: "x" | "y"): number => from[key] + ((to[key] - from[key]) * step) / steps;
    return Array.from({ length: steps }, (_, step) => {
      const [xs, ys] = (["x", "y"] as const).map((key) => [along(step, key), along(step + 1, key)]);
      return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
    });
  });
}

function distance(box: Box, others: Box[]): number {
  let least = CLEAR ** 2;
  for (const other of others) {
    const across = Math.max(0, other.left - box.right, box.left - other.right);
    if (across < CLEAR)
      least = Math.min(least, across ** 2 + Math.max(0, other.top - box.bottom, box.top - other.bottom) ** 2);
  }
  return Math.sqrt(least);
}

/** The ways for a name to stand by a spot on its line: above it, at a corner, beside it, below it, and on it. */
const SIDES = [
  [0, -1],
  [1, -1],
  [-1, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
  [0, 0],
];

const MOST_SPOTS_TRIED = 70;

function bestBox(own: Box[], others: Box[], taken: Box[], size: Spot, plot: Spot): Box | undefined {
  let best: { box: Box; score: number } | undefined;
  const stride = Math.ceil(own.length / MOST_SPOTS_TRIED);
  for (const { left: x, top: y } of own.filter((_, i) => i % stride === 0)) {
    for (const [across, down] of SIDES) {
      const left = x - size.x / 2 + across * (size.x / 2 + GAP);
      const top = y - size.y / 2 + down * (size.y / 2 + GAP);
      const box = { left, top, right: left + size.x, bottom: top + size.y };
      if (left < 2 || box.right > plot.x || top < -LINE_HEIGHT || box.bottom > plot.y - 1) continue;
      const [covers, toOwn] = [across === 0 && down === 0, distance(box, own)];
      if (distance(box, taken) < GAP || (!covers && toOwn < GAP - 1)) continue;
      if (covers && STRIP * own.filter((strip) => distance(box, [strip]) === 0).length > MOST_COVERED) continue;
      const margin = distance(box, others) - (covers ? 0 : toOwn);
      // Other things being equal, a name goes where its line is highest.
      const score = margin - (covers ? COST_OF_COVERING : 0) - (8 * y) / plot.y;
      if (margin >= (covers ? 1 : GAP) && score > (best?.score ?? -Infinity)) best = { box, score };
    }
  }
  return best?.box;
}

/**
 * Names the `wanted` paths inside a plot of this size, clear of each other and of every other path and guide. A path
 * with no such place is left out.
 */
export function labelsWithin(paths: Path[], wanted: number[], guides: Path[], plot: Spot): Label[] {
  const strips = paths.map(stripsOf);
  const taken = guides.flatMap(stripsOf);
  return wanted.flatMap((path) => {
    const lines = labelLines(paths[path], plot.x / 2);
    const size = { x: labelWidth(lines), y: LINE_HEIGHT * lines.length - 2 };
    const box = bestBox(strips[path], strips.toSpliced(path, 1).flat(), taken, size, plot);
    if (box) taken.push(box);
    return box ? [{ path, lines, x: box.left, y: (box.top + box.bottom) / 2 }] : [];
  });
}

export const heightOf = (lines: string[]): number => LINE_HEIGHT * lines.length + 3;

/** Names paths to the right of a plot, each as near to its end as the others allow. */
export function labelsAtEnds(paths: Path[], wanted: number[], width: number, plot: Spot): Label[] {
  const labels = wanted
    .map((path) => ({ path, lines: labelLines(paths[path], width), x: plot.x + LEADER, y: endOf(paths[path]).y }))
    .sort((one, other) => one.y - other.y);
  const apart = (i: number): number => (heightOf(labels[i].lines) + heightOf(labels[i + 1].lines)) / 2;
  // They are pushed down off each other, and then up off the foot of the plot.
  for (let i = 1; i < labels.length; i++) labels[i].y = Math.max(labels[i].y, labels[i - 1].y + apart(i - 1));
  for (let i = labels.length - 1; i >= 0; i--) {
    const foot = plot.y + LINE_HEIGHT / 2 - heightOf(labels[i].lines) / 2;
    labels[i].y = Math.min(labels[i].y, i === labels.length - 1 ? foot : labels[i + 1].y - apart(i));
  }
  return labels;
}
