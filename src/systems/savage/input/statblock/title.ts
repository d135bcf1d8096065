import { isFooter } from "./footers.js";
import { talentNamed } from "./known.js";
import { BULLET, flowed, isCapital, isTitleCase, levelOf, plain, trimmed, wordsIn } from "./text.js";

const MOST_WORDS = 8;
/** How far before a creature's first label its name is looked for. */
const LONGEST_PREAMBLE = 5_000;

/** The score of a line that stands well apart from the text above it, and of a heading. */
export const STANDS_APART = 7;
const HEADED = 20;

const SYMBOL = "[❄✪★☆✶✷✹♠♣♦♥🃏☠]";
const RANK = "(?:novice|seasoned|veteran|heroic|legendary)";
const KIND = "(wc|wild ?card|extra)";
/** A line that says nothing but whether the creature is a Wild Card, and perhaps its Rank. */
const MARK_LINE = new RegExp(
  String.raw`^(?:(?:type|kind|rank|status|role): )?[[(]?(?:${RANK},? )?(?:${KIND}(?: npc)?[)\]]?(?:[:?] ?(yes|true|no|false))?|w|${SYMBOL})\.?$`,
  "iu",
);
const MARK_IN_NAME = new RegExp(
  String.raw`^(?:W|WC|Wild ?Card:?(?: [-—])?) |${SYMBOL}|[[(](?:w|(?:[\p{L} ]{1,20}[,;] |${RANK} )?${KIND}(?:[,;] [\p{L} ,]{1,30}| ${RANK}| npc)?)[)\]]|(?:,| [-—|]|—) ?${KIND}$| (?:WC|wild ?card)$`,
  "iu",
);
/** A line under a name that gives a Rank and a mark among other words, as in "Human, Veteran Wild Card". */
const SUBTITLE = new RegExp(String.raw`^(?=.*\b${RANK}\b)[\p{L} ,;/|-]{0,40}\b${KIND}\b[\p{L} ,;/|-]{0,40}$`, "iu");
/** Headings within a creature's own text. */
const SUBHEADING =
  /^(?:(?:game |derived |combat )?(?:stats?|statistics|stat ?block|traits)|description|appearance|background|combat|tactics|lore|notes?|ecology|habitat|behaviou?r)$/i;
const SENTENCE_OPENER = /^(?:It|Its|He|His|She|Her|They|Their|The|An?|This|These|Those|Some|Most|When)$/;

const bare = (line: string): string => line.replace(/^(?:#+ |• ?)/, "").trim();

/** True for a Wild Card and false for an Extra, if the line says which and no more. */
export function markOf(line: string): boolean | undefined {
  const mark = MARK_LINE.exec(bare(line));
  return mark ? /^extra$/i.test(mark[1]) === /^(no|false)$/i.test(mark[2]) : undefined;
}

function unmarked(line: string): { name: string; wildCard?: boolean } {
  const text = bare(line).replace(/^name: /i, "");
  const mark = MARK_IN_NAME.exec(text);
  const name = (mark ? text.replace(mark[0], " ") : text).replace(/^\d+(?:\.\d+)+\.? |:$/, "");
  return { name: flowed(name).trim(), wildCard: mark ? !/extra\b/i.test(mark[0]) : undefined };
}

const isBrief = (name: string): boolean =>
  /\p{L}/u.test(name) &&
  wordsIn(name).length <= MOST_WORDS &&
  !/[.,;!?-]$|[:•]|\bd\d|^[("+-]/i.test(name) &&
  name.split("(").length === name.split(")").length;

/** How much a line looks like a name, among the lines around it. 0 where it cannot be one. */
function scoreOf(line: string, above: string, below: string | undefined): number {
  if (line.length > 120 || markOf(line) !== undefined) return 0;
  const { name, wildCard } = unmarked(line);
  if (name === "" || SUBHEADING.test(name)) return 0;
  if (levelOf(line) > 0 || /^name: /i.test(line)) return HEADED;
  const standsApart = above === "";
  if (!isBrief(name) || (/[,:-]$/.test(above) && !/: ?-$/.test(above))) return 0;
  if (!standsApart && SUBTITLE.test(line) && isBrief(above) && isTitleCase(above) && !talentNamed(above)) return 0;
  if (line.startsWith(BULLET) && !(standsApart && below === undefined)) return 0;
  const isProse = isTitleCase(name) ? false : /^\p{Ll}/u.test(below ?? "") || !(standsApart || isCapital(name));
  if (isProse || (!standsApart && /^(?:size|armou?r|fear)\b.{0,3}\d/i.test(name))) return 0;
  if (!standsApart && talentNamed(name)) return 0;
  if (isFooter(name)) return standsApart || below === undefined ? 1 : 0;
  const isAfterEnd = standsApart || /[.)\d—-]$/.test(above);
  const clues = [standsApart, standsApart, isAfterEnd, isAfterEnd, isTitleCase(name), below === undefined];
  return 2 + clues.filter(Boolean).length + ((wildCard ?? markOf(below ?? "")) === undefined ? 0 : 5);
}

/**
 * The line that looks most like a creature's name, in the text before its first label. `followsLabel`: that text begins as
 * the last part of another creature.
 */
export function titleIn(gap: string, followsLabel: boolean): { start: number; score: number } | undefined {
  const from = Math.max(0, gap.length - LONGEST_PREAMBLE);
  const lines = [...gap.slice(from).matchAll(/^.+$/gm)].filter(({ 0: line }) => line.trim() !== "");
  // A page's number or footer above a line sets it apart as a blank line does.
  const aboveOf = (i: number): string => {
    const above = lines[i - 1];
    const touches = above && above.index + above[0].length + 1 === lines[i].index;
    return touches && !/^\d+$/.test(above[0]) && !isFooter(above[0]) ? above[0].trim() : "";
  };
  let best = { score: 1, at: -1 };
  for (const [i, { 0: line }] of lines.entries()) {
    const isHeading = levelOf(line) > 0;
    if (i === 0 && (followsLabel || from > 0) && !isHeading) continue;
    // A name is not followed by another creature's entries.
    if (followsLabel && best.score < HEADED && line.startsWith(BULLET) && markOf(line) === undefined)
      best = { score: 1, at: -1 };
    const score = scoreOf(line.trim(), aboveOf(i), lines[i + 1]?.[0]);
    if (score >= best.score) best = { score, at: i };
  }
  if (best.at < 0) return undefined;
  const isMarkAbove = markOf(aboveOf(best.at)) !== undefined && !aboveOf(best.at).startsWith(BULLET);
  return { start: from + lines[best.at - Number(isMarkAbove)].index, score: best.score };
}

/** Where a creature starts if no line is its name: at its last paragraph, at a mark, or after the last full stop. */
export function untitledStartIn(gap: string): number {
  const from = Math.max(0, gap.length - LONGEST_PREAMBLE);
  const text = gap.slice(from).trimEnd();
  const lastEntry = Math.max(text.lastIndexOf(":"), text.lastIndexOf(BULLET), 0);
  const startsOf = (pattern: RegExp): number[] =>
    [...text.matchAll(pattern)].map(({ index, 0: match }) => index + match.length).filter((at) => at > lastEntry);
  const paragraph = text.lastIndexOf("\n\n") + 2;
  const runIn = paragraph > 1 && /^[^\n:•]+: /.test(text.slice(paragraph)) && leadingName(text.slice(paragraph));
  if (runIn && !SUBHEADING.test(trimmed(runIn)) && !talentNamed(runIn)) return from + paragraph;
  const start =
    startsOf(/\S\n\n/g)[0] ??
    startsOf(new RegExp(String.raw`\s(?=W\s|${SYMBOL}|\[WC\])`, "gu"))[0] ??
    startsOf(/[.)\d—-]\s(?=\S)/g)
      .slice(-MOST_WORDS)
      .find((at) => isBrief(flowed(text.slice(at))) && isTitleCase(text.slice(at)) && !/\. /.test(text.slice(at)));
  return start === undefined ? gap.length : from + start;
}

/** With no line break after a name, it is the capitalised words before one that can only start a sentence. */
function leadingName(text: string): string {
  const words = wordsIn(text).slice(0, MOST_WORDS + 2);
  const opener = words.findIndex((word) => !isCapital(word)) - 1;
  const startsAgain = opener > 0 && (SENTENCE_OPENER.test(words[opener]) || words[opener].startsWith(words[0]));
  return startsAgain ? words.slice(0, opener).join(" ") : "";
}

export interface Title {
  /** Empty where the text gives none. */
  name: string;
  /** Undefined where there is no mark either way. */
  wildCard?: boolean;
  description: string;
}

/** Reads what stands before a creature's first label. */
export function readTitle(preamble: string): Title {
  const all = preamble.split("\n").filter((line) => trimmed(line) !== "");
  const marks = all.flatMap((line) => markOf(line) ?? []);
  const [first = "", ...others] = all.filter((line) => markOf(line) === undefined);
  const subtitle = SUBTITLE.exec(others[0] ?? "")?.[1];
  const { name, wildCard = marks[0] ?? markOf(subtitle ?? "") } = unmarked(first);
  if (scoreOf(first.trim(), "", others[0]) === 0) {
    const text = flowed([name, ...others].join("\n"));
    const leading = leadingName(text);
    return { name: trimmed(leading), wildCard, description: trimmed(text.slice(leading.length)) };
  }
  const joined = `${name} ${others[0]}`.trim();
  const isWrapped =
    others.length === 1 &&
    !subtitle &&
    levelOf(first) === 0 &&
    isBrief(joined) &&
    isTitleCase(joined) &&
    !/\d/.test(joined) &&
    !SUBHEADING.test(others[0].trim()) &&
    (wordsIn(joined).length <= 3 || /\b(?:of|the|and)$/i.test(name));
  if (!isWrapped) return { name: trimmed(name), wildCard, description: plain(others.join("\n")) };
  const whole = unmarked(joined);
  return { name: whole.name, wildCard: wildCard ?? whole.wildCard, description: "" };
}
