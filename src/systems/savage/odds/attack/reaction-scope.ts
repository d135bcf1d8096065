import type { Clause } from "../../effects/clause.js";
import { Condition } from "../../effects/condition.js";
import type { Fighter } from "../../fight/state/fighter.js";
import { eventBitOf } from "../../model/changes.js";
import type { Effect } from "../../model/effect.js";
import { OF_A_HIT, OF_FOES_ATTACK, OF_OWN_ATTACK, ON } from "../../model/events.js";
import type { When } from "../../model/when.js";
import type { AttackContext } from "./context.js";
// The exact odds follow no reaction. So they stand only if every reaction either cannot go off, or changes no figure.

/** How far a question goes: to the hits of one attack, to the harm that they do, or to many attacks. */
export type Extent = "hits" | "harm" | "many";

export const BEFORE_THE_ATTACK = ON["fight-start"] | ON["round-start"];
const BETWEEN_ATTACKS = ON["turn-start"] | ON["turn-end"] | ON["round-end"];

/** The inflicted states that show in the figures of a single hit. */
const HARMFUL: readonly string[] = ["shaken", "reeling", "fatigued"];

export const comesWithTheAttack = (effect: Effect): boolean =>
  (eventBitOf(effect) & (OF_OWN_ATTACK | OF_FOES_ATTACK)) !== 0;

/** Away from the attack, the fighter's flags may be any. Only what it is, and its named states and counters, are known. */
export const mayHoldAtSomeTime = ({ berserk, states, counters, wildCard, tags }: When, owner: Fighter): boolean =>
  new Condition({ berserk, states, counters, wildCard, tags }).holds(owner, null, null);

/** Which reactions could change the answer to a question, if their conditions held. */
export class ReactionScope {
  /** Whether anything that follows the attack could show. If one thing could, any other might lead up to it. */
  private readonly aftermathShows: boolean;

  /** `repeats`: a hit can come after another. */
  constructor(
    private readonly context: AttackContext,
    private readonly extent: Extent,
    repeats: boolean,
  ) {
    const showsFor = (owner: Fighter): boolean =>
      owner.profile.reactions.some(
        ({ event, clause }) => (event & this.aftermathOf(owner)) !== 0 && this.shows(clause),
      );
    this.aftermathShows = extent !== "hits" && (repeats || showsFor(context.attacker) || showsFor(context.target));
  }

  /** The events that the attack brings to this party while the target still stands. */
  private aftermathOf(owner: Fighter): number {
    return owner === this.context.attacker ? OF_A_HIT | ON.miss : OF_FOES_ATTACK;
  }

  /** Whether it could show in the figures of a single hit. */
  private shows({ change, effect }: Clause): boolean {
    const { target, knocksOut, canDisarm } = this.context;
    if (change === "count") return false;
    if (change !== "inflict" && change !== "gain") return true;
    const { state = "" } = effect;
    const precedesARoll = (eventBitOf(effect) & (ON.hurt | ON.wounded)) !== 0 && (knocksOut || canDisarm);
    return precedesARoll || HARMFUL.includes(state) || target.profile.memberSetup.shapingStates.includes(state);
  }

  matters({ change, effect }: Clause, owner: Fighter): boolean {
    const isAttacker = owner === this.context.attacker;
    const event = eventBitOf(effect);
    // Counters that start the fight filled are the same in every trial.
    if (change === "count" && event === ON["fight-start"]) return effect.chance !== undefined;
    if (change === "healingRoll" && event === ON["round-start"] && !effect.to)
      return this.extent === "many" && (!isAttacker || owner.wounds > 0);
    const before = BEFORE_THE_ATTACK | (isAttacker ? ON["turn-start"] : 0);
    const after = (this.aftermathShows ? this.aftermathOf(owner) : 0) | (this.extent === "many" ? BETWEEN_ATTACKS : 0);
    return (event & (before | after)) !== 0;
  }
}
