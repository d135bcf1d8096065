import { grouped } from "../../../../common/format.js";
import { InputError } from "../../../../common/input-error.js";
import { LIMITS } from "../../../../common/limits.js";
import { talentNamed } from "./known.js";
import { type Candidate, CORE, candidatesIn, FIGURES, type Label } from "./labels.js";
import { tidied } from "./markup.js";
import { BOLD_LEVEL, endsSection, isTitleCase, levelOf, wordsIn } from "./text.js";
import { STANDS_APART, titleIn, untitledStartIn } from "./title.js";

// Cuts a text into creatures, and each creature into its labelled parts. Every character ends up in one of them.

/** The most labels that may stand before a creature's Attributes. */
const LONGEST_LEAD = 12;

interface Part {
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

/** Where a creature starts, how much its first line looks like a name, and how many labels it takes from the one above. */
interface Cut {
  start: number;
  score: number;
  count: number;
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
  if (opening && wordsIn(opening).length <= 3 && isTitleCase(opening) && !talentNamed(opening)) return true;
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
      this.outlines[0] = new Outline(titleIn(this.text.slice(0, start), false)?.start ?? 0, [candidate]);
    else if (this.isUnderNewTitle(i, outline) || (CORE.includes(label) && this.startsAnother(i, outline)))
      this.cut(candidate, outline);
    else if (outline.isInAbilities && isAbilityText(candidate, this.text.slice(end, end + 5))) return;
    else if (!outline.has(label) || !(CORE.includes(label) || label === "Size")) outline.add(candidate);
    else if (label === "Skills" && !outline.isInAbilities) outline.add(candidate);
  }

  /** Labels in the prose above the first creature's name, such as a book's advice on Edges, make no block. */
  private isFrontMatter(outline: Outline, { start }: Candidate): boolean {
    const gap = this.text.slice(outline.labels[outline.labels.length - 1].end, start);
    return this.outlines.length === 1 && !isBlock(outline) && titleIn(gap, true) !== undefined && /\n\n/.test(gap);
  }

  /** A template or a variant may have nothing but Edges or abilities, which must not go to the creature above it. */
  private isUnderNewTitle(i: number, outline: Outline): boolean {
    const [before, candidate] = [this.candidates[i - 1], this.candidates[i]];
    const title = this.text.slice(before.end, candidate.start).includes("\n\n") && this.titleBetween(before, candidate);
    if (!title || title.score < STANDS_APART) return false;
    const [own, line] = [outline.start, title.start].map((at) => this.text.slice(at, at + 120).split("\n")[0]);
    if (endsSection(own, line) || /\b(?:template|variant)\b/i.test(line)) return true;
    const isKin = wordsIn(own).some(
      (word) => /^\p{Lu}\p{L}{2}/u.test(word) && word !== "The" && wordsIn(line).includes(word),
    );
    return levelOf(line) % BOLD_LEVEL === 0 && outline.has("Attributes") && (isKin || outline.has(candidate.label));
  }

  private open(outline: Outline): void {
    if (this.outlines.push(outline) > LIMITS.importCreatures)
      throw new InputError(`A text is limited to ${grouped(LIMITS.importCreatures)} stat blocks.`);
  }

  /** Attributes in a row are usually the text of the label before them. */
  private continuesAttributes({ isImplied, start, end }: Candidate, { labels }: Outline): boolean {
    const last = labels[labels.length - 1];
    if (!isImplied || last.label !== "Attributes" || start - last.end > 300) return false;
    const firstName = this.text.slice(end, end + 2).toLowerCase();
    return !new RegExp(String.raw`\b${firstName}(?:[iarg]\w*)?\W{1,3}d\d`, "i").test(this.text.slice(last.end, start));
  }

  /** Whether Attributes, Skills or a figure belongs to another creature, and not to this one or its wording. */
  private startsAnother(i: number, outline: Outline): boolean {
    const { label, start, end, isImplied, opening, startsLine } = this.candidates[i];
    if (!outline.has(label) && label !== "Attributes") return false;
    const gap = this.text.slice(this.candidates[i - 1].end, start);
    const isTitled = titleIn(gap, true) !== undefined;
    // The creature above has lost its Attributes.
    if (!outline.has(label)) return isTitled && gap.includes("\n\n");
    if (label === "Attributes" && !isImplied)
      return /\bd\d/i.test(this.text.slice(end, end + 60)) || !outline.isInAbilities || (isTitled && !opening);
    const ahead = this.candidates.slice(i + 1, i + LONGEST_LEAD).map((one) => one.label);
    const isAmongCore = ahead.slice(0, startsLine ? undefined : 1).some((one) => CORE.includes(one));
    if (isImplied)
      return isTitled || (isAmongCore && !/:\s$/.test(gap.slice(-2))) || this.titledLead(outline) !== undefined;
    const own = outline.labels.slice(0, LONGEST_LEAD).map((one) => one.label);
    const ledThisOne = own.indexOf(label) < own.indexOf("Attributes");
    const leadsNext = ahead.includes("Attributes") && !ahead.slice(0, ahead.indexOf("Attributes")).includes(label);
    return isAmongCore && (isTitled || (ledThisOne && leadsNext) || this.titledLead(outline) !== undefined);
  }

  /** How many of an outline's last labels are the next creature's first, as a name above them shows. */
  private titledLead({ start, labels }: Outline, rival = 0): Cut | undefined {
    let best: Cut | undefined;
    const own = labels.slice(0, LONGEST_LEAD).map(({ label }) => label);
    for (let count = 1; count < Math.min(labels.length, LONGEST_LEAD); count++) {
      const [before, first] = labels.slice(-count - 1);
      if (first.label === "Attributes") break;
      const title = this.titleBetween(before, first);
      if (!title || title.score <= (best?.score ?? rival)) continue;
      // A page's title may stand above any label, so something more must show that a creature begins with this one.
      const isUsual = own[0] !== "Attributes" || own.slice(0, labels.length - count).includes(first.label);
      const isOnlyName = rival === 0 && title.score > 2 && (labels[0].start > start || title.score >= STANDS_APART);
      if (isUsual || isOnlyName || (title.score >= STANDS_APART && first.label === "Size")) best = { ...title, count };
    }
    return best;
  }

  private titleBetween(before: Candidate, after: Candidate): Omit<Cut, "count"> | undefined {
    const title = titleIn(this.text.slice(before.end, after.start), true);
    return title && { start: before.end + title.start, score: title.score };
  }

  private cut(candidate: Candidate, outline: Outline): void {
    const last = outline.labels[outline.labels.length - 1];
    const title = this.titleBetween(last, candidate);
    const lead = title && title.score >= STANDS_APART ? undefined : this.titledLead(outline, title?.score);
    const start = (lead ?? title)?.start ?? last.end + untitledStartIn(this.text.slice(last.end, candidate.start));
    this.open(new Outline(start, [...(lead ? outline.labels.splice(-lead.count) : []), candidate]));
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
