import type { Clause } from "../../effects/clause.js";
import { inchesApart } from "../../fight/movement/geometry.js";
import type { Fighter } from "../../fight/state/fighter.js";
import { BENNY, FLIER } from "../../model/effect.js";
import { ON } from "../../model/events.js";
import type { AttackContext } from "./context.js";
import { BEFORE_THE_ATTACK, mayHoldAtSomeTime } from "./reaction-scope.js";

const namesOf = (clauses: readonly Clause[]): string => [...new Set(clauses.map(({ name }) => name))].join(", ");

function goesOffFirst(owner: Fighter, events: number): Clause[] {
  const isIdle = ({ change }: Clause): boolean => change === "count" || change === "healingRoll";
  return owner.profile.reactions
    .filter(
      ({ event, clause }) => event & events && !isIdle(clause) && mayHoldAtSomeTime(clause.effect.when ?? {}, owner),
    )
    .map(({ clause }) => clause);
}

/** What one attack, taken out of its fight, makes of the effects that wait for events. */
export function effectNotes({ attacker, target, battle }: AttackContext, harms: boolean): (string | false)[] {
  const clauses = [...attacker.profile.clauses, ...target.profile.clauses];
  const first = [
    ...goesOffFirst(attacker, BEFORE_THE_ATTACK | ON["turn-start"]),
    ...goesOffFirst(target, BEFORE_THE_ATTACK),
  ];
  const later = target.profile.clauses.filter(({ change, effect }) => change === "harm" && effect.partOf);
  const unpaid = attacker.profile.clauses.filter(({ effect }) => effect.spend === BENNY && attacker.bennies === 0);
  return [
    first.length > 0 &&
      `Before the attack, this can go off: ${namesOf(first)}. The chances count it, but the dice and figures named here may not.`,
    harms &&
      later.length > 0 &&
      `The damage of ${namesOf(later)} in later turns counts in attacks-until, and not in the odds of one attack.`,
    target.profile.sheet.character.tags?.includes(FLIER) === true &&
      "The target can fly, and is taken to have come down.",
    unpaid.length > 0 && `The attacker has no Bennies here to pay for ${namesOf(unpaid)}. --rerolls gives it some.`,
    battle.onGround &&
      clauses.some(({ from }) => from !== null) &&
      `For auras, the two are taken to be ${inchesApart(attacker, target)}" apart.`,
  ];
}
