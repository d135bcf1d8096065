import type { TrialKey } from "../../../../dice/trial-key.js";
import { compileSpell } from "../../compile/spells.js";
import { hasBacklash } from "../../fight/powers/backlash.js";
import { cast } from "../../fight/powers/casting.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Outcome, Spell } from "../../fight/state/spell.js";
import { isCritical, SKILL_ONE } from "../../rules/rolls.js";
import type { RuleChoice } from "../../rules/rules.js";
import { withSideEffects } from "../attack/alterations.js";
import { beforeNextAttack, type PackedState } from "../attack/packed-state.js";
import { AttackPlayer, UNTOUCHABLE } from "../attack/player.js";
import { ACTIVATED, BACKLASH, landed, POINT, packTarget } from "./result.js";
import type { Stage } from "./stage.js";

/** Added to the damage of Backlash, which is no part of what the power does to its target. */
const HARMLESS = -1_000;

/** One casting, made with the code that plays whole fights. */
class CastingPlayer {
  /** To which the latest casting took effect on its target. */
  degree = 0;
  readonly caster: Fighter;
  private readonly player: AttackPlayer;
  private readonly make: () => void;
  private isReached = false;

  /** Unless `isAimed`, nothing stands between the power and its target, so it takes effect whenever it activates. */
  constructor({ context, casting, harms }: Stage, isAimed: boolean, houseRules: Partial<RuleChoice> = {}) {
    const { matchup } = context;
    // Harm to the caster would call for further rolls, which would hide the casting roll.
    const setup = withSideEffects(matchup.setup, "attackers", [UNTOUCHABLE]);
    const rules = { ...setup.rules, ...houseRules };
    this.player = new AttackPlayer({ ...matchup, setup: { ...setup, rules } }, harms);
    const { attacker, target } = this.player.context;
    const usual = compileSpell(casting, attacker.profile, true);
    const isHostile = isAimed && usual.isHostile;
    const spell: Spell = {
      ...usual,
      ...(!isHostile && { isHostile, deviates: false, area: null }),
      // What a drain gains is not taken from what it has cost.
      ...(!isHostile && usual.deed === "drain" && { deed: null }),
      sustained: null,
      mishap: (dice) => usual.mishap(dice, HARMLESS),
      plain: this.watched(usual.plain, 1),
      raised: this.watched(usual.raised, 2),
    };
    this.caster = attacker;
    this.make = () => {
      // A power that misfires goes on the caster if it is hostile, and otherwise on the caster's foe. Neither counts.
      const foe = attacker.target;
      if (!isHostile) attacker.target = null;
      this.isReached = !isHostile;
      cast(attacker, spell, target, null);
      if (!isHostile) attacker.target = foe;
    };
  }

  get pointsSpent(): number {
    return this.caster.profile.powerPoints - this.caster.powerPoints;
  }

  play(key: TrialKey): PackedState {
    this.degree = 0;
    this.player.open(key);
    this.caster.powerPoints = this.caster.profile.powerPoints;
    return this.player.attack(this.make);
  }

  /** The kernel reads `regardless` only when a foe is hit, and `addsRaiseDie` only as the outcome takes effect. */
  private watched(outcome: Outcome, degree: number): Outcome {
    const watcher = this;
    return {
      ...outcome,
      states: [],
      get regardless() {
        watcher.isReached = true;
        return outcome.regardless;
      },
      get addsRaiseDie() {
        if (watcher.isReached) watcher.degree = degree;
        return outcome.addsRaiseDie;
      },
    };
  }
}

/** One key gives the same casting roll to each player, so the caster's figures and the target's are read apart. */
export function castPlayer(stage: Stage): (key: TrialKey) => number {
  const { spell, isVolley } = stage;
  const { rules } = stage.context.battle;
  const own = new CastingPlayer(stage, isVolley);
  const aimed = spell.isHostile && !isVolley ? new CastingPlayer(stage, true) : own;
  // Dynamic Backlash can make a power work after all, which hides that its roll failed.
  const bare = rules.backlash === "dynamic" ? new CastingPlayer(stage, isVolley, { backlash: "none" }) : own;
  return (key) => {
    const first = own.play(key);
    const state = aimed === own ? first : aimed.play(key);
    if (bare !== own) bare.play(key);
    const { lastRoll, hasRerolledFumble } = bare.caster;
    const isShort = spell.isShorted && bare.degree === 0;
    const isFumbled = !isVolley && (isCritical(lastRoll) || isShort || (hasRerolledFumble && rules.dumbLuckBacklash));
    const showsOne = isFumbled || (lastRoll & SKILL_ONE) !== 0;
    const backlashes = !spell.isSure && hasBacklash(spell, isFumbled, showsOne, rules);
    const casters = POINT * own.pointsSpent + (own.degree > 0 ? ACTIVATED : 0) + (backlashes ? BACKLASH : 0);
    return casters + packTarget(isVolley ? state : beforeNextAttack(state) + landed(aimed.degree));
  };
}
