import { percent, signed } from "../../../common/format.js";
import { Distribution } from "../../../dice/distribution.js";
import type { Dice } from "../../../dice/stream.js";
import { throwDie } from "../../../dice/stream.js";
import { waitingOdds } from "../../../dice/waiting.js";
import { type InputOf, optional, switchField } from "../../shared/fields.js";
import { incapacitationFate, injuryAt } from "../rules/injuries.js";
import { CRITICAL } from "../rules/rolls.js";
import type { Rules } from "../rules/rules.js";
import { stepped, type TraitDie } from "../rules/traits.js";
import { bleedingFate, woundPenaltyOf } from "../rules/wounds.js";
import { argument, attributeField, benniesField, refuseIf, skillField } from "./inputs.js";
import { modField, modPlus } from "./mod.js";
import { chance, type Model, savageQuestion, throwing } from "./model.js";
import { RollPlayer } from "./roll-player.js";
import { incapacitationSplits } from "./splits.js";
import {
  CRITICAL_FAILURE,
  checkOf,
  DIRE_FAILURE,
  endingsOf,
  type Grade,
  gradeOdds,
  type TraitRoll,
} from "./trait-roll.js";
import { bennies, who } from "./words.js";

const fields = {
  die: argument(attributeField("the Vigor die")),
  aid: optional(skillField("the Healing die of an ally who tries to stop the bleeding, or unskilled")),
  aidExtra: switchField("that ally is an Extra"),
  bleeding: switchField("already Bleeding Out, with this Vigor"),
  bennies: benniesField("Bennies in all for rerolls of failed Vigor rolls"),
  mod: modField("a modifier to the Vigor rolls, beside that for Wounds"),
  extra: switchField("a downed Extra, after the fight"),
};

type Input = InputOf<typeof fields>;

// How it ends. While someone is Bleeding Out, the state is instead the Bennies that it has left.
const KILLED = -5;
const BLED_OUT = -4;
const MAIMED = -3;
const INJURED = -2;
const BRUISED = -1;

const isOver = (state: number): boolean => state < 0;

function afterBleeding(grade: Grade, left: number): number {
  const fate = bleedingFate(grade);
  return fate === "dead" ? BLED_OUT : fate === "stable" ? MAIMED : left;
}

function bleedingOdds(vigor: TraitRoll, start: number, aid: TraitRoll | undefined): Distribution {
  const tended = aid ? gradeOdds(aid) : Distribution.constant(0);
  const next = (left: number): Distribution =>
    Distribution.of(
      endingsOf(vigor, left).map(({ grade, spent, p }) => [afterBleeding(grade, left - spent), p]),
    ).flatMap((state) => tended.map((grade) => (grade > 0 && !isOver(state) ? MAIMED : state)));
  return waitingOdds({ start, steps: "rounds", next, isOver }, (state) => state);
}

function bleed(dice: Dice, vigor: RollPlayer, start: number, aid: RollPlayer | undefined): number {
  let state = start;
  while (!isOver(state)) {
    state = afterBleeding(vigor.attempt(dice, state), state - vigor.spent);
    if (aid && !isOver(state) && aid.attempt(dice) > 0) return MAIMED;
  }
  return state;
}

function wildCardModel(input: Input, rules: Rules): Model {
  refuseIf(input.aidExtra && !input.aid, "--aid-extra describes an ally. Give the ally's Healing die with --aid.");
  const penalty = woundPenaltyOf(rules.wildCardWounds, rules.wildCardWounds, rules.woundPenaltyCap);
  const vigorAt = (die: TraitDie): TraitRoll => checkOf({ die, mod: modPlus(input.mod, penalty) }, rules);
  const [sound, weak] = [vigorAt(input.die), vigorAt(stepped(input.die, -1))];
  const first: TraitRoll = { ...sound, isDire: (total) => incapacitationFate(total, rules) === "dead" };
  const healer = input.aid && {
    die: input.aid,
    extra: input.aidExtra,
    mod: rules.healingCountsPatientWounds ? penalty : 0,
  };
  const aid = healer && checkOf(healer, rules);
  const lowersVigor = (total: number, detail: number): boolean =>
    rules.injuryLowersVigor && injuryAt(total, detail, rules) === "vigor";
  const afterFirst = (grade: Grade, left: number): number => {
    if (grade > 0) return grade > 1 ? BRUISED : INJURED;
    const criticalKills = grade === CRITICAL_FAILURE && incapacitationFate(CRITICAL, rules) === "dead";
    return criticalKills || grade === DIRE_FAILURE ? KILLED : left;
  };
  const isFatal = (end: number): boolean => end === KILLED || end === BLED_OUT;

  return {
    figures: {
      dead: chance("Dies", (end) => isFatal(end) && !rules.heroesNeverDie),
      maimed: chance(
        "Lives with a permanent injury",
        (end) => end === MAIMED || (isFatal(end) && rules.heroesNeverDie),
      ),
      ...(!input.bleeding && {
        recovers: chance("Lives with a passing injury", (end) => end === INJURED || end === BRUISED),
        raise: chance("That injury is gone in a day", (end) => end === BRUISED),
        bleeding: chance("Bleeds on the way", (end) => end === BLED_OUT || end === MAIMED),
      }),
    },
    odds() {
      if (input.bleeding) return bleedingOdds(sound, input.bennies, aid);
      const d6 = Distribution.die(6);
      const weakened = d6.plus(d6).flatMap((total) => d6.map((detail) => Number(lowersVigor(total, detail))));
      const endings = endingsOf(first, input.bennies);
      return Distribution.of(
        endings.map(({ grade, spent, p }) => [afterFirst(grade, input.bennies - spent), p]),
      ).flatMap((state) =>
        isOver(state)
          ? Distribution.constant(state)
          : weakened.flatMap((lowered) => bleedingOdds(lowered ? weak : sound, state, aid)),
      );
    },
    player() {
      const [struck, whole, battered] = [first, sound, weak].map((check) => new RollPlayer(check));
      const ally = aid && new RollPlayer(aid);
      return throwing((dice) => {
        if (input.bleeding) return bleed(dice, whole, input.bennies, ally);
        const state = afterFirst(struck.attempt(dice, input.bennies), input.bennies - struck.spent);
        const lowered = lowersVigor(throwDie(dice, 6) + throwDie(dice, 6), throwDie(dice, 6));
        return bleed(dice, lowered ? battered : whole, state, ally);
      });
    },
    words: ({ dead, maimed }) => [
      `Once ${input.bleeding ? "Bleeding Out" : "Incapacitated"}, ${who(input, "Vigor")} dies ${percent(dead)} of the time, and lives with a permanent injury ${percent(maimed)} of the time.`,
      `Wounds put the Vigor rolls at ${signed(penalty)}, and ${rules.heroesNeverDie ? "one who would die lives on with a permanent injury" : "a failed Bleeding Out roll is death"}.`,
      healer
        ? `After each Bleeding Out roll, ${who(healer, "Healing")} tries to stop the bleeding.`
        : "Nobody tries to stop the bleeding: --aid adds an ally who does.",
      input.bennies > 0 ? `Failures are rerolled, with ${bennies(input.bennies)} in all.` : "No Bennies are spent.",
    ],
  };
}

// How it ends for an Extra.
const DEAD = 0;
const LIES = 1;
const WALKS = 2;

function extraModel(input: Input, rules: Rules): Model {
  refuseIf(
    input.aid || input.aidExtra || input.bleeding || input.bennies,
    "A downed Extra rolls once after the fight and does not bleed, so --aid, --bleeding and --bennies do not apply.",
  );
  const check = checkOf(input, rules);
  const { extrasWalkAway } = rules;
  const endOf = (first: Grade, second: Grade): number =>
    first <= 0 ? DEAD : extrasWalkAway && (first > 1 || second > 0) ? WALKS : LIES;
  return {
    figures: {
      dead: chance("Dies", (end) => end === DEAD),
      ...(extrasWalkAway && { walks: chance("Lives and can walk", (end) => end === WALKS) }),
    },
    odds: () => gradeOdds(check).flatMap((first) => gradeOdds(check).map((second) => endOf(first, second))),
    player() {
      const extra = new RollPlayer(check);
      return throwing((dice) => endOf(extra.attempt(dice), extra.attempt(dice)));
    },
    words: ({ dead }) => [
      `Once down, ${who(input, "Vigor")} dies ${percent(dead)} of the time.`,
      "An Extra rolls Vigor after the fight, with no penalty for Wounds.",
      ...(extrasWalkAway ? ["It can walk after a raise, or after a second Vigor roll."] : []),
    ],
  };
}

export const incapacitation = savageQuestion({
  name: "incapacitation",
  summary: "The odds of dying from Incapacitation and Bleeding Out",
  example: "wilddie incapacitation d8 --aid d6",
  splits: incapacitationSplits,
  fields,
  model: (input, rules) => (input.extra ? extraModel : wildCardModel)(input, rules),
});
