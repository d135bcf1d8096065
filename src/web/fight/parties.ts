import { stringify } from "yaml";
import { matchName } from "../../common/names.js";
import { isMap } from "../../scenario/path.js";
import { BOOK_KEYS, briefly, castOf } from "./cast.js";
import type { Newcomers } from "./characters.js";
import { type Outline, outlineOf } from "./outline.js";
import { treeOf, valueAt } from "./yaml-edits.js";

/** The characters of a scenario or a roster. With `onlyParty`, they are its party, in their numbers. */
export function newcomersIn(text: string, onlyParty = false): Newcomers {
  const cast = castOf(treeOf(text));
  const names = Object.keys(cast.characters);
  const party = onlyParty ? (outlineOf(text) as Outline).party : undefined;
  const keysOf = (key: string | number): object => {
    const written = party && valueAt(treeOf(text), ...party.membersPath, key);
    return Object.fromEntries(
      Object.entries(isMap(written) ? written : {}).filter(([one]) => !matchName(one, ["character", "count"])),
    );
  };
  const members = party?.members ?? names.map((character) => ({ character, count: 1, key: character }));
  return {
    fighters: members.flatMap(({ character, count, key }) => {
      const name = matchName(character, names);
      return name ? { name, character: briefly(cast.characters[name]), count, member: keysOf(key) } : [];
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
    sides: { party: fighters.map(({ name, count, member }) => ({ character: name, count, ...member })) },
  });
}
