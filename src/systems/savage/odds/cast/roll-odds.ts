import { type Chances, chain } from "../../../../dice/chances.js";
import type { Check } from "../../fight/state/check.js";
import { isCritical, rerollStands, SKILL_ONE, totalOf } from "../../rules/rolls.js";
import type { Rules } from "../../rules/rules.js";
import { effortOdds, rollOdds } from "../trait-roll.js";

/** How a casting roll stands: its total, and below that two flags and the Bennies that it has taken. */
export type Rolled = number;

const ENDED = 16;
const SHOWS_ONE = 32;
const TOTAL_BITS = 6;

export const packRolled = (total: number): Rolled => total << TOTAL_BITS;
export const totalIn = (rolled: Rolled): number => rolled >> TOTAL_BITS;
export const showsOne = (rolled: Rolled): boolean => (rolled & SHOWS_ONE) !== 0;
export const benniesIn = (rolled: Rolled): number => rolled & (ENDED - 1);

/** The kernel's `attempt`, for one who has no second chances but those of `bennies`. */
export function attemptOdds(check: Check, modifier: number, bennies: number, rules: Rules): Chances {
  const thrown = chain(
    rollOdds(check.dice).entries(),
    (roll) => packRolled(totalOf(roll, modifier)) + (roll & SKILL_ONE ? SHOWS_ONE : 0) + (isCritical(roll) ? ENDED : 0),
  );
  const isOpen = (rolled: Rolled): boolean => totalIn(rolled) < rules.targetNumber && (rolled & ENDED) === 0;
  if (check.buysEffort && bennies > 0) {
    const effort = effortOdds(rules).entries();
    return chain(thrown, (rolled) => (isOpen(rolled) ? chain(effort, (by) => rolled + packRolled(by) + 1) : rolled));
  }
  const rerolled = (best: Rolled): Chances =>
    chain(thrown, (again) =>
      rerollStands(totalIn(best), totalIn(again), (again & ENDED) !== 0, rules)
        ? again + benniesIn(best) + 1
        : (best + 1) | (again & ENDED),
    );
  let sofar = thrown;
  for (let spent = 0; check.buysRerolls && spent < bennies; spent++)
    sofar = chain(sofar, (best) => (isOpen(best) ? rerolled(best) : best));
  return sofar;
}
