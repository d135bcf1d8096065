import { listed, plural, signed } from "../../../../common/format.js";
import type { Item, WrittenWeapon } from "../../catalog/entries.js";
import { inEdition } from "../../catalog/lookup.js";
import { isRay } from "../../model/setup.js";
import type { Findings } from "./findings.js";

// A stat block prints a weapon's damage and range, and leaves the rest to the book's tables of gear.

const SLOW_TO_LOAD = /cross ?bow|arbalest|musket|arquebus|blunderbuss|(?:flint|match|wheel) ?lock/i;

/** Whether the catalogue's weapon is the printed one, and not another sort of thing with its name. */
function isSameWeapon(printed: WrittenWeapon, item: Item): boolean {
  if (item.damage === undefined || (printed.uses && item.shots)) return false;
  if (isRay(item.template)) return !printed.range;
  if (isRay(printed.template)) return false;
  if (item.range && !item.melee) return !printed.range || Boolean(printed.thrown) === Boolean(item.thrown);
  if (printed.range && !(item.range && printed.thrown)) return false;
  // With another die, a melee weapon is of another weight, and needs another Strength.
  return [item.damage, inEdition(item, "deluxe").entry.damage].includes(printed.damage);
}

/** A key that is not named here needs no word of its own, as a long sword's minimum Strength is that of its die. */
function wordsFor(added: Item, { range, melee }: Item): string[] {
  const words = [
    added.range && `${melee ? "throwing range" : "range"} ${added.range}`,
    added.shots && `${plural(added.shots, "shot")} before it reloads`,
    added.reload && `Reload ${added.reload}`,
    added.rof && `rate of fire ${added.rof}`,
    added.ap && `AP ${added.ap}`,
    added.parry && `Parry ${signed(added.parry)}`,
    added.reach && `Reach ${added.reach}`,
    added.template && `a ${added.template} template`,
    added.twoHanded && (added.versatile ? "two hands if both are free" : "two hands"),
    added.minStrength && range && !melee && `minimum Strength ${added.minStrength}`,
    added.heavy && "Heavy Weapon",
    added.snapfire && "Snapfire",
    added.burst && "three-round burst",
    added.semiAuto && "semi-automatic fire",
    added.blunt && "blunt blows",
    ...(added.tags ?? []).map((tag) => `the tag "${tag}"`),
    added.effects?.length && "its special effects",
  ];
  return words.filter((word) => typeof word === "string");
}

/** Gives a printed weapon whatever else the catalogue's has, and says what that is. */
export function withUnprinted(
  printed: WrittenWeapon,
  known: { name: string; item: Item } | undefined,
  { edition }: Findings,
): { weapon: WrittenWeapon; assumed?: string } {
  const { name, range, shots, reload, uses } = printed;
  if (!known || !isSameWeapon(printed, known.item)) {
    const isTireless = range && SLOW_TO_LOAD.test(name) && (shots ?? reload ?? uses) === undefined;
    if (!isTireless) return { weapon: printed };
    return { weapon: printed, assumed: `${name} fires every round, since no Shots or Reload is among its figures.` };
  }
  const { entry } = inEdition(known.item, edition);
  const added = Object.entries(entry).filter(([key]) => printed[key as keyof WrittenWeapon] === undefined);
  const words = wordsFor(Object.fromEntries(added), entry);
  if (words.length === 0) return { weapon: printed };
  return {
    weapon: { ...printed, base: known.name },
    assumed: `For ${name}, the catalogue's ${known.name} gives what the block does not print: ${listed(words)}.`,
  };
}
