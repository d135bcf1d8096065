import { fixed } from "../../common/format.js";
import type { Estimate } from "../../stats/intervals.js";
import { estimateIn } from "../../study/fights/cell.js";
import type { Cell, ScenarioResults } from "../../study/results/results.js";
import { roughPercent } from "./chances.js";
import type { FigureKind } from "./values.js";

export interface Reading {
  cell: Cell;
  estimate: Estimate;
}

/** Pairs each cell that has this metric with its estimate. */
export const readingsOf = (cells: Cell[], path: string): Reading[] =>
  cells.flatMap((cell) => {
    const estimate = estimateIn(cell, path);
    return estimate ? [{ cell, estimate }] : [];
  });

export const basesOf = (cells: Cell[]): Cell[] => cells.filter(({ variant }) => variant === null);

/** A figure for a headline. */
export const roughly = (value: number, kind: FigureKind): string =>
  kind === "chance" ? roughPercent(value) : fixed(value, 1);

/** Whether the answer is about several fights. A solve or a rating is, though it may have played only one. */
export const isStudy = ({ cells, solve, rate }: ScenarioResults): boolean =>
  cells.length > 1 || solve !== undefined || rate !== undefined;
