import { plural } from "../../common/format.js";
import { greatest } from "../../common/lists.js";
import type { Metric } from "../../systems/simulation.js";
import type { OddsTable } from "../../tables/odds-table.js";
import { isExact } from "../../tables/odds-table.js";
import { answerInWords, givenInWords, rowInWords } from "./odds-axes.js";
import { answerOf, asSentence, estimateAt, estimateTexts } from "./values.js";

/** The questions' main chances, by the labels that head their columns. */
const CHANCES = new Map([
  ["Hit", "to hit"],
  ["Miss", "to miss"],
  ["Success", "of success"],
  ["Wounds it", "to wound"],
  ["Wins", "to win"],
  ["Passes", "to pass"],
  ["Dies", "of dying"],
  ["Activates", "that the power activates"],
  ["Affects it", "to affect the target"],
  ["Reaches the total", "to reach the total"],
  ["Stays within the total", "to stay within the total"],
  ["Gets that far", "to get that far"],
  ["Gains the further inch", "to gain the further inch"],
  ["Done in time", "to be done in time"],
  ["Well in time", "to be well in time"],
  ["Removes a Wound or two", "to remove a Wound or two"],
  ["Lasts until help comes", "to last until help comes"],
]);

/** A figure's name in a sentence, such as "chance to hit" or "average number of days". */
export function figureName({ label, kind }: Metric): string {
  if (kind === "chance") return `chance ${CHANCES.get(label) ?? `of "${label}"`}`;
  const counted = label.toLowerCase().replace(/^(average|mean) ?|, on average$/, "");
  return counted ? `average number of ${counted}` : "average";
}

/** Gives the answer of a table with one row, or else the range of the table's main figure. */
export function oddsFinding({ rows, axes, metrics: [metric] }: OddsTable): string {
  const answers = rows.flatMap((row) => {
    const answer = answerOf(row, metric);
    return answer ? [{ ...answer, row }] : [];
  });
  if (answers.length === 0 || (rows.length === 1 && isExact(rows[0]))) return rows[0].summary[0];
  const least = greatest(answers, ({ value }) => -value);
  const most = greatest(answers, ({ value }) => value);
  const subject = `The ${figureName(metric)}`;
  const endless = rows.filter((row) => row.never && !answerOf(row, metric));
  const others = endless.length > 1 ? ` and in ${plural(endless.length - 1, "other case")}` : "";
  const never = endless.length > 0 ? ` It never happens with ${rowInWords(endless[0], axes)}${others}.` : "";
  const told = ({ text, row }: typeof most, isNamed: boolean): string => {
    const estimate = isExact(row) ? undefined : estimateAt(row.simulated, metric.path);
    const interval = estimate && `95% interval ${estimateTexts(estimate, metric.kind)[1]}`;
    return [text, interval && `(${interval})`, isNamed && `with ${rowInWords(row, axes)}`].filter(Boolean).join(" ");
  };
  if (least.text !== most.text) return `${subject} runs from ${told(least, true)}, up to ${told(most, true)}.${never}`;
  const figure = `${subject} is ${told(most, never !== "")}${!never && rows.length > 1 ? " in every case" : ""}.${never}`;
  return rows.length === 1 ? [answerInWords(rows[0]), figure].filter(Boolean).join(" ") : figure;
}

/** A range of figures does not name the inputs that its rows share. If there are any, the table's title goes first. */
export const leadingOdds = (table: OddsTable): string =>
  table.rows.length > 1 && givenInWords(table)
    ? `${asSentence(table.title)} ${oddsFinding(table)}`
    : oddsFinding(table);
