import { plainMinus } from "../../../../common/typed-values.js";

export const BULLET = "•";

/** One spelling for each character, one bullet, and no Markdown. A bracket within a label goes after it. Line breaks are kept. */
export function tidied(pasted: string): string {
  return plainMinus(pasted.normalize("NFKC"))
    .replace(/\r\n?|[\u2028\u0085]/g, "\n")
    .replace(/\u00AD\n?|\uFEFF|\u200B|\uFE0F/g, "")
    .replace(/[‐‑‒]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u0084■▪●◦@\uF0B7]/g, BULLET)
    .replace(/[^\P{Cc}\n]|[^\S\n]/gu, " ")
    .replace(/ +/g, " ")
    .replace(/^ ?(> ?)+|^ ?[-=_*]{3,} ?$/gm, "")
    .replace(/\*{2,}|[_`]+/g, "")
    .replace(/\*([^\s*][^*\n]{0,60}[^\s*])\*(?!\p{L})/gu, "$1")
    .replace(/^ ?#+ ?/gm, "\n")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\b(powers|spells) ?(\([^()]{1,40}\)) ?:/gi, "$1: $2,")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/\*|(?<=^|[.:)] |abilities )- ?(?=\p{L})/gimu, BULLET);
}

/** On one line. A word that was broken with a hyphen before a small letter is joined. */
export const flowed = (text: string): string =>
  text
    .replace(/(?<=\p{L})-\n(?=\p{Ll}(?!\d))/gu, "")
    .replace(/(?<=\p{L})-\n/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/\( /g, "(")
    .replace(/ \)/g, ")");

export const trimmed = (text: string): string =>
  text.replace(/^[\s•,;.:]+/, "").replace(/(?<![\s•,;.:])[\s•,;.:]+$/, "");

/** The pattern of a word that a line break may have fallen within. */
export const breakable = (word: string): string => [...word.replaceAll(" ", "")].join("(?:-?\\s+)?");

/** For each character, whether it is within brackets. One that is never closed opens nothing. */
export function bracketed(text: string): boolean[] {
  const within = Array<boolean>(text.length).fill(false);
  for (const { index, 0: match } of text.matchAll(/\((?:[^()]|\([^()]*\))*\)/g))
    within.fill(true, index, index + match.length);
  return within;
}

/** Splits at those matches of `separator` that are outside brackets. An empty list may be written as a dash. */
export function itemsOf(text: string, separator: RegExp): string[] {
  const within = bracketed(text);
  const cuts = [...text.matchAll(separator)].filter(({ index }) => !within[index]);
  const starts = [0, ...cuts.map(({ index, 0: match }) => index + match.length)];
  const items = starts.map((start, i) => trimmed(text.slice(start, cuts[i]?.index)));
  return items.filter((item) => !/^([-—]*|none|n\/a)$/i.test(item));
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
    return itemsOf(this.text.replace(/\(\s*,?\s*\)/g, ""), /[,;]/g).join(", ");
  }
}
