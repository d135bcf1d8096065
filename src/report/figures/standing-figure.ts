import { percent, plural } from "../../common/format.js";
import { greatest } from "../../common/lists.js";
import { sideNames } from "../../common/side-order.js";
import { wilson } from "../../stats/intervals.js";
import type { Cell } from "../../study/results/results.js";
import { drawable } from "../charts/chart.js";
import { curves } from "../charts/curves.js";
import { sideColour } from "../charts/palette.js";
import { theSide } from "../text/chances.js";
import { estimateText } from "../text/values.js";
import type { Figure } from "./figure.js";

/** The rounds are drawn until this share of fights is over. */
const NEARLY_ALL = 0.99;

function lastRoundDrawn({ rounds: { histogram = [] } }: Cell): number {
  let over = 0;
  const last = histogram.find(({ p }) => {
    over += p;
    return over >= NEARLY_ALL;
  });
  return last?.value ?? 0;
}

export function standingFigure(cell: Cell, standing: Record<string, number[]>): Figure {
  const sides = sideNames(cell);
  const last = lastRoundDrawn(cell);
  // Fighters in one fight are not independent, so the interval counts each fight as one case. That is the widest it can
  // be.
  const after = (side: string, round: number) => wilson(standing[side][round], cell.trials);
  const rounds = Array.from({ length: last + 1 }, (_, round) => round);
  const { points, notes } = drawable(
    rounds.flatMap((round) =>
      sides.map((side) => {
        const text = estimateText(after(side, round), "chance");
        const tip = `${side} after round ${round}: ${text} still standing`;
        return { x: round, series: side, panel: "", colour: sideColour(cell, side), ...after(side, round), text, tip };
      }),
    ),
  );
  const middle = Math.min(last, Math.round(cell.rounds.mean.value));
  const worst = greatest(sides, (side) => -standing[side][middle]);
  return {
    finding: `After ${plural(middle, "round")}, the smallest share still standing is that of ${theSide(worst)}: ${percent(standing[worst][middle])}`,
    notes: ["A fight that is over counts as it ended. Bands give 95% intervals.", ...notes],
    chart: {
      plot: curves,
      points,
      kind: "chance",
      banded: true,
      titles: { x: "After round", value: "Fighters still standing" },
    },
    table: {
      labels: ["After round"],
      figures: sides,
      rows: rounds.map((round) => [String(round), ...sides.map((side) => estimateText(after(side, round), "chance"))]),
    },
  };
}
