import { InputError } from "../../../common/input-error.js";
import type { Effect } from "../model/effect.js";
import type { Character } from "../model/setup.js";
import type { Rules } from "../rules/rules.js";
import { ARCANE_SKILLS, parseTraitDie, skillsLinkedTo, stepOf, type TraitDie } from "../rules/traits.js";

const AGILE = ["agility", ...skillsLinkedTo("agility")];
const MOST_MULTIPLES = 3;
const FLAT_PENALTY = -2;

/** Pounds carried with no penalty. */
export const loadLimitOf = (strength: TraitDie, rules: Rules): number =>
  rules.encumbrance === "flat" ? 20 * (stepOf(strength) + 1) : 5 * (strength.sides + Math.max(0, strength.bonus));

export const stepsShort = (strength: TraitDie, minimum: string | undefined, raisedBy = 0): number =>
  minimum === undefined ? 0 : Math.max(0, stepOf(parseTraitDie(minimum)) + raisedBy - stepOf(strength));

export function requireBearable({ load = 0 }: Character, limit: number, rules: Rules): void {
  const most = limit * (MOST_MULTIPLES + 1);
  if (rules.encumbrance !== "flat" && load > most) {
    throw new InputError(`A load of ${load} lb is more than the ${most} lb that it can carry.`);
  }
}

function encumbrance(load: number, limit: number, rules: Rules): Effect[] {
  const name = "encumbrance";
  if (load <= limit) return [];
  if (rules.encumbrance === "flat") {
    return [
      { name, change: "roll", of: [...AGILE, "resist-fatigue"], by: FLAT_PENALTY },
      { name, change: "pace", by: FLAT_PENALTY },
      { name, change: "running", by: FLAT_PENALTY },
    ];
  }
  // A state may sap its Strength in a fight, and then it carries on at the worst penalty.
  const multiples = Math.min(Math.ceil(load / limit) - 1, MOST_MULTIPLES);
  return [{ name, change: "roll", of: ["strength", ...AGILE], by: -multiples }];
}

function heavyArmor({ armor, underArmor, armorMinStrength }: Character, strength: TraitDie, rules: Rules): Effect[] {
  const isLayered = rules.layeredArmor && armor && underArmor;
  const short = stepsShort(strength, armorMinStrength, isLayered ? 1 : 0);
  if (short === 0 || rules.armorMinStrength === "none") return [];
  const name = "armour too heavy";
  const of = rules.armorMinStrength === "agility" ? AGILE : [...AGILE, ...ARCANE_SKILLS];
  return [
    { name, change: "roll", of, by: -short },
    { name, change: "pace", by: -short },
  ];
}

/** What a character's load and armour cost it. */
export const encumbranceEffects = (
  character: Character,
  strength: TraitDie,
  loadLimit: number,
  rules: Rules,
): Effect[] => [...encumbrance(character.load ?? 0, loadLimit, rules), ...heavyArmor(character, strength, rules)];
