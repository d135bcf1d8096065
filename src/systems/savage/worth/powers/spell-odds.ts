import { targetNumberOf } from "../../fight/attack/modifiers.js";
import { current } from "../../fight/attack/sequence.js";
import { castingCheckOf, resistanceOf, targetModifier } from "../../fight/powers/affect.js";
import { castingPenalty } from "../../fight/powers/casting.js";
import { rollModifier } from "../../fight/rolling.js";
import type { Attack } from "../../fight/state/attack.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Outcome, Spell } from "../../fight/state/spell.js";
import { faceNeeded, rollAtLeast } from "../chances.js";
import { hitOddsOf } from "../hit.js";
import { SHAKEN_WOUNDS } from "../life.js";
import { confront } from "../stand-ins.js";
import { WoundTrack } from "../wound-track.js";
import { spellbookOf } from "./spellbook.js";

// What a spell does to one target, on average. Both fighters must be stand-ins, posed as they would be.

/** Totals above this are so rare that they are all counted as this. */
const HIGHEST_FACE = 24;

/** The chances that a spell takes effect: at all, and with a raise. */
export interface Landing {
  readonly hit: number;
  readonly raise: number;
  /** The chance that it reaches its target, whether or not that one resists. */
  readonly reached: number;
}

function resistChance(target: Fighter, caster: Fighter, spell: Spell, outcome: Outcome, total: number): number {
  const check = resistanceOf(target, spell);
  if (check === null) return 0;
  const extra = outcome.resistBy + target.profile.resist.read(target, caster, outcome.attack);
  return rollAtLeast(check.table, faceNeeded(target, check, extra) + total - target.battle.targetNumber);
}

export function landingOf(caster: Fighter, spell: Spell, target: Fighter): Landing {
  const { targetNumber, raiseSize } = caster.battle;
  const check = castingCheckOf(caster, spell);
  const own = rollModifier(caster, check, null, null, null) + castingPenalty(caster, spell, target, null);
  const theirs = spell.isHostile && !spell.isSure ? targetModifier(caster, spell, target, null, null) : 0;
  const needed = spell.isHostile ? targetNumberOf(caster, spell.plain.attack, target) : targetNumber;
  const atLeast = (face: number): number =>
    spell.isSure ? Number(face <= targetNumber - own) : rollAtLeast(check.table, face);
  const landing = { hit: 0, raise: 0, reached: 0 };
  for (let face = Math.max(targetNumber - own, needed - own - theirs); face <= HIGHEST_FACE; face++) {
    const chance = atLeast(face) - (face < HIGHEST_FACE ? atLeast(face + 1) : 0);
    const total = face + own + theirs;
    const isRaise = total >= needed + raiseSize;
    const stops = (against: number): number =>
      resistChance(target, caster, spell, isRaise ? spell.raised : spell.plain, against);
    const through = 1 - stops(spell.isOpposed ? total : targetNumber);
    landing.reached += chance;
    landing.hit += chance * through;
    landing.raise += chance * (spell.isOpposed ? 1 - stops(total - raiseSize + 1) : isRaise ? through : 0);
  }
  return landing;
}

/** In Wounds. */
export function damageOf(caster: Fighter, spell: Spell, target: Fighter, { hit, raise }: Landing): number {
  const { plain, raised, missiles } = spell;
  if (spell.deed === "banish") return hit * SHAKEN_WOUNDS + raise;
  if (plain.attack.blows.length === 0) return 0;
  const harmOf = (attack: Attack, hits: number, raises: number): number => {
    const track = new WoundTrack(target);
    const odds = hitOddsOf(caster, current(caster, attack), target, hits, raises);
    for (let i = 0; i < missiles; i++) track.take(odds);
    return track.harm;
  };
  if (raised.addsRaiseDie) return harmOf(plain.attack, hit, raise);
  return harmOf(plain.attack, hit - raise, 0) + harmOf(raised.attack, raise, 0);
}

/** What a caster's best spell of those that it can keep up does to one foe. */
export function boltHarmOf(caster: Fighter, foe: Fighter, onGround: boolean): number {
  const { profile } = caster;
  if (profile.caster === null) return 0;
  const spells = spellbookOf(profile, onGround).filter(
    ({ spell }) =>
      spell.isHostile && 3 * spell.cost <= profile.powerPoints && (spell.only?.holds(foe, caster, null) ?? true),
  );
  confront(caster, foe, onGround ? 2 : 0, 0);
  return Math.max(0, ...spells.map(({ spell }) => damageOf(caster, spell, foe, landingOf(caster, spell, foe))));
}
