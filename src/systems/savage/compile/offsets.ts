import { naturalArmorOf } from "../effects/armor.js";
import { type Sheet, sheetOf } from "../effects/sheet.js";
import type { Change } from "../model/changes.js";
import type { Effect } from "../model/effect.js";
import type { Character, Offsets } from "../model/setup.js";
import { parseToughness } from "../rules/damage.js";
import type { Rules } from "../rules/rules.js";
import { arsenalOf, gearEffects, offHandItem } from "./gear.js";

/** The effects that always apply to a character who holds its first melee weapon, and any in its off hand. */
function constantEffects(sheet: Sheet): Effect[] {
  const arsenal = arsenalOf(sheet);
  const main = arsenal.find(({ melee, natural, weapon }) => melee && !natural && !weapon.offHand);
  const off = main?.twoHanded ? null : offHandItem(arsenal, sheet);
  const inHand = arsenal.filter((gear) => gear.natural || gear === main || gear === off);
  return [
    ...sheet.effects.filter((effect) => !effect.with),
    ...inHand.flatMap((gear) => gearEffects(gear, sheet)),
  ].filter(({ when, per, aura }) => !when && !per && !aura);
}

/** What a stat block would print. `toughness` includes `armor`. */
export function figuresOf(sheet: Sheet): Required<Offsets> {
  const effects = constantEffects(sheet).toSorted((a, b) => Math.abs(b.by ?? 0) - Math.abs(a.by ?? 0));
  const bonus = (what: Change): number =>
    effects
      .filter(({ change }) => change === what)
      .filter(({ exclusive }, i, all) => !exclusive || all.findIndex((other) => other.exclusive === exclusive) === i)
      .reduce((sum, { by = 0 }) => sum + by, 0);
  const armor = sheet.armor[0] + bonus("armor");
  return { parry: sheet.parry + bonus("parry"), toughness: sheet.toughness + bonus("toughness") + armor, armor };
}

/** Replaces a printed Parry and Toughness with how far they are from the derived ones, so that studies can move them. */
export function withOffsets({ parry, toughness, ...character }: Character, rules: Rules): Character {
  if (parry === undefined && toughness === undefined) return character;
  const offsets = { parry: 0, toughness: 0, armor: 0, ...character.offsets };
  const sheet = sheetOf(character, rules);
  const derived = figuresOf(sheet);
  if (parry !== undefined) offsets.parry += parry - derived.parry;
  if (toughness !== undefined) {
    const { total, armor = derived.armor } = parseToughness(String(toughness));
    // Printed armour that nothing else accounts for is what it wears, so that a study's armour replaces it.
    const isWorn = armor > derived.armor && character.armor === undefined && character.underArmor === undefined;
    const natural = rules.layeredArmor ? 0 : naturalArmorOf(sheet.effects, rules);
    if (isWorn) character.armor = armor - derived.armor + natural;
    else offsets.armor += armor - derived.armor;
    offsets.toughness += total - armor - (derived.toughness - derived.armor);
  }
  return { ...character, offsets: Object.fromEntries(Object.entries(offsets).filter(([, offset]) => offset !== 0)) };
}
