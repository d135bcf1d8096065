import { plural } from "../../../common/format.js";
import { Distribution } from "../../../dice/distribution.js";
import { type Dice, throwDie } from "../../../dice/stream.js";
import { type InputOf, optional, wholeField } from "../../shared/fields.js";
import { d6 } from "../checks.js";
import { spanQuestion } from "./spans.js";

function thrown(dice: Dice, count: number, sides: number): number {
  let total = 0;
  for (let i = 0; i < count; i++) total += throwDie(dice, sides);
  return total;
}

const unconsciousFields = { wounds: wholeField("the wounds that it has taken", 0, 100) };

export const unconscious = spanQuestion<InputOf<typeof unconsciousFields>>({
  name: "unconscious",
  summary: "How long a character stays Unconscious",
  example: "wilddie conditions unconscious --wounds 3",
  fields: unconsciousFields,
  unit: "hours",
  odds: ({ wounds }) => Distribution.die(4).times(wounds),
  roller:
    ({ wounds }) =>
    (dice) =>
      thrown(dice, wounds, 4),
  words: ({ wounds }, average) =>
    `An Unconscious character with ${plural(wounds, "wound")} wakes after ${average} on average.`,
  assumes: () => ["A d4 is rolled for each wound. It is then Flat-Footed for a round."],
});

const staggeredFields = { rounds: optional(wholeField("how long it lasts, in place of 1d6 rounds", 1, 100)) };

export const staggered = spanQuestion<InputOf<typeof staggeredFields>>({
  name: "staggered",
  summary: "The seconds that being Staggered costs",
  example: "wilddie conditions staggered",
  fields: staggeredFields,
  unit: "seconds",
  odds: ({ rounds }) =>
    (rounds ? Distribution.constant(rounds) : Distribution.die(6)).flatMap((count) => Distribution.die(6).times(count)),
  roller:
    ({ rounds }) =>
    (dice) =>
      thrown(dice, rounds ?? d6(dice), 6),
  words: ({ rounds }, average) =>
    `Staggered for ${rounds ? plural(rounds, "round") : "1d6 rounds"}, a character is Stunned for ${average} on average.`,
  assumes: () => ["A fresh 1d6 seconds is rolled in each round."],
});
