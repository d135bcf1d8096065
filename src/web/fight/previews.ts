// What a paste or some files would bring into a fight.
import { InputError } from "../../common/input-error.js";
import { bookOf } from "../../systems/savage/catalog/entries.js";
import { editionOf } from "../../systems/savage/catalog/equip.js";
import { importsIn } from "../../systems/savage/input/imports.js";
import {
  type Creature,
  type Draft,
  isOfOtherEdition,
  type Roster,
  rosterOf,
  type Skipped,
  shortened,
} from "../../systems/savage/input/statblock/roster.js";
import { castOf, sheetIn } from "./cast.js";
import type { Newcomers } from "./characters.js";
import { newcomersIn } from "./parties.js";
import { treeOf } from "./yaml-edits.js";

const MOST_AT_ONCE = 50;

export interface Source {
  name: string;
  text: string;
}

export interface Preview {
  name: string;
  character: { wildCard?: boolean };
  /** The lines of its sheet, but for whether it is a Wild Card. */
  sheet: [label: string, text: string][];
  assumed: string[];
  unsimulated: string[];
}

export interface Previews {
  fighters: Preview[];
  book: Newcomers["book"];
  skipped: Skipped[];
}

export const isScenario = (text: string): boolean =>
  /^\W*(characters|sides|odds|include)"?\s*:/im.test(text) && !/"(items|toughnessTotal)"/.test(text);

function assumedOf(creature: Creature, roster: Roster): string[] {
  const { isUnmarked, hint, warnings, assumed } = creature;
  return [
    ...(isUnmarked ? ["It has no Wild Card mark, so it is an Extra unless you tick Wild Card."] : []),
    ...(isOfOtherEdition(creature, roster)
      ? [
          `It ${hint?.because}, so it seems to be for ${hint?.edition === "swade" ? "the Adventure Edition" : "Deluxe"}. It will fight under this fight's Edition.`,
        ]
      : []),
    ...warnings,
    ...assumed,
  ];
}

/** One source that cannot be read does not stop the others. */
export function previewOf(fight: string, sources: Source[]): Previews {
  const cast = castOf(treeOf(fight));
  const { rules } = cast;
  const book: NonNullable<Newcomers["book"]> = {};
  const drafts: (Draft | Skipped)[] = [];
  const fighters: Omit<Preview, "sheet">[] = [];
  for (const { name, text } of sources) {
    try {
      if (isScenario(text)) {
        const brought = newcomersIn(text);
        for (const [kind, entries] of Object.entries(brought.book ?? {})) book[kind] = { ...book[kind], ...entries };
        for (const one of brought.fighters)
          fighters.push({ ...one, assumed: [], unsimulated: Reflect.get(one.character, "unmodelled") ?? [] });
      } else drafts.push(...importsIn(text, { book: bookOf(cast), edition: editionOf(cast) }));
    } catch (error) {
      drafts.push({ name, why: (error as Error).message });
    }
  }
  const readable = drafts.filter((draft) => "character" in draft);
  const skipped = drafts.filter((draft) => "why" in draft);
  if (fighters.length + readable.length > MOST_AT_ONCE)
    throw new InputError(
      `This holds ${fighters.length + readable.length} characters, and up to ${MOST_AT_ONCE} can be added at once.`,
    );
  const roster = readable.length > 0 ? rosterOf(readable, { rules, book: cast }) : undefined;
  for (const creature of roster?.creatures ?? []) {
    const { name, character, unmodelled, idle } = creature;
    fighters.push({
      name,
      character,
      assumed: assumedOf(creature, roster as Roster),
      unsimulated: unmodelled.slice(idle.length).map(shortened),
    });
  }
  const setting = Object.entries(bookOf(cast)).map(([kind, entries]) => [kind, { ...book[kind], ...entries }]);
  const sheetOf = (character: object): Preview["sheet"] => {
    const alone = castOf(
      treeOf(JSON.stringify({ rules, ...book, ...Object.fromEntries(setting), characters: { one: character } })),
    );
    return [...sheetIn(alone, "one")].filter(([label]) => label !== "Kind");
  };
  return {
    fighters: fighters.map((one) => ({ ...one, sheet: sheetOf(one.character) })),
    book,
    skipped: [...skipped, ...(roster?.skipped ?? [])],
  };
}
