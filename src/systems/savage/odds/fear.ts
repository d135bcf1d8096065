import { capitalised, percent, signed } from "../../../common/format.js";
import { Distribution } from "../../../dice/distribution.js";
import { throwDie } from "../../../dice/stream.js";
import { switchField, wholeField } from "../../shared/fields.js";
import { afterFailedFear, FRIGHT_DIE, FRIGHTS, type Fright, frightAt, frightModifier } from "../rules/fright.js";
import type { Rules } from "../rules/rules.js";
import { argument, attributeField, checkBennies, extra, extraEffort, rerolls } from "./inputs.js";
import { modField, modPlus } from "./mod.js";
import { type AnswerFigure, chance, savageQuestion, throwing } from "./model.js";
import { RollPlayer } from "./roll-player.js";
import { fearSplits } from "./splits.js";
import { benniesFor } from "./trait.js";
import { CRITICAL_FAILURE, checkOf, DIRE_FAILURE, type Grade, gradeOdds, type TraitRoll } from "./trait-roll.js";
import { bennyNotes, who } from "./words.js";

// A result is a set of these flags, and above them any fright.
const FAILED = 1;
const FATIGUED = 2;
const ON_TABLE = 4;
const DYING = 8;
const FLAG_BITS = 4;

const packFright = (fright: Fright): number => (FRIGHTS.indexOf(fright) + 1) << FLAG_BITS;
const frightIn = (result: number): Fright | undefined => FRIGHTS[(result >> FLAG_BITS) - 1];
const flagged = (label: string, flag: number): AnswerFigure => chance(label, (result) => (result & flag) !== 0);

function frightFigures({ frightTable }: Rules): Record<string, AnswerFigure> {
  const frights = FRIGHTS.filter((fright, i) => i === 0 || fright === "panicked" || frightTable[i - 1] > 0);
  return Object.fromEntries(
    frights.map((fright) => [
      `fright.${fright.replace(/ (.)/, (_, initial: string) => initial.toUpperCase())}`,
      chance(`Fright: ${fright}`, (result) => frightIn(result) === fright),
    ]),
  );
}

export const fear = savageQuestion({
  name: "fear",
  summary: "The odds of a Fear test, and of each result on the Fright Table",
  example: "wilddie fear d6 --terror --penalty -2",
  splits: fearSplits,
  fields: {
    die: argument(attributeField("the Spirit die")),
    penalty: wholeField("the creature's Fear penalty, such as -2, which also worsens the Fright Table", -20, 0, 0),
    terror: switchField("the cause is terror, not nausea"),
    vigor: attributeField("the Vigor die, against Fatigue and heart attacks", "d6"),
    mod: modField("any other modifier to the Spirit roll"),
    extra,
    rerolls,
    extraEffort,
  },
  model(input, rules) {
    checkBennies(input, rules);
    const { terror, penalty } = input;
    const bennies = benniesFor(input);
    const spirit: TraitRoll = {
      ...checkOf({ ...input, mod: modPlus(input.mod, penalty) }, rules),
      isDire: (_, naturalOne) => naturalOne,
    };
    const stomach = checkOf({ die: input.vigor, extra: input.extra }, rules);
    const heart = checkOf({ die: input.vigor, extra: input.extra, mod: rules.heartAttackPenalty }, rules);
    const outcomeOf = (grade: Grade): string =>
      afterFailedFear(terror, !input.extra, grade === CRITICAL_FAILURE, grade <= DIRE_FAILURE, rules);
    const panics = outcomeOf(0) === "panic";
    const goesToTable = (grade: Grade): boolean => outcomeOf(grade) === "Fright Table";
    const failure = FAILED | (panics ? packFright("panicked") : 0);
    const tired = (vigor: Grade): number => (terror || (rules.nauseaAllowsVigor && vigor > 0) ? 0 : FATIGUED);
    const frightened = (grade: Grade, face: number, vigor: Grade): number => {
      const fright = frightAt(face + frightModifier(terror, penalty, grade === CRITICAL_FAILURE, rules), rules);
      return ON_TABLE | packFright(fright) | (fright === "heart attack" && vigor <= 0 ? DYING : 0);
    };
    const figures: Record<string, AnswerFigure> = {
      success: chance("Passes", (result) => result === 0),
      ...(!terror && { shaken: flagged("Shaken", FAILED), fatigued: flagged("Fatigued", FATIGUED) }),
      frightTable: flagged("Rolls on the Fright Table", ON_TABLE),
      ...frightFigures(rules),
      dying: flagged("Dying of a heart attack", DYING),
    };
    return {
      figures,
      odds() {
        const [fatigue, hearts] = [gradeOdds(stomach).map(tired), gradeOdds(heart)];
        return gradeOdds(spirit, bennies).flatMap((grade) => {
          if (grade > 0) return Distribution.constant(0);
          if (!goesToTable(grade)) return fatigue.shift(failure);
          return Distribution.die(FRIGHT_DIE)
            .flatMap((face) => hearts.map((vigor) => frightened(grade, face, vigor)))
            .plus(fatigue.shift(failure));
        });
      },
      player() {
        const [nerve, guts, pulse] = [spirit, stomach, heart].map((check) => new RollPlayer(check));
        return throwing((dice) => {
          const grade = nerve.attempt(dice, bennies);
          if (grade > 0) return 0;
          const fright = goesToTable(grade) ? frightened(grade, throwDie(dice, FRIGHT_DIE), pulse.attempt(dice)) : 0;
          return failure | fright | tired(guts.attempt(dice));
        });
      },
      words: ({ success, frightTable, dying }) => [
        `${capitalised(who(input, "Spirit"))} passes a test against ${terror ? "terror" : "nausea"}${penalty ? ` at ${signed(penalty)}` : ""} ${percent(success)} of the time, and ${panics ? "otherwise panics" : `rolls on the Fright Table ${percent(frightTable)} of the time`}.`,
        ...(dying > 0
          ? [
              `A failed Vigor roll in a heart attack ${rules.heroesNeverDie && !input.extra ? "would kill, but for Heroes Never Die," : "kills"} in 2d6 rounds${rules.heartAttackAid ? ", unless an ally's Healing stops it" : ""}.`,
            ]
          : []),
        ...bennyNotes(input),
      ],
    };
  },
});
