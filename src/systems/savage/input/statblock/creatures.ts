import { InputError } from "../../../../common/input-error.js";
import { findName } from "../../../../common/names.js";
import type { Book, WrittenSetup } from "../../catalog/entries.js";
import { editionOf } from "../../catalog/equip.js";
import { UNMARKED } from "../../model/unmarked.js";
import { blocksIn } from "./blocks.js";
import { draftsIn } from "./drafts.js";
import { namer } from "./names.js";
import { isOfOtherEdition, type Roster, rosterOf } from "./roster.js";
import { readTitle } from "./title.js";

type Setting = Book & Pick<WrittenSetup, "rules">;

/** Each creature's own text, under its name. None is read yet, so a fault in one does not touch the others. */
export function statBlocksIn(pasted: string): Map<string, string> {
  const freeName = namer();
  return new Map(blocksIn(pasted).map(({ preamble, text }) => [freeName(readTitle(preamble).name), text]));
}

/** The creatures of a text, as they would join a scenario with these rules and entries. */
const rosterIn = (pasted: string, setting: Setting): Roster =>
  rosterOf(draftsIn(pasted, { book: setting, edition: editionOf(setting) }), { book: setting, rules: setting.rules });

/** `overridden` are the keys that the scenario gives beside the block, which leave nothing to assume. */
export function fromStatBlock(text: string, setting: Setting, overridden: readonly string[] = []): object {
  const roster = rosterIn(text, setting);
  const count = roster.creatures.length + roster.skipped.length;
  if (count > 1) throw new InputError(`This holds ${count} stat blocks. Give each a character of its own.`);
  const [creature] = roster.creatures;
  const { character, hint, isUnmarked, warnings } = creature;
  const isGiven = (key: string): boolean => findName(key, overridden) !== undefined;
  const assumed = [
    ...(isUnmarked && !isGiven("wildCard") ? [UNMARKED] : []),
    ...(hint && isOfOtherEdition(creature, roster)
      ? [`The stat block seems to be for ${hint.edition}. To play by those rules, write "rules: ${hint.edition}".`]
      : []),
    ...warnings.filter((warning) => !isGiven(warning.split(" ")[0])),
    ...creature.assumed,
  ];
  return { ...character, ...(assumed.length > 0 && { assumed: [...new Set(assumed)].slice(0, 100) }) };
}
