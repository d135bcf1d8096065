import type { Objection } from "../../../../common/shapes.js";
import type { Change } from "../../model/changes.js";
import { CHANGES, eventOf, isReaction, isTimed, PARTICULARS } from "../../model/changes.js";
import type { Effect } from "../../model/effect.js";
import { BENNY, CURABLE, INFLICTIONS, isInfliction } from "../../model/effect.js";
import type { EventName } from "../../model/events.js";
import { eventsIn, MIDWAY, OF_FOES_ATTACK, OF_OWN_ATTACK, ON, WITH_A_TARGET } from "../../model/events.js";
import { POWER_POINTS } from "../../model/power.js";
import { ABOUT_ATTACK } from "./when.js";

// The keys of an effect have to agree with each other, so that none is accepted and then does nothing.

/** The keys that say when and on whom a reaction goes off. */
const OF_A_REACTION = ["to", "within", "chance", "spend", "cost"] as const;

/** The changes that are read while the damage of a hit is worked out. */
const OF_DAMAGE: readonly Change[] = [
  "damage",
  "damageDice",
  "damageFactor",
  "damageReroll",
  "strengthDie",
  "ap",
  "apAgainst",
  "armor",
  "toughness",
  "shelter",
  "damageTaken",
  "weakestArmor",
];

/** The modifiers that are read when an effect does `harm`. All are its victim's. */
const AGAINST_HARM: readonly Change[] = [
  "toughness",
  "armor",
  "apAgainst",
  "damageTaken",
  "immune",
  "regenerate",
  "woundCap",
];

/** These are read only as the fight is set up, so no state can switch them on. */
const OF_THE_WHOLE_FIGHT: readonly Change[] = [
  "bennies",
  "fear",
  "oneArm",
  "regenerate",
  "powerPoints",
  "recharge",
  "commandRange",
  "commandsAll",
];

/** The keys that are pointless without another. */
const NEEDED_BY = { times: "per", cost: "spend", auraOn: "aura" } as const;

const subjectOf = ({ change }: Effect): string => `A change of "${change}"`;

const keysAsked = ({ when = {} }: Effect): string[] =>
  Object.entries(when).flatMap(([key, asked]) => (asked === undefined ? [] : key));

function checkParticulars(effect: Effect, object: Objection): void {
  const { change } = effect;
  const { needs, takes = [] } = CHANGES[change];
  for (const key of PARTICULARS) {
    if (effect[key] === undefined) {
      if (needs.includes(key)) object([], `${subjectOf(effect)} needs "${key}".`);
    } else if (!needs.includes(key) && !takes.includes(key)) {
      const hint = key === "on" && !isReaction(change) ? ' To have an event start it, say how long it "lasts".' : "";
      object([key], `"${key}" has no effect on a change of "${change}".${hint}`);
    }
  }
  if (effect.of?.length === 0) object(["of"], "Expected at least one name.");
  const rolled = takes.find((key) => key === "resist" || key === "roll");
  if (rolled && isReaction(change) && effect.by !== undefined && !effect[rolled]) {
    object(["by"], `"by" is added to the roll${rolled === "resist" ? " to resist" : ""}, so it needs "${rolled}".`);
  }
}

/** For a change that is worked into a character's sheet, or into its attacks. */
function checkSettled(effect: Effect, time: "character" | "attack", object: Objection): void {
  const subject = subjectOf(effect);
  const barred = { character: ["per", "exclusive", "with", "aura"], attack: ["per", "exclusive", "aura"] } as const;
  for (const key of barred[time]) {
    if (effect[key] !== undefined) object([key], `${subject} is settled before the fight, so it takes no "${key}".`);
  }
  const allowed: string[] = time === "character" ? ["wildCard"] : [...ABOUT_ATTACK];
  if (!OF_THE_WHOLE_FIGHT.includes(effect.change)) allowed.push("states");
  const choices = allowed.map((key) => `"${key}"`).join(", ");
  for (const key of keysAsked(effect).filter((one) => !allowed.includes(one))) {
    object(["when", key], `${subject} is settled before the fight, so it can ask only about ${choices}.`);
  }
}

function checkModifier(effect: Effect, object: Objection): void {
  const { settled, inAttack } = CHANGES[effect.change];
  for (const key of OF_A_REACTION) {
    if (effect[key] !== undefined)
      object([key], `"${key}" is for an effect that an event sets off, so it needs "on" and "lasts".`);
  }
  if (effect.when?.attack?.includes("indirect") && !AGAINST_HARM.includes(effect.change))
    object(
      ["when", "attack"],
      'Only its victim\'s defences bear on a "harm". To make one stronger, give it "by" or "ap".',
    );
  if (settled) {
    checkSettled(effect, settled, object);
    return;
  }
  for (const key of ABOUT_ATTACK.filter((one) => !inAttack && effect.when?.[one])) {
    object(["when", key], `${subjectOf(effect)} applies when no attack is under way, so it cannot ask about "${key}".`);
  }
}

function checkRecipient(effect: Effect, event: EventName, object: Objection): void {
  const { change, to, within } = effect;
  const usual = CHANGES[change].reaction?.to;
  const hasTarget = (ON[event] & WITH_A_TARGET) !== 0;
  const isMany = to === "allies" || to === "foes" || to === "adjacent";
  if (to && !usual) object(["to"], `"to" has no effect on a change of "${change}".`);
  if (within && (!isMany || to === "adjacent")) object(["within"], '"within" needs "to": allies or foes.');
  if (!hasTarget && (to === "target" || (!to && change === "inflict"))) {
    object(["on"], `The event "${event}" has no target. Say whom this is for with "to": self, allies or foes.`);
  }
  if (event === "fell" && (to ?? usual) === "target") {
    object(["on"], 'On "fell" the target is already down. Say whom this is for with "to": self, allies or foes.');
  }
  if (event === "down" && usual && !isMany) {
    object(["on"], 'On "down" the fighter is already out. Say whom this is for with "to": allies or foes.');
  }
  // A failed roll may or may not be part of an attack.
  const hasAttack = (ON[event] & (OF_OWN_ATTACK | OF_FOES_ATTACK | ON.fail)) !== 0;
  const hasOther = hasTarget || isMany || to === "held" || event === "fail";
  for (const key of [...(hasAttack ? [] : ABOUT_ATTACK), ...(hasOther ? [] : ["target", "range", "sizeGap"])]) {
    if (keysAsked(effect).includes(key)) object(["when", key], `The event "${event}" has no "${key}" to ask about.`);
  }
}

function checkState({ change, state, lasts }: Effect, object: Objection): void {
  if (change === "paralyse" && state !== undefined && !isInfliction(state))
    object(["state"], `Beside paralysis, "state" must be one of these: ${INFLICTIONS.join(", ")}.`);
  if (!isInfliction(state)) return;
  if (lasts) object(["lasts"], `The rules say how long a fighter is ${state}, so it takes no "lasts".`);
  if (change === "end" && !CURABLE.some((name) => name === state))
    object(["state"], `Of the rules' own states, an effect can end only these: ${CURABLE.join(", ")}.`);
}

function checkReaction(effect: Effect, event: EventName, object: Objection): void {
  const { change } = effect;
  const allowed = CHANGES[change].reaction?.events ?? ~MIDWAY;
  if ((ON[event] & allowed) === 0) {
    object(["on"], `This cannot be set off by "${event}". The events that can are ${eventsIn(allowed).join(", ")}.`);
    return;
  }
  if (effect.exclusive && change !== "inflict" && change !== "freeAttack")
    object(["exclusive"], `"exclusive" has no effect on a change of "${change}".`);
  if (effect.counter === BENNY) object(["counter"], `"${BENNY}" means a real Benny, so it cannot name a counter.`);
  if (effect.counter === POWER_POINTS) object(["counter"], 'To give Power Points back, use a change of "regain".');
  if (change === "regain" && !effect.by && !effect.dice) object([], 'A change of "regain" needs "by" or "dice".');
  checkRecipient(effect, event, object);
  checkState(effect, object);
}

/** A modifier with `lasts` is checked as its two halves: the modifier, and the reaction that gives it. */
function checkTimed(effect: Effect, object: Objection): void {
  const { on, lasts, to, within, chance, spend, cost, when, per, times, with: _, aura, ...modifier } = effect;
  if (isReaction(effect.change) || effect.change === "disengage") {
    object(["lasts"], `${subjectOf(effect)} takes no "lasts". Put it in a state of your own, under "states".`);
    return;
  }
  checkInState(modifier, object);
  checkParticulars(modifier, object);
  checkModifier(modifier, object);
  if (aura) object(["aura"], 'An effect that "lasts" takes no "aura". Give it "to": allies or foes, and "within".');
  if (!on) object([], 'An effect that "lasts" needs "on": the event that starts it.');
  else if (!to && (ON[on] & WITH_A_TARGET & ~ON.fell) !== 0)
    object([], `On "${on}" this could be meant for either party. Say which with "to": self or target.`);
  else checkReaction({ change: "gain", to, within, when }, on, object);
}

/** For an effect that applies only while its owner is in a named state. */
export function checkInState(effect: Effect, object: Objection): void {
  if (eventOf(effect) === "fight-start" || effect.on === "fight-start")
    object(
      ["on"],
      'Nobody is in a state yet on "fight-start". Give this another event, or move it to whatever causes the state.',
    );
  if (!OF_THE_WHOLE_FIGHT.includes(effect.change)) return;
  const hint = effect.change === "regenerate" ? ' Use a change of "healingRoll".' : "";
  object(["change"], `${subjectOf(effect)} is for the whole fight, so it cannot come and go.${hint}`);
}

export function checkEffect(effect: Effect, object: Objection): void {
  for (const [key, needed] of Object.entries(NEEDED_BY)) {
    if (effect[key as keyof Effect] !== undefined && effect[needed] === undefined)
      object([key], `"${key}" needs "${needed}"${needed === "per" ? ": round or fight" : ""}.`);
  }
  if (effect.when?.raise !== undefined && (isTimed(effect) || !OF_DAMAGE.includes(effect.change))) {
    object(["when", "raise"], 'Only an effect on damage can ask about "raise". To react to one, write "on: raise".');
  }
  if (effect.change === "borrowBennies" && !effect.aura) object([], `${subjectOf(effect)} needs "aura".`);
  if (effect.change === "seize" && (effect.to ?? "target") !== "target")
    object(["to"], `${subjectOf(effect)} is always for the target.`);
  if (isTimed(effect)) {
    checkTimed(effect, object);
    return;
  }
  checkParticulars(effect, object);
  const event = eventOf(effect);
  if (!isReaction(effect.change) || CHANGES[effect.change].settled) checkModifier(effect, object);
  else if (event) checkReaction(effect, event, object);
}
