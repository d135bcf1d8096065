import { capitalised, percent, toHundredths } from "../../../common/format.js";
import { Distribution } from "../../../dice/distribution.js";
import { throwDie } from "../../../dice/stream.js";
import { optional, switchField, wholeField } from "../../shared/fields.js";
import { woundPenaltyOf } from "../rules/wounds.js";
import { argument, attributeField, checkBennies, extra, extraEffort, mod, refuseIf, rerolls } from "./inputs.js";
import { chance, mean, savageQuestion, throwing } from "./model.js";
import { RollPlayer } from "./roll-player.js";
import { benniesFor } from "./trait.js";
import { checkOf, gradeOdds } from "./trait-roll.js";
import { bennyNotes, who } from "./words.js";

const AVERAGE = mean("Inches, on average", (inches) => inches);
const STANDING_JUMP = 1;
const RUNNING_JUMP = 2;

export const running = savageQuestion({
  name: "running",
  summary: "How far a character runs in a round",
  example: "wilddie running --pace 6 --at-least 10",
  fields: {
    die: argument(attributeField("the running die", "d6")),
    pace: wholeField("Pace", 1, 100, 6),
    wounds: wholeField("Wounds, which lower Pace", 0, 10, 0),
    crouching: switchField("crouching, at half speed"),
    difficultGround: switchField("on difficult ground, where an inch counts as two"),
    atLeast: optional(wholeField("also give the chance of this many inches or more", 1, 1000)),
  },
  model({ die, wounds, crouching, difficultGround, atLeast, ...input }, rules) {
    refuseIf(wounds > rules.wildCardWounds, `A Wild Card with ${wounds} Wounds is Incapacitated, and cannot run.`);
    const pace = Math.max(1, input.pace + woundPenaltyOf(wounds, wounds, rules.woundPenaltyCap));
    const divisor = (crouching ? 2 : 1) * (difficultGround ? 2 : 1);
    const inchesFor = (face: number): number => Math.floor(Math.max(0, pace + face + die.bonus) / divisor);
    return {
      figures: {
        ...(atLeast !== undefined && { atLeast: chance("Gets that far", (inches) => inches >= atLeast) }),
        mean: AVERAGE,
      },
      unit: "inches",
      odds: () => Distribution.die(die.sides).map(inchesFor),
      player: () => throwing((dice) => inchesFor(throwDie(dice, die.sides))),
      words(figures, inches) {
        const [min, max] = [inches[0].value, inches[inches.length - 1].value];
        const reached = atLeast ? `${atLeast} inches or more ${percent(figures.atLeast)} of the time, and ` : "";
        return [
          `A run at Pace ${pace} covers ${reached}${toHundredths(figures.mean)} inches on average, from ${min} to ${max}.`,
          `An inch is 2 yards. The running die does not ace${divisor > 1 ? ", and part of an inch is dropped" : ""}.`,
        ];
      },
    };
  },
});

export const jump = savageQuestion({
  name: "jump",
  summary: "How far a character jumps",
  example: "wilddie jump d8 --run-up",
  fields: {
    die: argument(attributeField("the Strength die")),
    runUp: switchField("after a short run"),
    mod,
    extra,
    rerolls,
    extraEffort,
  },
  model(input, rules) {
    checkBennies(input, rules);
    const check = checkOf(input, rules);
    const bennies = benniesFor(input);
    const sure = input.runUp ? RUNNING_JUMP : STANDING_JUMP;
    const inchesFor = (grade: number): number => (grade > 0 ? sure + 1 : sure);
    return {
      figures: { success: chance("Gains the further inch", (inches) => inches > sure), mean: AVERAGE },
      unit: "inches",
      odds: () => gradeOdds(check, bennies).map(inchesFor),
      player() {
        const jumper = new RollPlayer(check);
        return throwing((dice) => inchesFor(jumper.attempt(dice, bennies)));
      },
      words: ({ success }) => [
        `${capitalised(who(input, "Strength"))} jumps ${sure + 1} inches ${percent(success)} of the time, and otherwise ${sure}.`,
        "An inch is 2 yards, and a jump is half as high as it is long. Every edition uses the reference distances.",
        ...bennyNotes(input),
      ],
    };
  },
});
