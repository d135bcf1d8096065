import { sum } from "simple-statistics";
import { distinct } from "../../common/lists.js";
import type { Chart, Plot } from "./chart.js";
import {
  AXIS_ROOM,
  isAlongNumbers,
  namesAlongX,
  numbersAlongX,
  pixelsAlongX,
  roundSpan,
  TIP,
  valueChannel,
  whiskers,
} from "./encodings.js";
import {
  endOf,
  endsLieApart,
  endsMeet,
  heightOf,
  type Label,
  LEADER,
  labelLines,
  labelsAtEnds,
  labelsWithin,
  labelWidth,
  type Path,
  type Spot,
} from "./line-labels.js";
import { equalGroups, type Line, linesOf, stretchesOf, turnOf } from "./lines.js";
import { LIGHT, textColour } from "./palette.js";
import { type Layer, type PlacedRule, type PlacedText, ruleLayers, textLayers } from "./placed.js";
import { markLayers, markRules } from "./x-mark.js";

const HEIGHT = 240;
const STROKE = 2;
const ROOM_FOR_DOTS = 12;
/** The most of a chart's width that names at the right may take. */
const NAMES_SHARE = 0.27;
/** Past this, lines are too crowded to have names among them. */
const MOST_NAMED_WITHIN = 16;

interface Layout {
  plot: Spot;
  paths: Path[];
  within: Label[];
  atEnds: Label[];
}

function pixelsAlongY(chart: Chart, height: number): (value: number) => number {
  const [least, most] = roundSpan(chart);
  return (value) => (height * (most - value)) / (most - least);
}

function pathsOf(groups: Line[][], chart: Chart, plot: Spot): Path[] {
  const [xOf, yOf] = [pixelsAlongX(chart, plot.x), pixelsAlongY(chart, plot.y)];
  return groups.map((group) => ({
    name: group.map(({ name }) => name).join(" = "),
    spots: group[0].points.map(({ x, value }) => ({ x: xOf(x), y: yOf(value) })).sort((a, b) => a.x - b.x),
  }));
}

function targetRules(chart: Chart, plot: Spot): PlacedRule[] {
  if (chart.target === undefined) return [];
  const y = pixelsAlongY(chart, plot.y)(chart.target);
  return [{ x: 0, x2: plot.x, y, y2: y, colour: LIGHT.faint, dash: [5, 4] }];
}

/** The room at the right for these paths' names. */
const roomFor = (paths: Path[], width: number): number =>
  paths.length > 0 ? LEADER + labelWidth(paths.flatMap((path) => labelLines(path, width * NAMES_SHARE))) : 0;

/**
 * Lays out a chart with the groups in `outside` named at its right, in at least so much `room`. If another then has no
 * place inside, all the names go to the right, or only that one if the lines end together.
 */
function layoutOf(groups: Line[][], chart: Chart, width: number, outside: number[], room = 0): Layout {
  const named = pathsOf(groups, chart, { x: width, y: HEIGHT });
  const names = outside.map((i) => labelLines(named[i], width * NAMES_SHARE));
  const plot = {
    x: Math.floor(
      width -
        AXIS_ROOM -
        Math.max(
          room,
          roomFor(
            outside.map((i) => named[i]),
            width,
          ),
        ),
    ),
    y: Math.max(HEIGHT, sum(names.map((lines) => heightOf(lines)))),
  };
  const paths = pathsOf(groups, chart, plot);
  const inside = [...paths.keys()].filter((i) => !outside.includes(i) && paths[i].name !== "");
  const guides = [...targetRules(chart, plot), ...markRules(chart, plot.x, plot.y)].map(({ x, y, x2, y2 }) => ({
    name: "",
    spots: [
      { x, y },
      { x: x2, y: y2 },
    ],
  }));
  const within = labelsWithin(paths, inside, guides, plot);
  const homeless = inside.filter((i) => !within.some(({ path }) => path === i));
  if (homeless.length > 0)
    return layoutOf(groups, chart, width, endsMeet(paths) ? [...outside, ...homeless] : [...paths.keys()]);
  return { plot, paths, within, atEnds: labelsAtEnds(paths, outside, width * NAMES_SHARE, plot) };
}

function nameLayers(groups: Line[][], { plot, paths, within, atEnds }: Layout): Layer[] {
  const textOf = (label: Label): PlacedText => {
    const [first, ...others] = groups[label.path];
    return { ...label, colour: others.length > 0 ? LIGHT.ink : textColour(first.colour) };
  };
  const ties = atEnds.map(({ path, y }) => ({
    ...endOf(paths[path]),
    x2: plot.x + 3,
    y2: y,
    colour: LIGHT.faint,
    dash: [1, 2],
  }));
  const samples = atEnds.flatMap(({ path, x, y }) =>
    groups[path].map(({ colour, dash }, i, { length }) => {
      const shared = turnOf(i, length).map((part) => part / (length / 2));
      return { x: plot.x + 3, x2: x - 3, y, y2: y, colour, dash: length > 1 ? shared : dash };
    }),
  );
  const halos = within.map((label) => ({ ...label, colour: LIGHT.paper }));
  return [
    ...ruleLayers(ties, 1),
    ...ruleLayers(samples, STROKE),
    ...textLayers(halos, { fontWeight: "bold", stroke: LIGHT.paper, strokeWidth: 5, strokeJoin: "round" }),
    ...textLayers([...within, ...atEnds].map(textOf), { fontWeight: "bold" }),
  ];
}

/** Draws a line for each series, with its name beside it. Lines that run together take turns, in dashes. */
export const curves: Plot = (points, chart, width) => {
  const lines = linesOf(points, chart);
  const groups = equalGroups(lines);
  const rough = pathsOf(groups, chart, { x: width, y: HEIGHT });
  const isNamed = distinct(chart.points.map(({ series }) => series)).length > 1;
  // Panels are compared by eye, so all keep the same room for names, and with it the same x axis.
  const panels = distinct(chart.points.map(({ panel }) => panel));
  const everyGroup = panels.flatMap((name) =>
    equalGroups(
      linesOf(
        chart.points.filter(({ panel }) => panel === name),
        chart,
      ),
    ),
  );
  const room = isNamed && panels.length > 1 ? roomFor(pathsOf(everyGroup, chart, { x: width, y: HEIGHT }), width) : 0;
  const goToEnds = room > 0 || endsLieApart(rough) || groups.length > MOST_NAMED_WITHIN;
  const layout = layoutOf(isNamed ? groups : [], chart, width, isNamed && goToEnds ? [...groups.keys()] : [], room);
  const { plot } = layout;
  const domain = roundSpan(chart);
  const color = {
    field: "series",
    type: "nominal",
    scale: {
      domain: distinct(chart.points.map(({ series }) => series)),
      range: linesOf(chart.points, chart).map(({ colour }) => colour),
    },
    legend: null,
  } as const;
  const stretches = stretchesOf(lines, ((domain[1] - domain[0]) * STROKE) / 2 / plot.y);
  const strokes = distinct(stretches.map(({ dash }) => String(dash))).map((pattern): Layer => {
    const alike = stretches.filter(({ dash }) => String(dash) === pattern);
    const values = alike.flatMap(({ points }, stretch) =>
      points.map(({ x, value, series }) => ({ x, value, series, stretch })),
    );
    const mark = {
      type: "line",
      strokeWidth: STROKE,
      strokeDash: alike[0].dash,
      strokeCap: "butt",
      aria: false,
    } as const;
    return { data: { values }, mark, encoding: { color, detail: { field: "stretch" } } };
  });
  const isDotted = plot.x / distinct(chart.points.map(({ x }) => x)).length >= ROOM_FOR_DOTS;
  // Dots that would crowd the lines are not painted, but still give their figures to a pointer or a screen reader.
  const dots = { mark: { type: "circle", size: 30, opacity: isDotted ? 1 : 0 }, encoding: { color, ...TIP } } as const;
  const band = {
    mark: { type: "area", opacity: 0.2, aria: false },
    encoding: { color, y: { field: "low", type: "quantitative" }, y2: { field: "high" } },
  } as const;
  return {
    width: plot.x,
    height: plot.y,
    layer: [
      {
        encoding: {
          x: (isAlongNumbers(chart) ? numbersAlongX : namesAlongX)(chart, plot.x),
          y: { ...valueChannel(chart), scale: { domain, nice: false } },
        },
        layer: [chart.banded ? band : whiskers("y"), ...strokes, dots],
      },
      ...ruleLayers(targetRules(chart, plot), 1),
      ...markLayers(chart, plot.x, plot.y),
      ...nameLayers(groups, layout),
    ],
  };
};
