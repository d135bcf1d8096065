import { percent } from "../../common/format.js";
import { greatest } from "../../common/lists.js";
import type { Split } from "../../systems/splits.js";
import type { OddsRow, OddsTable } from "../../tables/odds-table.js";
import { bars } from "../charts/bars.js";
import { drawable, type Point } from "../charts/chart.js";
import { curves } from "../charts/curves.js";
import { axisTitle, paramText, rowInWords, rowLabel } from "../text/odds-axes.js";
import { oddsFinding } from "../text/odds-finding.js";
import { answerOf, estimateText } from "../text/values.js";
import type { Figure } from "./figure.js";
import { answersTable, positionAlong, simulationNotes } from "./metric-figures.js";
import { type OutcomeChance, outcomesOf, subtotalsOf } from "./outcomes.js";

const textOf = ({ value, isExact }: OutcomeChance): string => `${isExact ? "" : "~"}${percent(value)}`;

function markOf(outcome: OutcomeChance, subject: string): Omit<Point, "x" | "series" | "panel"> {
  const { value, isExact, simulated } = outcome;
  const figures = [isExact && percent(value), simulated && `simulated ${estimateText(simulated, "chance")}`];
  const tip = `${subject}: ${figures.filter(Boolean).join(", ")}`;
  return { value, low: simulated?.low, high: simulated?.high, text: textOf(outcome), tip };
}

/** Gives in words the chances that would look like further outcomes if they were bars. */
function subtotalNotes(table: OddsTable, splits: Split[]): string[] {
  const texts = subtotalsOf(table, splits).flatMap((metric) => {
    const answer = answerOf(table.rows[0], metric);
    return answer ? [`${metric.label} ${answer.text}`] : [];
  });
  return texts.length > 0 ? [`Counted within them: ${texts.join("; ")}.`] : [];
}

/** One answer, as a bar for each way that it can end. Each split is a panel. */
export function outcomeBars(table: OddsTable, splits: Split[]): Figure {
  const isOne = splits.length === 1;
  const points = splits.flatMap((split) =>
    outcomesOf(table, table.rows[0], split).map(
      (one): Point => ({ x: one.label, series: "", panel: isOne ? "" : split.title, ...markOf(one, one.label) }),
    ),
  );
  return {
    finding: oddsFinding(table),
    notes: [
      `The bars ${isOne ? "" : "of each group "}add up to 100%.`,
      ...subtotalNotes(table, splits),
      ...simulationNotes(table),
    ],
    chart: { plot: bars, points, kind: "chance", titles: { x: "", value: "Chance" } },
    table: answersTable(table),
  };
}

/** An answer with nothing to count, such as the wait for a death that cannot come. */
export function neverBars(table: OddsTable): Figure {
  const bar = (x: string, value: number): Point => {
    const text = percent(value);
    return { x, series: "", panel: "", value, text, tip: `${x}: ${text}` };
  };
  const points = [bar("It happens in the end", 0), bar("It never happens", 1)];
  return {
    finding: oddsFinding(table),
    notes: [],
    chart: { plot: bars, points, kind: "chance", titles: { x: "", value: "Chance" } },
    table: { labels: ["Outcome"], figures: ["Exact"], rows: points.map(({ x, text }) => [String(x), text]) },
  };
}

/** The outcomes of a table along its one axis, as a line each. */
export function outcomeLines(table: OddsTable, split: Split): Figure {
  const { rows, axes } = table;
  const xOf = positionAlong(table, axes[0]);
  const outcomesIn = (row: OddsRow): OutcomeChance[] => outcomesOf(table, row, split);
  const { points, notes } = drawable(
    rows.flatMap((row) =>
      outcomesIn(row).map((one) => ({
        x: xOf(row),
        series: one.label,
        panel: "",
        ...markOf(one, `${rowLabel(row, axes)}. ${one.label}`),
      })),
    ),
  );
  const [first, last] = [rows[0], rows[rows.length - 1]].map((row) => {
    const likeliest = greatest(outcomesIn(row), ({ value }) => value);
    return { name: `"${likeliest.label}"`, chance: `${textOf(likeliest)} with ${rowInWords(row, axes)}` };
  });
  return {
    finding: `The likeliest outcome is ${first.name}, at ${first.chance}, and ${last.name === first.name ? "" : `${last.name}, `}at ${last.chance}`,
    notes: ["The lines add up to 100% all the way along.", ...notes, ...simulationNotes(table)],
    chart: { plot: curves, points, kind: "chance", titles: { x: axisTitle(axes[0]), value: "Chance" } },
    table: {
      labels: [axisTitle(axes[0])],
      figures: outcomesIn(rows[0]).map(({ label }) => label),
      rows: rows.map((row) => [paramText(row, axes[0]), ...outcomesIn(row).map(textOf)]),
    },
  };
}
