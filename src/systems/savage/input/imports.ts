import { exportsIn, isExport } from "./exports/exports.js";
import type { ReadingOptions } from "./statblock/drafts.js";
import { draftsIn } from "./statblock/drafts.js";
import type { Draft, Skipped } from "./statblock/roster.js";

/** The drafts in a JSON export or in pasted stat blocks, whichever the text is. */
export const importsIn = (text: string, options?: ReadingOptions): (Draft | Skipped)[] =>
  isExport(text) ? exportsIn(text, options) : draftsIn(text, options);
