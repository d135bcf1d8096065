import { InputError } from "../../../common/input-error.js";
import { matchName } from "../../../common/names.js";
import { suggest } from "../../../common/suggest.js";
import { parseWhole } from "../../../common/typed-values.js";
import type { Effect } from "../model/effect.js";
import type { Rules } from "../rules/rules.js";
import { type Book, TALENT_KINDS, type Talent, type WrittenCharacter } from "./entries.js";
import { findItem, findTalent, inEdition, type Named, requireTalent } from "./lookup.js";

/** A talent as one character has it, in one edition. */
export interface Owned extends Talent {
  readonly name: string;
  readonly isBorrowed: boolean;
}

const takesWord = ({ effects = [] }: Talent): boolean => JSON.stringify(effects).includes('*"');

/** The one way that a name and its argument are written. */
export function spelling({ name, talent, argument }: Named): string {
  if (argument === undefined) return name;
  return talent?.ranked && !/^-/.test(argument) ? `${name} ${argument}` : `${name} (${argument})`;
}

function weaponNamed(word: string | undefined, { weapons }: WrittenCharacter, book: Book): string {
  const names = [...weapons.map(({ name }) => name), "fists"];
  const name =
    word === undefined ? names[0] : (matchName(word, names) ?? matchName(findItem(word, book)?.name ?? "", names));
  if (name === undefined) throw new InputError(`It has no weapon called "${word}".${suggest(word ?? "", names)}`);
  return name;
}

function tagsWith(tags: string[], word: string | undefined, name: string): string[] {
  if (word === undefined && tags.includes("*"))
    throw new InputError(`Name a weapon's tag in brackets, as in ${name} (fire).`);
  return tags.flatMap((tag) =>
    !tag.endsWith("*") ? tag : word === undefined ? [] : tag.replace("*", () => word.toLowerCase()),
  );
}

/** A rank's sign is the effect's own, so Fear (-2) and Fear 2 are alike, unless the effect counts up. */
function rankOf({ name, argument = "0" }: Named, { by = 0 }: Effect): number {
  const rank = parseWhole(argument.replace(/\s/g, ""), -30, 30);
  if (by > 0 && argument === "0") throw new InputError(`Give a number, as in ${name} +2.`);
  return (by < 0 && !/^\+/.test(argument) ? Math.abs(rank) : by < 0 ? -rank : rank) * by || 0;
}

export function owned(named: Named, owner: WrittenCharacter, book: Book, edition: Rules["catalog"]): Owned {
  const { name, talent, argument } = named;
  if (!talent) return { name, isBorrowed: false };
  if (argument !== undefined && !talent.ranked && !takesWord(talent))
    throw new InputError(`${name} takes nothing after its name.`);
  const { entry, isBorrowed } = inEdition(talent, edition);
  const effects = (entry.effects ?? []).map((effect): Effect => {
    const tags = effect.when?.weaponTags;
    return {
      name,
      ...effect,
      ...(entry.ranked && { by: rankOf(named, effect) }),
      ...(effect.with === "*" && { with: weaponNamed(argument, owner, book) }),
      ...(tags && { when: { ...effect.when, weaponTags: tagsWith(tags, argument, name) } }),
    };
  });
  return { ...entry, name, effects, isBorrowed };
}

/** One that is listed under two kinds counts once. */
function namedBy(character: WrittenCharacter, book: Book): Named[] {
  const all = TALENT_KINDS.flatMap((kind) => (character[kind] ?? []).map((typed) => requireTalent(typed, book, kind)));
  return [...new Map(all.map((named) => [`${named.kind} ${spelling(named)}`, named])).values()];
}

/** All that a character has, less the tiers that a higher one includes. */
export function talentsOf(character: WrittenCharacter, book: Book, edition: Rules["catalog"]): Owned[] {
  const all = namedBy(character, book).map((named) => owned(named, character, book, edition));
  const lesser = all.flatMap(({ replaces = [] }) => replaces.map((name) => findTalent(name, book)?.name));
  return all.filter(({ name }) => !lesser.includes(name));
}
