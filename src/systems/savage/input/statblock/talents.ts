import type { TalentKind } from "../../catalog/entries.js";
import type { Named } from "../../catalog/lookup.js";
import type { Findings } from "./findings.js";
import { talentNamed } from "./known.js";
import { headAndBody, itemsOf, piecesOf, plain, trimmed, wordsIn } from "./text.js";
import { descriptionOf, noteWording } from "./wording.js";

// Reads a list of Edges or Hindrances.

const LIST = /[,;]|\.(?=\s|$)/g;
const ENTRY = /•|(?<![,\n])\n\n|\n(?=\p{L}[^\n,;.:]{0,30}:)/gu;
const MOST_LINES = 4;
const MOST_WORDS = 8;
const MOST_COLONS = 20;

type Find = (typed: string) => Named | undefined;

/** Names that only "and" or line breaks part. A known name beside unknown words may be half of an unknown one, unless the list ends there. */
function namesByLine(item: string, find: Find, isLast: boolean): string[] {
  const pair = item.split(/\s(?:and|&)\s/i);
  if (pair.length === 2 && pair.every(find)) return pair;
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

/** Parts the known name that some words begin with from the rest, as in "Two-Fisted Tactics". */
function leadingName(text: string, find: Find): [name: string, rest: string] {
  const words = wordsIn(text);
  let count = Math.min(words.length, MOST_WORDS);
  while (count > 0 && !find(words.slice(0, count).join(" "))) count--;
  return [words.slice(0, count).join(" "), words.slice(count).join(" ")];
}

export function readTalents(text: string, kind: Exclude<TalentKind, "abilities">, findings: Findings): void {
  const what = kind === "edges" ? "Edge" : "Hindrance";
  const find: Find = (typed) => talentNamed(plain(typed), findings.book, kind);

  function add(typed: string, wording = ""): void {
    const named = find(typed) ?? find(typed.replace(/^(?:and|&)\s/i, ""));
    if (named && findings.addTalent(named)) noteWording(named.name, wording, descriptionOf(named, findings), findings);
    else findings.leave(what, `${typed}: ${wording}`);
  }

  function readList(list: string): void {
    const items = itemsOf(list, LIST);
    for (let i = 0; i < items.length; i++) {
      // A known name may itself hold a comma or a full stop, so neighbours are tried together first.
      if (i + 1 < items.length && find(`${items[i]}, ${items[i + 1]}`)) add(`${items[i]}, ${items[++i]}`);
      else if (find(items[i])) add(items[i]);
      else for (const name of namesByLine(items[i], find, i === items.length - 1)) add(name);
    }
  }

  /** Before a colon stands a name of the list, or else an unknown label. Returns what is still to read. */
  function readToColon(entry: string): string {
    const [head, body] = headAndBody(entry, /:|\s[-—]\s/g);
    const last = body && (piecesOf(head, LIST).at(-1) ?? "");
    readList(head.slice(0, head.length - last.length));
    const [name, label] = leadingName(last, find);
    const [detail] = piecesOf(body, /[,;]/g);
    const rest = trimmed(body.slice(detail.length));
    const goesOn = itemsOf(rest, /[,;:]|\s(?:and|&)\s/gi).some(find);
    if (name && !label && (goesOn || rest === "")) {
      // A word or two may be what would stand in brackets, as in "Phobia: Rats, Mean".
      const detailed = wordsIn(detail).length <= 2 ? find(`${name} (${detail})`) : undefined;
      if (detailed && findings.canOwn(detailed)) findings.addTalent(detailed);
      else add(name, detail);
      return rest;
    }
    if (name) add(name, label ? "" : body);
    if (label || !name) findings.leave(label || what, body);
    return "";
  }

  for (let entry of itemsOf(text, ENTRY)) {
    for (let colons = 0; entry && colons < MOST_COLONS; colons++) entry = readToColon(entry);
    findings.leave(what, entry);
  }
}
