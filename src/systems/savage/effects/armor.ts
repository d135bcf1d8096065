import type { Effect } from "../model/effect.js";
import type { Character } from "../model/setup.js";
import type { Rules } from "../rules/rules.js";
// How the layers of a character's armour combine.

/** Where only the highest layer counts, each hide or shell is a layer of its own. */
export function naturalArmorOf(effects: readonly Effect[], { layeredArmor }: Rules): number {
  const hides = effects.flatMap(({ change, by = 0 }) => (change === "naturalArmor" ? by : []));
  return hides.reduce((total, hide) => (layeredArmor ? total + hide : Math.max(total, hide)), 0);
}

/** In the order of `Sheet.armor`. */
export function armorOf(
  { armor = 0, underArmor = 0, armorAt, offsets }: Character,
  natural: number,
  rules: Rules,
): number[] {
  const withNatural = (worn: number): number => (rules.layeredArmor ? worn + natural : Math.max(worn, natural));
  const layered = Math.max(armor, underArmor) + (rules.layeredArmor ? Math.floor(Math.min(armor, underArmor) / 2) : 0);
  const torso = Math.max(0, withNatural(layered) + (offsets?.armor ?? 0));
  const [head, limbs] = [armorAt?.head, armorAt?.limbs].map((worn) => (worn === undefined ? torso : withNatural(worn)));
  return [torso, head, limbs, 0, Math.min(torso, head, limbs)];
}

/** How far the best layer is ahead of the one that has this effect, against the attacks that the effect is for. */
function leadOver({ layer = 0, when }: Effect, effects: readonly Effect[], highest: number): number {
  const added = effects.filter(
    (one) => one.change === "armor" && one.layer !== undefined && JSON.stringify(one.when) === JSON.stringify(when),
  );
  const worth = (armor: number): number =>
    added.reduce((sum, one) => sum + (one.layer === armor ? (one.by ?? 0) : 0), armor);
  return Math.max(highest, ...added.map((one) => worth(one.layer ?? 0))) - worth(layer);
}

/**
 * Where only the highest layer counts, a lower one helps only as far as it does better than that. So what it adds
 * against some attacks first makes up its shortfall, and it cancels only the AP that would take the armour below its own.
 */
export function inLayers(
  effects: readonly Effect[],
  highest: number,
  rules: Rules,
): { effects: readonly Effect[]; apUncancelled: number } {
  if (rules.layeredArmor) return { effects, apUncancelled: 0 };
  let apUncancelled = 0;
  const counted = effects.map((effect) => {
    const { change, by = 0, layer } = effect;
    if (layer === undefined) return effect;
    if (change === "armor" && by > 0) return { ...effect, by: Math.max(0, by - Math.max(0, highest - layer)) };
    if (change !== "apAgainst" || by >= 0) return effect;
    const lead = leadOver(effect, effects, highest);
    apUncancelled = Math.max(apUncancelled, lead);
    return { ...effect, by: Math.min(0, by + lead) };
  });
  return { effects: counted, apUncancelled };
}
