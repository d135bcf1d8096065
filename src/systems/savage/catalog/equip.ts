import { cachedByContent, FEW_ENTRIES } from "../../../common/cache.js";
import { findName } from "../../../common/names.js";
import type { Enchantment } from "../effects/casting.js";
import { type Change, isTimed } from "../model/changes.js";
import type { Effect } from "../model/effect.js";
import type { CastingOrder } from "../model/power.js";
import type { Character, SavageSetup, Weapon } from "../model/setup.js";
import { isRay } from "../model/setup.js";
import { isShield } from "../model/shield.js";
import type { Tactics } from "../model/tactics.js";
import type { When } from "../model/when.js";
import { type Rules, rulesOf } from "../rules/rules.js";
import { parseTraitDie, stepOf } from "../rules/traits.js";
import { alliesOf } from "./allies.js";
import type { Book, Item, WrittenCharacter, WrittenSetup, WrittenWeapon } from "./entries.js";
import { bookOf } from "./entries.js";
import { arcaneSkillOf, doesSomething, enchantmentsOf, powersOf } from "./grimoire.js";
import { inEdition, requireItem } from "./lookup.js";
import { talentsOf } from "./talents.js";
import { statesOf, writtenOut } from "./timed.js";

type Edition = Rules["catalog"];

export const editionOf = ({ rules }: Pick<WrittenSetup, "rules">): Edition => rulesOf(rules).catalog;

function weaponOf({ base, ...own }: WrittenWeapon, book: Book, edition: Edition): Weapon {
  if (base === undefined) return own;
  const { description, omits, ...figures } = inEdition(requireItem(base, book, "weapon").item, edition).entry;
  return {
    ...figures,
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
    name: own.name,
  };
}

/** Beside a shield or a second weapon, a versatile one is held in one hand, and gives its Parry only while the other is empty. */
function held(weapons: Weapon[]): Weapon[] {
  const isBusy = weapons.some((weapon) => isShield(weapon) || weapon.offHand);
  const when: When = { twoWeapons: false, tags: ["not shield"] };
  return weapons.map((weapon) => {
    if (!weapon.versatile || !isBusy) return weapon;
    const { parry = 0, effects = [] } = weapon;
    const inBothHands: Effect[] = parry > 0 ? [{ change: "parry", by: parry, when }] : [];
    return { ...weapon, versatile: false, twoHanded: false, parry: 0, effects: [...effects, ...inBothHands] };
  });
}

const PROTECTIONS: readonly Change[] = ["armor", "damageTaken", "apAgainst"];

/** What armour does to a hit, it does only where it is worn: never in a gap, nor where `armorAt` names other armour. */
function whereWorn(effect: Effect, layer: number, { armorAt }: WrittenCharacter): Effect {
  if (!PROTECTIONS.includes(effect.change) || isTimed(effect)) return effect;
  const attack: When["attack"] = [...(effect.when?.attack ?? []), "not tiny"];
  if (armorAt?.head !== undefined) attack.push("not head");
  if (armorAt?.limbs !== undefined) attack.push("not limb");
  // Plain armour points are part of a printed Toughness, so they keep no condition. A gap avoids them as it is.
  if (effect.change === "armor" && !effect.when) return { ...effect, layer };
  return { ...effect, layer, when: { ...effect.when, attack } };
}

function wornOf(armor: number | string | undefined, wearer: WrittenCharacter, book: Book, edition: Edition): Item {
  if (typeof armor !== "string") return { armor };
  const { name, item } = requireItem(armor, book, "armour");
  const { entry } = inEdition(item, edition);
  return {
    ...entry,
    effects: entry.effects?.map((effect) => whereWorn({ name, ...effect }, entry.armor ?? 0, wearer)),
  };
}

const withWrittenOut = <Bearer extends { effects?: Effect[] }>(bearer: Bearer, book: Book): Bearer =>
  bearer.effects ? { ...bearer, effects: writtenOut(bearer.effects, book) } : bearer;

const ordersIn = (tactics: Tactics | undefined): CastingOrder[] =>
  tactics?.actions.flatMap((plan) => plan.do.filter((step) => step.do === "cast")) ?? [];

/** It has no event, so it never goes off. It only tells the fight that a casting may give this state. */
const markerOf = ({ label, state }: Enchantment): Effect => ({ name: label, change: "gain", state });

/** The character with every name of the catalogue written out. A weapon that an ability gives needs room if its template is round, and gives way to one of the same name. */
export function equip(
  written: WrittenCharacter,
  book: Book,
  edition: Edition,
  onGround = true,
  ofSides: readonly CastingOrder[] = [],
): Character {
  const { edges, hindrances, abilities, printed, unmodelled, assumed, rank, ...character } = written;
  const talents = talentsOf(written, book, edition);
  const layers = [written.armor, written.underArmor].map((armor) => wornOf(armor, written, book, edition));
  const minimums = layers.flatMap(({ minStrength }) => minStrength ?? []);
  const own = written.weapons.map(({ name }) => name);
  const given = talents
    .flatMap(({ weapons = [] }) => weapons)
    .filter(({ name, template }) => !findName(name, own) && (onGround || !template || isRay(template)));
  const weapons = [...written.weapons, ...given].map((weapon) => weaponOf(weapon, book, edition));
  const sources = [...talents, ...layers, written];
  const powers = [
    ...(written.powers ?? []),
    ...talents.flatMap((talent) => talent.powers ?? []).map((base) => ({ base })),
  ]
    .flatMap((power) => powersOf(power, written, book, edition))
    .filter(doesSomething);
  const enchantments = enchantmentsOf(powers, [...ordersIn(written.tactics), ...ofSides]);
  return {
    ...character,
    armor: layers[0].armor,
    underArmor: layers[1].armor,
    armorMinStrength:
      written.armorMinStrength ??
      minimums.sort((one, other) => stepOf(parseTraitDie(other)) - stepOf(parseTraitDie(one)))[0],
    weapons: held(weapons.map((weapon) => withWrittenOut(weapon, book))),
    effects: [...sources.flatMap(({ effects = [] }) => writtenOut(effects, book)), ...enchantments.map(markerOf)],
    states: {
      ...statesOf(book),
      ...Object.fromEntries(enchantments.map(({ state, effects }) => [state, [...effects]])),
    },
    powers,
    allies: Object.fromEntries(
      alliesOf(powers, written).map(([name, ally]) => [name, equip(ally, book, edition, onGround)]),
    ),
    arcaneSkill: arcaneSkillOf(written, book),
    tags: sources.flatMap(({ tags = [] }) => tags),
    forcedActions: talents.flatMap(({ compels = [] }) => compels),
    defaultActions: talents.flatMap(({ actions = [] }) => actions),
  };
}

/** The name is part of the key because Fear tells two characters apart, however alike they are. */
const equipperOf = cachedByContent(
  ({ book, edition, onGround, orders }: { book: Book; edition: Edition; onGround: boolean; orders: CastingOrder[] }) =>
    cachedByContent(({ written }: { name: string; written: WrittenCharacter }) =>
      equip(written, book, edition, onGround, orders),
    ),
  FEW_ENTRIES,
);

/** The fight as the kernel is compiled from it. */
export function equipped(setup: WrittenSetup): SavageSetup {
  const equipOne = equipperOf({
    book: bookOf(setup),
    edition: editionOf(setup),
    onGround: (setup.distance ?? 0) > 0,
    orders: Object.values(setup.sides).flatMap(({ tactics }) => ordersIn(tactics)),
  });
  const names = Object.values(setup.sides).flatMap(({ members }) => members.map(({ character }) => character));
  const present = Object.entries(setup.characters).filter(([name]) => names.includes(name));
  const characters = present.map(([name, written]) => [name, equipOne({ name, written })]);
  const sides = Object.entries(setup.sides).map(([name, side]) => [name, withWrittenOut(side, setup)]);
  return { ...setup, characters: Object.fromEntries(characters), sides: Object.fromEntries(sides) };
}
