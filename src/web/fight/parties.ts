import { stringify } from "yaml";
import { matchName } from "../../common/names.js";
import { BOOK_KEYS, briefly, castOf } from "./cast.js";
import type { Newcomers } from "./characters.js";
import { type Outline, outlineOf } from "./outline.js";
import { treeOf } from "./yaml-edits.js";

/** The characters of a scenario or a roster. With `onlyParty`, they are its party, in their numbers. */
export function newcomersIn(text: string, onlyParty = false): Newcomers {
  const cast = castOf(treeOf(text));
  const names = Object.keys(cast.characters);
  const members = onlyParty
    ? (outlineOf(text) as Outline).party.members
    : names.map((character) => ({ character, count: 1 }));
  return {
    fighters: members.flatMap(({ character, count }) => {
      const name = matchName(character, names);
      return name ? { name, character: briefly(cast.characters[name]), count } : [];
    }),
    book: Object.fromEntries(BOOK_KEYS.map((key) => [key, Reflect.get(cast, key)])),
  };
}

/** A fight's party alone, as a scenario with no foes. */
export function partyText(text: string): string {
  const { fighters, book } = newcomersIn(text, true);
  return stringify({
    rules: castOf(treeOf(text)).rules,
    ...book,
    characters: Object.fromEntries(fighters.map(({ name, character }) => [name, character])),
    sides: { party: fighters.map(({ name, count }) => ({ character: name, count })) },
  });
}
