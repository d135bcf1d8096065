import type { OddsRow, OddsTable } from "../../tables/odds-table.js";
import { answerOf } from "../text/values.js";

/** The total that a question asked about, such as "12 or more". */
export interface Goal {
  value: number;
  label: string;
  isMet(total: number): boolean;
  /** The chance of meeting it, as it is printed. */
  chanceIn(row: OddsRow): string;
}

/** The inputs that set a goal. The answer gives its chance under the same name. */
const GOALS = [
  { input: "atLeast", words: "or more", sign: 1 },
  { input: "atMost", words: "or less", sign: -1 },
  { input: "within", words: "or fewer", sign: -1 },
];

/** The goal that all of a table's rows share, if they have one. */
export function goalOf({ rows, axes, metrics }: OddsTable): Goal | undefined {
  const kind = GOALS.find(({ input }) => rows[0].params[input] !== undefined && !axes.includes(input));
  const metric = metrics.find(({ path }) => path[0] === kind?.input);
  // The days of an Extra's healing end with its death too, so "within" is not the sum of the first columns.
  if (!kind || !metric || metrics.some(({ path }) => path[0] === "dead")) return undefined;
  const value = Number(rows[0].params[kind.input]);
  return {
    value,
    label: [value, rows[0].unit, kind.words].filter((word) => word !== undefined).join(" "),
    isMet: (total) => kind.sign * (total - value) >= 0,
    chanceIn: (row) => answerOf(row, metric)?.text ?? "–",
  };
}
