import type { TrialKey } from "../../../../dice/trial-key.js";
import { Clause } from "../../effects/clause.js";
import { makeAttack } from "../../fight/actions/attacking.js";
import { FullDefense } from "../../fight/actions/defense.js";
import { hasAmmoFor, wield } from "../../fight/attack/weapons.js";
import { beginTurn, endTurn } from "../../fight/expiry.js";
import { rageOn } from "../../fight/harm/rage.js";
import { recover } from "../../fight/harm/recovery.js";
import { regenerate } from "../../fight/harm/regeneration.js";
import { renewUses } from "../../fight/spending.js";
import type { Attack } from "../../fight/state/attack.js";
import { BERSERK, EXERTED } from "../../model/flags.js";
import { AttackContext, type Matchup } from "./context.js";
import {
  countOf,
  DISARMED,
  HIT,
  KNOCKED_OUT,
  type PackedState,
  RAISED,
  WOUND,
  withoutBennies,
} from "./packed-state.js";

/** An effect that never applies, and counts the hits on which the kernel asks it to. */
class HitCounter extends Clause {
  seen = 0;

  constructor(on: "hit" | "raise") {
    super({ change: "inflict", on });
  }

  override applies(): boolean {
    this.seen++;
    return false;
  }
}

/** Makes a bout's attacks with the code that plays whole fights. */
export class AttackPlayer {
  private readonly context: AttackContext;
  private readonly watched: Attack;
  private readonly defense = new FullDefense();
  private readonly hits = new HitCounter("hit");
  private readonly raises = new HitCounter("raise");

  constructor(matchup: Matchup, harmful = true) {
    this.context = new AttackContext(matchup);
    const watch = (attack: Attack): Attack => ({
      ...attack,
      blows: harmful ? attack.blows : [],
      inflictions: [this.hits, this.raises, ...(harmful ? attack.inflictions : [])],
      forcedWild: attack.forcedWild && { ...attack.forcedWild, attack: watch(attack.forcedWild.attack) },
    });
    this.watched = watch(this.context.attack);
  }

  open(key: TrialKey): void {
    this.context.open(key);
  }

  attack(): PackedState {
    const { context, hits, raises } = this;
    const { attacker, target } = context;
    const before = target.wounds;
    hits.seen = raises.seen = 0;
    if (context.matchup.fullDefense && target.isStanding) this.defense.perform(target);
    if (target.isStanding) makeAttack(attacker, this.watched, target);
    // The hit that fells a target inflicts nothing, and so has no witness.
    const landed = hits.seen + (target.isStanding ? 0 : 1);
    const knockedOut = !target.isStanding && target.wounds <= target.profile.woundLimit;
    const flags = (raises.seen > 0 ? RAISED : 0) | (knockedOut ? KNOCKED_OUT : 0) | (target.dropped ? DISARMED : 0);
    return withoutBennies(context.state) + HIT * landed + flags + this.healedSinceStart(before);
  }

  /** A new Wound has to count as one, even on a target that has regenerated those that it started with. */
  private healedSinceStart(before: number): number {
    const { target, start } = this.context;
    return target.wounds > before ? WOUND * Math.max(0, countOf(start, WOUND) + 1 - target.wounds) : 0;
  }

  /** A round passes, in which the target takes a turn with no action, and the attacker reloads if it must. */
  betweenAttacks(): void {
    const { context, watched } = this;
    const { attacker, target } = context;
    beginTurn(target);
    if (context.matchup.recovers) recover(target);
    endTurn(target);
    if (target.is(BERSERK)) rageOn(target);
    if (target.profile.regenerations.length > 0) regenerate(target);
    renewUses(attacker);
    renewUses(target);
    attacker.clear(EXERTED);
    if (!hasAmmoFor(attacker, watched)) attacker.loaded[watched.gear.index] = watched.gear.capacity;
    wield(attacker, attacker.profile.mainHand, attacker.profile.offHand);
    context.ready();
  }
}

export function oneAttackPlayer(matchup: Matchup, harmful = true): (key: TrialKey) => PackedState {
  const player = new AttackPlayer(matchup, harmful);
  return (key) => {
    player.open(key);
    return player.attack();
  };
}
