import { label } from "../../../../common/shapes.js";
import { BULLET, flowed, trimmed } from "./text.js";

const WILD_CARD = /^(?:W\s|[❄✪]\s*|\[WC\]\s*|\(WC\)\s*)|\s*[([](?:WC|wild\s*card)[)\]]$/i;
const SMALL_WORD = /^(of|the|and|a|an|in|on|de|von|van|from)$/;
const MOST_WORDS = 7;

const isCapital = (word: string): boolean => !/^\P{L}*\p{Ll}/u.test(word);

const isBrief = (line: string): boolean =>
  /\p{L}/u.test(line) &&
  line.split(" ").length <= MOST_WORDS &&
  !/[.,;!?-]$|[:•]|\bd\d/i.test(line) &&
  line.split("(").length === line.split(")").length;

const isTitle = (line: string): boolean =>
  isBrief(line) && line.split(" ").every((word, i) => isCapital(word) || (i > 0 && SMALL_WORD.test(word)));

/** Where the next creature's name starts, in the text between one creature's last label and the next one's first. */
export function nameStartIn(text: string): number {
  const end = text.replace(/[\s•]+$/, "").length;
  const lastEntry = Math.max(text.lastIndexOf(":", end), text.lastIndexOf(BULLET, end - 1), 0);
  const startsOf = (pattern: RegExp): number[] =>
    [...text.slice(0, end).matchAll(pattern)]
      .map(({ index, 0: match }) => index + match.length)
      .filter((start) => start > lastEntry);
  const lineAt = (start: number): string =>
    text
      .slice(start, Math.min(end, start + 200))
      .split("\n")[0]
      .trim();
  const afterStops = startsOf(/[.)\d—-]\s(?=\S)/g);
  const lines = startsOf(/[^,\n]\n/g);
  return (
    startsOf(/\S\n\n/g)[0] ??
    startsOf(/\s(?=W\s|[❄✪]|\[WC\])/g)[0] ??
    afterStops.find((start) => text[start - 1] === "\n" && isTitle(lineAt(start))) ??
    lines.findLast((start) => isBrief(lineAt(start)) && start + lineAt(start).length >= end) ??
    afterStops.findLast((start) => isBrief(flowed(text.slice(start, end)))) ??
    text.length
  );
}

/** With no line break after a name, it is the capitalised words before the one that starts a sentence. */
function leadingName(text: string): string {
  const words = flowed(text).split(" ");
  const run = words.findIndex((word) => !isCapital(word));
  return words.slice(0, Math.min(MOST_WORDS, Math.max(0, run - 1))).join(" ");
}

/** Reads what stands before a creature's first label. */
export function readTitle(preamble: string): { name: string; wildCard: boolean; description: string } {
  const marked = preamble.replace(/^[\s•]+/, "").replace(/(?<![\s•])[\s•]+$/, "");
  const [firstLine] = marked.replace(WILD_CARD, "").split("\n");
  const text = marked.replace(WILD_CARD, "");
  const line = firstLine.replace(WILD_CARD, "");
  const name = isTitle(flowed(text)) ? flowed(text) : isBrief(line) ? line : leadingName(text);
  const description = trimmed(flowed(text).slice(name === line ? firstLine.length : name.length));
  return { name: trimmed(name), wildCard: WILD_CARD.test(marked) || WILD_CARD.test(firstLine), description };
}

/** A name that a scenario accepts, and that is not yet taken. */
export function freeName(given: string, taken: ReadonlyMap<string, unknown>): string {
  const stem = label.safeParse(given.slice(0, 100)).data ?? "Creature";
  let name = stem;
  for (let copy = 2; taken.has(name); copy++) name = `${stem} ${copy}`;
  return name;
}
