import type { TalentKind } from "../../catalog/entries.js";
import { findTalent, type Named } from "../../catalog/lookup.js";
import type { Findings } from "./findings.js";
import { headAndBody, itemsOf, piecesOf, plain, wordsIn } from "./text.js";

// Reads a list of Edges or Hindrances.

const LIST = /[,;]|\.(?=\s|$)/g;
const ENTRY = /•|(?<![,\n])\n\n|\n(?=\p{L}[^\n,;.:]{0,30}:)/gu;
const MOST_LINES = 4;

type Find = (typed: string) => Named | undefined;

/** Names that only line breaks part. A known name beside unknown words may be half of an unknown one, unless the list ends there. */
function namesByLine(item: string, find: Find, isLast: boolean): string[] {
  const lines = piecesOf(item, /\n+/g);
  const names: string[] = [];
  for (let at = 0; at < lines.length; ) {
    const joined = (count: number): string => plain(lines.slice(at, at + count).join("\n"));
    let count = Math.min(MOST_LINES, lines.length - at);
    while (count > 1 && !find(joined(count))) count--;
    names.push(joined(count));
    at += count;
  }
  const isList = names.length > 2 || names.every(find) || (isLast && /^\p{Lu}/u.test(names[1] ?? ""));
  return isList ? names : [plain(item)];
}

/** Parts a list from an unknown label that follows it with no line break, as in "Quick, Two-Fisted Tactics: Closes in". */
function beforeLabel(head: string, find: Find): [list: string, label: string] {
  const last = piecesOf(head, LIST).at(-1) ?? "";
  const words = wordsIn(last).slice(0, 8);
  let count = words.length;
  while (count > 0 && !find(words.slice(0, count).join(" "))) count--;
  const list = `${head.slice(0, head.length - last.length)} ${words.slice(0, count).join(" ")}`;
  return [list, wordsIn(last).slice(count).join(" ")];
}

export function readTalents(text: string, kind: Exclude<TalentKind, "abilities">, findings: Findings): void {
  const what = kind === "edges" ? "Edge" : "Hindrance";
  const find: Find = (typed) => findTalent(plain(typed), findings.book, kind);
  const add = (typed: string): void => {
    const named = find(typed) ?? (/^(?:and|&) /i.test(typed) ? find(typed.replace(/^\S+ /, "")) : undefined);
    if (!(named && findings.addTalent(named))) findings.leave(what, typed);
  };
  const readList = (list: string): void => {
    const items = itemsOf(list, LIST);
    for (let i = 0; i < items.length; i++) {
      // A known name may itself hold a comma or a full stop, so neighbours are tried together first.
      if (i + 1 < items.length && find(`${items[i]}, ${items[i + 1]}`)) add(`${items[i]}, ${items[++i]}`);
      else if (find(items[i])) add(items[i]);
      else for (const name of namesByLine(items[i], find, i === items.length - 1)) add(name);
    }
  };
  for (const entry of itemsOf(text, ENTRY)) {
    const [head, body] = headAndBody(entry, /:| [-—] /g);
    if (body === "") {
      readList(head);
      continue;
    }
    const [list, label] = beforeLabel(head, find);
    readList(list);
    // After a known name, the colon may bring its detail and then more of the list, as in "Phobia: Rats, Mean".
    const [detail, ...more] = itemsOf(body, /[,;]/g);
    if (label === "" && more.some(find)) {
      findings.leave(plain(itemsOf(list, LIST).at(-1) ?? what), detail);
      readList(more.join(", "));
    } else findings.leave(label || plain(itemsOf(list, LIST).at(-1) ?? what), body);
  }
}
