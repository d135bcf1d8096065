import { findName } from "../../../../common/names.js";
import { BULLET, bracketed, breakable } from "./text.js";

/** What a fight uses. */
const READ = [
  "Attributes",
  "Skills",
  "Pace",
  "Parry",
  "Toughness",
  "Edges",
  "Hindrances",
  "Gear",
  "Special Abilities",
] as const;
export const UNMODELLED_LABELS = [
  "Charisma",
  "Sanity",
  "Strain",
  "Super Powers",
  "Power Points",
  "Powers",
  "Cybertech",
  "Languages",
  "Treasure",
] as const;
/** Within Special Abilities, these may be abilities. */
const OTHER = ["Equipment", "Weapons", "Abilities", "Size", "Bennies", ...UNMODELLED_LABELS] as const;

export type Label = (typeof READ)[number] | (typeof OTHER)[number];

const LABELS: readonly Label[] = [...READ, ...OTHER];
const LABEL = new RegExp(`(?<!\\p{L})(${LABELS.map(breakable).join("|")})(?!\\p{L})(\\s*:)?`, "giu");

interface Heading {
  label: Label;
  start: number;
  end: number;
}

/** Without a colon, a word is a label only where what follows bears that out. */
function mayLackColon(label: Label, before: string, after: string): boolean {
  if (label === "Special Abilities") return true;
  if (label === "Attributes") return /^\s*agility/i.test(after);
  if (label === "Pace" || label === "Parry" || label === "Toughness") return /^\s*\d/.test(after);
  return (
    (label === "Skills" || before.endsWith("\n")) &&
    READ.some((one) => one === label) &&
    /^(\n|\s*\p{L}+ d\d)/u.test(after)
  );
}

/** Of each creature, its labels in order. Each counts once, so a Pace within an ability is no label. */
export function headingsOf(text: string): Heading[][] {
  const within = bracketed(text);
  const creatures: Heading[][] = [];
  for (const { index: start, 0: match, 1: word, 2: colon } of text.matchAll(LABEL)) {
    const label = findName(word, LABELS) as Label;
    const end = start + match.length;
    const before = text.slice(Math.max(0, start - 3), start);
    if (within[start] || !(colon || mayLackColon(label, before, text.slice(end, end + 30)))) continue;
    if (label === "Attributes") creatures.push([]);
    const seen = creatures.at(-1);
    if (!seen || seen.some((heading) => heading.label === label)) continue;
    const inAbilities = seen.at(-1)?.label.endsWith("Abilities") && (before.includes(BULLET) || label === "Size");
    if (!(inAbilities && OTHER.some((one) => one === label))) seen.push({ label, start, end });
  }
  return creatures;
}

export const sectionsOf = (text: string, headings: Heading[], end: number): Map<Label, string> =>
  new Map(headings.map((heading, i) => [heading.label, text.slice(heading.end, headings[i + 1]?.start ?? end)]));
