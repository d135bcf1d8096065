export const BULLET = "•";
/** A heading keeps its Markdown marks, and a line that was all in bold becomes one below the lowest level. */
export const BOLD_LEVEL = 7;

/** The level of the heading that a text starts with, or 0. */
export const levelOf = (text: string): number => /^#+(?= )/.exec(text)?.[0].length ?? 0;

/** Whether the second text starts with a heading that ends the section which the first one's began. */
export const endsSection = (first: string, second: string): boolean =>
  levelOf(second) > 0 && levelOf(second) <= levelOf(first) && levelOf(first) < BOLD_LEVEL;

/** Brackets that are further apart than this are taken for two strays. */
const LONGEST_BRACKET = 600;

/** A word that was broken with a hyphen before a small letter is joined. */
const unbroken = (text: string): string =>
  text.includes("-\n") ? text.replace(/(?<=\p{L})-\n(?=\p{Ll}(?!\d))/gu, "").replace(/(?<=\p{L})-\n/gu, "-") : text;

/** On one line. Most texts are already, and are spared the work. */
export const flowed = (text: string): string =>
  /[^\S ]| {2}|\( | \)|^#+ /.test(text)
    ? unbroken(text).replace(/^#+ /gm, "").replace(/\s+/g, " ").replace(/\( /g, "(").replace(/ \)/g, ")")
    : text;

const LOOSE = new Set([..." \n•,;.:|"]);

export function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && LOOSE.has(text[start])) start++;
  // The point of a calibre, as in ".45 pistol", is part of it.
  if (text[start - 1] === "." && /^\d\d/.test(text.slice(start, start + 2))) start--;
  while (end > start && LOOSE.has(text[end - 1])) end--;
  return text.slice(start, end);
}

/** On one line, with no punctuation at either end. */
export const plain = (text: string): string => trimmed(flowed(text));

export const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

const SMALL_WORD = /^(of|the|and|or|an?|in|on|at|to|for|with|de|von|van|from)$/;

export const isCapital = (word: string): boolean => !/^\P{L}*\p{Ll}/u.test(word);

export const isTitleCase = (line: string): boolean =>
  wordsIn(line).every((word, i) => isCapital(word) || (i > 0 && SMALL_WORD.test(word)));

/** For each character, 1 if it is within brackets. One that is never closed opens nothing. */
export function bracketed(text: string): Uint8Array {
  const within = new Uint8Array(text.length);
  const open: number[] = [];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "(") open.push(at);
    const start = text[at] === ")" ? open.pop() : undefined;
    if (start !== undefined && at - start < LONGEST_BRACKET) within.fill(1, start, at + 1);
  }
  return within;
}

/** Cuts at those matches of `separator`, a global pattern, that are outside brackets. */
export function piecesOf(text: string, separator: RegExp): string[] {
  if (text === "") return [""];
  const within = text.includes("(") ? bracketed(text) : undefined;
  const pieces: string[] = [];
  let start = 0;
  // This is the reader's inner loop, and `matchAll` would copy the pattern each time.
  separator.lastIndex = 0;
  for (let cut = separator.exec(text); cut; cut = separator.exec(text)) {
    if (cut[0] === "") separator.lastIndex++;
    if (within?.[cut.index]) continue;
    pieces.push(text.slice(start, cut.index));
    start = cut.index + cut[0].length;
  }
  return [...pieces, text.slice(start)];
}

/** The pieces that say something. An empty list may be written as a dash. */
export const itemsOf = (text: string, separator: RegExp): string[] =>
  piecesOf(text, separator)
    .map(trimmed)
    .filter((item) => !/^([-—]*|none|n\/a)$/i.test(item));

/** An entry's name, and what follows its colon, dash or full stop. */
export function headAndBody(entry: string, separator = /:|\.(?= |$)| [-—] |—/g): [head: string, body: string] {
  const [head] = piecesOf(entry, separator);
  return [trimmed(head), trimmed(entry.slice(head.length).replace(/^ ?[-—]/, ""))];
}

/** Takes known phrases out of a text, so that what is left over can be reported. */
export class Phrases {
  constructor(private text: string) {}

  take(pattern: RegExp): RegExpExecArray | undefined {
    const match = pattern.exec(this.text) ?? undefined;
    if (match) this.text = `${this.text.slice(0, match.index)},${this.text.slice(match.index + match[0].length)}`;
    return match;
  }

  number(pattern: RegExp): number | undefined {
    const digits = this.take(pattern)
      ?.slice(1)
      .find((group) => group !== undefined);
    return digits === undefined ? undefined : Number(digits.replaceAll(" ", ""));
  }

  get rest(): string {
    return itemsOf(this.text.replace(/\([\s,;]*\)/g, ""), /[,;]/g).join(", ");
  }
}
