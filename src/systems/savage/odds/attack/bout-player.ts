import type { TrialKey } from "../../../../dice/trial-key.js";
import { Clause } from "../../effects/clause.js";
import { EXERTED } from "../../effects/states.js";
import { MeleeAttack, RangedAttack, type WeaponAction } from "../../fight/actions/attacking.js";
import { FullDefense } from "../../fight/actions/defense.js";
import { renewUses } from "../../fight/initiative.js";
import { recover } from "../../fight/recovery.js";
import { Bout, type Matchup } from "./bout.js";
import { DISARMED, HIT, KNOCKED_OUT, RAISED, type Standing, withoutBennies } from "./standing.js";

/** An effect that never applies, and counts the hits on which the kernel asks it to. */
class Witness extends Clause {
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
export class BoutPlayer {
  private readonly bout: Bout;
  private readonly action: WeaponAction;
  private readonly defense = new FullDefense();
  private readonly hits = new Witness("hit");
  private readonly raises = new Witness("raise");

  constructor(matchup: Matchup, harmful = true) {
    this.bout = new Bout(matchup);
    const { attack } = this.bout;
    const watched = {
      ...attack,
      blows: harmful ? attack.blows : [],
      inflictions: [this.hits, this.raises, ...(harmful ? attack.inflictions : [])],
    };
    this.action = attack.melee ? new MeleeAttack(watched) : new RangedAttack(watched);
  }

  open(key: TrialKey): void {
    this.bout.open(key);
  }

  attack(): Standing {
    const { bout, hits, raises } = this;
    const { attacker, target, battle } = bout;
    hits.seen = raises.seen = 0;
    if (bout.matchup.fullDefense) this.defense.perform(target);
    this.action.perform(attacker, target);
    // The hit that fells a target inflicts nothing, and so has no witness.
    const landed = hits.seen + (target.isStanding ? 0 : 1);
    const knockedOut = battle.outcome[target.scores.knockedOut] > 0 && target.wounds <= target.profile.woundLimit;
    const flags = (raises.seen > 0 ? RAISED : 0) | (knockedOut ? KNOCKED_OUT : 0) | (target.dropped ? DISARMED : 0);
    return withoutBennies(bout.standing) + HIT * landed + flags;
  }

  betweenAttacks(): void {
    const { bout } = this;
    if (bout.matchup.recovers) recover(bout.target);
    renewUses(bout.attacker);
    renewUses(bout.target);
    bout.attacker.state &= ~EXERTED;
    bout.readyAttacker();
  }
}

export function oneAttackPlayer(matchup: Matchup, harmful = true): (key: TrialKey) => Standing {
  const player = new BoutPlayer(matchup, harmful);
  return (key) => {
    player.open(key);
    return player.attack();
  };
}
