import { listed } from "../../common/format.js";
import { distinct } from "../../common/lists.js";
import { isExact, isSimulated, type OddsRow, type OddsTable } from "../../tables/odds-table.js";
import { wordsOf } from "../../tables/words.js";
import { keyInWords } from "./values.js";

/** In older results files, a simulated row has its reason in place of an answer in words. */
export const answerInWords = (row: OddsRow): string | undefined =>
  isExact(row) || row.reason ? row.summary[0] : undefined;

/** Why some rows are simulated, each reason once. */
export const reasonsIn = ({ rows }: OddsTable): string[] =>
  distinct(rows.filter(isSimulated).map((row) => row.reason ?? row.summary[0]));

const GAME_WORD = /^(Parry|Toughness|Bennies|Wounds|Fatigue|Strength|Size|Pace|Wild|Soak|Endurance|Fortitude|Dex|Con)$/;

export const axisTitle = (axis: string): string => (axis === "tn" ? "Target number" : keyInWords(axis));

export function paramText(row: OddsRow, axis: string): string {
  const value = row.params[axis];
  if (typeof value === "boolean") return value ? "yes" : "no";
  return [value ?? "none"].flat().join(", ");
}

export const axisValues = (table: OddsTable, axis: string): string[] =>
  distinct(table.rows.map((row) => paramText(row, axis)));

function phrase(row: OddsRow, input: string): string {
  const value = row.params[input];
  if (typeof value === "boolean") return value ? axisTitle(input) : `No ${wordsOf(input)}`;
  return /^dic?e$/.test(input) ? paramText(row, input) : `${axisTitle(input)} ${paramText(row, input)}`;
}

/** Labels a row with some of its inputs, such as "d8, Parry 6". */
export const rowLabel = (row: OddsRow, inputs: string[]): string =>
  inputs.map((input) => phrase(row, input)).join(", ");

/** The same within a sentence, such as "d8 and target number 6". Parry and its like keep their capitals. */
export const rowInWords = (row: OddsRow, inputs: string[]): string =>
  listed(
    inputs.map((input) =>
      phrase(row, input).replace(/^\w+/, (word) =>
        GAME_WORD.test(word) || /^dic?e$/.test(input) ? word : word.toLowerCase(),
      ),
    ),
  ).replace(" and against ", " against ");

/** Describes the inputs that are the same in every row, other than the rules, which are stated apart. */
export function givenInWords({ rows: [row], axes }: OddsTable): string {
  const fixed = Object.keys(row.params).filter((input) => !axes.includes(input) && !/^rules?$/.test(input));
  return rowLabel(row, fixed);
}
