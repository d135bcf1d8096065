import { capitalised, listed, plural, signed } from "../../../../common/format.js";
import type { Modifier } from "../../../simulation.js";
import { isAgainstParry } from "../../fight/attack/modifiers.js";
import { UNSKILLED } from "../../rules/traits.js";
import { itemised } from "../attack/context.js";
import { effectNotes } from "../attack/effect-notes.js";
import { type Explanation, explainDamage, list, present } from "../attack/explain.js";
import { modDieNote } from "../mod.js";
import { bennyNotes, who } from "../words.js";
import { asShot, type CastInput } from "./fields.js";
import type { Stage } from "./stage.js";

/** The kernel itemises the whole attack, of which the caster's own part has been told already. */
function aimModifiers(stage: Stage, own: readonly Modifier[]): Modifier[] {
  return itemised((ledger) => stage.aimModifier(ledger)).filter(
    ({ name, value }) => !own.some((one) => one.name === name && one.value === value),
  );
}

const DYNAMIC_NOTE =
  "Of the Dynamic Backlash table, the figures count the Power Points lost on a 4 or 5, and the free casting with a raise on a 12. They leave out the harm that it does, to anyone.";

function costNote({ spell, hasPoints, isVolley }: Stage): string {
  if (hasPoints)
    return `It costs ${plural(spell.cost, "Power Point")}${spell.cost > 0 ? ", which the caster is taken to have" : ""}.`;
  const failure = spell.isSure || isVolley ? "" : " A casting that fails Shakes the caster and ends its powers.";
  return `It would cost ${plural(spell.fullCost, "Power Point")}, but these rules have none.${failure}`;
}

function resistNote(stage: Stage): string | false {
  const { spell, context } = stage;
  const [plain, raised] = [spell.plain, spell.raised].map((outcome) => stage.resistance(outcome));
  if (plain === null || raised === null) return false;
  const { trait, dice } = plain.check;
  const roller = `The target, ${context.target.profile.wildCard ? "a Wild Card" : "an Extra"},`;
  const at = plain.modifier ? ` at ${signed(plain.modifier)}` : "";
  const onRaise =
    raised.modifier === plain.modifier || spell.isSure ? "" : ` (at ${signed(raised.modifier)} after a raise)`;
  const goal = spell.isOpposed ? "match the casting total" : `reach ${context.battle.targetNumber}`;
  return `${roller} resists with ${capitalised(trait)} d${dice.sides}${at}${onRaise}, and must ${goal}.`;
}

function scopeNotes(stage: Stage): (string | false | undefined)[] {
  const { spell, casting, inches, harms, names } = stage;
  const { only, tires, enchantments, regardless } = casting.plain;
  return [
    stage.isVolley && `Each of the ${spell.missiles} missiles is an attack of its own, and all go at this target.`,
    (spell.area !== null || spell.targets > 1) &&
      spell.isHostile &&
      "The figures are for one of those whom it reaches.",
    spell.deviates &&
      `The target is ${inches}" away. A template that misses deviates, and counts as a hit if it still covers the target.`,
    only?.tags && !names.target && `The target is taken to be ${listed(only.tags)}.`,
    (spell.deed === "dispel" || spell.deed === "drain") && !names.target && "The target is taken to be a caster.",
    spell.deed === "drain" && "Any Power Points that the caster gains are not counted.",
    regardless && `One who is hit is ${listed(regardless.map(capitalised))} even if it resists.`,
    stage.isDamaging && !harms && "For the harm that it does, give the target's --toughness.",
    harms && (tires || enchantments.length > 0) && "Only its damage roll is counted, and not Fatigue or what lingers.",
    casting.power.omits && `Not simulated: ${casting.power.omits}.`,
  ];
}

export function explainCasting(input: CastInput, stage: Stage): Explanation {
  const { context, spell, names, check, needed } = stage;
  const { attacker, battle } = context;
  const modifiers = spell.isSure ? [] : itemised((ledger) => stage.ownModifier(ledger));
  const targetModifiers = aimModifiers(stage, modifiers);
  const harm = stage.harms ? explainDamage(asShot(input), context) : undefined;
  const die = attacker.profile.sheet.dieOf(check.trait) ?? UNSKILLED;
  const roller = spell.isSure ? "a caster" : who({ die, extra: !attacker.profile.wildCard }, capitalised(check.trait));
  const foe = names.target ? ` on ${names.target}` : "";
  const parry = isAgainstParry(attacker, context.attack, context.target) ? ` against Parry ${needed}` : "";
  const blow = harm ? ` for ${harm.details.damage} against Toughness ${harm.details.toughness}` : "";
  return {
    details: {
      power: spell.name,
      cost: spell.cost,
      targetNumber: needed,
      modifiers,
      targetModifiers,
      ...harm?.details,
    },
    subject: `${names.caster ? `${names.caster} (${roller})` : capitalised(roller)}, casting ${spell.name}${foe}${parry}${blow},`,
    notes: present([
      costNote(stage),
      modifiers.length > 0 && `Added to the casting roll: ${list(modifiers)}.`,
      modDieNote(input.mod, "casting"),
      targetModifiers.length > 0 &&
        `Added against this target${stage.isVolley ? "" : ", once the power has activated"}: ${list(targetModifiers)}.`,
      spell.isShorted && !stage.isVolley && "Any failure of a shorted casting is critical.",
      battle.rules.backlash === "dynamic" && !spell.isSure && !stage.isVolley && DYNAMIC_NOTE,
      resistNote(stage),
      ...bennyNotes(input),
      ...(harm?.notes ?? []),
      ...scopeNotes(stage),
      ...effectNotes(context, false),
    ]),
  };
}
