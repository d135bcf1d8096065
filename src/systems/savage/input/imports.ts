import { InputError } from "../../../common/input-error.js";
import { exportsIn, isExport } from "./exports/exports.js";
import type { ReadingOptions } from "./statblock/drafts.js";
import { draftsIn } from "./statblock/drafts.js";
import type { Draft, Skipped } from "./statblock/roster.js";

/** The lines that mark code in a chat or in Markdown notes. */
const FENCES = /^```\w*|```$/g;

/** A scenario's characters look enough like stat blocks to be misread as them. */
const SCENARIO = /^characters:[ \t]*(\{|\r?\n\s)/m;

/** The drafts in a JSON export or in pasted stat blocks, whichever the text is. */
export function importsIn(text: string, options?: ReadingOptions): (Draft | Skipped)[] {
  const unfenced = text.trim().replace(FENCES, "");
  if (isExport(unfenced)) return exportsIn(unfenced, options);
  if (SCENARIO.test(text))
    throw new InputError('This is a scenario already. Run it, or name it under "include" to use its characters.');
  return draftsIn(text, options);
}
