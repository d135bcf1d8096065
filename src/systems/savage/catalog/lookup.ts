import { cachedByObject } from "../../../common/cache.js";
import { InputError } from "../../../common/input-error.js";
import { suggest } from "../../../common/suggest.js";
import { plainMinus } from "../../../common/typed-values.js";
import type { Rules } from "../rules/rules.js";
import { ABILITIES } from "./abilities.js";
import { ARCANE_EDGES } from "./arcane-edges.js";
import { ATTACK_EDGES } from "./attack-edges.js";
import { DEFENCE_EDGES } from "./defence-edges.js";
import { withRequirements } from "./edge-requirements.js";
import { type Book, type Item, TALENT_KINDS, type Talent, type TalentKind } from "./entries.js";
import { GEAR, GEAR_ALIASES } from "./gear.js";
import { HINDRANCES } from "./hindrances.js";
import { HUNTING_ABILITIES } from "./hunting-abilities.js";
import { IDLE } from "./idle.js";
import { LEADERSHIP_EDGES } from "./leadership-edges.js";
import { SOCIAL_EDGES } from "./social-edges.js";

const EDGES = Object.entries({
  ...ATTACK_EDGES,
  ...DEFENCE_EDGES,
  ...ARCANE_EDGES,
  ...LEADERSHIP_EDGES,
  ...SOCIAL_EDGES,
}).map(([name, edge]): [string, Talent] => [name, withRequirements(name, edge)]);
const tierless = (name: string): string => name.replace(/^Improved (.*)/, "$1 2");

export const CATALOG: Required<Omit<Book, "states" | "powers">> = {
  edges: Object.fromEntries(EDGES.sort(([one], [other]) => (tierless(one) < tierless(other) ? -1 : 1))),
  hindrances: HINDRANCES,
  abilities: { ...ABILITIES, ...HUNTING_ABILITIES },
  gear: GEAR,
};

/** An entry as one edition has it. `isBorrowed`: Deluxe lacks it, so it is the Adventure Edition's. */
export function inEdition<Entry extends Talent | Item>(
  { deluxe, ...entry }: Entry,
  edition: Rules["catalog"],
): { entry: Entry; isBorrowed: boolean } {
  const own = edition === "deluxe" && typeof deluxe === "object" ? deluxe : {};
  return { entry: { ...entry, ...own } as Entry, isBorrowed: edition === "deluxe" && deluxe === "none" };
}

export const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\bimp\b/g, "improved")
    .replaceAll("armour", "armor")
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N}]/gu, "");

export interface Named {
  readonly kind: TalentKind;
  /** As the catalogue or the scenario defines it. */
  readonly name: string;
  /** Undefined for one that has no bearing on a fight. */
  readonly talent: Talent | undefined;
  /** What followed the name: a number, or a word in brackets. */
  readonly argument?: string;
}

function indexOf(book: Book): [string, Named][] {
  return TALENT_KINDS.flatMap((kind) =>
    Object.entries(book[kind] ?? {}).map(([name, talent]): [string, Named] => [keyOf(name), { kind, name, talent }]),
  );
}

/** Other names of entries, such as Deluxe's for those that the Adventure Edition renamed. */
const OTHER_NAMES = {
  "Improved Martial Artist": "Martial Warrior",
  "Improved Tough as Nails": "Tougher than Nails",
  "Unholy Warrior": "Holy Warrior",
  "Swarm (Medium)": "Swarm",
  "Breath Weapon": "Breath",
  Flying: "Flight",
  Invulnerable: "Invulnerability",
};

const BUILT_IN: [string, Named][] = [
  ...indexOf(CATALOG),
  ...Object.entries(OTHER_NAMES).map(([other, name]): [string, Named] => {
    const kind = name in CATALOG.edges ? "edges" : "abilities";
    return [keyOf(other), { kind, name, talent: CATALOG[kind][name] }];
  }),
  ...TALENT_KINDS.flatMap((kind) =>
    IDLE[kind].map((name): [string, Named] => [keyOf(name), { kind, name, talent: undefined }]),
  ),
];
const BY_KEY = new Map<string, Named[]>();
for (const [key, named] of BUILT_IN) BY_KEY.set(key, [...(BY_KEY.get(key) ?? []), named]);

/** Brackets must balance, or two bracketed names in a row would pass for one. */
const IN_BRACKETS = String.raw`(?:[^()]|\([^()]*\))*`;
const WITH_ARGUMENT = new RegExp(
  String.raw`^(.{1,200}?)\s*(?:\((${IN_BRACKETS})\)|([+-]?\s?\d+|, *imp\w*\.?)(?:\s*\(${IN_BRACKETS}\))?)$`,
  "i",
);

/** A scenario's own entries hide those of the catalogue. Of two kinds with one name, such as Small, `kind` decides. */
export function findTalent(typed: string, book: Book, kind?: TalentKind): Named | undefined {
  const own = indexOf(book);
  const pick = (found: Named[] = []): Named | undefined => found.find((one) => one.kind === kind) ?? found[0];
  // "1.1" and "11" have one key, so a name as it was defined comes first.
  const find = (name: string): Named | undefined =>
    pick(own.flatMap(([, named]) => (named.name === name ? named : []))) ??
    pick(own.flatMap(([key, named]) => (key === keyOf(name) ? named : []))) ??
    pick(BY_KEY.get(keyOf(name)));
  const text = plainMinus(typed).trim();
  const whole = find(text);
  const [, head, bracketed, trailing] = WITH_ARGUMENT.exec(text) ?? [];
  if (whole || head === undefined) return whole;
  const argument = (bracketed ?? trailing).trim();
  const [first, ...rest] = argument.replace(/^,\s*/, "").split(/[,;:—]\s*/);
  const tier = find(`${first} ${head}`) ?? find(`${head} ${first}`);
  if (tier) return { ...tier, ...(rest.length > 0 && { argument: rest.join(", ") }) };
  const plain = find(head);
  return plain && (/^(minor|major)$/i.test(first) && plain.talent ? plain : { ...plain, argument });
}

export function requireTalent(typed: string, book: Book, kind: TalentKind): Named {
  const named = findTalent(typed, book, kind);
  if (named) return named;
  const known = [...indexOf(book), ...BUILT_IN].map(([, { name }]) => name);
  const hint =
    suggest(typed, known) || ' Define it under "edges" at the top of the file, or list it under "unmodelled".';
  throw new InputError(`"${typed}" is not a known Edge, Hindrance or ability.${hint}`);
}

/** Reversed, so that of two names with one key the first is kept. */
const namesByKey = cachedByObject(
  (items: object) =>
    new Map(
      Object.keys(items)
        .reverse()
        .map((name) => [keyOf(name), name]),
    ),
);

export function findItem(typed: string, { gear = {} }: Book): { name: string; item: Item } | undefined {
  const among = (items: object, name: string): string | undefined => namesByKey(items).get(keyOf(name));
  const own = Object.hasOwn(gear, typed) ? typed : among(gear, typed);
  if (own) return { name: own, item: gear[own] };
  const short = typed.replace(/\s+armou?r$/i, "");
  const name = among(GEAR, typed) ?? among(GEAR, short) ?? GEAR_ALIASES[among(GEAR_ALIASES, short) ?? ""];
  return name ? { name, item: GEAR[name] } : undefined;
}

type Sort = "weapon" | "armour";

const sortOf = ({ armor }: Item): Sort => (armor === undefined ? "weapon" : "armour");

export const gearNames = (sort: Sort, { gear }: Book = {}): string[] =>
  Object.entries({ ...GEAR, ...gear }).flatMap(([name, item]) => (sortOf(item) === sort ? name : []));

export function requireItem(typed: string, book: Book, wanted: Sort): { name: string; item: Item } {
  const found = findItem(typed, book);
  if (found && sortOf(found.item) === wanted) return found;
  if (found) throw new InputError(`"${found.name}" belongs under "${wanted === "armour" ? "weapons" : "armor"}".`);
  throw new InputError(
    `"${typed}" is not a known ${wanted}.${suggest(typed, gearNames(wanted, book)) || " See: wilddie list gear."}`,
  );
}
