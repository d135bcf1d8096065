import { capitalised, listed, percent, plural } from "../../common/format.js";
import { sidesOf } from "../../common/side-order.js";
import type { Cell, ScenarioResults } from "../../study/results/results.js";
import type { OddsTable } from "../../tables/odds-table.js";
import { isExact } from "../../tables/odds-table.js";
import { eveningFinding } from "./evening.js";
import { answerInWords, rowLabel } from "./odds-axes.js";
import { studyFinding } from "./study-findings.js";
import { answerOf, asSentence, estimateAt, estimateTexts, greatest } from "./values.js";

const SIDES_NAMED = 4;

/** Says who wins. The sentence reads well whether a side's name is singular or plural. */
function fightFinding(cell: Cell): string {
  if (cell.encounters) return eveningFinding(cell, cell.encounters);
  const sides = sidesOf(cell).map(([name, { win }]) => ({ name, chance: win.value }));
  if (sides.length > SIDES_NAMED) {
    const rest = sides.sort((a, b) => b.chance - a.chance).splice(SIDES_NAMED - 1);
    sides.push({ name: "another side", chance: rest.reduce((sum, { chance }) => sum + chance, 0) });
  }
  const wins = sides.map(({ name, chance }) => `to ${name} in ${percent(chance)}`);
  wins[0] += ` of ${plural(cell.trials, "simulated fight")}`;
  const undecided = [
    cell.draw.value > 0 && `everyone falls in ${percent(cell.draw.value)}`,
    cell.timeout.value > 0 && `${percent(cell.timeout.value)} reach the round limit`,
  ].filter((clause) => clause !== false);
  return `Victory goes ${listed(wins)}${undecided.length > 0 ? `; ${listed(undecided)}` : ""}.`;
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
const leadingOdds = (table: OddsTable): string =>
  table.rows.length > 1 ? `${asSentence(table.title)} ${oddsFinding(table)}` : oddsFinding(table);

/** The sentence that answers the scenario's question. */
export const headline = (scenario: ScenarioResults): string =>
  scenario.cells.length > 0
    ? (studyFinding(scenario) ?? fightFinding(scenario.cells[0]))
    : leadingOdds(scenario.odds[0]);
