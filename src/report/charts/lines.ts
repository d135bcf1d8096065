import { distinct } from "../../common/lists.js";
import type { Chart, Point } from "./chart.js";
import { LINE_COLOURS } from "./palette.js";

/** One series of a panel, and how it is drawn. */
export interface Line {
  name: string;
  colour: string;
  dash: number[];
  points: Point[];
}

/** A stretch of a line that is drawn with one pattern of dashes. */
export interface Stretch {
  line: Line;
  dash: number[];
  points: Point[];
}

/** For the first line of a colour, the second, and so on. */
const DASHES = [[], [7, 4], [2, 3], [10, 3, 2, 3]];

/** The length of each line's turn, where several run together. */
const TURN = 7;
/** Where more lines than this only happen to meet, as tails do at zero, taking turns would be clutter. */
const MOST_TAKING_TURNS = 4;

/** Exact chances that are equal can differ in their last bits. */
const ROUNDING = 1e-9;

/** The lines of one panel. A series looks the same in every panel of the chart. */
export function linesOf(points: Point[], chart: Chart): Line[] {
  const names = distinct(chart.points.map(({ series }) => series));
  const colours = names.map(
    (name, i) => chart.points.find(({ series }) => series === name)?.colour ?? LINE_COLOURS[i % LINE_COLOURS.length],
  );
  const lines = names.map((name, i) => {
    const earlier = colours.slice(0, i).filter((colour) => colour === colours[i]).length;
    const own = points.filter(({ series }) => series === name);
    return { name, colour: colours[i], dash: DASHES[earlier % DASHES.length], points: own };
  });
  return lines.filter((line) => line.points.length > 0);
}

/** Sorts things into groups. Each joins the first group whose first member it matches. */
function gathered<Item>(items: Item[], matches: (one: Item, other: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.find(([first]) => matches(first, item));
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

const isNear = (one: Point, other: Point | undefined, within: number): boolean =>
  one.x === other?.x && Math.abs(one.value - other.value) <= within;

const areEqual = ({ points }: Line, other: Line): boolean =>
  points.length === other.points.length && points.every((point, i) => isNear(point, other.points[i], ROUNDING));

/** Lines that are the same all the way along share a group, and so a label. */
export const equalGroups = (lines: Line[]): Line[][] => gathered(lines, areEqual);

/** The dashes with which one of several lines takes its turn, so that none hides another. */
export const turnOf = (place: number, count: number): number[] => [0, TURN * place, TURN, TURN * (count - 1 - place)];

/** Cuts lines into stretches. Where some are `within` so much of each other, they take turns. */
export function stretchesOf(lines: Line[], within: number): Stretch[] {
  const equals = new Map(equalGroups(lines).flatMap((group) => group.map((line) => [line, group] as const)));
  const stretches = new Map(lines.map((line): [Line, Stretch[]] => [line, []]));
  for (let i = 1; lines.some(({ points }) => i < points.length); i++) {
    const together = gathered(
      lines.filter(({ points }) => i < points.length),
      (one, other) => [i - 1, i].every((at) => isNear(one.points[at], other.points[at], within)),
    );
    for (const near of together) {
      for (const line of near) {
        const group = near.length <= MOST_TAKING_TURNS ? near : (equals.get(line) ?? []);
        const dash = group.length > 1 ? turnOf(group.indexOf(line), group.length) : line.dash;
        const own = stretches.get(line) ?? [];
        const last = own.at(-1);
        if (last && String(last.dash) === String(dash)) last.points.push(line.points[i]);
        else own.push({ line, dash, points: line.points.slice(i - 1, i + 1) });
      }
    }
  }
  return [...stretches.values()].flat();
}
