import type { OddsRow, OddsTable } from "../study/results.js";
import { distinct, keyInWords } from "./values.js";

export interface Outcome {
  value: number;
  p: number;
}

/** Inputs that are a number to reach, so that a curve along one is an "at least" curve. */
const THRESHOLDS = ["tn", "atLeast", "parry"];

export const thresholdOf = (table: OddsTable): string | undefined =>
  table.axes.find((axis) => THRESHOLDS.includes(axis));

export const distributionOf = (row: OddsRow): Outcome[] => (row.distribution as Outcome[] | undefined) ?? [];

export const hasDistribution = (table: OddsTable): boolean => table.rows.some((row) => distributionOf(row).length > 0);

export const axisTitle = (axis: string): string => (axis === "tn" ? "Target number" : keyInWords(axis));

export function paramText(row: OddsRow, axis: string): string {
  const value = row.params[axis];
  if (typeof value === "boolean") return value ? "yes" : "no";
  return [value ?? "none"].flat().join(", ");
}

export const axisValues = (table: OddsTable, axis: string): string[] =>
  distinct(table.rows.map((row) => paramText(row, axis)));

/** What sets a row apart along some axes, such as "d8, Parry 6". Dice need no introduction. */
export const rowLabel = (row: OddsRow, axes: string[]): string =>
  axes.map((axis) => (/^di(c?)e$/.test(axis) ? "" : `${axisTitle(axis)} `) + paramText(row, axis)).join(", ");
