import type { Block } from "./blocks.js";
import { withoutFooters } from "./footers.js";
import { type Label, NUMBERS } from "./labels.js";
import { BULLET, endsSection, piecesOf, trimmed } from "./text.js";
import { markOf } from "./title.js";

/** A block's text, sorted by where it belongs. */
export interface Parts {
  /** The text of a label. One that came more than once has all its texts. */
  of(label: Label): string;
  has(label: Label): boolean;
  /** Entries that stood under no label of their own, or under one that is not known. */
  strays: string[];
  /** Sections that follow the creature's own, and have no labels. */
  sequels: string[];
  footers: string[];
  wildCard?: boolean;
}

/** These are lists of entries, which may have colons of their own. */
const OF_ENTRIES: readonly Label[] = ["Special Abilities", "Gear", "Powers", "Super Powers", "Cybertech"];
const OF_NAMES: readonly Label[] = ["Edges", "Hindrances"];
const OF_DICE: readonly Label[] = ["Attributes", "Skills"];

const UNKNOWN_LABEL = String.raw`\p{L}[\p{L}' /-]{0,30}(?: ?[+-]?\d{1,2}| ?\([^()]{0,20}\))?:(?!\s?d\d)`;
const END_OF_DICE = new RegExp(String.raw`\n(?=#+ |(?:• ?)?${UNKNOWN_LABEL})`, "gu");
const END_OF_FIGURE = new RegExp(String.raw`\n(?=\n|#+ |${UNKNOWN_LABEL})|(?=•)`, "gu");

/** Where a part's own text ends. */
function endOf(label: Label, text: string, isAmongAbilities: boolean): RegExp {
  // A label may stand in the midst of the abilities. Unless it starts a list of its own, the next entry is theirs again.
  if (isAmongAbilities && !/^\s*(?:•|[^.:,\n]{1,30}:)/.test(text))
    return label.startsWith("Power") ? /(?=•)|\n(?=[^.:,\n]{1,30}:)/g : /(?=•)|\n(?=#+ )/g;
  if (OF_DICE.includes(label)) return END_OF_DICE;
  return OF_ENTRIES.includes(label) || OF_NAMES.includes(label) ? /\n(?=#+ )/g : END_OF_FIGURE;
}

export function partsOf({ text: whole, parts }: Block): Parts {
  const texts = new Map<Label, string[]>();
  const add = (label: Label, text: string): unknown => texts.get(label)?.push(text) ?? texts.set(label, [text]);
  const sorted: Parts = {
    of: (label) => texts.get(label)?.join(label === "Special Abilities" ? "\n\n" : `\n${BULLET}`) ?? "",
    has: (label) => texts.has(label),
    strays: [],
    sequels: [],
    footers: [],
  };
  const isShouting = !/\p{Ll}{2}/u.test(parts.map(({ text }) => text).join("")) || !/\p{Ll}/u.test(whole);
  for (const part of parts) {
    const sequel = [...part.text.matchAll(/(?<=\n)#+ /g)].find(([marks]) => endsSection(whole, marks))?.index;
    if (sequel !== undefined) sorted.sequels.push(part.text.slice(sequel));
    const { text: lines, footers } = withoutFooters(part.text.slice(0, sequel).replace(/^[★☆♠♣♦♥❄] ?/gm, BULLET), {
      isShouting,
      isNumber: NUMBERS.includes(part.label),
    });
    sorted.footers.push(...footers);
    const text = lines.replace(/(?<=\n)(?:• ?)?(?:type: )?(?:wild ?card|extra\b(?=\.?\n[^\p{L}]|$)).*/giu, (line) => {
      sorted.wildCard ??= markOf(line);
      return markOf(line) === undefined ? line : "";
    });
    const isAmongAbilities = texts.has("Special Abilities") && part.label !== "Special Abilities";
    // A part's first words are its own, whatever they look like.
    const first = Math.max(0, text.search(/[^\s•]/));
    const end =
      part.label === "Special Abilities"
        ? text.length
        : first + piecesOf(text.slice(first), endOf(part.label, text, isAmongAbilities))[0].length;
    add(part.label, text.slice(0, end));
    const rest = text.slice(end);
    if (trimmed(rest) === "") continue;
    if (isAmongAbilities) add("Special Abilities", rest);
    else sorted.strays.push(rest);
  }
  return sorted;
}
