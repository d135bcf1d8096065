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
  "Cybertech",
  "Languages",
  "Treasure",
] as const;
export const ARCANE_LABELS = ["Power Points", "Powers", "Spells"] as const;

/** Within Special Abilities, these may be abilities. */
const OTHER = ["Equipment", "Weapons", "Abilities", "Size", "Bennies", ...ARCANE_LABELS, ...UNMODELLED_LABELS] as const;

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

/** Where the next entry of a list of abilities begins. */
const NEXT_ABILITY = /•|\n(?=[^.:,\n]{1,30}:)/;

/** Powers may be named in the midst of the abilities. This gives back to that list the entries that come after them. */
export function withAbilitiesRejoined(sections: Map<Label, string>): Map<Label, string> {
  const rejoined = new Map(sections);
  let list: Label | undefined;
  for (const [label, text] of sections) {
    if (label.endsWith("Abilities")) list = label;
    const end = text.search(NEXT_ABILITY);
    // Powers that begin as a list of their own are all powers.
    if (!list || !ARCANE_LABELS.some((one) => one === label) || text.slice(0, Math.max(0, end)).trim() === "") continue;
    rejoined.set(label, text.slice(0, end)).set(list, `${rejoined.get(list)}${text.slice(end)}`);
  }
  return rejoined;
}
