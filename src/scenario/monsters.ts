import type * as z from "zod";
import { grouped, listed } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { nameMatcher } from "../common/names.js";
import { suggest } from "../common/suggest.js";
import { allMembers, headCount } from "../systems/encounters.js";
import type { Member, Setup, System } from "../systems/system.js";
import { findSystem } from "../systems/systems.js";
import type { Arena } from "./arena.js";
import { arenaOf } from "./arena.js";
import { readCharacters } from "./characters.js";
import { Checker } from "./checker.js";
import { readFight } from "./fight.js";
import type { GridPoint } from "./grid.js";
import { isMap, pathText } from "./path.js";
import type { Bestiary, FightScenario, Rate } from "./scenario.js";
import { setupOf } from "./scenario.js";
import { CellError } from "./varied.js";
import { unwritten } from "./yaml-text.js";

const MOST_MONSTERS = 500;

/** A monster that can be played against the party. */
export interface Monster {
  readonly name: string;
  /** Its key among the characters of its fights. That is its name, unless the file's own fighters have taken it. */
  readonly character: string;
  fight(count: number): Setup;
}

export interface Unplayable {
  name: string;
  why: string;
}

/** What `rate` plays, and what it leaves out. */
export interface Lineup {
  readonly party: string;
  readonly monsters: readonly Monster[];
  readonly skipped: readonly Unplayable[];
  readonly notes: readonly string[];
}

const inKeyOrder = (_: string, value: unknown): unknown =>
  isMap(value) ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value;

/** The order of keys does not count, since it depends on how often a character has been checked. */
const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one, inKeyOrder) === JSON.stringify(other, inKeyOrder);

const entriesAt = (holder: object, key: string): Record<string, unknown> =>
  (holder as Record<string, Record<string, unknown> | undefined>)[key] ?? {};

/** Adds the bestiary's home-made Edges, gear and the like. As with `include`, the file's own come first. */
function withBook(setup: Setup, bestiary: Bestiary, system: System): { setup: Setup; notes: string[] } {
  const checker = new Checker(unwritten(bestiary), []);
  const notes: string[] = [];
  const parts = (system.shared ?? []).flatMap((key) => {
    if (bestiary[key] === undefined) return [];
    const theirs = checker.check(system.shapes.fight[key] as z.ZodType<object>, bestiary[key], [key]) ?? {};
    const own = entriesAt(setup, key);
    for (const [name, entry] of Object.entries(theirs))
      if (Object.hasOwn(own, name) && !isSame(own[name], entry))
        notes.push(`This file and the bestiary each define ${name}. The file's is used, by the monsters too.`);
    return [[key, { ...theirs, ...own }]];
  });
  const [mistake] = checker.mistakes;
  if (mistake) throw new CellError(["rate", "foes"], `${pathText(mistake.path)}: ${mistake.message}`);
  return { setup: { ...setup, ...Object.fromEntries(parts) }, notes };
}

/** Those of the named characters that are sound, and why each of the others is not. They may extend the file's own. */
function charactersOf(
  setup: Setup,
  { characters }: Bestiary,
  system: System,
  names: readonly string[],
): { sound: Setup["characters"]; why(name: string): string } {
  const given = { ...setup.characters, ...characters };
  const checker = new Checker(unwritten(given), []);
  const { characters: own, ...setting } = setup;
  return {
    sound: readCharacters(checker, system, given, setting, Object.values(own), names),
    why: (name) =>
      checker.mistakes.find(({ path }) => path[1] === name)?.message ?? "The character that it extends has a mistake.",
  };
}

/** Checks a fight against one of the monster. Throws an InputError that says why it cannot be played. */
function monsterOf(name: string, written: object, arena: Arena, setup: Setup, system: System): Monster {
  const { filled, replaced } = arena;
  const check = (absent: Member[]): Monster | string => {
    const others = allMembers(filled(setup, absent)).map(({ character }) => character);
    let character = name;
    while (others.includes(character) && written !== setup.characters[character]) character += ", as a foe";
    const characters = {
      ...Object.fromEntries(others.map((one) => [one, setup.characters[one]])),
      [character]: written,
    };
    const members = (count: number): Member[] => [{ character, name, count }, ...absent];
    const draft = filled({ ...setup, characters }, members(1));
    const checker = new Checker(unwritten(draft), []);
    const fight = readFight(checker, system, draft, { alreadyChecked: Object.values(characters) });
    if (!fight || checker.mistakes.length > 0) return checker.mistakes[0].message;
    return { name, character, fight: (count) => filled(fight, members(count)) };
  };
  const alone = check([]);
  // The party's tactics may name the file's own foes, who then stay on their side with a count of 0.
  const absent = [...new Map(replaced.map((one) => [one.name, { ...one, count: 0 }])).values()];
  const monster = typeof alone === "string" ? check(absent.filter((one) => one.name !== name)) : alone;
  if (typeof monster === "string") throw new InputError(monster);
  system.compile(monster.fight(1));
  return monster;
}

function namesAmong(among: readonly string[], known: string[]): string[] {
  const match = nameMatcher(known);
  const names: string[] = [];
  for (let i = 0; i < among.length; i++) {
    // A list typed with commas splits a name such as "Wolf, Dire" in two.
    const joined = match(among.slice(i, i + 2).join(", "));
    const name = joined ?? match(among[i]);
    if (name === undefined)
      throw new CellError(["rate", "among"], `"${among[i]}" is not one of the monsters.${suggest(among[i], known)}`);
    names.push(name);
    if (joined !== undefined) i++;
  }
  return [...new Set(names)];
}

function lineupFor(scenario: FightScenario, { foes, among, encounter, most }: Rate): Lineup {
  const system = findSystem(scenario.system);
  const arena = arenaOf(setupOf(scenario), system, encounter);
  // Checking respells keys in place.
  const bestiary = foes ? structuredClone(foes) : { characters: scenario.characters };
  const { setup, notes } = withBook(arena.setup, bestiary, system);
  const known = Object.keys(bestiary.characters);
  const names = among ? namesAmong(among, known) : known;
  if (names.length > MOST_MONSTERS)
    throw new CellError(
      ["rate"],
      `A rating is limited to ${MOST_MONSTERS} monsters, and this has ${grouped(names.length)}.`,
    );
  const { members } = setup.sides[arena.party];
  if (headCount(members) + most > LIMITS.fighters)
    throw new CellError(
      ["rate", "most"],
      `A fight is limited to ${LIMITS.fighters} fighters, and the party has ${headCount(members)}.`,
    );

  const { sound, why } = charactersOf(setup, bestiary, system, names);
  const [monsters, skipped]: [Monster[], Unplayable[]] = [[], []];
  const [heroes, namesakes]: string[][] = [[], []];
  for (const name of names) {
    try {
      if (!Object.hasOwn(sound, name)) throw new InputError(why(name));
      const monster = monsterOf(name, sound[name], arena, setup, system);
      const isInFile = Object.hasOwn(setup.characters, name);
      const isFiles = isInFile && isSame(setup.characters[name], monster.fight(1).characters[monster.character]);
      if (isInFile && !isFiles) namesakes.push(name);
      if (isFiles && !among && members.some(({ character, count }) => character === name && count > 0))
        heroes.push(name);
      else monsters.push(monster);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.push({ name, why: error.message });
    }
  }
  if (monsters.length === 0) {
    const [first] = skipped;
    const fault = first
      ? `No monster can be played. ${first.name}: ${first.why}`
      : "There is nobody to rate but the party. Give a bestiary, such as starter.";
    throw new CellError(["rate"], fault);
  }
  if (heroes.length > 0) notes.push(`The party's own characters are not rated: ${listed(heroes)}.`);
  if (namesakes.length > 0)
    notes.push(
      `The monsters are the bestiary's, and differ from this file's own ${listed(namesakes)}. Give no bestiary to rate the file's.`,
    );
  return { party: arena.party, monsters, skipped, notes: [...arena.notes, ...notes] };
}

// Reading a scenario checks every monster. They are kept here so that running it does not do so again.
const known = new WeakMap<FightScenario, { text: string; lineup: Lineup }>();

export function lineupOf(scenario: FightScenario, rate: Rate): Lineup {
  const text = JSON.stringify([setupOf(scenario), { ...rate, win: 0, limits: [] }]);
  const earlier = known.get(scenario);
  const lineup = earlier?.text === text ? earlier.lineup : lineupFor(scenario, rate);
  known.set(scenario, { text, lineup });
  return lineup;
}

/** The fight against so many of a monster, as a point of the study. */
export const pointOf = (monster: Monster, count: number, seed: number): GridPoint => ({
  params: { monster: monster.name, count },
  seed,
  cases: [{ variant: null, setup: monster.fight(count) }],
});
