import { tidied } from "../statblock/markup.js";
import { plain } from "../statblock/text.js";

const LONGEST_TEXT = 2_000;

/** The words of a description, without its HTML and Foundry's links, as in "@UUID[…]{Shaken}". */
export const plainText = (html: string): string =>
  plain(tidied(html.slice(0, LONGEST_TEXT).replace(/@\w+\[[^[\]]*\]\{([^{}]*)\}/g, "$1")).replaceAll("•", " "));
