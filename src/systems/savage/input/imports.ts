import { InputError } from "../../../common/input-error.js";
import type { Preset } from "../rules/rule.js";
import { exportsIn, isCommentedExport, isExport } from "./exports/exports.js";
import type { ReadingOptions } from "./statblock/drafts.js";
import { draftsIn } from "./statblock/drafts.js";
import { type Remarks, remarksOn } from "./statblock/remarks.js";
import type { Draft, DraftCharacter, Roster, Skipped } from "./statblock/roster.js";

/** The lines that mark code in a chat or in Markdown notes. */
const FENCES = /^```\w*|```$/g;

/** A scenario's characters look enough like stat blocks to be misread as them. */
const SCENARIO = /^characters:[ \t]*(\{|\r?\n\s)/m;

/** The drafts in a JSON export or in pasted stat blocks, whichever the text is. */
export function importsIn(text: string, options?: ReadingOptions): (Draft | Skipped)[] {
  const unfenced = text.trim().replace(FENCES, "");
  if (isExport(unfenced)) return exportsIn(unfenced, options);
  if (isCommentedExport(unfenced))
    throw new InputError(
      'This export starts with a comment, and JSON allows none. Delete the comment, so that the text starts with its first "{" or "[".',
    );
  if (SCENARIO.test(text))
    throw new InputError('This is a scenario already. Run it, or name it under "include" to use its characters.');
  return draftsIn(text, options);
}

/** Gives the one creature among the drafts this name, if there is a name. `option` is what the user calls that setting. */
export function withName(drafts: (Draft | Skipped)[], name: string | undefined, option: string): (Draft | Skipped)[] {
  if (name === undefined) return drafts;
  const count = drafts.filter((draft) => "character" in draft).length;
  if (count > 1) throw new InputError(`${option} needs one creature, and this has ${count}.`);
  return drafts.map((draft) => ("character" in draft ? { ...draft, name } : draft));
}

/** Without its name, it is a character as a scenario writes one. */
export type ImportedCharacter = DraftCharacter & { name: string };

export interface Imported extends Remarks {
  characters: ImportedCharacter[];
  rules: Preset;
  /** The blocks that could not be read. */
  skipped: Skipped[];
}

/** An import as a program is given it. */
export const importedOf = (roster: Roster): Imported => ({
  characters: roster.creatures.map(({ name, character }) => ({ name, ...character })),
  ...remarksOn(roster, true),
  rules: roster.rules.preset,
  skipped: roster.skipped,
});
