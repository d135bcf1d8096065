import { plural } from "../../../common/format.js";
import { d6, passes, QUIETEST_TO_WAKE, SECONDS_A_ROUND } from "../checks.js";
import { BEHAVIOURS, type Behaviour } from "../confusion.js";
import { attack, firstUsable } from "./attack.js";
import { type Battlefield, DISABLED, type Fighter, PANICKED, SLEEPING, STAGGERED } from "./fighter.js";
import { wake } from "./harm.js";
import type { CompiledAttack } from "./profile.js";

const PARTS_OF_A_SQUARE = 12;
const SECONDS_TO_CRAWL_A_SQUARE = 4;
const SLEEPERS_PERCEPTION = -6;

/** What is left of the turn, once the seconds that the fighter is Stunned for have passed. */
function secondsOf(field: Battlefield, fighter: Fighter): number {
  if (fighter.is(STAGGERED)) fighter.secondsStunned = Math.max(fighter.secondsStunned, d6(fighter.dice));
  const lost = Math.min(fighter.secondsStunned, SECONDS_A_ROUND);
  fighter.secondsStunned -= lost;
  if (lost > 0)
    field.log?.tell("stunned", `${fighter.name} is Stunned for ${plural(lost, "second")} of its turn.`, fighter);
  return fighter.is(DISABLED) ? (SECONDS_A_ROUND - lost) >> 1 : SECONDS_A_ROUND - lost;
}

function flee(field: Battlefield, fighter: Fighter, seconds: number): void {
  const halfSquares = Math.max(0, 2 * fighter.profile.character.speed - fighter.mobilityPenalty);
  fighter.flight += seconds * (fighter.is(DISABLED) ? PARTS_OF_A_SQUARE / SECONDS_TO_CRAWL_A_SQUARE : halfSquares);
  field.log?.tell(
    "flee",
    `${fighter.name} flees, and has covered ${plural(fighter.flight / PARTS_OF_A_SQUARE, "square")}.`,
    fighter,
  );
  if (fighter.flight < field.rules.fleeDistance * PARTS_OF_A_SQUARE) return;
  field.log?.tell("fled", `${fighter.name} has fled.`, fighter);
  field.outcome[fighter.scores.fled]++;
  field.remove(fighter, false);
}

/** Makes as many attacks as fit in the time. All go at `victim` if there is one. Otherwise the fighter chooses. */
function fight(
  field: Battlefield,
  fighter: Fighter,
  strikes: readonly CompiledAttack[],
  time: number,
  victim: Fighter | null,
): void {
  const { tactics } = fighter.profile.character;
  for (let seconds = time; !field.isOver && victim?.isOut !== true; ) {
    const last = fighter.target;
    const finishes = victim === null && tactics.finish && last !== null && last.dyingDc > 0;
    const target = finishes ? last : (victim ?? field.targetOf(fighter));
    const strike = firstUsable(fighter, target, finishes ? fighter.profile.finishers : strikes, seconds);
    if (strike === null) {
      // A fighter with no attack that can finish a Dying foe picks a new target.
      if (finishes && seconds === time) fighter.target = null;
      else return;
      continue;
    }
    seconds -= strike.seconds;
    attack(field, fighter, target, strike);
  }
}

function behave(field: Battlefield, fighter: Fighter, behaviour: Behaviour, seconds: number): void {
  const { strikes, deadliestFirst, weakestFirst } = fighter.profile;
  if (behaviour === "lucid") fight(field, fighter, strikes, seconds, null);
  else if (behaviour === "attacksAnyone") fight(field, fighter, deadliestFirst, seconds, field.anyoneBut(fighter));
  else if (behaviour === "attacksFoe" || behaviour === "attacksNearest")
    fight(field, fighter, deadliestFirst, seconds, field.targetOf(fighter));
  else if (behaviour === "attacksWeakly") {
    const target = field.targetOf(fighter);
    const strike = firstUsable(fighter, target, weakestFirst, seconds);
    if (strike !== null) attack(field, fighter, target, strike);
  }
}

function behaviourOf(field: Battlefield, fighter: Fighter): Behaviour {
  if (fighter.confusion.roundsLeft === 0) return "lucid";
  const behaviour = fighter.confusion.next(fighter.dice);
  field.log?.tell("confused", `${fighter.name} is Confused: ${BEHAVIOURS[behaviour].toLowerCase()}.`, fighter);
  return behaviour;
}

function hearsTheFight({ rules: { noise } }: Battlefield, { dice, profile }: Fighter): boolean {
  return (
    noise !== null &&
    noise <= QUIETEST_TO_WAKE &&
    passes(d6(dice), profile.character.perception + SLEEPERS_PERCEPTION, noise)
  );
}

export function takeTurn(field: Battlefield, fighter: Fighter): void {
  const { timers } = fighter;
  const wakes = fighter.is(SLEEPING) && (timers[SLEEPING] === 1 || hearsTheFight(field, fighter));
  const seconds = secondsOf(field, fighter);
  const behaviour = behaviourOf(field, fighter);
  if (fighter.isHelpless) field.log?.tell("helpless", `${fighter.name} is Helpless, and cannot act.`, fighter);
  else if (fighter.is(PANICKED) || behaviour === "panics") flee(field, fighter, seconds);
  else {
    fighter.flight = 0;
    behave(field, fighter, behaviour, seconds);
  }
  for (let i = 0; i < timers.length; i++) if (timers[i] > 0) timers[i]--;
  if (wakes) wake(field, fighter);
}
