import { percent } from "../../common/format.js";
import { greatest } from "../../common/lists.js";
import type { Estimate, Tournament } from "../../study/results/results.js";
import { bars } from "../charts/bars.js";
import { drawable, type Point } from "../charts/chart.js";
import { heatmap } from "../charts/heatmap.js";
import { tournamentFinding } from "../text/study-findings.js";
import { estimateText } from "../text/values.js";
import { type Figure, WHISKERS } from "./figure.js";
import { matrixTable, rankingTable } from "./study-tables.js";

export function tournamentFigures(tournament: Tournament): Figure[] {
  const { ranking, matrix } = tournament;
  const mark = (name: string, win: Estimate): Omit<Point, "x" | "series"> => ({
    panel: "",
    ...win,
    text: estimateText(win, "chance"),
    tip: `${name}: ${estimateText(win, "chance")}`,
  });
  const places = ranking.map(({ name, win }) => ({ x: name, series: "", ...mark(name, win) }));
  const duels = ranking.flatMap(({ name }) =>
    ranking.flatMap(({ name: x }) =>
      x === name
        ? []
        : [{ x, series: name, ...mark(`${name} beats ${x}`, matrix[name][x]), text: percent(matrix[name][x].value) }],
    ),
  );
  const { points, notes } = drawable(duels);
  const lopsided = greatest(duels, ({ value }) => value);
  return [
    {
      finding: tournamentFinding(tournament),
      notes: ["Each pair fights from both seats, so the players' Bennies favour nobody.", WHISKERS],
      chart: { plot: bars, points: places, kind: "chance", titles: { x: "", value: "Duels won" } },
      table: rankingTable(tournament),
    },
    {
      finding: `The most one-sided duel: ${lopsided.series} beats ${lopsided.x} ${lopsided.text} of the time`,
      notes,
      chart: {
        plot: heatmap,
        points,
        kind: "chance",
        target: 0.5,
        order: ranking.map(({ name }) => name),
        titles: { x: "Opponent", series: "Winner", value: "Chance of winning" },
      },
      table: matrixTable(tournament),
    },
  ];
}
