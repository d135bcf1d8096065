import { capitalised, plural } from "../../common/format.js";
import type { OddsTable } from "../../tables/odds-table.js";
import { isExact } from "../../tables/odds-table.js";
import { answerInWords, rowLabel } from "./odds-axes.js";
import { answerOf, asSentence, estimateAt, estimateTexts, greatest } from "./values.js";

/** Gives the answer of a table with one row, or else the range of the table's main figure. */
export function oddsFinding({ rows, axes, metrics: [metric] }: OddsTable): string {
  const answers = rows.flatMap((row) => {
    const answer = answerOf(row, metric);
    return answer ? [{ ...answer, row }] : [];
  });
  if (answers.length === 0 || (rows.length === 1 && isExact(rows[0]))) return rows[0].summary[0];
  const least = greatest(answers, ({ value }) => -value);
  const most = greatest(answers, ({ value }) => value);
  const subject = capitalised(metric.label);
  const endless = rows.filter((row) => row.never && !answerOf(row, metric));
  const others = endless.length > 1 ? ` and in ${plural(endless.length - 1, "other case")}` : "";
  const never = endless.length > 0 ? ` It never happens with ${rowLabel(endless[0], axes)}${others}.` : "";
  const told = ({ text, row }: typeof most, isNamed: boolean): string => {
    const estimate = isExact(row) ? undefined : estimateAt(row.simulated, metric.path);
    const interval = estimate && `95% interval ${estimateTexts(estimate, metric.kind)[1]}`;
    const aside = [isNamed && rowLabel(row, axes), interval].filter(Boolean).join("; ");
    return aside ? `${text} (${aside})` : text;
  };
  if (least.text !== most.text) return `${subject}: from ${told(least, true)} to ${told(most, true)}.${never}`;
  const figure = `${subject}: ${told(most, never !== "")}${!never && rows.length > 1 ? " in every case" : ""}.${never}`;
  return rows.length === 1 ? [answerInWords(rows[0]), figure].filter(Boolean).join(" ") : figure;
}

/** A range of figures means little by itself, so the table's title goes before it. */
export const leadingOdds = (table: OddsTable): string =>
  table.rows.length > 1 ? `${asSentence(table.title)} ${oddsFinding(table)}` : oddsFinding(table);
