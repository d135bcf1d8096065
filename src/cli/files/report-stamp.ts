import { createHash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { relative, sep } from "node:path";
import { z } from "zod";
import type { Summary } from "../../report/index-page.js";

/**
 * Facts about a saved report, kept in a comment on its last line. Later versions read it, so its fields must not
 * change.
 */
export interface Stamp {
  /** Which scenario the report is of, if that is known. */
  origin?: string;
  summary: Summary;
}

const stampShape: z.ZodType<Stamp> = z.object({
  origin: z.string().optional(),
  summary: z.object({
    name: z.string(),
    headline: z.string(),
    basis: z.string(),
    details: z.array(z.string()).optional(),
    verdict: z.string().optional(),
    shares: z.array(z.object({ label: z.string(), colour: z.string(), chance: z.number() })).optional(),
  }),
});

const STAMP = /^<!-- wilddie (\{[^\r\n]*\}) -->/m;

/** How version 0.1.0, which had no stamps, began and ended a report. */
const OLD_OPENING =
  /<main><h1>([^<]*)<\/h1>\s*<p class="headline">([^<]*)<\/p>\s*<p class="aside">([^<]*)<\/p>\s*(?:<p><b>([^<]*)<\/b>)?/;
const OLD_FOOTER = /<footer>Made with wilddie [^<]*, an unofficial fan tool\.<\/footer>/;
const OLD_ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };

/**
 * Tells apart scenarios that have the same name. It goes by their file, so that an edited one is still the same, or by
 * their content if they came through a pipe. The path is relative, so that a project can move, and hashed, since
 * reports get shared.
 */
export function originOf(folder: string, file: string, content: object, study?: string): string {
  const isFile = file !== "-" && statSync(file, { throwIfNoEntry: false })?.isFile();
  const source = isFile ? relative(realpathSync.native(folder), realpathSync.native(file)).split(sep) : content;
  return createHash("sha256")
    .update(JSON.stringify([source, study]))
    .digest("hex")
    .slice(0, 16);
}

/** Adds the stamp to a page. Angle brackets are escaped, so that no name can end the comment. */
export const stamped = (page: string, stamp: Stamp): string =>
  `${page}<!-- wilddie ${JSON.stringify(stamp).replaceAll("<", "\\u003c").replaceAll(">", "\\u003e")} -->\n`;

function oldStampOf(page: string): Stamp | undefined {
  const opening = OLD_FOOTER.test(page) && OLD_OPENING.exec(page);
  if (!opening) return undefined;
  const [, name, headline, basis, verdict] = opening.map((markup) =>
    markup?.replace(/&[#\w]+;/g, (entity) => OLD_ENTITIES[entity] ?? entity),
  );
  return { summary: { name, headline, basis, verdict } };
}

/** Undefined if the page is not one of wilddie's reports. */
export function stampOf(page: string): Stamp | undefined {
  const [, json] = STAMP.exec(page) ?? [];
  try {
    return json === undefined ? oldStampOf(page) : stampShape.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
