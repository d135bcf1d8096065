import { canGrapple } from "../fight/attack/grip.js";
import { Paralyse, Seize } from "../fight/events/hold-reactions.js";
import type { Reaction } from "../fight/events/reaction.js";
import { GiveState } from "../fight/events/state-reactions.js";
import { DoHarm } from "../fight/events/wound-reactions.js";
import { isImmune } from "../fight/harm/immunity.js";
import type { Attack } from "../fight/state/attack.js";
import type { Fighter } from "../fight/state/fighter.js";
import { eventOf } from "../model/changes.js";
import type { Infliction } from "../model/effect.js";
import { FLAGS_OF, isInfliction } from "../model/effect.js";
import { OF_A_HIT, OF_FOES_ATTACK, ON } from "../model/events.js";
import { faceNeeded, rollAtLeast } from "./chances.js";
import { harmOfAHit } from "./hit.js";

// What an attack does beside its damage: the states that it inflicts, and the further harm that it sets off.

/** What each state costs whoever is put in it, in turns. */
export const TURNS_LOST: Readonly<Record<Infliction, number>> = {
  shaken: 0.6,
  distracted: 0.4,
  vulnerable: 0.4,
  stunned: 2,
  entangled: 0.6,
  bound: 2,
  prone: 0.3,
  fatigued: 0.8,
  reeling: 2.5,
};

/** A named state that is put on a foe is taken to cost it this many turns, and to do its harm this many times. */
const NAMED_TURNS = 0.4;
const NAMED_HARMS = 2;

/** What befalls one party. */
export interface Toll {
  harm: number;
  /** The turns that it loses, or as good as loses. */
  turns: number;
}

/** The chance of each event, for one die. */
export type EventOdds = Readonly<Record<"hit" | "raise" | "shaken" | "wound" | "miss", number>>;

const harmOfState = (victim: Fighter, state: string): number =>
  victim.profile.reactions.reduce(
    (sum, reaction) =>
      reaction instanceof DoHarm && reaction.to === "self" && reaction.clause.effect.partOf === state
        ? sum + NAMED_HARMS * harmOfAHit(victim, reaction.damage, victim)
        : sum,
    0,
  );

function addState(toll: Toll, { clause }: GiveState, self: Fighter, victim: Fighter, chance: number): void {
  const { state = "", resist, timed } = clause.effect;
  const check = resist === undefined ? null : victim.profile.check(resist);
  const lands = chance * (check === null ? 1 : 1 - rollAtLeast(check.table, faceNeeded(victim, check, clause.by)));
  if (isInfliction(state)) {
    if (!victim.is(FLAGS_OF[state])) toll.turns += lands * TURNS_LOST[state];
  } else if (!victim.hasState(state)) {
    toll.harm += lands * harmOfState(victim, state);
    // A state that a fighter gives itself is a boon, unless it is plainly a penalty.
    if (victim !== self) toll.turns += lands * NAMED_TURNS;
    else if (timed?.by) toll.turns -= lands * NAMED_TURNS * Math.sign(timed.by);
  }
}

const PARALYSED_TURNS = 4;

function addHold(toll: Toll, rider: Paralyse | Seize, self: Fighter, victim: Fighter, chance: number): void {
  const { resist, by = 0 } = rider.clause.effect;
  const check = resist === undefined ? null : victim.profile.check(resist);
  const lands = chance * (check === null ? 1 : 1 - rollAtLeast(check.table, faceNeeded(victim, check, by)));
  if (rider instanceof Paralyse) toll.turns += lands * PARALYSED_TURNS;
  else if (canGrapple(self, victim)) toll.turns += lands * TURNS_LOST.entangled;
}

export interface Tolls {
  readonly theirs: Toll;
  /** The attacker stands in for its friends too. */
  readonly own: Toll;
}

type Rider = DoHarm | GiveState | Paralyse | Seize;

const isRider = (reaction: Reaction): reaction is Rider =>
  [DoHarm, GiveState, Paralyse, Seize].some((kind) => reaction instanceof kind);

/** `each` is the chance of its event, in each of so many tries. */
function addRider(
  tolls: Tolls,
  rider: Rider,
  self: Fighter,
  attack: Attack,
  target: Fighter,
  each: number,
  tries: number,
): void {
  const chance = (each * (rider.clause.effect.chance ?? 100)) / 100;
  const [toll, victim] = rider.to === "self" || rider.to === "allies" ? [tolls.own, self] : [tolls.theirs, target];
  // Poison is the one cause that a rider can name.
  if (rider.clause.of.length > 0 && isImmune(victim, "poison", self, attack, null)) return;
  if (rider instanceof DoHarm) toll.harm += tries * chance * harmOfAHit(self, rider.damage, victim);
  else if (rider instanceof GiveState) addState(toll, rider, self, victim, 1 - (1 - chance) ** tries);
  else addHold(toll, rider, self, victim, 1 - (1 - chance) ** tries);
}

/** Adds what an attack sets off, over so many dice. */
export function addRiders(
  tolls: Tolls,
  self: Fighter,
  attack: Attack,
  target: Fighter,
  odds: EventOdds,
  dice: number,
): void {
  for (const reaction of self.profile.reactions) {
    if (isRider(reaction) && reaction.event & (OF_A_HIT | ON.miss) && reaction.isReady(self, target, attack))
      addRider(tolls, reaction, self, attack, target, odds[eventOf(reaction.clause.effect) as keyof EventOdds], dice);
  }
}

const EACH_ROUND = ON["round-start"] | ON["turn-start"] | ON["turn-end"] | ON["round-end"];
/** The share of rounds in which a fighter is taken to be struck, missed or hurt. */
const ATTACKED = 0.3;

/** Adds what its weapons set off in a round, just by being in hand. */
export function addUpkeep(tolls: Tolls, self: Fighter, attack: Attack, target: Fighter): void {
  for (const reaction of self.profile.reactions) {
    const share = reaction.event & EACH_ROUND ? 1 : reaction.event & OF_FOES_ATTACK ? ATTACKED : 0;
    if (share > 0 && isRider(reaction) && reaction.clause.gear !== null && reaction.isReady(self, target, null))
      addRider(tolls, reaction, self, attack, target, share, 1);
  }
}
