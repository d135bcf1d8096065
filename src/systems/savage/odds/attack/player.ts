import { InputError } from "../../../../common/input-error.js";
import type { Dice } from "../../../../dice/stream.js";
import type { TrialKey } from "../../../../dice/trial-key.js";
import { makeAttack } from "../../fight/actions/attacking.js";
import { FullDefense } from "../../fight/actions/defense.js";
import { hasAmmoFor, wield } from "../../fight/attack/weapons.js";
import { closeRound, closeTurn, openRound, openTurn } from "../../fight/clock.js";
import { recover } from "../../fight/harm/recovery.js";
import { eventBitOf } from "../../model/changes.js";
import type { Effect } from "../../model/effect.js";
import { OF_A_HIT, ON } from "../../model/events.js";
import type { SavageSetup } from "../../model/setup.js";
import { modDieThrower } from "../mod.js";
import { without, withSideEffects } from "./alterations.js";
import type { Matchup } from "./context.js";
import { AttackContext } from "./context.js";
import type { PackedState } from "./packed-state.js";
import { countOf, DISARMED, HIT, KNOCKED_OUT, RAISED, WOUND, withoutBennies } from "./packed-state.js";

// No scenario can name these counters, since the names that it writes are put in lower case.
const HITS = "Hits";
const RAISES = "Raises";

const COUNTING: readonly Effect[] = [
  { change: "count", counter: HITS, by: 1, on: "hit" },
  { change: "count", counter: RAISES, by: 1, on: "raise" },
];

/** Large enough that no weakness cancels it. */
export const UNTOUCHABLE: Effect = { change: "immune", of: ["damage"], by: 1_000 };

const followsAHit = (effect: Effect): boolean => (eventBitOf(effect) & (OF_A_HIT | ON.struck)) !== 0;

/** The same fight, in which a hit does nothing. */
function withHarmlessHits(setup: SavageSetup): SavageSetup {
  const characters = Object.entries(setup.characters).map(([name, one]) => [name, without(one, followsAHit)]);
  return withSideEffects({ ...setup, characters: Object.fromEntries(characters) }, "targets", [UNTOUCHABLE]);
}

const beyondOneMatchup = (what: string): InputError =>
  new InputError(`${what} on the way, which this question cannot follow. Put the two in a fight, with wilddie run.`);

/** Makes a matchup's attacks with the code that plays whole fights. */
export class AttackPlayer {
  readonly context: AttackContext;
  private readonly defense = new FullDefense();
  private readonly modDie: (dice: Dice) => number;

  constructor(matchup: Matchup, harmful = true) {
    this.modDie = modDieThrower(matchup.modDie);
    const setup = harmful ? matchup.setup : withHarmlessHits(matchup.setup);
    this.context = new AttackContext({ ...matchup, setup: withSideEffects(setup, "attackers", COUNTING) });
  }

  open(key: TrialKey): void {
    const { attacker, target } = this.context;
    this.context.open(key);
    // The Wounds that the question gives are those at the first attack, so nobody regenerates before it.
    attacker.lastingWounds = attacker.wounds;
    target.lastingWounds = target.wounds;
    this.beginRound();
    attacker.lastingWounds = target.lastingWounds = 0;
  }

  attack(make = makeAttack): PackedState {
    const { attacker, target, attack, matchup } = this.context;
    const before = target.wounds;
    attacker.counters.set(HITS, 0);
    attacker.counters.set(RAISES, 0);
    if (matchup.fullDefense && target.isStanding) this.defense.perform(target);
    // Support is the kernel's place for a modifier that differs from one action to the next.
    attacker.support += this.modDie(attacker.dice);
    if (target.isStanding && attacker.isStanding) make(attacker, attack, target);
    attacker.support = matchup.support;
    return this.stateSince(before) + HIT * attacker.counter(HITS) + (attacker.counter(RAISES) > 0 ? RAISED : 0);
  }

  /** The rest of the round, in which the target takes a turn with no action. */
  endRound(): PackedState {
    const { attacker, target, battle, matchup } = this.context;
    const before = target.wounds;
    if (!attacker.isStanding) throw beyondOneMatchup("The attacker can go down");
    closeTurn(attacker);
    openTurn(target);
    if (matchup.recovers && target.isStanding) recover(target);
    closeTurn(target);
    closeRound(battle);
    return this.stateSince(before);
  }

  /** Up to the moment of the attack. The attacker reloads if it must. */
  beginRound(): PackedState {
    const { attacker, target, battle, attack } = this.context;
    const before = target.wounds;
    openRound(battle);
    openTurn(attacker);
    if (!hasAmmoFor(attacker, attack)) attacker.loaded[attack.gear.index] = attack.gear.capacity;
    wield(attacker, attacker.start.mainHand, attacker.start.offHand);
    this.context.ready();
    return this.stateSince(before);
  }

  /** `before` is the target's Wounds before the latest step. A new one counts as one, even if old ones have healed. */
  private stateSince(before: number): PackedState {
    const { target, start, state } = this.context;
    const { woundLimit } = target.profile;
    if (woundLimit !== target.baseProfile.woundLimit) throw beyondOneMatchup("The target's Wound limit can change");
    const knockedOut = !target.isStanding && target.wounds <= woundLimit;
    const healed = Math.max(0, countOf(start, WOUND) + (target.wounds > before ? 1 : 0) - target.wounds);
    return withoutBennies(state) + WOUND * healed + (knockedOut ? KNOCKED_OUT : 0) + (target.dropped ? DISARMED : 0);
  }
}

export function oneAttackPlayer(matchup: Matchup, harmful = true): (key: TrialKey) => PackedState {
  const player = new AttackPlayer(matchup, harmful);
  return (key) => {
    player.open(key);
    return player.attack();
  };
}
