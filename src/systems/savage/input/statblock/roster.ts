import { cachedByContent } from "../../../../common/cache.js";
import { InputError } from "../../../../common/input-error.js";
import {
  type Book,
  bookOf,
  type WrittenCharacter,
  type WrittenPower,
  type WrittenWeapon,
} from "../../catalog/entries.js";
import type { Offsets } from "../../model/setup.js";
import { parseToughness } from "../../rules/damage.js";
import { type RuleChoice, rulesOf } from "../../rules/rules.js";
import { resolverOf } from "../resolve/character.js";
import { character as characterShape } from "../schema/character.js";
import { MAX_WEAPONS, weapons as weaponsShape } from "../schema/weapon.js";
import { type EditionHint, likelyEdition } from "./edition.js";
import { namer } from "./names.js";

// The second step of an import: from drafts of any source to characters that a scenario accepts.

const LONGEST_NOTE = 160;
const MOST_NOTES = 100;
/** Leaving one thing out may show up another, such as an Edge for a weapon that has gone. */
const MOST_REPAIRS = 4;
/** The most that a change of weapon does to Parry, as from a rapier and a shield to a great axe. */
const WIDEST_SWING = 4;

/** As a scenario would write it. `wildCard` is left out where the source does not say. */
export type DraftCharacter = Partial<Omit<WrittenCharacter, "attributes" | "fear" | "powers">> & {
  attributes: Record<string, string>;
  powers?: (string | WrittenPower)[];
  fear?: number;
};

export interface Draft {
  /** Empty where the source gives none. */
  name: string;
  /** Its `unmodelled` holds what may bear on a fight and is not simulated. Reports list those too. */
  character: DraftCharacter;
  /** Whatever else found no place, such as a description. */
  notes?: string[];
  /** What is known, and has no bearing on a fight. Only JSON lists it. */
  idle?: string[];
  /** Sentences on what was taken for granted. */
  assumed?: string[];
  hint?: EditionHint;
  /** Its source says that it is a player's character. */
  isPlayers?: boolean;
  /** Its source says which weapon is in hand. */
  isHandKnown?: boolean;
}

export interface Skipped {
  name: string;
  why: string;
}

export interface Creature {
  /** No other creature of its roster has it. */
  name: string;
  character: DraftCharacter;
  /** All that was not understood, or is not simulated. */
  unmodelled: string[];
  /** Those of `unmodelled` that are known, and have no bearing on a fight. */
  idle: string[];
  assumed: string[];
  /** Sentences on the printed figures that differ from the derived ones. */
  warnings: string[];
  /** It is an Extra only because nothing said what it is. */
  isUnmarked: boolean;
  hint?: EditionHint;
  /** Its source says that it is a player's character. */
  isPlayers?: boolean;
}

export interface Roster {
  creatures: Creature[];
  skipped: Skipped[];
  rules: RuleChoice;
  /** False where the rules were told from the drafts, or are the default. */
  areRulesGiven: boolean;
}

export interface RosterOptions {
  /** Without them, the rules are the edition of most of the drafts that have a hint. */
  rules?: RuleChoice;
  /** It overrides the drafts. */
  wildCard?: boolean;
  book?: Book;
}

export const shortened = (note: string): string =>
  note.length > LONGEST_NOTE ? `${note.slice(0, LONGEST_NOTE).replace(/\p{Cs}$/u, "")}…` : note;

type Resolve = ReturnType<typeof resolverOf>;
type Fault = { path: readonly PropertyKey[]; message: string };

/** A weapon's shape is the slowest to check, and a bestiary has the same weapons again and again. */
const checkedWeapon = cachedByContent((weapon: WrittenWeapon) => weaponsShape.safeParse([weapon]).data?.[0]);

function check(character: DraftCharacter, resolve: Resolve): { faults: Fault[]; offsets?: Offsets } {
  const { weapons: written = [], ...rest } = character;
  const weapons = written.flatMap((weapon) => checkedWeapon(weapon) ?? []);
  const areSound = weapons.length === written.length && weapons.length <= MAX_WEAPONS;
  const { data, error } = characterShape.safeParse(areSound ? rest : character);
  if (!data) return { faults: error.issues };
  const { character: resolved, complaints } = resolve({ ...data, weapons });
  return { faults: complaints.map(([path, message]) => ({ path, message })), offsets: resolved?.offsets };
}

/** Takes out the items and keys that are at fault, and returns a note on each. */
function repair(character: DraftCharacter, faults: Fault[]): string[] {
  const holder = character as Record<PropertyKey, unknown>;
  const notes = faults.flatMap(({ path: [key, at], message }) => {
    if (key === undefined || key === "attributes") throw new InputError(message);
    const [owner, part] = typeof holder[key] === "object" && at !== undefined ? [holder[key], at] : [holder, key];
    const value = (owner as typeof holder)[part];
    delete (owner as typeof holder)[part];
    const what = (value as { name?: string } | undefined)?.name ?? [value].flat().join(", ");
    return value === undefined ? [] : `Left out of its ${String(key)}: ${what}. ${message.replace(/\.$/, "")}`;
  });
  for (const [key, value] of Object.entries(holder)) if (Array.isArray(value)) holder[key] = value.flat();
  return notes;
}

/** How far a printed figure is above the derived one, given the offsets that it was resolved to. */
const gapIn = (key: keyof Offsets, { offsets: own }: DraftCharacter, offsets: Offsets = {}): number =>
  (offsets[key] ?? 0) - (own?.[key] ?? 0);

function warningsOf(character: DraftCharacter, offsets?: Offsets): string[] {
  const { parry, toughness } = character;
  const gap = (key: keyof Offsets): number => gapIn(key, character, offsets);
  const total = toughness === undefined ? undefined : parseToughness(String(toughness)).total;
  const figures = [
    ["Parry", parry, gap("parry"), "Fighting, Edges and gear"],
    ["Toughness", total, gap("toughness") + gap("armor"), "Vigor, Size, Edges and armour"],
  ] as const;
  return figures.flatMap(([name, printed, by, from]) =>
    printed === undefined || by === 0
      ? []
      : `${name} is printed as ${printed}, but its ${from} give ${printed - by}. The printed figure is used.`,
  );
}

/** A printed Parry counts the weapon in hand, which is the first. The order that explains the figure, if there is one. */
function orderExplainingParry(character: DraftCharacter, resolve: Resolve): WrittenWeapon[] | undefined {
  const { weapons = [] } = character;
  // Trying an order is slow, so only those are tried that could change something.
  const held = weapons.filter(({ natural, range, melee }) => !natural && (!range || melee));
  if (!held.some(({ parry, twoHanded, base }) => parry || twoHanded || base)) return undefined;
  return held
    .slice(1)
    .map((first) => [first, ...weapons.filter((weapon) => weapon !== first)])
    .find((order) => gapIn("parry", character, check({ ...character, weapons: order }, resolve).offsets) === 0);
}

function creatureOf(draft: Draft, resolve: Resolve, wildCard = draft.character.wildCard): Creature {
  const { name, notes = [], idle = [], hint, isPlayers } = draft;
  const assumed = [...(draft.assumed ?? [])];
  const { unmodelled: given = [], wildCard: _, ...keys } = draft.character;
  const character: DraftCharacter = JSON.parse(JSON.stringify({ wildCard: wildCard ?? false, ...keys }));
  const lost = [...given];
  let { faults, offsets } = check(character, resolve);
  for (let repairs = 0; faults.length > 0; repairs++) {
    if (repairs === MOST_REPAIRS) throw new InputError(faults[0].message);
    lost.push(...repair(character, faults));
    ({ faults, offsets } = check(character, resolve));
  }
  const gap = Math.abs(gapIn("parry", character, offsets));
  const order = gap > 0 && gap <= WIDEST_SWING && !draft.isHandKnown && orderExplainingParry(character, resolve);
  if (order) {
    character.weapons = order;
    ({ offsets } = check(character, resolve));
    assumed.push(`Its printed Parry is taken to be with its ${order[0].name} in hand, so that is listed first.`);
  }
  if (lost.length > 0) character.unmodelled = [...new Set(lost.map(shortened))].slice(0, MOST_NOTES);
  const unmodelled = [...idle, ...lost, ...notes];
  const warnings = warningsOf(character, offsets);
  return { name, character, unmodelled, idle, assumed, warnings, isUnmarked: wildCard === undefined, hint, isPlayers };
}

/** Checks each draft, leaving out with a note whatever a scenario would refuse. Throws an InputError if none is left. */
export function rosterOf(
  entries: (Draft | Skipped)[],
  { rules: given, wildCard, book = {} }: RosterOptions = {},
): Roster {
  const rules = given ?? {
    preset: likelyEdition(entries.map((entry) => ("hint" in entry ? entry.hint : undefined))) ?? "reference",
  };
  const resolve = resolverOf({ book: bookOf(book), choice: rules });
  const roster: Roster = { creatures: [], skipped: [], rules, areRulesGiven: given !== undefined };
  const freeName = namer();
  for (const entry of entries) {
    const name = freeName(entry.name);
    try {
      if ("why" in entry) roster.skipped.push({ ...entry, name });
      else roster.creatures.push(creatureOf({ ...entry, name }, resolve, wildCard));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      roster.skipped.push({ name, why: error.message });
    }
  }
  if (roster.creatures.length > 0) return roster;
  const [{ name, why }] = roster.skipped;
  throw new InputError(entries.length > 1 ? `No creature can be read. ${name}: ${why}` : why);
}

/** Whether a creature seems to be written for other rules than the roster's. */
export const isOfOtherEdition = ({ hint }: Creature, { rules }: Roster): boolean =>
  hint !== undefined && hint.edition !== rulesOf(rules).catalog;
