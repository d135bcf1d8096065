import type { Config, TopLevelSpec } from "vega-lite";
import { grouped } from "../../common/format.js";
import { distinct } from "../../common/lists.js";
import type { FigureKind } from "../text/values.js";
import { FONT, LIGHT } from "./palette.js";
import type { Layer } from "./placed.js";
import { LINE_HEIGHT, textLayers } from "./placed.js";
import { BOLD, wrapped } from "./text-width.js";
import { MARK_ROOM } from "./x-mark.js";

/** One mark. Specs name only these fields, so that a user's names are never read as paths or expressions. */
export interface Point {
  x: string | number;
  /** The curve, or the row of a heat map, that it belongs to. */
  series: string;
  /** The panel that it belongs to, in a chart of several small panels. */
  panel: string;
  value: number;
  /** The ends of a 95% interval. */
  low?: number;
  high?: number;
  colour?: string;
  /** The value as it is printed. */
  text: string;
  /** The whole mark in words, for tooltips and screen readers. */
  tip: string;
}

export type Layers = Extract<TopLevelSpec, { layer: unknown }>;

/** Draws one panel's points. It also gets the whole chart, so that all panels share their scales. */
export type Plot = (points: Point[], chart: Chart, width: number) => Layers;

export interface Chart {
  plot: Plot;
  points: Point[];
  kind: FigureKind;
  /** Only a heat map prints the title of its series. Curves are named in full where they run. */
  titles: { x: string; value: string; series?: string };
  /** True if its values are differences. A difference between chances is shown in percentage points. */
  isDifference?: boolean;
  /** True if its panels count different things, so that each needs a scale of its own. */
  hasOwnScales?: boolean;
  /** True if curves show their intervals as bands, instead of as whiskers. */
  banded?: boolean;
  /** A value to compare with. Curves get a line across them at it, and a heat map changes colour there. */
  target?: number;
  /** A place on an x axis of numbers, which columns and curves mark with a labelled line. */
  mark?: { x: number; label: string };
  /** The order of a heat map's columns. By default, the order of its points. */
  order?: string[];
}

const MOST_PANELS = 12;
const MOST_POINTS = 1_000;

/** The points that a chart has room for, and a note if that is not all of them. */
export function drawable(all: Point[]): { points: Point[]; notes: string[] } {
  const panels = new Set(distinct(all.map(({ panel }) => panel)).slice(0, MOST_PANELS));
  const points = all.filter(({ panel }) => panels.has(panel)).slice(0, MOST_POINTS);
  const cut = `The first ${grouped(points.length)} of ${grouped(all.length)} figures are drawn.`;
  return { points, notes: points.length < all.length ? [cut] : [] };
}

/** The width of a whole chart in pixels: wide for a desktop or paper, and narrow for a phone. */
export const WIDTHS = { wide: 720, narrow: 350 } as const;

const PANEL_GAP = 20;
const HEADING_SIZE = 13;

const GUIDE_TEXT = {
  labelColor: LIGHT.faint,
  labelFontSize: 12,
  titleColor: LIGHT.faint,
  titleFontSize: 12,
  titleFontWeight: "normal",
} as const;

const configFor = (width: number): Config => ({
  font: FONT,
  background: LIGHT.paper,
  view: { stroke: null },
  axis: { ...GUIDE_TEXT, gridColor: LIGHT.line, domainColor: LIGHT.faint, tickColor: LIGHT.faint },
  legend: { ...GUIDE_TEXT, orient: "top", titleLimit: width, offset: 10 },
  title: { anchor: "start", color: LIGHT.ink, subtitleColor: LIGHT.faint },
  text: { color: LIGHT.ink, fontSize: 13 },
});

/** A panel's heading is a text mark, because Vega reads a title as an expression and fails on one such as "if". */
function headingOf(panel: string, { mark }: Chart, width: number): Layer[] {
  const lines = wrapped(panel, width / BOLD, HEADING_SIZE, 3);
  const y = -13 - (mark ? MARK_ROOM : 0) - (LINE_HEIGHT * lines.length) / 2;
  return textLayers([{ x: 0, y, lines }], { fontSize: HEADING_SIZE, fontWeight: "bold" });
}

export function specOf(chart: Chart, width: number): TopLevelSpec {
  const panels = distinct(chart.points.map(({ panel }) => panel));
  const columns = panels.length > 1 && width >= WIDTHS.wide ? 2 : 1;
  const panelWidth = (width - PANEL_GAP * (columns - 1)) / columns;
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    config: configFor(width),
    columns,
    spacing: PANEL_GAP,
    concat: panels.map((panel) => {
      const points = chart.points.filter((point) => point.panel === panel);
      const { width, height, ...drawing } = chart.plot(
        points,
        chart.hasOwnScales ? { ...chart, points } : chart,
        panelWidth,
      );
      const heading = headingOf(panel, chart, Number(width));
      return { width, height, layer: [{ data: { values: points }, ...drawing }, ...heading] };
    }),
  };
}
