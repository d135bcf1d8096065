import type { TrialKey } from "../../../../dice/trial-key.js";
import { compileSpell } from "../../compile/spells.js";
import { hasBacklash } from "../../fight/powers/backlash.js";
import { cast } from "../../fight/powers/casting.js";
import type { Outcome, Spell } from "../../fight/state/spell.js";
import { isCritical, SKILL_ONE } from "../../rules/rolls.js";
import { withSideEffects } from "../attack/alterations.js";
import type { PackedState } from "../attack/packed-state.js";
import { beforeNextAttack } from "../attack/packed-state.js";
import { AttackPlayer, UNTOUCHABLE } from "../attack/player.js";
import { AMPLE_POINTS } from "./parties.js";
import { ACTIVATED, BACKLASH, landed, POINT, packTarget } from "./result.js";
import type { Stage } from "./stage.js";

/** Casts with the code that plays whole fights. */
export function castPlayer({ context, casting, harms, isVolley }: Stage): (key: TrialKey) => number {
  // The harm of Backlash is not asked about, and would call for further rolls by the caster.
  const setup = withSideEffects(context.matchup.setup, "attackers", [UNTOUCHABLE]);
  const player = new AttackPlayer({ ...context.matchup, setup }, harms);
  const { attacker, target, battle } = player.context;
  const spell = compileSpell(casting, attacker.profile, true);
  let degree = 0;

  /** The kernel asks about the raise die only as it gives that outcome to someone, which tells us that it has. */
  const watched = (outcome: Outcome, ofDegree: number): Outcome => ({
    ...outcome,
    states: [],
    get addsRaiseDie() {
      degree = ofDegree;
      return outcome.addsRaiseDie;
    },
  });
  const aimed: Spell = { ...spell, sustained: null, plain: watched(spell.plain, 1), raised: watched(spell.raised, 2) };
  /** Nothing stands between this one and its target, so it takes effect whenever it activates. */
  const unopposed: Spell = { ...aimed, isHostile: false, deviates: false, area: null };
  const [castAimed, castUnopposed] = [aimed, unopposed].map((one) => () => cast(attacker, one, target, null));

  function play(key: TrialKey, make: () => void): PackedState {
    degree = 0;
    player.open(key);
    attacker.powerPoints = AMPLE_POINTS;
    return player.attack(make);
  }

  // One key gives the same casting roll twice: once for the caster's figures, and once for the target's.
  return (key) => {
    const first = play(key, castUnopposed);
    const { lastRoll, powerPoints } = attacker;
    const isFumbled = !isVolley && (isCritical(lastRoll) || (spell.isShorted && degree === 0));
    const backlashes = !spell.isSure && hasBacklash(spell, isFumbled, (lastRoll & SKILL_ONE) !== 0, battle.rules);
    const casters = POINT * (AMPLE_POINTS - powerPoints) + (degree > 0 ? ACTIVATED : 0) + (backlashes ? BACKLASH : 0);
    const state = spell.isHostile && !isVolley ? play(key, castAimed) : first;
    return casters + packTarget(isVolley ? state : beforeNextAttack(state) + landed(degree));
  };
}
