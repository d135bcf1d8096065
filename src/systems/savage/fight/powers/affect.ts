import type { Bill } from "../../effects/bill.js";
import { entered, type Ledger } from "../../effects/ledger.js";
import type { Infliction } from "../../model/effect.js";
import { ARCANE_SKILL } from "../../model/power.js";
import { opposedSuccesses, opposedTotal, successes } from "../../rules/rolls.js";
import { modifierAgainst, targetNumberOf } from "../attack/modifiers.js";
import { current } from "../attack/sequence.js";
import { weary } from "../harm/conditions.js";
import { landHit } from "../harm/harm.js";
import { writeSum } from "../recorder.js";
import { rollModifier, rollTrait } from "../rolling.js";
import { victimOf } from "../setting/fanatics.js";
import { use } from "../spending.js";
import type { Check } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";
import type { Spell } from "../state/spell.js";
import { DEED_OF } from "./deeds.js";
import { enchant, impose } from "./running.js";
import { summon, waitingAlly } from "./summoning.js";
// What a casting that has worked does to each of those whom it reaches.

export const castingCheckOf = ({ profile }: Fighter, { skill, purpose }: Spell): Check => profile.check(skill, purpose);

/** What one target adds to a casting's total: its cover, the light, its Arcane Resistance and so on. */
export function targetModifier(
  caster: Fighter,
  spell: Spell,
  target: Fighter,
  bill: Bill | null,
  ledger: Ledger | null,
): number {
  const { rules } = caster.battle;
  const check = castingCheckOf(caster, spell);
  const isRival = (spell.deed === "dispel" || spell.deed === "drain") && target.profile.caster?.skill !== spell.skill;
  const own = rollModifier(caster, check, null, null, null);
  const all = modifierAgainst(caster, current(caster, spell.plain.attack), target, bill, ledger);
  return all - own + entered(ledger, "another Background", isRival ? rules.rivalBackgroundPenalty : 0);
}

/** Null if the target has nothing to resist with. */
export function resistanceOf({ profile }: Fighter, { resist, deed }: Spell): Check | null {
  const trait = resist === ARCANE_SKILL ? (profile.caster?.skill ?? null) : resist;
  return trait === null ? null : profile.check(trait, deed === "frighten" ? "fear" : null);
}

function tellAim(caster: Fighter, spell: Spell, target: Fighter, total: number, against: number, needed: number): void {
  const { ledger, recorder, targetNumber, raiseSize } = caster.battle;
  const all = ledger.modifiers;
  rollModifier(caster, castingCheckOf(caster, spell), null, null, ledger.open());
  const own = ledger.modifiers.map(({ name }) => name);
  const modifiers = all.filter(({ name }) => !own.includes(name));
  if (modifiers.length === 0 && needed === targetNumber && spell.area === null) return;
  const verdict = against < needed ? "a miss" : against < needed + raiseSize ? "a hit" : "a hit with a raise";
  recorder?.tell(
    "power",
    caster,
    `reaches ${target.name}: ${writeSum(total, modifiers, against)} against ${needed}, ${verdict}`,
    target,
  );
}

function inflictAll(target: Fighter, inflictions: readonly Infliction[]): void {
  for (let i = 0; i < inflictions.length && target.isStanding; i++) impose(target, inflictions[i]);
}

/** Gives a target all that the spell does. `degree` is 1 for a success, and one more for each raise. */
export function takeEffect(caster: Fighter, spell: Spell, target: Fighter, degree: number): void {
  const outcome = degree > 1 ? spell.raised : spell.plain;
  const { attack, states, addsRaiseDie } = outcome;
  const ally = spell.deed === "summon" ? waitingAlly(caster, spell.ally) : null;
  if (ally !== null) summon(caster, ally);
  else if (spell.deed !== null && DEED_OF[spell.deed].suits(target, caster, spell))
    DEED_OF[spell.deed].apply(target, caster, spell, outcome, degree);
  if (attack.blows.length > 0 && target.isStanding) landHit(caster, current(caster, attack), target, 0, addsRaiseDie);
  inflictAll(target, outcome.inflicts);
  if (outcome.tires && target.isStanding) weary(target);
  const bearer = ally ?? target;
  for (let i = 0; i < states.length && bearer.isStanding; i++) enchant(bearer, states[i], caster);
}

/** Returns the degree to which the spell still gets through. `total` is the casting's, against this target. */
function resist(target: Fighter, caster: Fighter, spell: Spell, total: number, degree: number): number {
  const { targetNumber, rules } = target.battle;
  const { attack, resistBy } = degree > 1 ? spell.raised : spell.plain;
  const check =
    spell.deed === "frighten" && !DEED_OF.frighten.suits(target, caster, spell) ? null : resistanceOf(target, spell);
  if (check === null) return degree;
  const extra = resistBy + use(target.profile.resist, target, caster, attack);
  target.battle.recorder?.callFor("to resist", spell.power);
  const theirs = rollTrait(target, check, spell.isOpposed ? total : targetNumber, null, extra, spell.power);
  if (spell.isOpposed) return opposedSuccesses(total, opposedTotal(theirs), rules);
  return theirs >= targetNumber ? 0 : degree;
}

/** For a hostile power whose roll has been judged. */
export function afflict(caster: Fighter, spell: Spell, target: Fighter, total: number, degree: number): void {
  if (!target.isStanding || !(spell.only?.holds(target, caster, null) ?? true)) return;
  const through = resist(target, caster, spell, total, degree);
  inflictAll(target, (degree > 1 ? spell.raised : spell.plain).regardless);
  if (through > 0) takeEffect(caster, spell, target, through);
}

/** The caster's own `total` has settled that the power works. With the target's modifiers it settles the hit. */
export function strikeWith(caster: Fighter, spell: Spell, target: Fighter, total: number): void {
  const { bill, raiseSize, recorder } = caster.battle;
  const against = total + targetModifier(caster, spell, target, bill, caster.battle.openLedger());
  const needed = targetNumberOf(caster, current(caster, spell.plain.attack), target, bill);
  bill.pay();
  if (recorder !== null) tellAim(caster, spell, target, total, against, needed);
  if (against < needed) return;
  const victim = spell.isAimed ? victimOf(spell.plain.attack, target) : target;
  afflict(caster, spell, victim, against, successes(against, needed, raiseSize));
}
