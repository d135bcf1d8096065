import { decodeHTML } from "entities/decode";
import { plainMinus } from "../../../../common/typed-values.js";
import { withoutTables } from "./tables.js";
import { BOLD_LEVEL, BULLET } from "./text.js";

// Turns HTML, Markdown and the leavings of a PDF into plain lines, which keep only their bullets and headings.

/** The Markdown for the start and the end of each element. Other text in angle brackets is left alone. */
const ELEMENTS: [names: string, start: string, end: string][] = [
  ...[1, 2, 3, 4, 5, 6].map((level): [string, string, string] => [`h${level}`, `\n${"#".repeat(level)} `, "\n"]),
  ["caption|summary", "\n###### ", "\n"],
  ["b|strong", "**", "**"],
  ["li", `\n${BULLET} `, ""],
  ["br", "\n", "\n"],
  ["dt", "\n", ": "],
  ["tr", "\n|", ""],
  ["td|th", " ", " |"],
  ["p|div|ul|ol|dl|pre", "\n", "\n"],
  ["hr|table|section|article|blockquote|header|footer|main|aside|nav|details|figure", "\n\n", "\n\n"],
  ["i|em|u|a|dd|span|font|small|big|sup|sub|code|center|mark|abbr|o:p|img|html|head|body|meta|link", "", ""],
  ["thead|tbody|tfoot|col|colgroup", "", ""],
];
const MARKDOWN = ELEMENTS.map(([names, start, end]) => ({ names: new RegExp(`^(?:${names})$`, "i"), start, end }));
const TAG = new RegExp(`<(/?)(${ELEMENTS.map(([names]) => names).join("|")})(?:\\s[^<>]*)?/?>`, "gi");
const UNSEEN = /<!--[\s\S]*?(?:-->|$)|<!doctype[^<>]*>|<(script|style|title)\b[\s\S]*?(?:<\/\1>|$)/gi;
/** Around these tags, a line break in the source is not one on the page. */
const LAYOUT = /(?<!\s)\s*(<\/?(?:br|p|div|li|[uod]l|d[td]|t[rdh]|thead|tbody|h\d)\b[^<>]*>)\s*/gi;

function withoutHtml(text: string): string {
  const marked = text
    .replace(UNSEEN, "")
    .replace(LAYOUT, "$1")
    .replace(/(<(?:li|td|th|dd)\b[^<>]*>)<p\b[^<>]*>|<\/p>(?=<\/(?:li|td|th|dd)>)/gi, "$1")
    .replace(/<img\b[^<>]{0,500}?(?:alt|title)="(wild ?card|wc)"[^<>]*>/gi, "[WC]")
    .replace(TAG, (_, slash: string, name: string) => {
      const { start, end } = MARKDOWN.find(({ names }) => names.test(name)) ?? MARKDOWN[0];
      return slash ? end : start;
    });
  return decodeHTML(marked);
}

const withPlainCharacters = (text: string): string =>
  plainMinus(text.replace(/[″]/g, '"').normalize("NFKC"))
    .replace(/\r\n?|[\u2028\u2029\u0085\f\v]/g, "\n")
    .replace(/\u00AD\n?|\uFEFF|\u200B|\uFE0F/g, "")
    .replace(/[‐‑‒]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/@(?=str\b)/gi, "")
    .replace(/[\u0084„■□▪▫●○◦‣⁃∙·▶►▸➢➤◆◇❖\p{Co}]|(?<![\p{L}\d])@/gu, BULLET)
    .replace(/[^\P{Cc}\n]|[^\S\n ]/gu, " ")
    .replace(/ {2,}/g, " ")
    .replace(/ \n ?|\n /g, "\n");

const withoutMarkdown = (text: string): string =>
  text
    .replace(/\\(?=[^\p{L}\d\s]|$)/gmu, "")
    .replace(/^ ?(> ?)+|^(```|~~~).*/gm, "")
    .replace(/!\[(?:wild ?card|wc)\]\([^()\s]{0,500}\)/gi, "[WC]")
    .replace(/!?\[([^[\]\n]{0,200})\]\([^()\s]{0,500}[/#.][^()\s]{0,500}\)/g, "$1")
    .replace(/\[\[(?:[^[\]|\n]{0,200}\|)?([^[\]\n]{1,200})\]\]/g, "$1")
    .replace(/\[\/?b\]|'''|(?<!_)__(?!_)|(?<!\*)\*{3}(?![*\n])(?<=[^\n]...)/gi, "**")
    .replace(/\[\/?(?:[iu]|list|color|size|font|url|quote|center|code|spoiler)(?:=[^[\]\n]{0,200})?\]/gi, "")
    .replace(/\[\*\]/g, BULLET)
    // Figures in square brackets, and then the fields of a wiki's template.
    .replace(/\[([^[\]]{1,200})\]/g, (whole, inside: string) => (/d\d|\+\d/i.test(inside) ? `(${inside})` : whole))
    .replace(/^\{\{[\p{L} ,_-]{1,60}$|^\}\}$/gmu, "")
    .replace(/^\| ?([\p{L}_ ]{1,30}?) ?= ?(?!.*\|)/gmu, "$1: ")
    .replace(/^={1,6} ?([^=\n]+)=+$|^([^\n:]{1,80})\n={3,}$/gm, "# $1$2")
    .replace(/^(?:[-=_*] ?){3,}$/gm, "")
    // A bold line just under a heading is its subtitle.
    .replace(
      /^(?<!^#.{0,200}\n)\*{2,3}([^*:\n]{1,80}[^*:.\n])\*{2,3}( ?[[(][^\n:]{1,20}[)\]])?$/gm,
      `${"#".repeat(BOLD_LEVEL)} $1$2`,
    )
    // Bold type may be all that sets an entry's name apart from its text.
    .replace(/^((?:[-*+•] ?)?)\*{2,3}([^*:\n]{1,40}?)\.?\*{2,3} (?=[\p{Lu}\d]|d\d)/gmu, "$1$2: ")
    .replace(/\*{2,}|[_`]+/g, "")
    .replace(/\*([^\s*][^*\n]{0,200}[^\s*])\*(?!\p{L})/gu, "$1")
    .replace(
      /^ ?(#{1,7})(?![#\d]) ?(.*)/gm,
      (_, marks: string, title: string) => `\n${marks} ${title.replace(/ #+$/, "")}`,
    );

/** It only says that Pace, Parry and Toughness follow. */
const FIGURES_HEADING =
  /^(?:#+ )?(?:derived|secondary)(?: (?:stats|statistics|traits|attributes))?:?\s{1,2}(?=(?:[-•*] ?)?(?:pace|parry|toughness|charisma)\b)/gim;

/** Text that has been tidied once is not changed by tidying it again. */
export function tidied(pasted: string): string {
  return withoutTables(withoutMarkdown(withPlainCharacters(withoutHtml(pasted))))
    .replace(/ {2,}/g, " ")
    .replace(/ \n ?|\n /g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/ ?:(?: ?:)*/g, ":")
    .replace(FIGURES_HEADING, "")
    .replace(/\b(powers|spells) ?(\([^()]{1,40}\)):/gi, "$1: $2,")
    .replace(/\*|(?<=^|[.:)] |abilities )- ?(?=\p{L})|^(?:[—»›+o]|\d{1,2}[.)]) (?=\p{L}{2})/gimu, BULLET)
    .replace(/\bs ?t ?r(?= ?\+ ?\d?d ?\d)/gi, (word) => word.replaceAll(" ", ""))
    .replace(/(?<=[\s+]\d?d) ?(1 ?[02]|[468])\b/g, (_, sides: string) => sides.replace(" ", ""));
}
