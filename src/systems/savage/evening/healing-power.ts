import { settleAftermath } from "../fight/harm/aftermath.js";
import { cast } from "../fight/powers/casting.js";
import { pointsToKeep } from "../fight/powers/points.js";
import { needOf, suits } from "../fight/powers/recipients.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Spell } from "../fight/state/spell.js";
import type { Team } from "../fight/state/team.js";
import { spellbookOf } from "../worth/powers/spellbook.js";
import type { Hero } from "./hero.js";
import { freshWounds } from "./treatment.js";
// The healing power, in a rest.

/** One of the party who has it, with its cheapest casting. */
export interface HealingCaster {
  readonly caster: Fighter;
  readonly spell: Spell;
}

/** Where casting is free, a caster gives up after this many tries in one rest. */
const MOST_CASTINGS = 20;

export const healingCastersOf = ({ regulars }: Team): HealingCaster[] =>
  regulars.flatMap((caster) => {
    const book = caster.profile.caster === null ? [] : spellbookOf(caster.profile, caster.battle.onGround);
    const spells = book.map(({ spell }) => spell).filter(({ deed }) => deed === "heal");
    return spells
      .sort((one, other) => one.cost - other.cost)
      .slice(0, 1)
      .map((spell) => ({ caster, spell }));
  });

/** The worst hurt. A single Wound is left alone if healing it would take points that are wanted for the next fights. */
function nextPatient({ caster, spell }: HealingCaster, heroes: readonly Hero[]): Fighter | null {
  const { regulars } = caster.team;
  const canSpare = caster.powerPoints - spell.cost >= pointsToKeep(caster);
  let worst: Fighter | null = null;
  for (let i = 0; i < regulars.length; i++) {
    const one = regulars[i];
    one.oldWounds = Math.min(one.wounds, heroes[i].oldWounds);
    const isWorthIt = canSpare || (one.profile.wildCard && one.wounds > 1);
    if (!isWorthIt || freshWounds(one, heroes[i]) === 0 || !suits(one, caster, spell)) continue;
    if (worst === null || needOf(one) > needOf(worst)) worst = one;
  }
  return worst;
}

export function castHealing(healer: HealingCaster, heroes: readonly Hero[]): void {
  const { caster, spell } = healer;
  for (let i = 0; i < MOST_CASTINGS && caster.isStanding && spell.cost <= caster.powerPoints; i++) {
    const patient = nextPatient(healer, heroes);
    if (patient === null) return;
    cast(caster, spell, patient, null);
    // Backlash may have put it down.
    if (!caster.isStanding) settleAftermath(caster.battle);
  }
}
