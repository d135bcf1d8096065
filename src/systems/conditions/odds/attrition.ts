import { InputError } from "../../../common/input-error.js";
import { type Chances, chain } from "../../../dice/chances.js";
import { rollerOf, throwsIn } from "../../../dice/roller.js";
import { endlessWait, MOST_STEPS, waitingOdds } from "../../../dice/waiting.js";
import { dice } from "../../shared/dice-field.js";
import { type InputOf, optional, wholeField } from "../../shared/fields.js";
import { minimumOf, OUT, toughnessAfter, willAfter } from "../checks.js";
import { spanQuestion } from "./spans.js";

const fields = {
  toughness: optional(wholeField("its Toughness: hits are counted until it is Dying", 1, 100)),
  will: optional(wholeField("its Will, in place of Toughness: hits are counted until it is Broken", 1, 100)),
  damage: {
    ...dice,
    kind: "option" as const,
    placeholder: "DICE",
    help: "each hit's damage, such as d8+1; dice explode only with !",
  },
};

type Input = InputOf<typeof fields>;

function scoreOf({ toughness, will }: Input): { start: number; after: typeof willAfter } {
  if (toughness !== undefined && will === undefined) return { start: toughness, after: toughnessAfter };
  if (will !== undefined && toughness === undefined) return { start: will, after: willAfter };
  throw new InputError("Give either --toughness or --will.");
}

export const attrition = spanQuestion<Input>({
  name: "attrition",
  summary: "The hits that it takes to wear down Toughness or Will",
  example: "wilddie conditions attrition --toughness 9 --damage d8+1",
  fields,
  unit: "hits",
  odds(input) {
    const { start, after } = scoreOf(input);
    if (input.damage.possible.max <= minimumOf(start)) return null;
    const { odds } = input.damage;
    const next = (score: number): Chances => chain(odds.entries(), (damage) => after(score, damage));
    return waitingOdds({ start, steps: "hits", next, isOver: (score) => score === OUT }, (_, hits) => hits);
  },
  roller(input) {
    const { start, after } = scoreOf(input);
    const roll = rollerOf(input.damage.expression);
    return (dice) => {
      let hits = 0;
      for (let score = start; score !== OUT; hits++) {
        if (hits === MOST_STEPS) throw endlessWait("hits");
        score = after(score, roll(dice));
      }
      return hits;
    };
  },
  throws: ({ damage }) => throwsIn(damage.expression),
  words({ toughness, will, damage }, average) {
    const [score, end] = will === undefined ? [`Toughness ${toughness}`, "Dying"] : [`Will ${will}`, "Broken"];
    const fate = average ? `is ${end} after ${average} on average` : `is never ${end}: no hit is over its minimum`;
    return `Taking hits of ${damage.text}, a character with ${score} ${fate}.`;
  },
  assumes: ({ will }) => [
    will === undefined
      ? "Minimum Toughness is taken to be Toughness - 6. A hit over it deals one wound, and one over Toughness starts Dying."
      : "Minimum Will is Will - 6. A hit over it gives one morale penalty, however large the hit is.",
  ],
});
