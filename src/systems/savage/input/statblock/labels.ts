import { talentNamed } from "./known.js";
import { bracketed } from "./text.js";

// Finds the words that may be labels. Which of them are depends on the block, and is settled in blocks.ts.

/** Each label, and the other ways that it is written. */
const SPELLINGS = {
  Attributes: [],
  Skills: [],
  Pace: [],
  Parry: [],
  Toughness: ["Tough"],
  Size: [],
  Bennies: [],
  Edges: ["Edge", "Edges & Hindrances", "Edges and Hindrances", "Edges/Hindrances"],
  Hindrances: ["Hindrance", "Hinderances", "Hindrances & Edges", "Hindrances and Edges", "Hindrances/Edges"],
  Gear: ["Equipment", "Weapons", "Weapon", "Attacks", "Melee", "Ranged", "Possessions"],
  "Special Abilities": ["Special Ability", "Racial Abilities", "Monstrous Abilities", "Abilities", "Special"],
  "Power Points": [],
  Powers: ["Spells"],
  Charisma: ["Cha"],
  Sanity: [],
  Strain: [],
  "Super Powers": [],
  Cybertech: [],
  Languages: [],
  Treasure: [],
} as const satisfies Record<string, readonly string[]>;

export type Label = keyof typeof SPELLINGS;

export const FIGURES: readonly Label[] = ["Pace", "Parry", "Toughness"];
/** A creature has each of these once, so a second one may start another creature. */
export const CORE: readonly Label[] = ["Attributes", "Skills", ...FIGURES];
export const NUMBERS: readonly Label[] = [...FIGURES, "Size", "Bennies", "Charisma", "Power Points"];
const PRIMARY = /^(attributes|skills|pace|parry|toughness|edges|hindrances|gear|specialabilities)$/;

const keyOf = (word: string): string => word.toLowerCase().replace(/[\s-]/g, "");
const BY_KEY = new Map(
  Object.entries(SPELLINGS).flatMap(([label, others]) => [label, ...others].map((one) => [keyOf(one), label as Label])),
);

export const isLabel = (words: string): boolean => BY_KEY.has(keyOf(words));

/** A line break or a stray space may have fallen anywhere within a label. */
const WORDS = [...BY_KEY.keys()].sort((a, b) => b.length - a.length).map((key) => [...key].join("(?:-?\\s{1,2})?"));
const RATED = String.raw`(?:(?:agi|sma|spi|str|vig)[a-z]{0,5}|ag|sm|sp|st|vi)\.?:?\s{0,2}d\d{1,2}(?:\s?[+-]\s?\d{1,2})?(?:\s?\(a\))?`;
const CANDIDATE = new RegExp(
  String.raw`(?<!\p{L})(?:(${WORDS.join("|")})(?!\p{L})(\s?:| [-—=](?= ))?|(?:${RATED}[\s,;|•/]{0,5}){3,5})`,
  "giu",
);

export interface Candidate {
  label: Label;
  /** With any bullet or heading mark before it. */
  start: number;
  end: number;
  /** It is three or more attributes in a row, which need no label. */
  isImplied: boolean;
  /** It is one of the labels of every printed block, which seldom mean anything else. */
  isPrimary: boolean;
  isBulleted: boolean;
  startsLine: boolean;
  hasColon: boolean;
  /** The words that lead up to it on its line, since the last punctuation. */
  lead: string;
  /** The same, where they are the first words of a line or an entry. */
  opening?: string;
}

const OTHER_PACE = /^(?:fly|swim|burrow|climb)(?:m?ing)?$/i;
const FIGURE_AFTER = /^\s*\d{1,2}(?: ?\(\d+\))?[\s,;.|•/]{0,4}(?:pace|parry|toughness)\b/i;
const FIGURE_BEFORE = /(?:pace|parry|toughness):?\s\d{1,2}(?: ?\(\d+\))?[\s,;.|•/]{0,4}$/i;

/** Without a colon, a word is a label only where what surrounds it bears that out. */
function mayLackColon({ label, isPrimary, startsLine, lead }: Candidate, before: string, after: string): boolean {
  const isAlone = startsLine && /^(\n|$)/.test(after);
  if (NUMBERS.includes(label)) {
    if (!/^\s*[+-]?\d/.test(after) || (FIGURES.includes(label) && /^\s*[+-]/.test(after))) return false;
    const endsThere = /^\s*[+-]?\d+(?: ?\(\d+\))? ?(?:[\n,;.|•]|$)/.test(after);
    return (lead === "" && !/:\s$/.test(before) && endsThere) || FIGURE_AFTER.test(after) || FIGURE_BEFORE.test(before);
  }
  if (label === "Attributes" || label === "Skills")
    return /^[\s•]*\p{L}+(?:\s\p{L}+)?:?\sd\d/iu.test(after) || (isAlone && before.endsWith("# "));
  if (label === "Special Abilities" && isPrimary) return true;
  if (isAlone) return before.endsWith("# ") || (isPrimary && !/,\s$/.test(before));
  return isPrimary && startsLine && /^ \p{Lu}/u.test(after);
}

export function candidatesIn(text: string): Candidate[] {
  const within = bracketed(text);
  const matches = [...text.matchAll(CANDIDATE)];
  const usesCapitals = matches.some(({ 1: word = "" }) => /^\p{Lu}/u.test(word));
  return matches.flatMap(({ index, 0: match, 1: word, 2: colon }) => {
    const before = `${index < 40 ? "\n" : ""}${text.slice(Math.max(0, index - 40), index)}`;
    const mark = /(?:[•★] ?|#+ )$/.exec(before)?.[0] ?? "";
    const lead = (/(?<![\p{L}' -])[\p{L}' -]*$/u.exec(before)?.[0] ?? "").replace(/^[ -]+/, "");
    const end = word ? index + match.length : index;
    const candidate: Candidate = {
      label: (word && BY_KEY.get(keyOf(word))) || "Attributes",
      start: index - mark.length,
      end,
      isImplied: !word,
      isPrimary: !word || PRIMARY.test(keyOf(word)),
      isBulleted: /[•★]/.test(mark),
      startsLine: before.slice(0, before.length - mark.length).endsWith("\n"),
      hasColon: colon !== undefined,
      lead: lead.trim(),
      opening: lead && /[\n•] ?$/.test(before.slice(0, -lead.length)) ? lead.trim() : undefined,
    };
    // A bracket that was left open must not hide the next creature.
    if (within[index] && !(candidate.startsLine && colon && /^(attributes|skills)$/i.test(word))) return [];
    if (!word) return candidate;
    if (candidate.label === "Pace" && OTHER_PACE.test(candidate.lead)) return [];
    // Its word may end an Edge's name, as in "Trademark Weapon: axe".
    if (lead && talentNamed(`${candidate.lead.split(" ").at(-1)} ${word}`)) return [];
    const isProse = usesCapitals && /^\p{Ll}/u.test(word) && (lead !== "" || !colon);
    return !isProse && (colon || mayLackColon(candidate, before, text.slice(end, end + 40))) ? candidate : [];
  });
}
