import { InputError } from "../../../../common/input-error.js";
import { matchName } from "../../../../common/names.js";
import { suggest } from "../../../../common/suggest.js";
import { isHarmless } from "../../compile/attack-option.js";
import { skillOf } from "../../compile/attacks.js";
import { arsenalOf } from "../../compile/gear.js";
import { sheetOf } from "../../effects/sheet.js";
import { ALOFT } from "../../model/effect.js";
import type { Gear } from "../../model/gear.js";
import type { Character } from "../../model/setup.js";
import type { Rules } from "../../rules/rules.js";
import { ATTRIBUTES, UNSKILLED } from "../../rules/traits.js";
import { refuseIf } from "../inputs.js";
import type { AskedInput, AttackInput } from "./fields.js";
import { flagOf, isGiven } from "./refusals.js";
import { SWITCHES } from "./switches.js";

/** The characters of a file, as each edition equips them. */
export type Characters = Record<Rules["catalog"], Record<string, Character>>;

/** Those of the two parties that were named. */
export interface Roles {
  readonly attacker?: { readonly name: string; readonly character: Character; readonly gear: Gear };
  readonly target?: { readonly name: string; readonly character: Character };
}

const OF_THE_ATTACKER = [
  ...["die", "extra", "damage", "ap", "size", ...ATTRIBUTES, "minStrength", "armorMinStrength", "load", "twoWeapons"],
  ...Object.keys(SWITCHES).filter((name) => SWITCHES[name].weapon && !["pistol", "thrown", "snapfire"].includes(name)),
];
const OF_THE_TARGET = [
  ...["parry", "toughness", "soak", "targetExtra", "targetSize", "targetVigor", "targetStrength"],
  ...["targetHeavyArmor", "targetUnarmed", "targetImprovised"],
];

export function characterNamed(
  typed: string,
  given: AskedInput,
  rules: Rules,
  own: string[],
): { name: string; character: Character } {
  if (!given.cast) throw new InputError(`"${typed}" names a character, so it needs --file.`);
  const characters = given.cast[rules.catalog];
  // A program may pass anything as the cast.
  refuseIf(
    typeof characters !== "object" || !characters || !Object.values(characters).every((one) => one?.attributes),
    `Expected the option cast to hold whole characters by name, under "${rules.catalog}".`,
  );
  const name = matchName(typed, Object.keys(characters));
  if (!name) throw new InputError(`"${typed}" is not one of the characters.${suggest(typed, Object.keys(characters))}`);
  for (const flag of own)
    refuseIf(isGiven(given, flag), `${flagOf(flag)} cannot be given for ${name}, who has its own.`);
  // The question is about an attack that is made, so a flier has come down.
  const character = characters[name];
  return { name, character: { ...character, effects: character.effects.filter(({ state }) => state !== ALOFT) } };
}

function gearOf(name: string, character: Character, { weapon, range, pistol }: AskedInput, rules: Rules): Gear {
  const arsenal = arsenalOf(sheetOf(character, rules)).filter((gear) => !isHarmless(gear));
  const names = arsenal.map((gear) => gear.name);
  const suits = (gear: Gear): boolean => (range || pistol ? gear.ranges.length > 0 : gear.melee);
  const gear = arsenal.find((one) => (weapon === undefined ? suits(one) : one.name === matchName(weapon, names)));
  if (!gear)
    throw new InputError(
      weapon ? `${name} has no "${weapon}".${suggest(weapon, names)}` : `${name} has no ranged weapon.`,
    );
  refuseIf(!suits(gear), gear.melee ? `"${gear.name}" has no range.` : `"${gear.name}" needs --range.`);
  refuseIf(
    gear.weapon.template || gear.weapon.engulfs,
    `"${gear.name}" attacks an area. Put it in a fight, with wilddie run.`,
  );
  return gear;
}

/** Finds the named parties, and fills in the flags that they stand for. `harms`: the question goes on to damage. */
export function fillRoles(given: AskedInput, rules: Rules, harms: boolean): { input: AttackInput; roles: Roles } {
  const actor =
    given.attacker === undefined ? undefined : characterNamed(given.attacker, given, rules, OF_THE_ATTACKER);
  const target = given.target === undefined ? undefined : characterNamed(given.target, given, rules, OF_THE_TARGET);
  const attacker = actor && { ...actor, gear: gearOf(actor.name, actor.character, given, rules) };
  refuseIf(given.cast && !attacker && !target, "--file needs a character: a name in place of the die, or --target.");
  refuseIf(given.weapon !== undefined && !attacker, "--weapon needs a character from --file in place of the die.");
  refuseIf(harms && !attacker && given.damage === undefined, "Give the attack's --damage, such as 2d6 or Str+d8.");
  refuseIf(harms && !target && given.toughness === undefined, "Give the target's --toughness, such as 6 or '8(2)'.");
  const input = { ...given };
  if (attacker) {
    const sheet = sheetOf(attacker.character, rules);
    input.die = sheet.dieOf(skillOf(attacker.gear, !given.range && !given.pistol, sheet)) ?? UNSKILLED;
    input.extra = !attacker.character.wildCard;
  }
  if (input.die === undefined) throw new InputError("Give the attacker's die, such as d8, or a character from --file.");
  // Only to say that the attack is against Parry: the figure is the character's.
  if (target && !given.range) input.parry = 0;
  return { input: { ...input, die: input.die }, roles: { attacker, target } };
}
