import { findItem } from "../../catalog/lookup.js";
import { talentNamed } from "./known.js";
import { isSkill } from "./skills.js";
import { isTitleCase, wordsIn } from "./text.js";

// A page's number, running title or watermark is copied along with whatever runs over the page.

const FURNITURE = /^(?:page|p\.) ?\d+\b|\bpage \d+(?: of \d+)?$|^[-—] ?\d+ ?[-—]$|\(order ?#|©|^(?:https?:|www\.)\S+$/i;
const TITLE = String.raw`\p{L}[\p{L}' &:-]*\p{L}`;
const NUMBERED = new RegExp(String.raw`^(?:(\d{1,3})[ |•—-]+(${TITLE})|(${TITLE})[ |•—-]* (\d{1,3}))$`, "u");
/** Words that a number of the game's stands beside. */
const COUNTED = /\b(?:size|pace|parry|toughness|armou?r|fear|ap|rof|reach|shots|reload|range|damage|points?|pp|x)\b/i;
const MOST_CARRIED = 12;

const isKnown = (words: string): boolean =>
  isSkill(words) || Boolean(talentNamed(words) ?? findItem(words, {}) ?? findItem(words.replace(/s$/i, ""), {}));

/** Whether a line is a footer by its own words, wherever it stands. */
export function isFooter(line: string): boolean {
  if (line.length > 80) return false;
  if (FURNITURE.test(line)) return true;
  const [, count, after, before] = NUMBERED.exec(line) ?? [];
  const words = after ?? before;
  if (words === undefined || !isTitleCase(words) || COUNTED.test(words) || isKnown(words)) return false;
  return !(Number(count) <= MOST_CARRIED && wordsIn(words).length === 1 && /s$/.test(words));
}

interface Context {
  /** The whole block is in capitals. */
  isShouting: boolean;
  /** The part begins with a number, as Pace does. */
  isNumber: boolean;
}

function isOutOfPlace(line: string, before: string, after: string, { isShouting, isNumber }: Context): boolean {
  if (/^\d{1,3}$/.test(line)) {
    const isAwaited =
      (isNumber && before === "") || /[:+(/-]$|\bor$/.test(before) || COUNTED.test(wordsIn(before).at(-1) ?? "");
    return isAwaited ? /^\d+[;,. /)]/.test(after) && !isFooter(after) : !/^(?:[×x]|pp|power)(?!\p{L})/iu.test(after);
  }
  const namesEntry = /(?:^|[,;:•])$/.test(before) && /^[(:]/.test(after);
  const isRunningTitle = !isShouting && /^\p{Lu}[\p{Lu}'&]*(?: [\p{Lu}'&]+)+$/u.test(line) && !isKnown(line);
  return !namesEntry && (isRunningTitle || isFooter(line));
}

/** Takes the footers out of a part, whose first and last lines are shared with labels. */
export function withoutFooters(part: string, context: Context): { text: string; footers: string[] } {
  const lines = part.split("\n").map((line) => line.trim());
  const kept: string[] = [];
  const footers: string[] = [];
  for (let i = 0; i < lines.length; i++) {
    const [before, after] = [kept.at(-1) || kept.at(-2) || "", lines[i + 1] || lines[i + 2] || ""];
    if (i === 0 || i === lines.length - 1 || !isOutOfPlace(lines[i], before, after, context)) {
      kept.push(lines[i]);
      continue;
    }
    footers.push(lines[i]);
    if (kept.length > 1 && kept.at(-1) === "") kept.pop();
    if (lines[i + 1] === "") i++;
  }
  return { text: kept.join("\n"), footers };
}
