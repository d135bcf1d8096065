import { findQuestion } from "../systems/questions.js";
import { exactOdds, type TableOptions } from "./exact-odds.js";
import type { Given } from "./input.js";
import type { OddsTable } from "./odds-table.js";

/** One table in a scenario. `rules` may be a preset with overrides; the other keys are the question's fields. */
export interface OddsEntry extends Pick<OddsTable, "ask" | "chart"> {
  title?: string;
  [field: string]: unknown;
}

/** The exact table of an entry, under the scenario's rules unless it gives its own. */
export function answerEntry(entry: OddsEntry, rules: object, options: TableOptions): OddsTable {
  const { ask, title, chart, ...fields } = entry;
  const known = findQuestion(ask).fields;
  const given =
    "rules" in known
      ? withRules({ ...("preset" in rules && { rules }), ...fields })
      : { ...asFields(rules, known), ...fields };
  const table = exactOdds(ask, given as Given, options);
  return { ...table, title: title ?? table.title, ...(chart && { chart }) };
}

/** Rewrites a `rules` map as the fields `rules` and `rule`, which hold a preset and its overrides as the flags do. */
export function withRules(fields: Record<string, unknown>): Record<string, unknown> {
  if (typeof fields.rules !== "object" || Array.isArray(fields.rules)) return fields;
  const { preset, ...overrides } = fields.rules as Record<string, unknown>;
  const written = Object.entries(overrides).map(([name, value]) => `${name}=${[value].flat().join("/")}`);
  const rule = [...written, ...[fields.rule ?? []].flat()];
  return { ...fields, rules: preset, ...(rule.length > 0 && { rule }) };
}

/** In a game with no presets, a rule is the field of the same name. A map is written as `key=value` texts. */
function asFields(rules: object, fields: object): object {
  const written = (value: unknown): unknown =>
    typeof value === "object" ? Object.entries(value ?? {}).map((entry) => entry.join("=")) : value;
  return Object.fromEntries(
    Object.entries(rules).flatMap(([name, value]) => (name in fields ? [[name, written(value)]] : [])),
  );
}
