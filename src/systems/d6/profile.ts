import { InputError } from "../../common/input-error.js";
import { matchName } from "../../common/names.js";
import { BLOW_TYPES, penaltyOf, protectionOf, SHIELD_PARRIES } from "./armor.js";
import { type Code, parseCode, parsePenalty, reduced } from "./code.js";
import { type Defence, type Offence, offenceOf } from "./exchange.js";
import type { Rules } from "./rules.js";
import type { Character } from "./setup.js";

/** A character's figures, after its armour's penalty. */
export interface Profile {
  readonly offence: Offence;
  readonly defence: Defence;
  readonly penalty: Code;
  /** Its weapon's type of blow, as an index into `protections`. */
  readonly type: number;
  readonly protections: readonly Code[];
  readonly hitPoints: number;
  readonly freeActions: number;
  readonly shieldParries: number;
}

/** A character attacks with the skill that has its weapon's name, or else with Fighting. */
export function skillOf({ skills, weapon: { name, skill = name } }: Character): string {
  const known = Object.keys(skills);
  const found = matchName(skill, known) ?? matchName("fighting", known);
  if (found === undefined) throw new InputError(`It needs a skill called "${skill}", or "fighting" to fall back on.`);
  return found;
}

export const penaltyOn = ({ armor, dexPenalty }: Character): Code =>
  penaltyOf(armor, dexPenalty === undefined ? undefined : parsePenalty(dexPenalty));

export function profileOf(character: Character, rules: Rules): Profile {
  const { weapon, armor, hitPoints, freeActions } = character;
  const penalty = penaltyOn(character);
  const skill = reduced(parseCode(character.skills[skillOf(character)]), penalty);
  return {
    offence: offenceOf(skill, weapon.twoHanded, parseCode(weapon.damage), rules.criticalDice),
    defence: {
      dexterity: reduced(parseCode(character.dexterity), penalty),
      constitution: parseCode(character.constitution),
      turnsGlancing: rules.armorTurnsGlancing && armor !== "none",
    },
    penalty,
    type: BLOW_TYPES.indexOf(weapon.type),
    protections: BLOW_TYPES.map((type) => protectionOf(armor, type)),
    hitPoints,
    freeActions,
    shieldParries: SHIELD_PARRIES[character.shield],
  };
}
