import { capitalised, percent } from "../../../common/format.js";
import type { Distribution } from "../../../dice/distribution.js";
import { switchField } from "../../shared/fields.js";
import { opposedSuccesses, opposedTotal, totalOf } from "../rules/rolls.js";
import type { Rules } from "../rules/rules.js";
import { argument, die, extra, mod, skillField } from "./inputs.js";
import { modDieOdds, modField } from "./mod.js";
import { chance, savageQuestion, throwing } from "./model.js";
import { RollPlayer } from "./roll-player.js";
import { opposedSplits } from "./splits.js";
import { checkOf, rollOdds, type TraitRoll } from "./trait-roll.js";
import { who } from "./words.js";

// A result is one of these, or the actor's successes.
const LOSS = -1;
const TIE = 0;

const resultOf = (own: number, other: number, rules: Rules): number =>
  opposedSuccesses(own, other, rules) || (own === other && !rules.opposedNeedsSuccess ? TIE : LOSS);

const totalOdds = ({ dice, modifier, modDie }: TraitRoll): Distribution =>
  modDieOdds(modDie).flatMap((added) => rollOdds(dice).map((roll) => opposedTotal(totalOf(roll, modifier + added))));

export const opposed = savageQuestion({
  name: "opposed",
  summary: "The odds of an opposed roll",
  example: "wilddie opposed d8 d6 --target-extra",
  splits: opposedSplits,
  fields: {
    die,
    targetDie: argument(skillField("the other party's die")),
    mod,
    extra,
    targetMod: modField("a modifier to the other party's roll"),
    targetExtra: switchField("the other party is an Extra"),
  },
  model(input, rules) {
    const target = { die: input.targetDie, mod: input.targetMod, extra: input.targetExtra };
    const [ours, theirs] = [checkOf(input, rules), checkOf(target, rules)];
    return {
      figures: {
        win: chance("Wins", (result) => result >= 1),
        raise: chance("With a raise", (result) => result >= 2),
        tie: chance("Ties", (result) => result === TIE),
        lose: chance("Loses", (result) => result === LOSS),
      },
      odds() {
        const others = totalOdds(theirs);
        return totalOdds(ours).flatMap((own) => others.map((other) => resultOf(own, other, rules)));
      },
      player() {
        const [actor, other] = [new RollPlayer(ours), new RollPlayer(theirs)];
        return throwing((dice) => resultOf(opposedTotal(actor.total(dice)), opposedTotal(other.total(dice)), rules));
      },
      words: ({ win, raise }) => [
        `${capitalised(who(input))} beats ${who(target)} ${percent(win)} of the time, and by a raise ${percent(raise)} of the time.`,
        ...(rules.opposedNeedsSuccess ? [`The actor must also reach ${rules.targetNumber}, and loses a tie.`] : []),
      ],
    };
  },
});
