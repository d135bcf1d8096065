export const BULLET = "•";
/** Starts a line that was a heading, or all in bold. */
export const HEADING = "# ";

/** Brackets that are further apart than this are taken for two strays. */
const LONGEST_BRACKET = 600;

/** On one line. A word that was broken with a hyphen before a small letter is joined. */
export const flowed = (text: string): string =>
  text
    .replace(/(?<=\p{L})-\n(?=\p{Ll}(?!\d))/gu, "")
    .replace(/(?<=\p{L})-\n/gu, "-")
    .replace(/(?<=^|\n)# /g, "")
    .replace(/\s+/g, " ")
    .replace(/\( /g, "(")
    .replace(/ \)/g, ")");

export const trimmed = (text: string): string =>
  text.replace(/^[\s•,;.:|]+/, "").replace(/(?<![\s•,;.:|])[\s•,;.:|]+$/, "");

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
  for (const { index, 0: bracket } of text.matchAll(/[()]/g)) {
    const start = bracket === "(" ? void open.push(index) : open.pop();
    if (start !== undefined && index - start < LONGEST_BRACKET) within.fill(1, start, index + 1);
  }
  return within;
}

/** Cuts at those matches of `separator` that are outside brackets. */
export function piecesOf(text: string, separator: RegExp): string[] {
  const within = bracketed(text);
  const cuts = [...text.matchAll(separator)].filter(({ index }) => !within[index]);
  const starts = [0, ...cuts.map(({ index, 0: match }) => index + match.length)];
  return starts.map((start, i) => text.slice(start, cuts[i]?.index));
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
