import { z } from "zod";
import { requireTrialsWithinLimit } from "../common/limits.js";
import { withNumbers } from "../common/numerals.js";
import type { OnProgress } from "../common/progress.js";
import { label, listOf, oneOf } from "../common/shapes.js";
import { findQuestion, QUESTIONS } from "../systems/questions.js";
import type { System } from "../systems/system.js";
import { checkChart } from "../tables/check-chart.js";
import type { TableOptions } from "../tables/exact-odds.js";
import { requireRowsWithinLimit } from "../tables/lists.js";
import { answerEntry, type OddsEntry } from "../tables/odds-entry.js";
import type { OddsTable } from "../tables/odds-table.js";
import { TIME_LIMITS, withinTime } from "../tables/time-limit.js";
import type { Checker } from "./checker.js";
import { isMap, type Path, peek } from "./path.js";

const ask = oneOf(
  QUESTIONS.map(({ name }) => name),
  "question",
);
const chart = oneOf(["bars", "lines", "heatmap", "distribution", "at-least", "at-most"], "chart");

/** One value or a list of them. They are kept as written, for the question's field to parse. */
const values = z
  .unknown()
  .overwrite(withNumbers)
  .check((context) => {
    if ([context.value].flat().some((value) => value === undefined || typeof value === "object")) {
      const message = "Expected a value, a list of values, or a range such as 4..10.";
      context.issues.push({ code: "custom", message, input: context.value });
    }
  });

/** The top-level keys of a file of odds. */
export const oddsShape = ({ shapes }: System): z.ZodRawShape => ({
  rules: shapes.rules,
  odds: listOf(z.unknown()).refine((entries) => entries.length > 0, "Expected at least one question."),
});

/** The output of `oddsShape`. A required key may be missing if a mistake has been reported. */
export interface OddsDraft {
  rules: object;
  odds?: unknown[];
}

/** Each entry is answered here, so that a question with no answer is found before anything is run. */
export function readOdds(
  checker: Checker,
  system: System,
  { rules, odds = [] }: OddsDraft,
  { trials, onProgress }: Pick<TableOptions, "trials" | "onProgress">,
): { entries: OddsEntry[]; tables: OddsTable[] } {
  const entries: OddsEntry[] = [];
  const tables: OddsTable[] = [];
  let rows = 0;
  const places = withinTime([...odds.keys()], "table", TIME_LIMITS.silent);
  for (;;) {
    const i = checker.attempt(["odds"], () => places.next().value);
    if (i === undefined) break;
    const [given, path] = [odds[i], ["odds", i]];
    const entry = readEntry(checker, system, given, path);
    // For progress, each table that is still to come counts as one row.
    const onRow: OnProgress = (done, total) => onProgress?.(rows + done, rows + total + odds.length - i - 1);
    const table = entry && checker.attempt(path, () => answerEntry(entry, rules, { trials, onProgress: onRow }));
    if (!entry || !table) continue;
    checker.attempt([...path, "chart"], () => checkChart(table));
    rows += table.rows.length;
    const withinLimits = checker.attempt(path, () => {
      requireRowsWithinLimit(rows);
      requireTrialsWithinLimit(rows * (trials ?? 0));
      return true;
    });
    if (!withinLimits) break;
    entries.push(entry);
    tables.push(table);
  }
  return { entries, tables };
}

function readEntry(checker: Checker, { shapes }: System, given: unknown, path: Path): OddsEntry | undefined {
  const asked = checker.check(z.object({ ask }), isMap(given) ? { ask: peek(given, "ask") } : given, path);
  if (!asked || !isMap(given)) return undefined;
  const fields = Object.keys(findQuestion(asked.ask).fields).map((name) => [
    name,
    name === "rules" && isMap(peek(given, name)) ? shapes.rules : values.optional(),
  ]);
  const shape = { title: label.optional(), ask, chart: chart.optional(), ...Object.fromEntries(fields) };
  const checked = Object.entries(checker.checkEach(shape, given, path));
  // If a value was refused, stop here. Asking the question without it would report mistakes that are not in the file.
  if (checked.some(([key, value]) => value === undefined && given[key] !== undefined)) return undefined;
  return Object.fromEntries(checked.filter(([, value]) => value !== undefined)) as OddsEntry;
}
