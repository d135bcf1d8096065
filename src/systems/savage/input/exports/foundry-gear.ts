import { sum } from "simple-statistics";
import { TEMPLATES } from "../../model/setup.js";
import type { Exported, ExportedWeapon } from "./exported.js";
import type { Fields } from "./fields.js";
import type { ActiveEffects } from "./foundry-effects.js";
import { dataOf, isReadied } from "./foundry-effects.js";

const STORED = 0;
const OFF_HAND = 2;
const TWO_HANDS = 5;

/** The values of `rangeType`. */
const RANGED = 1;
const BOTH = 2;

export const isStored = (item: Fields): boolean => dataOf(item).number("equipStatus") === STORED;

export function weaponOf(item: Fields, effects: ActiveEffects): ExportedWeapon {
  const data = dataOf(item);
  const status = data.number("equipStatus");
  const rangeType = data.number("rangeType");
  const modes = data.list("actions.additional");
  const isFighting = (mode: Fields): boolean => /^fighting$/i.test(mode.text("skillOverride", "override"));
  const raiseDice = data.number("bonusDamageDice") ?? 1;
  const modifier = data.text("actions.dmgMod");
  const toHit = data.has("actions.traitMod") ? "actions.traitMod" : "actions.skillMod";
  const isNumber = /^([+-]?\d+)?$/.test(data.text(toHit));
  return {
    name: item.text("name"),
    damage: data.text("damage") + (/^[+-]|^0?$/.test(modifier) ? modifier.replace(/^0$/, "") : `+${modifier}`),
    range: data.text("range"),
    notes: data.text("notes"),
    skill: data.text("actions.trait", "actions.skill"),
    melee: modes.some(isFighting) || rangeType === BOTH || (rangeType === RANGED ? false : undefined),
    toHit: effects.on(toHit, Number(isNumber && data.number(toHit)) || 0, item) + (data.number("trademark") ?? 0),
    raiseDie: data.number("bonusDamageDie"),
    isReadied: isReadied(item),
    left: [
      ...(isNumber ? [] : [`${data.text(toHit)} to hit`]),
      ...(raiseDice === 1 ? [] : [`${raiseDice} dice for a raise`]),
      ...modes.filter((mode) => !isFighting(mode)).map((mode) => `the mode ${mode.text("name") || "with no name"}`),
    ],
    ap: data.number("ap"),
    rof: data.number("rof"),
    shots: data.number("shots"),
    parry: data.number("parry"),
    quantity: data.number("quantity"),
    minStrength: data.text("minStr"),
    template: TEMPLATES.find((one) => data.isOn(`templates.${one}`)),
    heavy: data.isOn("isHeavyWeapon"),
    twoHanded: status === TWO_HANDS,
    offHand: status === OFF_HAND,
  };
}

/** The best piece, half of the next, and any natural armour. */
function armorAt(place: string, pieces: Fields[]): number {
  const covering = pieces.filter((piece) => piece.isOn(`locations.${place}`));
  const amounts = (isNatural: boolean): number[] =>
    covering.flatMap((piece) => (piece.isOn("isNaturalArmor") === isNatural ? (piece.number("armor") ?? 0) : []));
  const [best = 0, second = 0] = amounts(false).sort((one, other) => other - one);
  return best + Math.floor(second / 2) + sum(amounts(true));
}

export const isWorn = (item: Fields): boolean => isReadied(item) || dataOf(item).isOn("isNaturalArmor");

/** `more` covers the whole body. */
export function armorOf(worn: Fields[], more: number): Exported["armor"] {
  const pieces = worn.map(dataOf);
  const [torso, head, arms, legs] = ["torso", "head", "arms", "legs"].map((place) => armorAt(place, pieces) + more);
  return {
    torso,
    head,
    limbs: Math.min(arms, legs),
    pieces: worn.map((item) => item.text("name")),
    minStrengths: pieces.map((piece) => piece.text("minStr")),
    isHeavy: pieces.some((piece) => piece.isOn("isHeavyArmor")),
  };
}
