import { plural } from "../../../common/format.js";
import { LIMITS } from "../../../common/limits.js";
import type { Dice } from "../../../dice/stream.js";
import { DYING_DC, d6, isHopeless, minimumOf, OUT, passes, toughnessAfter, willAfter } from "../checks.js";
import { type Battlefield, type Fighter, FLAT_FOOTED, SLEEPING } from "./fighter.js";
import type { CompiledAffliction } from "./profile.js";

const WHOLE_FIGHT = 2 * LIMITS.rounds;

function die(field: Battlefield, fighter: Fighter): void {
  fighter.dyingDc = 0;
  field.outcome[fighter.scores.dying]--;
  field.outcome[fighter.scores.dead]++;
  field.outcome[fighter.scores.anyDead] = 1;
  field.log?.tell("death", `${fighter.name} dies.`, fighter);
}

function fall(field: Battlefield, fighter: Fighter, state: string): void {
  field.log?.tell("down", `${fighter.name} is ${state}, and out of the fight.`, fighter);
  field.remove(fighter, true);
}

function startDying(field: Battlefield, fighter: Fighter): void {
  fighter.dyingDc = DYING_DC;
  field.outcome[fighter.scores.dying]++;
  fall(field, fighter, "Dying");
  if (isHopeless(fighter.profile.character.endurance, DYING_DC)) die(field, fighter);
}

export function checkEndurance(field: Battlefield, fighter: Fighter): void {
  const { endurance } = fighter.profile.character;
  const face = d6(fighter.dice);
  field.log?.tell(
    "dying",
    `${fighter.name} checks Endurance: ${face + endurance} against DC ${fighter.dyingDc}.`,
    fighter,
  );
  if (!passes(face, endurance, fighter.dyingDc) && isHopeless(endurance, ++fighter.dyingDc)) die(field, fighter);
}

function wound(field: Battlefield, fighter: Fighter, dealer: Fighter | null): void {
  fighter.toughness--;
  if (dealer !== null) {
    field.outcome[dealer.scores.woundsDealt]++;
    field.outcome[fighter.scores.woundsTaken]++;
  }
  field.log?.tell("wound", `${fighter.name} is wounded, to Toughness ${fighter.toughness}.`, fighter);
  if (fighter.dyingDc > 0) die(field, fighter);
}

export function takeDamage(field: Battlefield, fighter: Fighter, damage: number, dealer: Fighter): void {
  const { toughness } = fighter;
  field.log?.tell(
    "damage",
    `Damage ${damage}, against Toughness ${toughness} with a minimum of ${minimumOf(toughness)}.`,
    dealer,
    fighter,
  );
  const after = toughnessAfter(toughness, damage);
  if (after === OUT && fighter.dyingDc === 0) startDying(field, fighter);
  else if (after !== toughness) wound(field, fighter, dealer);
}

function breakDown(field: Battlefield, fighter: Fighter): void {
  field.outcome[fighter.scores.broken]++;
  fall(field, fighter, "Broken");
}

function loseHeart(field: Battlefield, fighter: Fighter): void {
  fighter.will--;
  field.log?.tell("morale", `${fighter.name} takes a morale penalty, to Will ${fighter.will}.`, fighter);
  if (fighter.will === 0) breakDown(field, fighter);
}

export function takeMoraleDamage(field: Battlefield, fighter: Fighter, damage: number, dealer: Fighter): void {
  const { will } = fighter;
  field.log?.tell("damage", `Morale damage ${damage}, against a Minimum Will of ${minimumOf(will)}.`, dealer, fighter);
  if (willAfter(will, damage) !== will) loseHeart(field, fighter);
}

export function wake(field: Battlefield, fighter: Fighter): void {
  fighter.timers[SLEEPING] = 0;
  fighter.timers[FLAT_FOOTED] = Math.max(fighter.timers[FLAT_FOOTED], 1);
  field.log?.tell("wake", `${fighter.name} wakes, and is Flat-Footed.`, fighter);
}

/** Whether the fighter already has this condition, so that inflicting it again would be a waste. */
export function suffers(fighter: Fighter, { condition, timer }: CompiledAffliction): boolean {
  if (timer >= 0) return fighter.is(timer);
  return condition === "stunned"
    ? fighter.secondsStunned > 0
    : condition === "confused" && fighter.confusion.roundsLeft > 0;
}

/** A timed condition that the fighter already has lasts for the longer of the two times. */
function afflictForATime(
  field: Battlefield,
  fighter: Fighter,
  { condition, timer, length }: CompiledAffliction,
  dice: Dice,
): void {
  const time = length === null ? WHOLE_FIGHT : dice.roll(length.table);
  const { confusion, timers } = fighter;
  if (condition === "stunned") fighter.secondsStunned = Math.max(fighter.secondsStunned, time);
  else if (condition !== "confused") timers[timer] = Math.max(timers[timer], time);
  else if (time > confusion.roundsLeft) confusion.start(time);
  field.log?.tell(
    "condition",
    `${fighter.name} is ${condition}${length === null ? "" : ` for ${plural(time, condition === "stunned" ? "second" : "round")}`}.`,
    fighter,
  );
}

/** `dealer` is null for a condition that the fighter starts with. */
export function afflict(
  field: Battlefield,
  fighter: Fighter,
  ailment: CompiledAffliction,
  dealer: Fighter | null,
): void {
  const { condition } = ailment;
  if (condition === "wound") wound(field, fighter, dealer);
  else if (condition === "morale-penalty") loseHeart(field, fighter);
  else if (condition === "mobility-penalty") {
    fighter.mobilityPenalty++;
    field.log?.tell("condition", `${fighter.name} has a mobility penalty of ${fighter.mobilityPenalty}.`, fighter);
  } else if (condition === "dying") startDying(field, fighter);
  else if (condition === "broken") breakDown(field, fighter);
  else if (condition === "unconscious") fall(field, fighter, "Unconscious");
  else if (condition === "soul-coma") fall(field, fighter, "in a Soul Coma");
  else afflictForATime(field, fighter, ailment, (dealer ?? fighter).dice);
}
