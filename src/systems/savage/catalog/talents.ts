import { cachedByObject } from "../../../common/cache.js";
import { InputError } from "../../../common/input-error.js";
import { matchName, requireName } from "../../../common/names.js";
import { suggest } from "../../../common/suggest.js";
import { parseWhole } from "../../../common/typed-values.js";
import type { Effect } from "../model/effect.js";
import type { Rules } from "../rules/rules.js";
import { ATTRIBUTES, parseTraitDie, SKILLS, stepOf } from "../rules/traits.js";
import { type Book, TALENT_KINDS, type Talent, type WrittenCharacter } from "./entries.js";
import { CATALOG, findItem, findTalent, inEdition, type Named, requireTalent } from "./lookup.js";

/** A talent as one character has it, in one edition. */
export interface Owned extends Talent {
  readonly name: string;
  readonly isBorrowed: boolean;
  /** It is an Edge or a Hindrance of the catalogue, so that if it does nothing, it has no bearing on a fight. */
  readonly isQuiet: boolean;
  /** The Trait that it was taken for, as with Professional. */
  readonly trait?: string;
  /** The weapon that it was taken for, as with Trademark Weapon. */
  readonly weapon?: string;
}

/** The brackets may hold anything, as in Flight (Pace 24, Climb 0), so a number out of bounds is no mistake. */
const MOST_NUMBERED = 100;

const takesWord = cachedByObject(({ effects, weapons }: Talent) => JSON.stringify([effects, weapons]).includes('*"'));

const takesExceptions = cachedByObject((talent: Talent) => JSON.stringify(talent).includes('"not *"'));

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

/** With none named, it is the better of Fighting and Shooting. */
function traitNamed({ argument }: Named, { skills = {} }: WrittenCharacter): string {
  const stepIn = (skill: string): number => (skills[skill] ? stepOf(parseTraitDie(skills[skill])) : -1);
  if (argument === undefined) return stepIn("shooting") > stepIn("fighting") ? "shooting" : "fighting";
  return requireName(argument, [...new Set([...ATTRIBUTES, ...SKILLS.keys(), ...Object.keys(skills)])], "Trait");
}

/** The tags in brackets, as in (fire or acid). The whole phrase may be one tag too. */
function tagsIn(phrase: string | undefined): string[] {
  const whole = phrase?.toLowerCase();
  return whole === undefined ? [] : [...new Set([whole, ...whole.split(/\s*,\s*(?:(?:or|and) )?| (?:or|and) /)])];
}

/** "not *" bars every tag in brackets. "*" makes an effect for each, of which no weapon meets more than one. */
function withTags(effect: Effect, { name, argument }: Named): Effect[] {
  const written = effect.when?.weaponTags;
  if (!written) return [effect];
  const tags = tagsIn(argument);
  const barring = (barred: string[]): string[] => barred.map((tag) => `not ${tag}`);
  const fixed = written.flatMap((tag) => (tag === "not *" ? barring(tags) : tag === "*" ? [] : tag));
  const asking = (weaponTags: string[]): Effect => ({ ...effect, when: { ...effect.when, weaponTags } });
  if (!written.includes("*")) return [asking(fixed)];
  if (tags.length === 0) throw new InputError(`Name a weapon's tag in brackets, as in ${name} (fire).`);
  return tags.map((tag, i) => asking([...fixed, tag, ...barring(tags.slice(0, i))]));
}

/** A rank's sign is the effect's own, so Fear (-2) and Fear 2 are alike, unless the effect counts up. */
function rankOf({ name, argument }: Named, { by = 0 }: Effect): number {
  if (argument === undefined) {
    if (by > 0) throw new InputError(`Give a number, as in ${name} +2.`);
    return 0;
  }
  const rank = parseWhole(argument.replace(/\s/g, ""), -30, 30);
  return (by < 0 && !/^\+/.test(argument) ? Math.abs(rank) : by < 0 ? -rank : rank) * by || 0;
}

function newlyOwned(named: Named, owner: WrittenCharacter, book: Book, edition: Rules["catalog"]): Owned {
  const { name, talent, argument } = named;
  const isQuiet = named.kind !== "abilities" && talent === CATALOG[named.kind][name];
  if (!talent) return { name, isBorrowed: false, isQuiet };
  if (argument !== undefined && !talent.ranked && !talent.numbered && !takesWord(talent))
    throw new InputError(`${name} takes nothing after its name.`);
  const { entry, isBorrowed } = inEdition(talent, edition);
  const trait = entry.effects?.some(({ of }) => of?.includes("*")) ? traitNamed(named, owner) : undefined;
  const weapon = entry.effects?.some((effect) => effect.with === "*") ? weaponNamed(argument, owner, book) : undefined;
  const number = argument?.match(/\d+/)?.[0];
  const effects = (entry.effects ?? []).flatMap((effect, i) =>
    withTags(
      {
        name,
        ...effect,
        ...(entry.optional && { optional: true }),
        ...(entry.ranked && { by: rankOf(named, effect) }),
        ...(entry.numbered &&
          i === 0 &&
          number !== undefined && { by: Math.max(1, Math.min(MOST_NUMBERED, Number(number))) }),
        ...(trait !== undefined && effect.of?.includes("*") && { of: [trait] }),
        ...(effect.with === "*" && { with: weapon }),
      },
      named,
    ),
  );
  const weapons = entry.weapons?.map((given) =>
    given.tags ? { ...given, tags: given.tags.flatMap((tag) => (tag === "*" ? tagsIn(argument) : tag)) } : given,
  );
  return { ...entry, name, effects, weapons, isBorrowed, isQuiet, trait, weapon };
}

/** Undefined for a talent that takes something from its owner, such as a weapon. */
const sharedOf = cachedByObject((talent: Talent) =>
  JSON.stringify(talent).includes('*"') ? undefined : new Map<string, Owned>(),
);

/** Most talents are the same for all who have them, so callers share the result, and must not change it. */
export function owned(named: Named, owner: WrittenCharacter, book: Book, edition: Rules["catalog"]): Owned {
  const shared = named.talent && named.argument === undefined ? sharedOf(named.talent) : undefined;
  const key = `${edition} ${named.kind} ${named.name}`;
  const result = shared?.get(key) ?? newlyOwned(named, owner, book, edition);
  shared?.set(key, result);
  return result;
}

/** Invulnerability (silver) beside Invulnerability (fire) is one ability with two exceptions. */
function withExceptionsJoined(all: Named[]): Named[] {
  return all.flatMap((named) => {
    if (!named.talent || !takesExceptions(named.talent)) return named;
    const same = all.filter(({ talent }) => talent === named.talent);
    const argument = same.flatMap((one) => one.argument ?? []).join(", ");
    return named === same[0] ? { ...named, argument: argument || undefined } : [];
  });
}

/** A higher tier with nothing in brackets is for the same weapon or Trait as the tier below it. */
function withBracketsOfLesser(named: Named, all: readonly Named[], book: Book): Named {
  const { talent, argument } = named;
  if (argument !== undefined || !talent?.replaces || !takesWord(talent)) return named;
  const tiers = talent.replaces.map((name) => findTalent(name, book)?.name);
  return { ...named, argument: all.find((one) => one.argument !== undefined && tiers.includes(one.name))?.argument };
}

/** One that is listed under two kinds counts once. */
function namedBy(character: WrittenCharacter, book: Book): Named[] {
  const all = TALENT_KINDS.flatMap((kind) =>
    (character[kind] ?? []).map((typed) => requireTalent(typed, book, kind)),
  ).map((named, _, listed) => withBracketsOfLesser(named, listed, book));
  return withExceptionsJoined([...new Map(all.map((named) => [`${named.kind} ${spelling(named)}`, named])).values()]);
}

/** All that a character has, less the tiers that a higher one includes. */
export function talentsOf(character: WrittenCharacter, book: Book, edition: Rules["catalog"]): Owned[] {
  const all = namedBy(character, book).map((named) => owned(named, character, book, edition));
  const agree = (one?: string, other?: string): boolean => one === undefined || other === undefined || one === other;
  const includes = (higher: Owned, lesser: Owned): boolean =>
    (higher.replaces ?? []).some((name) => findTalent(name, book)?.name === lesser.name) &&
    agree(higher.trait, lesser.trait) &&
    agree(higher.weapon, lesser.weapon);
  return all.filter((lesser) => !all.some((higher) => includes(higher, lesser)));
}
