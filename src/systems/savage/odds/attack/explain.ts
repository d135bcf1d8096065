import { capitalised, plural, signed } from "../../../../common/format.js";
import type { Modifier } from "../../../simulation.js";
import { damageModifier, toughnessOf } from "../../fight/attack/damage-roll.js";
import { attackModifier, EXTREME, targetNumberOf } from "../../fight/attack/modifiers.js";
import { GAP } from "../../fight/state/attack.js";
import { writeDamage } from "../../rules/damage.js";
import { writeTraitDie } from "../../rules/traits.js";
import { isDieMod, modDieNote } from "../mod.js";
import { bennies, bennyNotes, who } from "../words.js";
import type { Roles } from "./characters.js";
import { type AttackContext, itemised } from "./context.js";
import { effectNotes } from "./effect-notes.js";
import type { AttackInput } from "./fields.js";

/** How the attack was reckoned, as fields of the answer and in sentences. */
export interface Explanation {
  readonly details: object;
  /** Such as "A Wild Card with d8, against Parry 6,". */
  readonly subject: string;
  readonly notes: string[];
}

const sum = (modifiers: readonly Modifier[]): number => modifiers.reduce((total, { value }) => total + value, 0);

export function list(modifiers: readonly Modifier[]): string {
  const items = modifiers.map(({ name, value }) => `${name} ${signed(value)}`).join(", ");
  return modifiers.length > 1 ? `${items}; ${signed(sum(modifiers))} in all` : items;
}

export const present = (notes: readonly (string | false | undefined)[]): string[] =>
  notes.filter((note) => typeof note === "string");

function rollNotes(input: AttackInput, { dice, band, battle: { rules } }: AttackContext): string[] {
  const several = dice > 1;
  return present([
    several &&
      `Each of the ${dice} dice is judged alone${input.extra ? "" : ", and the Wild Die may stand in for one"}.`,
    band === EXTREME && "Aiming buys extreme range, and gives no bonus there.",
    input.doubleTap &&
      !input.attacker &&
      rules.doubleTapNeedsEdge &&
      "The attacker is taken to have the Edge Double Tap.",
    input.blind && "A hit that the target slips by Stealth counts as a miss.",
    input.targetFullDefense && "The target's Full Defense roll stands in for its Parry when it is higher.",
    several && isDieMod(input.mod) && "One throw of the modifier's die counts for all of them.",
    ...bennyNotes(input),
    several && (input.rerolls > 0 || input.extraEffort) && "The attack counts as a failure only if no die hits.",
  ]);
}

function soakNote({ target }: AttackContext): string | false {
  if (!target.profile.soaks || target.bennies === 0) return false;
  const wildDie = target.profile.soak.dice.wildSides > 0 ? "" : " and no Wild Die";
  const hits = target.bennies === 1 ? "hit" : `${target.bennies} hits`;
  return `The target Soaks the first ${hits} that would wound it, with Vigor ${writeTraitDie(target.profile.sheet.vigor)}${wildDie}.`;
}

function weakNote({ damage, ap }: AttackInput, { attacker, attack, band }: AttackContext): string | false {
  const strength = writeTraitDie(attacker.profile.sheet.strength);
  return (
    attack.gear.tooHeavy &&
    `Strength ${strength} is too weak for this ${damage ?? attack.gear.weapon.damage} weapon, so it deals ${writeDamage(attack.blows[band].damage)}: its die is capped at the Strength die, and it loses any bonus${ap ? " and its AP" : ""}.`
  );
}

interface DamageExplanation {
  readonly details: { damage: string; damageModifiers: Modifier[]; toughness: number };
  readonly notes: string[];
}

export function explainDamage(input: AttackInput, context: AttackContext): DamageExplanation {
  const { attacker, attack, target } = context;
  const { ap, damageRerolls = 0 } = input;
  const blow = attack.blows[context.band];
  context.assume(context.start);
  const bonuses = itemised((ledger) => damageModifier(attacker, attack, blow, target, null, ledger));
  const damage = writeDamage({ ...blow.damage, bonus: sum(bonuses) });
  const toughness = toughnessOf(target, attacker, attack);
  const shielded = target.profile.heavyArmor && !attack.heavy;
  const shared =
    attacker.bennies > damageRerolls ? " They and the attack's Bennies are one purse, for either use." : "";
  const notes = present([
    bonuses.some(({ name }) => name !== attack.gear.name) && `Added to damage: ${list(bonuses)}.`,
    weakNote(input, context),
    shielded && "Only a Heavy Weapon can harm a target with Heavy Armor.",
    attack.location === GAP && "A tiny called shot finds a gap, where no armour counts.",
    Boolean(ap) && target.profile.baseArmor[0] === 0 && "AP removes only armour, and this target has none.",
    attack.disarms && !context.canDisarm && "The target holds no weapon to drop.",
    context.dice > 1 && "Hits are resolved in turn, so one may Shake the target and the next wound it.",
    damageRerolls > 0 && `Damage short of Toughness is rerolled, with ${bennies(damageRerolls)} at most.${shared}`,
    soakNote(context),
  ]);
  return { details: { damage, damageModifiers: bonuses, toughness }, notes };
}

export function explain(input: AttackInput, roles: Roles, context: AttackContext, harms: boolean): Explanation {
  const { attacker, attack, target } = context;
  context.assume(context.start);
  const modifiers = itemised((ledger) => attackModifier(attacker, attack, target, null, ledger));
  const targetNumber = targetNumberOf(attacker, attack, target);
  const parries = input.range
    ? []
    : itemised((ledger) => target.profile.parry.read(target, attacker, attack, null, ledger));
  const harm = harms && attack.blows.length > 0 ? explainDamage(input, context) : undefined;
  const actor = who({ die: input.die, extra: input.extra });
  const foe = roles.target ? `${roles.target.name}'s ` : "";
  const where = input.range ? `at ${input.range} range` : `against ${foe}Parry ${targetNumber}`;
  const dice = context.dice > 1 ? `rolling ${plural(context.dice, "die", "dice")} ` : "";
  const blow = harm
    ? ` for ${harm.details.damage} against ${input.range ? foe : ""}Toughness ${harm.details.toughness}`
    : "";
  return {
    details: { targetNumber, modifiers, ...harm?.details },
    subject: `${roles.attacker ? `${roles.attacker.name} (${actor}, with ${attack.name})` : capitalised(actor)}, ${dice}${where}${blow},`,
    notes: present([
      modifiers.length > 0 && `Added to the attack roll: ${list(modifiers)}.`,
      modDieNote(input.mod, "attack"),
      parries.length > 0 && `Added to the target's Parry: ${list(parries)}.`,
      ...rollNotes(input, context),
      ...(harm?.notes ?? []),
      ...effectNotes(context, harms),
    ]),
  };
}
