import { type Chances, certain, chain, memoised } from "../../../../dice/chances.js";
import { Distribution } from "../../../../dice/distribution.js";
import { attackModifier, targetNumberOf } from "../../fight/modifiers.js";
import type { Bout } from "./bout.js";
import { requireExact } from "./exactness.js";
import { harmOdds, targetRolls } from "./harm-odds.js";
import { BENNY, countOf, has, SHAKEN_NOW, type Standing, withoutBennies } from "./standing.js";
import { FUMBLED, type Hits, mendedOdds, NO_HITS, type Throw, throwOdds } from "./throw-odds.js";

/** What a die must show. Only Full Defense leaves that to chance. */
function neededOdds(bout: Bout, standing: Standing): Chances {
  const { attacker, attack, target, battle } = bout;
  const guards = bout.matchup.fullDefense
    ? targetRolls(bout, standing, target.profile.check("fighting", "action"), battle.rules.fullDefenseBonus)
    : certain(0);
  bout.assume(standing);
  const modifier = attackModifier(attacker, attack, target, null);
  return chain(guards, (guard) => {
    target.guard = guard;
    target.uses.fill(0);
    return targetNumberOf(attacker, attack, target) - modifier;
  });
}

/** Where one whole attack leads from each Standing. */
export function attackOdds(bout: Bout, harmful = true): (standing: Standing) => Chances {
  const { check } = bout.attack;
  const count = bout.dice;
  const throwOf = (needed: number): Throw => ({ dice: check.dice, count, needed, rules: bout.battle.rules });
  const thrown = memoised((needed) => throwOdds(throwOf(needed)));
  const mended = memoised((needed) => mendedOdds(throwOf(needed)));
  const harms = [harmOdds(bout, false, harmful), harmOdds(bout, true, harmful)];
  const resolved = memoised((standing) => {
    const after: (hits: Hits) => Chances = memoised((hits) =>
      hits === NO_HITS || hits === FUMBLED ? certain(standing) : chain(after(hits >> 1), harms[hits & 1]),
    );
    return after;
  });
  const attempt = (standing: Standing, needed: number): Chances =>
    chain(thrown(needed), (hits) => {
      const retried = hits === NO_HITS && countOf(standing, BENNY) > 0;
      if (retried && check.buysEffort) return chain(mended(needed), resolved(standing - BENNY));
      return retried && check.buysRerolls ? attempt(standing - BENNY, needed) : resolved(standing)(hits);
    });
  return (standing) => chain(neededOdds(bout, standing), (needed) => attempt(standing, needed));
}

export function oneAttackOdds(bout: Bout, harmful = true): Distribution {
  requireExact(bout, harmful ? "harm" : "hits");
  return Distribution.of([...chain(attackOdds(bout, harmful)(bout.start), withoutBennies)]);
}

/** What the target's own turn does between two attacks. */
export function recoveryOdds(bout: Bout, standing: Standing): Chances {
  if (!bout.matchup.recovers || !has(standing, SHAKEN_NOW)) return certain(standing);
  const totals = targetRolls(bout, standing, bout.target.profile.unshake);
  return chain(totals, (total) => (total < bout.battle.targetNumber ? standing : standing - SHAKEN_NOW));
}
