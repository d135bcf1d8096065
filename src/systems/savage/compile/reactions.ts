import { InputError } from "../../../common/input-error.js";
import type { Clause } from "../effects/clause.js";
import { FreeAttack } from "../fight/events/free-attack.js";
import { Paralyse, Seize } from "../fight/events/hold-reactions.js";
import { Betray, Regain } from "../fight/events/power-reactions.js";
import { FREE_ATTACKS, type Reaction } from "../fight/events/reaction.js";
import { AddDie, RollAgain } from "../fight/events/roll-reactions.js";
import { Count, EndState, GiveState } from "../fight/events/state-reactions.js";
import { CheatDeath, DoHarm, Heal, HealingRoll } from "../fight/events/wound-reactions.js";
import type { Profile } from "../fight/state/profile.js";
import { eventOf, isReaction, type ReactionChange } from "../model/changes.js";
import { compileHarm } from "./attacks.js";

type Build = (clause: Clause, profile: Profile) => Reaction;

/** One for each change that `CHANGES` says is a reaction. */
const REACTIONS: Readonly<Record<ReactionChange, Build>> = {
  inflict: (clause) => new GiveState(clause),
  gain: (clause) => new GiveState(clause),
  paralyse: (clause) => new Paralyse(clause),
  seize: (clause) => new Seize(clause),
  end: (clause) => new EndState(clause),
  count: (clause) => new Count(clause),
  freeAttack: (clause) => new FreeAttack(clause),
  harm: (clause, profile) => new DoHarm(clause, compileHarm(clause, profile)),
  heal: (clause) => new Heal(clause),
  healingRoll: (clause) => new HealingRoll(clause),
  cheatDeath: (clause) => new CheatDeath(clause),
  regain: (clause) => new Regain(clause),
  betray: (clause) => new Betray(clause),
  addDie: (clause) => new AddDie(clause),
  rerollOnes: (clause) => new RollAgain(clause),
};

const MOST_WORDS = 30;

export function reactionsOf(profile: Profile): Reaction[] {
  const reactions = profile.clauses.flatMap((clause) =>
    isReaction(clause.change) && eventOf(clause.effect) ? REACTIONS[clause.change](clause, profile) : [],
  );
  const words = [...new Set(reactions.flatMap(({ clause }) => clause.exclusive ?? []))];
  if (words.length > MOST_WORDS)
    throw new InputError(`One character's effects on events are limited to ${MOST_WORDS} "exclusive" words.`);
  for (const reaction of reactions) {
    const { exclusive } = reaction.clause;
    if (exclusive !== null) reaction.rivalry |= FREE_ATTACKS << (1 + words.indexOf(exclusive));
  }
  return reactions;
}
