import { sum } from "simple-statistics";

function emsOf(character: string): number {
  if (/[ .,:;'!|()[\]fijlrt]/.test(character)) return 0.32;
  if (/[%@MWmw\u{2e80}-\u{10ffff}]/u.test(character)) return 0.95;
  return /[A-Z]/.test(character) ? 0.72 : 0.58;
}

/** How much wider bold text is. */
export const BOLD = 1.07;

/** The width of a text in pixels, a little overestimated. There is no canvas to measure it with. */
export const widthOf = (text: string, size: number): number => size * sum([...text].map(emsOf));

export const widestOf = (texts: readonly string[], size: number): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text, size)), 0);

/** Breaks a text into lines, since SVG does not wrap it. If it needs more than `most`, the last ends in "…". */
export function wrapped(text: string, width: number, size: number, most = Infinity): string[] {
  const lines: string[] = [];
  const add = (piece: string, gap: string): void => {
    const longer = `${lines.at(-1)}${gap}${piece}`;
    if (lines.length > 0 && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  };
  for (const word of text.match(/\S+/g) ?? []) {
    const [first, ...rest] = widthOf(word, size) <= width ? [word] : [...word];
    add(first, " ");
    for (const letter of rest) add(letter, "");
  }
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most - 1), `${[...lines[most - 1]].slice(0, -1).join("")}…`];
}
