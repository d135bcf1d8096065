// Layers of marks whose places are worked out beforehand, in pixels from the top left of the plot.
import type { Layers } from "./chart.js";
import { LIGHT } from "./palette.js";

export type Layer = Layers["layer"][number];

export const LABEL_SIZE = 12;
export const LINE_HEIGHT = 14;

export interface PlacedText {
  x: number;
  /** The middle of the block of lines. */
  y: number;
  lines: string[];
  colour?: string;
}

export interface PlacedRule {
  x: number;
  y: number;
  x2: number;
  y2: number;
  colour?: string;
  dash?: number[];
}

export interface TextStyle {
  align?: "left" | "center" | "right";
  fontSize?: number;
  fontWeight?: "bold";
  angle?: number;
  stroke?: string;
  strokeWidth?: number;
  strokeJoin?: "round";
}

export const from = (field: string): { expr: string } => ({ expr: `datum.${field}` });

export const inPixels = (field: string) => ({ field, type: "quantitative", scale: null }) as const;

const tenths = (pixels: number): number => Math.round(pixels * 10) / 10;

export function textLayers(texts: PlacedText[], style: TextStyle = {}): Layer[] {
  const values = texts.flatMap(({ x, y, lines, colour = LIGHT.ink }) =>
    lines.map((text, i) => ({ x: tenths(x), y: tenths(y + LINE_HEIGHT * (i - (lines.length - 1) / 2)), text, colour })),
  );
  const mark = { type: "text", align: "left", baseline: "middle", fontSize: LABEL_SIZE, aria: false } as const;
  const place = { x: from("x"), y: from("y"), fill: from("colour") };
  const layer = { data: { values }, mark: { ...mark, ...style, ...place }, encoding: { text: { field: "text" } } };
  return values.length > 0 ? [layer] : [];
}

export function ruleLayers(rules: PlacedRule[], strokeWidth: number, strokeCap: "butt" | "square" = "butt"): Layer[] {
  const values = rules.map(({ x, y, x2, y2, colour = LIGHT.ink, dash = [] }) => ({
    ...{ x: tenths(x), y: tenths(y), x2: tenths(x2), y2: tenths(y2) },
    colour,
    dash,
  }));
  const paint = { stroke: from("colour"), strokeDash: from("dash"), strokeWidth, strokeCap };
  // Vega-Lite draws nothing for a rule whose place is not in its encoding.
  const encoding = { x: inPixels("x"), y: inPixels("y"), x2: { field: "x2" }, y2: { field: "y2" } };
  const layer: Layer = { data: { values }, mark: { type: "rule", aria: false, ...paint }, encoding };
  return values.length > 0 ? [layer] : [];
}
