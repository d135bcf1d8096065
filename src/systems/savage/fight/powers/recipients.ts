import type { Condition } from "../../effects/condition.js";
import { FLAGS_OF } from "../../model/effect.js";
import { AWAY } from "../../model/flags.js";
import type { Area } from "../attack/template.js";
import { apart, within } from "../movement/geometry.js";
import type { Fighter } from "../state/fighter.js";
import type { Spell } from "../state/spell.js";
import { anotherFoe } from "../tactics/targeting.js";
import { DEED_OF } from "./deeds.js";
import { indexOfKind } from "./running.js";

// Whom a casting goes on.

function hasEdge({ baseProfile }: Fighter, edge: string): boolean {
  const { effects } = baseProfile.sheet.character;
  for (let i = 0; i < effects.length; i++) if (effects[i].name?.endsWith(edge)) return true;
  return false;
}

/** Whether the spell has anything for this fighter that it does not have already. */
function wouldChange(one: Fighter, caster: Fighter, spell: Spell): boolean {
  const { attack, states, inflicts, regardless, tires } = spell.plain;
  if (spell.deed !== null) return DEED_OF[spell.deed].suits(one, caster, spell);
  if (!one.isStanding || (spell.edge !== null && hasEdge(one, spell.edge))) return false;
  if (attack.blows.length > 0 || tires || regardless.length > 0) return true;
  for (let i = 0; i < inflicts.length; i++) if (!one.is(FLAGS_OF[inflicts[i]])) return true;
  return states.length > 0 && indexOfKind(one, states[0].kind) < 0;
}

/** Whether a caster would pick this fighter, distance aside. */
export function suits(one: Fighter, caster: Fighter, spell: Spell): boolean {
  if ((one.team === caster.team) === spell.isHostile || one.is(AWAY)) return false;
  // With no positions, everyone would be within a range of "self".
  if (spell.reach <= within(0) && one !== caster) return false;
  if (spell.isHostile && spell.area === null && one.profile.unseen) return false;
  return (spell.only?.holds(one, caster, null) ?? true) && wouldChange(one, caster, spell);
}

/** The more, the sooner a fighter is picked: those who are hurt, then Wild Cards, then those under attack. */
export const needOf = ({ wounds, profile, attackerCount, isStanding }: Fighter): number =>
  (isStanding ? 0 : 1_000) + 100 * wounds + (profile.wildCard ? 50 : 0) + attackerCount;

/** The one in most need, within `reach`, who is not on the battle's stack from `taken` on. */
export function nextRecipient(
  caster: Fighter,
  spell: Spell,
  wanted: Condition | null,
  reach: number,
  taken: number,
): Fighter | null {
  const { fighters, stack } = caster.battle;
  let best: Fighter | null = null;
  for (let i = 0; i < fighters.length; i++) {
    const one = fighters[i];
    if (apart(caster, one) > reach || (best !== null && needOf(one) <= needOf(best))) continue;
    if (suits(one, caster, spell) && !stack.includes(one, taken) && (wanted?.holds(caster, one, null) ?? true))
      best = one;
  }
  return best;
}

/** Adds to the battle's stack those under a template that has been put down. */
export function gatherCovered(caster: Fighter, area: Area): void {
  const { fighters, stack } = caster.battle;
  for (let i = 0; i < fighters.length; i++) {
    if (area.covers(fighters[i]) && !(area.sparesAllies && fighters[i].team === caster.team)) stack.push(fighters[i]);
  }
}

/** Adds to the battle's stack everyone whom a casting reaches, `first` first. Nobody, if a template cannot be placed. */
export function gatherRecipients(
  caster: Fighter,
  spell: Spell,
  first: Fighter,
  wanted: Condition | null,
): Fighter | null {
  const { stack, onGround } = caster.battle;
  const { area } = spell;
  const taken = stack.size;
  if (area !== null && onGround) {
    const centre = area.place(caster, spell.plain.attack);
    if (centre !== null) gatherCovered(caster, area);
    return centre;
  }
  for (let one: Fighter | null = first; one !== null; ) {
    stack.push(one);
    if (stack.size - taken >= (area?.usualCatch ?? spell.targets)) break;
    one = area === null ? nextRecipient(caster, spell, wanted, spell.reach, taken) : anotherFoe(caster, taken, 0, 0);
  }
  return first;
}
