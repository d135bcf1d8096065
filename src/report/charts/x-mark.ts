import type { Chart } from "./chart.js";
import { pixelsAlongX } from "./encodings.js";
import { LABEL_SIZE, type Layer, type PlacedRule, ruleLayers, textLayers } from "./placed.js";
import { BOLD, widthOf } from "./text-width.js";

/** The room that a mark's label takes above a plot. It clears the values printed over the tallest columns. */
export const MARK_ROOM = 24;

export function markRules(chart: Chart, width: number, height: number): PlacedRule[] {
  if (!chart.mark) return [];
  const x = pixelsAlongX(chart, width)(chart.mark.x);
  return [{ x, x2: x, y: 8 - MARK_ROOM, y2: height, dash: [4, 3] }];
}

/** Draws the chart's `mark`, if it has one: an upright line, and its label on top. */
export function markLayers(chart: Chart, width: number, height: number): Layer[] {
  const rules = markRules(chart, width, height);
  const lines = [chart.mark?.label ?? ""];
  const half = (BOLD * widthOf(lines[0], LABEL_SIZE)) / 2;
  const labels = rules.map(({ x }) => ({ x: Math.max(half, Math.min(x, width - half)), y: -MARK_ROOM, lines }));
  return [...ruleLayers(rules, 1.5), ...textLayers(labels, { align: "center", fontWeight: "bold" })];
}
