import { type ChartKind, checkChart } from "../../tables/check-chart.js";
import type { OddsTable } from "../../tables/odds-table.js";
import { hasDistribution, thresholdOf } from "../../tables/odds-table.js";
import { axisValues } from "../text/odds-axes.js";
import { splitsOf } from "./outcomes.js";

/** Whether the values lie along a scale, so that a curve makes sense. Numbers and die sizes do, and names do not. */
function isScale(values: string[]): boolean {
  return values.length > 2 && values.every((value) => /^([+-]?\d+|d\d+([+-]\d+)?|unskilled)$/i.test(value));
}

/** The chart that the table asks for, or else those that suit it, the best first. */
export function chartsFor(table: OddsTable): ChartKind[] {
  checkChart(table);
  if (table.chart) return [table.chart];
  const threshold = thresholdOf(table);
  const hasBreakdown = table.rows.length === 1 && splitsOf(table).length > 0;
  if (hasDistribution(table) && hasBreakdown) return ["bars", "distribution"];
  if (hasDistribution(table)) {
    const { against, bands, atLeast, atMost } = table.rows[0].params;
    if (threshold) return ["lines", "distribution"];
    if (against !== undefined || bands !== undefined)
      return [table.axes.length > 1 && bands === undefined ? "heatmap" : "bars", "distribution"];
    return ["distribution", atMost !== undefined && atLeast === undefined ? "at-most" : "at-least"];
  }
  if (table.axes.length >= 2) return [threshold === "tn" ? "at-least" : "heatmap"];
  return [table.axes.length === 1 && isScale(axisValues(table, table.axes[0])) ? "lines" : "bars"];
}
