import { grouped } from "../../../../common/format.js";
import { InputError } from "../../../../common/input-error.js";
import { findTalent } from "../../catalog/lookup.js";
import { type Candidate, CORE, candidatesIn, FIGURES, type Label } from "./labels.js";
import { tidied } from "./markup.js";
import { isTitleCase, wordsIn } from "./text.js";
import { titleIn, untitledStartIn } from "./title.js";

// Cuts a text into creatures, and each creature into its labelled parts. Every character ends up in one of them.

export const MOST_BLOCKS = 10_000;
/** The most labels that may stand before a creature's Attributes. */
const LONGEST_LEAD = 12;

export interface Part {
  label: Label;
  text: string;
}

export interface Block {
  /** All of it, as it can be read again by itself. */
  text: string;
  /** What stands above the name of the text's first creature. */
  frontMatter: string;
  /** Its name, its mark and its description. */
  preamble: string;
  parts: Part[];
}

/** A block whose end is not yet known. */
class Outline {
  readonly labels: Candidate[] = [];
  private readonly seen = new Set<Label>();

  constructor(
    readonly start: number,
    labels: Candidate[] = [],
  ) {
    for (const one of labels) this.add(one);
  }

  add(candidate: Candidate): void {
    this.labels.push(candidate);
    this.seen.add(candidate.label);
  }

  has(label: Label): boolean {
    return this.seen.has(label);
  }

  get isInAbilities(): boolean {
    return this.labels.at(-1)?.label === "Special Abilities";
  }
}

const isBlock = (outline: Outline): boolean => CORE.some((label) => outline.has(label));

/** Among abilities, the words of labels also turn up in names, as in "Breath Weapons:", and in their wording. */
function isAbilityText(candidate: Candidate, after: string): boolean {
  const { label, isPrimary, startsLine, lead, opening, hasColon } = candidate;
  if (opening && wordsIn(opening).length <= 3 && isTitleCase(opening) && !findTalent(opening, {})) return true;
  if (label === "Size" || (lead !== "" && !isPrimary)) return true;
  return FIGURES.includes(label) && !(/^\s*\d/.test(after) && (hasColon || startsLine));
}

class Splitter {
  readonly outlines: Outline[] = [];
  private readonly candidates: Candidate[];

  constructor(private readonly text: string) {
    this.candidates = candidatesIn(text);
    for (const i of this.candidates.keys()) this.place(i);
  }

  private place(i: number): void {
    const candidate = this.candidates[i];
    const { label, start, end } = candidate;
    const outline = this.outlines.at(-1);
    if (outline && this.continuesAttributes(candidate, outline)) return;
    if (!outline || (CORE.includes(label) && this.isFrontMatter(outline, candidate)))
      this.outlines[0] = new Outline(titleIn(this.text.slice(0, start), false) ?? 0, [candidate]);
    else if (CORE.includes(label) && this.startsAnother(i, outline)) this.cut(candidate, outline);
    else if (outline.isInAbilities && isAbilityText(candidate, this.text.slice(end, end + 5))) return;
    else if (!outline.has(label) || !(CORE.includes(label) || label === "Size")) outline.add(candidate);
    else if (label === "Skills" && !outline.isInAbilities) outline.add(candidate);
  }

  /** Labels in the prose above the first creature's name, such as a book's advice on Edges, make no block. */
  private isFrontMatter(outline: Outline, { start }: Candidate): boolean {
    const gap = this.text.slice(outline.labels[outline.labels.length - 1].end, start);
    return !isBlock(outline) && titleIn(gap, true) !== undefined && /\n\n/.test(gap);
  }

  private open(outline: Outline): void {
    if (this.outlines.push(outline) > MOST_BLOCKS)
      throw new InputError(`A text is limited to ${grouped(MOST_BLOCKS)} stat blocks.`);
  }

  /** Attributes in a row are usually the text of the label before them. */
  private continuesAttributes({ isImplied, start, end }: Candidate, { labels }: Outline): boolean {
    const last = labels[labels.length - 1];
    if (!isImplied || last.label !== "Attributes" || start - last.end > 300) return false;
    const firstName = this.text.slice(end, end + 3).toLowerCase();
    return !new RegExp(String.raw`\b${firstName}\w*\W{1,3}d\d`, "i").test(this.text.slice(last.end, start));
  }

  /** Whether Attributes, Skills or a figure belongs to another creature, and not to this one or its wording. */
  private startsAnother(i: number, outline: Outline): boolean {
    const { label, start, end, isImplied, opening } = this.candidates[i];
    if (!outline.has(label) && label !== "Attributes") return false;
    const following = this.candidates.slice(i + 1, i + LONGEST_LEAD);
    const isAmongCore = following.slice(0, 2).some((one) => CORE.includes(one.label) && one.start - end < 400);
    const isTitled = titleIn(this.text.slice(this.candidates[i - 1].end, start), true) !== undefined;
    // The creature above has lost its Attributes.
    if (!outline.has(label)) return isTitled && isBlock(outline) && /\n\n/.test(this.text.slice(this.candidates[i - 1].end, start));
    if (label === "Attributes") {
      if (isImplied) return isTitled || (isAmongCore && !/:\s$/.test(this.text.slice(start - 2, start)));
      return /\bd\d/i.test(this.text.slice(end, end + 60)) || !outline.isInAbilities || (isTitled && !opening);
    }
    if (!isAmongCore) return false;
    const lead = outline.labels.slice(0, LONGEST_LEAD).map((one) => one.label);
    const ledThisOne = lead.indexOf(label) < lead.indexOf("Attributes");
    const ahead = following.map((one) => one.label);
    const leadsNext = ahead.includes("Attributes") && !ahead.slice(0, ahead.indexOf("Attributes")).includes(label);
    return isTitled || (ledThisOne && leadsNext) || this.titledLead(outline) !== undefined;
  }

  /** The last labels of an outline, where a name above them shows that they are the first of the next creature. */
  private titledLead({ labels }: Outline): { start: number; count: number } | undefined {
    for (let count = 1; count < Math.min(labels.length, LONGEST_LEAD); count++) {
      const [before, first] = labels.slice(-count - 1);
      if (first.label === "Attributes") return undefined;
      const title = titleIn(this.text.slice(before.end, first.start), true);
      if (title === undefined) continue;
      const start = before.end + title;
      const standsOut = /^\n\n|^.\n# /s.test(this.text.slice(start - 2, start + 2));
      return standsOut || !labels.slice(-count).some(({ label }) => label.endsWith("Abilities"))
        ? { start, count }
        : undefined;
    }
    return undefined;
  }

  private cut(candidate: Candidate, outline: Outline): void {
    const from = outline.labels[outline.labels.length - 1].end;
    const gap = this.text.slice(from, candidate.start);
    const title = titleIn(gap, true);
    const lead = title === undefined ? this.titledLead(outline) : undefined;
    if (lead) this.open(new Outline(lead.start, [...outline.labels.splice(-lead.count), candidate]));
    else this.open(new Outline(from + (title ?? untitledStartIn(gap)), [candidate]));
  }
}

export function blocksIn(pasted: string): Block[] {
  const text = tidied(pasted);
  const { outlines } = new Splitter(text);
  if (!outlines.some(isBlock)) return [];
  return outlines.map(({ start, labels }, i) => {
    const end = outlines[i + 1]?.start ?? text.length;
    return {
      text: text.slice(start, end).trim(),
      frontMatter: i === 0 ? text.slice(0, start) : "",
      preamble: text.slice(start, labels[0].start),
      parts: labels.map(({ label, end: from }, at) => ({
        label,
        text: at + 1 < labels.length ? text.slice(from, labels[at + 1].start) : `${text.slice(from, end).trimEnd()}\n`,
      })),
    };
  });
}
