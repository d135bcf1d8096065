import type { Question } from "../../question.js";
import type { InputOf } from "../../shared/fields.js";
import { atLeastField, describeTotals, type Totals, totalMetrics, totalsOf, totalTrials } from "../../shared/totals.js";
import { writeCode } from "../code.js";
import { CodeRoll } from "../code-roll.js";
import { RULES } from "../rules.js";
import { attack } from "./attack.js";
import { codeField } from "./code-field.js";
import { oddsOf } from "./roll-odds.js";

const fields = { dice: codeField("a dice code, such as 3D+1", "argument"), atLeast: atLeastField };

const roll: Question<InputOf<typeof fields>, Totals> = {
  name: "d6 roll",
  summary: "The odds of a dice code, with its wild die",
  example: "wilddie d6 roll 3D+1 --at-least 11",
  fields,
  answer: ({ dice, atLeast }) =>
    totalsOf(oddsOf(dice), { min: dice.pips, max: dice.dice === 0 ? dice.pips : Number.POSITIVE_INFINITY }, atLeast),
  describe: ({ dice, atLeast }, answer) => describeTotals(writeCode(dice), atLeast, answer),
  metrics: totalMetrics,
  rules: () => RULES.describe({}),
  simulate({ dice: code, atLeast }) {
    const thrown = new CodeRoll();
    return totalTrials((dice) => thrown.roll(dice, code), oddsOf(code), atLeast);
  },
};

export const D6_QUESTIONS: readonly Question[] = [roll, attack];
