import { bearsOn } from "../../fight/state/check.js";
import { eventOf, isReaction } from "../../model/changes.js";
import type { Extent } from "./reaction-scope.js";
import { comesWithTheAttack, mayHoldAtSomeTime, ReactionScope } from "./reaction-scope.js";
// The exact odds are a second form of the kernel's attack. This lists what they are known to follow. Any other effect
// that could bear on a question makes its answer simulated.

import { TooMuchWork } from "../../../../dice/exact.js";
import type { Clause } from "../../effects/clause.js";
import { Condition } from "../../effects/condition.js";
import type { Check } from "../../fight/state/check.js";
import type { Fighter } from "../../fight/state/fighter.js";
import { CHANGES, type Change } from "../../model/changes.js";
import { STATES, type StateName, UNTIL_NEXT_TURN } from "../../model/flags.js";
import type { When } from "../../model/when.js";
import type { AttackContext } from "./context.js";

/** When the kernel reads a change: once for an attack, once for each hit, or in the Trait rolls that it bears on. */
type Moment = "attack" | "hit" | "roll";
type Followed = Partial<Record<Change, Moment>>;

const OF_THE_ATTACKER: Followed = {
  roll: "attack",
  woundPenalty: "attack",
  ignore: "attack",
  halve: "attack",
  attackDice: "attack",
  damage: "hit",
  damageDice: "hit",
  damageFactor: "hit",
  strengthDie: "hit",
  ap: "hit",
};
const OF_THE_TARGET: Followed = {
  parry: "attack",
  attacksAgainst: "attack",
  gangUpAgainst: "attack",
  toughness: "hit",
  armor: "hit",
  apAgainst: "hit",
  damageTaken: "hit",
  immune: "hit",
  roll: "roll",
  woundPenalty: "roll",
};

/** Changes that no attack calls on, whoever has them. */
const NEVER_READ: readonly Change[] = ["regenerate", "disengage", "cards", "redraw", "shelter", "resist"];
/** Changes that are read only of the one who attacks, and only of the one who is attacked. */
const OFFENSIVE: readonly Change[] = [
  "ignore",
  "halve",
  "attackDice",
  "damage",
  "damageDice",
  "damageFactor",
  "damageReroll",
  "strengthDie",
  "ap",
  "wildAttacks",
];
const DEFENSIVE: readonly Change[] = [
  "parry",
  "attacksAgainst",
  "gangUpAgainst",
  "toughness",
  "armor",
  "apAgainst",
  "damageTaken",
  "immune",
];
const OF_A_ROLL: readonly Change[] = ["roll", "rollDice", "woundPenalty", "reroll", "bennyReroll"];
/** The keys of a condition that stay as they are throughout, while only followed effects are in play. */
const STEADY: readonly string[] = [
  ...Object.keys(STATES).filter((state) => state !== "shaken"),
  ...[
    "fatigue",
    "size",
    "engaged",
    "allies",
    "card",
    "wildCard",
    "tags",
    "round",
    "range",
    "sizeGap",
    "action",
    "attack",
    "weaponTags",
    "berserk",
    "states",
    "counters",
  ],
];

/** A question, with what decides which effects bear on it. */
class Scope {
  /** Whether a hit can come after another, or be followed by a further roll. */
  readonly repeats: boolean;
  private readonly targetRolls: Check[];
  private readonly reactions: ReactionScope;

  constructor(
    readonly context: AttackContext,
    readonly extent: Extent,
  ) {
    const { profile } = context.target;
    const harms = extent !== "hits";
    this.repeats = extent === "many" || (harms && context.dice > 1);
    this.targetRolls = [
      context.matchup.fullDefense && profile.check("fighting", "action"),
      profile.unseen && profile.check("stealth"),
      harms && profile.soaks && profile.bennies > 0 && profile.soak,
      harms && context.knocksOut && profile.check("vigor", "knockout"),
      harms && context.canDisarm && profile.check("strength"),
      extent === "many" && context.matchup.recovers && profile.unshake,
    ].filter((check) => check !== false);
    this.reactions = new ReactionScope(context, extent, this.repeats);
  }

  /** Whether the kernel could read the clause in the course of the question. */
  reads(clause: Clause, owner: Fighter): boolean {
    const { attacker, attack } = this.context;
    const { change, gear } = clause;
    const isAttacker = owner === attacker;
    const rolls = isAttacker ? [attack.check] : this.targetRolls;
    const isFor = (check: Check): boolean => bearsOn(clause, check.subjects);
    if (change === "pushSoak") return rolls.includes(owner.profile.soak) && owner.powerPoints > 0;
    if (CHANGES[change].settled || NEVER_READ.includes(change)) return false;
    if ((isAttacker ? DEFENSIVE : OFFENSIVE).includes(change)) return false;
    if (gear !== null && !(isAttacker ? gear === attack.gear : owner.wields(gear))) return false;
    if (eventOf(clause.effect) === "fail") return rolls.some(isFor);
    if (isReaction(change)) return this.reactions.matters(clause, owner);
    if (change === "bennyReroll") return rolls.some((check) => check.buysRerolls && isFor(check));
    if (OF_A_ROLL.includes(change)) return rolls.some(isFor);
    if (change === "wildAttacks") return attack.forcedWild !== null;
    if (this.extent === "hits") return (isAttacker ? OF_THE_ATTACKER : OF_THE_TARGET)[change] === "attack";
    return change !== "damageReroll" || attacker.profile.buysDamage;
  }

  /** Whether a key of a condition can change for this party on the way. */
  varies(key: string, party: Fighter): boolean {
    if (key === "bennies") return party.profile.bennies > 0;
    if (key === "ammo") return party === this.context.attacker && this.extent === "many";
    if (key === "shaken" || key === "wounds") return party === this.context.target && this.extent !== "hits";
    return !STEADY.includes(key);
  }

  /** A condition as the keys that can change, and the part that cannot. */
  split({ target = {}, ...own }: When, owner: Fighter, other: Fighter): { varying: string[]; steady: When } {
    const varying: string[] = [];
    const steadyPart = (when: object, party: Fighter): object => {
      const asked = Object.entries(when).filter(([, value]) => value !== undefined);
      varying.push(...asked.flatMap(([key]) => (this.varies(key, party) ? key : [])));
      return Object.fromEntries(asked.filter(([key]) => !this.varies(key, party)));
    };
    return { steady: { ...steadyPart(own, owner), target: steadyPart(target, other) }, varying };
  }

  /** Whether a condition asks about a state, such as Defend, that ends just before the target rolls to recover. */
  lapses(when: When): boolean {
    const { matchup, target } = this.context;
    const ends = (key: string): boolean => target.is((STATES[key as StateName] ?? 0) & UNTIL_NEXT_TURN);
    return this.extent === "many" && matchup.recovers && Object.keys(when).some(ends);
  }

  /** Whether the exact odds follow the clause, or it cannot come into play. */
  follows(clause: Clause, owner: Fighter, other: Fighter): boolean {
    if (!this.reads(clause, owner)) return true;
    const { attacker, attack } = this.context;
    const { change, effect, times } = clause;
    if (isReaction(change) && !comesWithTheAttack(effect)) return !mayHoldAtSomeTime(effect.when ?? {}, owner);
    const { steady, varying } = this.split(effect.when ?? {}, owner, other);
    // The target's own rolls are made outside the attack, with no other party.
    const isOwnRoll = owner !== attacker && OF_A_ROLL.includes(change);
    if (isOwnRoll && this.lapses(steady)) return false;
    const holds = isOwnRoll
      ? new Condition({ ...steady, target: undefined }).holds(owner, null, null)
      : new Condition(steady).holds(owner, other, attack);
    if (!holds) return true;
    const moment = (owner === attacker ? OF_THE_ATTACKER : OF_THE_TARGET)[change];
    const isReadOnce = moment === "attack" || (moment === "hit" && change !== "immune" && this.context.dice === 1);
    const isRenewed = this.extent !== "many" || effect.per === "round";
    // The target's Wounds and being Shaken are followed from hit to hit, but the number of dice is settled at the start.
    const isTracked = (key: string): boolean => ["shaken", "wounds", "raise"].includes(key) && change !== "attackDice";
    return moment !== undefined && (times === 0 || (isReadOnce && isRenewed)) && varying.every(isTracked);
  }
}

/** Throws unless the exact odds are known to give what the kernel does. */
export function requireExact(context: AttackContext, extent: Extent): void {
  const { attacker, target } = context;
  const scope = new Scope(context, extent);
  context.assume(context.start);
  const unknown =
    attacker.profile.clauses.find((clause) => !scope.follows(clause, attacker, target)) ??
    target.profile.clauses.find((clause) => !scope.follows(clause, target, attacker));
  if (unknown) throw new TooMuchWork(`There are no exact odds for this with ${unknown.name}.`);
  const { dumbLuck, grittyDamage } = context.battle.rules;
  if (dumbLuck && attacker.bennies + target.bennies > 0)
    throw new TooMuchWork("There are no exact odds for this with Dumb Luck.");
  if (grittyDamage && target.profile.wildCard && (scope.repeats || context.knocksOut || context.canDisarm))
    throw new TooMuchWork("There are no exact odds for what follows an injury.");
  if (extent !== "hits" && context.canDisarm && (scope.repeats || context.knocksOut)) {
    throw new TooMuchWork("There are no exact odds for what follows a disarming.");
  }
}
