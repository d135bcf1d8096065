import { InputError } from "../../../common/input-error.js";
import { suggest } from "../../../common/suggest.js";
import type { Enchantment } from "../effects/casting.js";
import { castingIfPossible, powerNamed, usualOrdersOf } from "../effects/casting.js";
import type { CastingOrder, Layer, Power, PowerChoice, PowerEntry } from "../model/power.js";
import type { Rules } from "../rules/rules.js";
import { ARCANE_SKILLS, parseTraitDie, stepOf } from "../rules/traits.js";
import { DELUXE_POWERS } from "./deluxe-powers.js";
import type { Book, WrittenCharacter, WrittenPower } from "./entries.js";
import { findTalent, keyOf, requireTalent } from "./lookup.js";
import { GENERIC_MODIFIERS } from "./power-modifiers.js";
import type { Rank } from "./requirement.js";
import { RANKS } from "./requirement.js";
import { SWADE_POWERS } from "./swade-powers.js";
import { owned } from "./talents.js";
import { writtenOut } from "./timed.js";

// Finds powers by name, and writes them out for the kernel.

type Edition = Rules["catalog"];

export const POWER_CATALOG: Readonly<Record<Edition, Readonly<Record<string, PowerEntry>>>> = {
  swade: SWADE_POWERS,
  deluxe: DELUXE_POWERS,
};

/** Other names of a power. Each stands for the first of its list that an edition has. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  armor: ["protection"],
  protection: ["armor"],
  relief: ["succor"],
  succor: ["relief"],
  succour: ["succor", "relief"],
  boost: ["boost trait"],
  lower: ["lower trait"],
  drain: ["drain power points"],
  "drain pp": ["drain power points"],
  summon: ["summon ally"],
};

/** Powers that are learnt together. */
const PAIRS: Readonly<Record<string, readonly string[]>> = {
  "boost/lower trait": ["boost trait", "lower trait"],
  "growth/shrink": ["growth", "shrink"],
  "sloth/speed": ["sloth", "speed"],
};

const among = (typed: string, entries: object): string | undefined =>
  Object.keys(entries).find((name) => keyOf(name) === keyOf(typed));

/** The names of the catalogue's powers that this one stands for. Empty if the edition has none. */
export function cataloguedAs(typed: string, edition: Edition): string[] {
  const entries = POWER_CATALOG[edition];
  const pair = PAIRS[among(typed, PAIRS) ?? ""];
  if (pair) return pair.filter((name) => name in entries);
  const others = OTHER_NAMES[among(typed, OTHER_NAMES) ?? ""] ?? [];
  return [typed, ...others].flatMap((name) => among(name, entries) ?? []).slice(0, 1);
}

function refusalOf(typed: string, { powers }: Book, edition: Edition): InputError {
  const other = edition === "swade" ? "deluxe" : "swade";
  const own = 'A power of your own goes under "powers" at the top of the file.';
  if (cataloguedAs(typed, other).length > 0)
    return new InputError(`These rules have no power "${typed}": only the ${other} rules do. ${own}`);
  const hint = suggest(typed, Object.keys({ ...POWER_CATALOG[edition], ...powers }));
  return new InputError(`"${typed}" is not a known power.${hint || ` See: wilddie list powers. ${own}`}`);
}

const given = <Figures extends object>(figures: Figures): Figures =>
  Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined)) as Figures;

/** One entry with another's keys over it. Modifiers add to those that it has. */
const over = (entry: PowerEntry, own: PowerEntry): PowerEntry => ({
  ...entry,
  ...given(own),
  modifiers: { ...entry.modifiers, ...own.modifiers },
});

/** A scenario's own powers hide those of the catalogue, and may be based on them. */
export function entriesNamed(typed: string, book: Book, edition: Edition): [name: string, entry: PowerEntry][] {
  const ownName = among(typed, book.powers ?? {});
  if (ownName !== undefined && book.powers) {
    const { deluxe, ...usual } = book.powers[ownName];
    const { base, ...own } = { ...usual, ...(edition === "deluxe" && typeof deluxe === "object" && given(deluxe)) };
    return [[ownName, base === undefined ? own : over(entriesNamed(base, {}, edition)[0][1], own)]];
  }
  const names = cataloguedAs(typed, edition);
  if (names.length === 0) throw refusalOf(typed, book, edition);
  return names.map((name) => [name, POWER_CATALOG[edition][name]]);
}

/** Whether anything of it is simulated. */
export const doesSomething = (entry: PowerEntry): boolean =>
  [entry, ...Object.values(entry.choices ?? {})].some(
    (layer) =>
      (layer.damage ??
        layer.inflicts ??
        layer.regardless ??
        layer.does ??
        layer.effects ??
        layer.edge ??
        layer.tires) !== undefined,
  );

function writtenOutIn<Figures extends Layer>(
  layer: Figures,
  owner: WrittenCharacter,
  book: Book,
  edition: Edition,
): Figures {
  const { edge, effects, raise } = layer;
  const ofEdge =
    edge === undefined ? [] : (owned(requireTalent(edge, book, "edges"), owner, book, edition).effects ?? []);
  return {
    ...layer,
    ...((effects || edge) && { effects: writtenOut([...(effects ?? []), ...ofEdge], book) }),
    ...(raise && { raise: writtenOutIn(raise, owner, book, edition) }),
  };
}

const isWithinRank = ({ rank }: PowerChoice, owner: WrittenCharacter): boolean =>
  owner.rank === undefined || RANKS.indexOf(rank as Rank) <= RANKS.indexOf(owner.rank);

function powerOf(
  name: string,
  base: string,
  entry: PowerEntry,
  owner: WrittenCharacter,
  book: Book,
  edition: Edition,
): Power {
  const each = <One extends Layer>(layers: [string, One][]): Record<string, One> =>
    Object.fromEntries(layers.map(([key, layer]) => [key, writtenOutIn(layer, owner, book, edition)]));
  const modifiers = { ...(edition === "swade" && GENERIC_MODIFIERS), ...entry.modifiers };
  // A limitation that gives nothing up earns no discount.
  if (entry.range === "self") delete modifiers["self only"];
  const choices = Object.entries(entry.choices ?? {}).filter(([, choice]) => isWithinRank(choice, owner));
  return {
    ...writtenOutIn(entry, owner, book, edition),
    name,
    base,
    modifiers: each(Object.entries(modifiers)),
    choices: entry.choices && each(choices),
  };
}

/** The powers that one line of a character's list stands for: two, where it names a pair. */
export function powersOf(
  { name, base, ...own }: WrittenPower,
  owner: WrittenCharacter,
  book: Book,
  edition: Edition,
): Power[] {
  const isOwn = base === undefined && own.cost !== undefined && doesSomething(own);
  const typed = base ?? name ?? "";
  const entries: [string, PowerEntry][] = isOwn ? [[name ?? "power", {}]] : entriesNamed(typed, book, edition);
  return entries.map(([found, entry]) =>
    powerOf(entries.length > 1 ? found : (name ?? typed), found, over(entry, own), owner, book, edition),
  );
}

const SKILL_OF_BACKGROUND: Readonly<Record<string, string>> = {
  magic: "spellcasting",
  miracles: "faith",
  psionics: "psionics",
  gifted: "focus",
  "weird science": "weird science",
};

/** The one that it names, that of its Arcane Background, or else the best that it has. */
export function arcaneSkillOf({ arcaneSkill, skills, edges = [] }: WrittenCharacter, book: Book): string | undefined {
  const ofBackgrounds = edges
    .map((typed) => findTalent(typed, book))
    .flatMap((edge) => (edge?.name === "Arcane Background" && among(edge.argument ?? "", SKILL_OF_BACKGROUND)) || [])
    .map((background) => SKILL_OF_BACKGROUND[background]);
  const stepIn = (skill: string): number => stepOf(parseTraitDie(skills[skill]));
  const had = ARCANE_SKILLS.filter((skill) => skills[skill]).sort((one, other) => stepIn(other) - stepIn(one));
  return arcaneSkill ?? ofBackgrounds.find((skill) => skills[skill]) ?? had[0];
}

/** What a caster's powers may leave on anyone: those that it weighs by default, and those that it is told to cast. */
export function enchantmentsOf(powers: readonly Power[], orders: readonly CastingOrder[]): Enchantment[] {
  const all = [...powers.flatMap(usualOrdersOf), ...orders].flatMap((order) => {
    const power = powerNamed(order.cast ?? "", powers);
    const casting = power && castingIfPossible(power, order);
    return casting ? [...casting.plain.enchantments, ...casting.raised.enchantments] : [];
  });
  return [...new Map(all.map((enchantment) => [enchantment.state, enchantment])).values()];
}
