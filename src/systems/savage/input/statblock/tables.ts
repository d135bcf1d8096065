import { isLabel } from "./labels.js";
import { BULLET } from "./text.js";

// Rewrites tables as lines of "label: value".

const TRAIT = "agility|smarts|spirit|strength|vigou?r|agi|sma|spi|str|vig|pace|parry|toughness|charisma|size";
const COLUMN = new RegExp(`^(?:${TRAIT}|range|rng|damage|dmg|ap|rof|shots|reach|notes)$`, "i");
/** Headers that say only that the table has keys and values. */
const FILLER = /^(|fields?|values?|stats?|statistics?|traits?|attribute|skill|die|dice|rating|details?|property)$/i;
const DAMAGE = /^(?:damage|dmg)$/i;
const VALUE = String.raw`(?:d\d{1,2}(?:[+-]\d{1,2})?(?: ?\(a\))?|[+-]?\d{1,2}(?: ?\(\d{1,2}\))?)`;
/** A table that has lost its rules: a row of names, and then a row of as many values. */
const STACKED = new RegExp(String.raw`^((?:(?:${TRAIT})\s+){3,10})((?:${VALUE}(?:\s+|$)){3,10})`, "gim");

const isColumn = (cell: string): boolean => COLUMN.test(cell) || isLabel(cell);
const cellsOf = (row: string): string[] =>
  row
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => cell.trim());

/** One row under its headers: a weapon, a named creature, or some of a creature's figures. */
function underHeaders(headers: string[], row: string[]): string {
  const cells = row.map((cell, i) => ({ header: headers[i] ?? "", cell })).filter(({ cell }) => !/^[-—]?$/.test(cell));
  const pairs = cells.map(({ header, cell }) => (/^(notes)?$/i.test(header) ? cell : `${header}: ${cell}`));
  if (headers.some((header) => DAMAGE.test(header))) return `${BULLET} ${row[0]} (${pairs.slice(1).join(", ")})`;
  return (isColumn(headers[0]) ? pairs : [`\n###### ${row[0]}`, ...pairs.slice(1)]).join("\n");
}

/** Keys and values in turn, as in "Pace | 6 | Parry | 5". */
const asPairs = (cells: string[]): string =>
  cells.map((cell, i) => (i === cells.length - 1 ? cell : i % 2 === 0 ? `${cell}: ` : `${cell}\n`)).join("");

/** Lists that stand side by side, such as attributes beside skills, are read one after the other. */
function listByList(rows: string[][]): string[][] {
  const isPaired = ([name, die, ...rest]: string[]): boolean =>
    COLUMN.test(name) && /^d\d/i.test(die) && rest.length > 1;
  if (rows.filter(isPaired).length < 3) return rows;
  const lists: string[][][] = [];
  for (const cells of rows) {
    for (let at = 0; at < cells.length; at += 2) {
      lists[at / 2] ??= [];
      lists[at / 2].push(cells.slice(at, at + 2));
    }
  }
  return lists.flat();
}

function linesOf(table: string): string {
  let headers: string[] | undefined;
  const rows = table.split("\n").filter((row) => !/^[-|: ]*$/.test(row));
  const lines = listByList(rows.map(cellsOf)).flatMap((cells) => {
    const filled = cells.filter(Boolean);
    if (cells.every((cell) => FILLER.test(cell))) return [];
    if (cells.filter(isColumn).length > Math.max(1, cells.length / 2) || cells.some((one) => DAMAGE.test(one))) {
      headers = cells;
      return cells.some((cell) => DAMAGE.test(cell)) ? "Weapons:" : [];
    }
    if (headers?.length === cells.length && !isColumn(cells[0])) return underHeaders(headers, cells);
    if (/^name$/i.test(filled[0]) && filled.length === 2) return `\n###### ${filled[1]}`;
    return filled.some((cell) => /[:\d]/.test(cell) && cell === filled[0]) ? filled.join("\n") : asPairs(filled);
  });
  return `${lines.join("\n")}\n`;
}

function unstacked(whole: string, top: string, bottom: string): string {
  const names = top.trim().split(/\s+/);
  const values = bottom.match(new RegExp(VALUE, "gi")) ?? [];
  return names.length === values.length ? `${names.map((name, i) => `${name}: ${values[i]}`).join("; ")}\n` : whole;
}

/** A table's rows start with a bar, unless a row of dashes and bars shows that they are rows. */
export function withoutTables(text: string): string {
  return text
    .replace(/^(?:[^\n|]*\|.*(?:\n|$))+/gm, (rows) => (/^\||^[-: ]+\|[-:| ]+$/m.test(rows) ? linesOf(rows) : rows))
    .replace(STACKED, unstacked);
}
