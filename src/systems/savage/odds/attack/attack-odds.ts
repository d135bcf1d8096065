import { type Chances, certain, chain, memoised } from "../../../../dice/chances.js";
import { Distribution } from "../../../../dice/distribution.js";
import { attackModifier, targetNumberOf } from "../../fight/attack/modifiers.js";
import { modDieOdds } from "../mod.js";
import type { AttackContext } from "./context.js";
import { requireExact } from "./exactness.js";
import { harmOdds, targetRolls } from "./harm-odds.js";
import { BENNY, countOf, has, type PackedState, SHAKEN_NOW, withoutBennies } from "./packed-state.js";
import { type AttackDice, FUMBLED, type Hits, mendedOdds, NO_HITS, throwOdds } from "./throw-odds.js";

/** What a die must show. Only Full Defense and a modifier's die leave that to chance. */
function neededOdds(context: AttackContext, state: PackedState): Chances {
  const { attacker, attack, target, battle } = context;
  const guards = context.matchup.fullDefense
    ? targetRolls(context, state, target.profile.check("fighting", "action"), battle.rules.fullDefenseBonus)
    : certain(0);
  context.assume(state);
  const modifier = attackModifier(attacker, attack, target);
  const thrown = modDieOdds(context.matchup.modDie).entries();
  return chain(guards, (guard) => {
    target.guard = guard;
    const needed = targetNumberOf(attacker, attack, target) - modifier;
    return chain(thrown, (added) => needed - added);
  });
}

/** Where one whole attack leads from each state. */
export function attackOdds(context: AttackContext, harmful = true): (state: PackedState) => Chances {
  const { check } = context.attack;
  const count = context.dice;
  const throwOf = (needed: number): AttackDice => ({ dice: check.dice, count, needed, rules: context.battle.rules });
  const thrown = memoised((needed) => throwOdds(throwOf(needed)));
  const mended = memoised((needed) => mendedOdds(throwOf(needed), thrown));
  const harms = [harmOdds(context, false, harmful), harmOdds(context, true, harmful)];
  const resolved = memoised((state) => {
    const after: (hits: Hits) => Chances = memoised((hits) =>
      hits === NO_HITS || hits === FUMBLED ? certain(state) : chain(after(hits >> 1), harms[hits & 1]),
    );
    return after;
  });
  const attempt = (state: PackedState, needed: number): Chances =>
    chain(thrown(needed), (hits) => {
      const retried = hits === NO_HITS && countOf(state, BENNY) > 0;
      if (retried && check.buysEffort) return chain(mended(needed), resolved(state - BENNY));
      return retried && check.buysRerolls ? attempt(state - BENNY, needed) : resolved(state)(hits);
    });
  return (state) => chain(neededOdds(context, state), (needed) => attempt(state, needed));
}

export function oneAttackOdds(context: AttackContext, harmful = true): Distribution {
  requireExact(context, harmful ? "harm" : "hits");
  return Distribution.of([...chain(attackOdds(context, harmful)(context.start), withoutBennies)]);
}

/** What the target's own turn does between two attacks. */
export function recoveryOdds(context: AttackContext, state: PackedState): Chances {
  if (!context.matchup.recovers || !has(state, SHAKEN_NOW)) return certain(state);
  const totals = targetRolls(context, state, context.target.profile.unshake);
  return chain(totals, (total) => (total < context.battle.targetNumber ? state : state - SHAKEN_NOW));
}
