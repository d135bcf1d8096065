import { listed, percent, plural, toHundredths } from "../../../../common/format.js";
import { present } from "../attack/explain.js";
import { HIT, RAISED } from "../attack/packed-state.js";
import { harmFigures, limitNote, workOf } from "../attack/questions.js";
import { type AnswerFigure, chance, mean, savageQuestion } from "../model.js";
import { castSplits } from "../splits.js";
import { explainCasting } from "./explain.js";
import { CAST_FIELDS } from "./fields.js";
import { castOdds } from "./odds.js";
import { castPlayer } from "./player.js";
import { checkCasting } from "./refusals.js";
import { ACTIVATED, BACKLASH, POINT, targetIn } from "./result.js";
import { Stage } from "./stage.js";

const flagged = (label: string, flag: number): AnswerFigure => chance(label, (result) => (result & flag) !== 0);

function figuresOf({ context, spell, harms, isDamaging, isVolley }: Stage): Record<string, AnswerFigure> {
  const ofHarm = Object.entries(harms ? harmFigures(context) : {}).map(([path, figure]) => [
    path,
    { ...figure, of: (result: number) => figure.of(targetIn(result)) },
  ]);
  const affected = { ...flagged(isDamaging ? "Hits" : "Affects it", HIT), redundant: harms };
  return {
    ...Object.fromEntries(ofHarm),
    ...(spell.isHostile && { affected }),
    ...(!isVolley && { activates: flagged("Activates", ACTIVATED) }),
    raise: flagged(spell.isHostile ? "Lands with a raise" : "With a raise", RAISED),
    backlash: flagged("Backlash", BACKLASH),
    powerPoints: mean("Power Points, on average", (result) => Math.floor(result / POINT)),
  };
}

function outcomeIn(figures: Readonly<Record<string, number>>, { spell, harms, isDamaging }: Stage): string {
  const { wounded, shaken, miss, affected, activates, raise } = figures;
  if (harms)
    return `wounds ${percent(wounded)} of the time, only Shakes ${percent(shaken)} and misses ${percent(miss)}`;
  const verb = isDamaging ? "hits" : spell.isHostile ? "affects its target" : "activates it";
  return `${verb} ${percent(affected ?? activates)} of the time, and with a raise ${percent(raise)} of the time`;
}

function priceIn({ activates, backlash, powerPoints }: Readonly<Record<string, number>>, stage: Stage): string {
  return listed(
    present([
      stage.spell.isHostile && !stage.isVolley && `activates ${percent(activates)} of the time`,
      `brings Backlash ${percent(backlash)} of the time`,
      stage.hasPoints && `takes ${plural(toHundredths(powerPoints), "Power Point")} on average`,
    ]),
  );
}

export const casting = savageQuestion({
  name: "cast",
  summary: "The odds of casting a Savage Worlds power",
  example: "wilddie cast d10 --power bolt --toughness 7 --rules swade",
  splits: castSplits,
  fields: CAST_FIELDS,
  model(input, rules, choice) {
    const stage = new Stage(input, rules, choice);
    checkCasting(input, stage, rules, choice);
    const { details, subject, notes } = explainCasting(input, stage);
    return {
      figures: figuresOf(stage),
      details,
      odds: () => castOdds(stage),
      player: () => castPlayer(stage),
      work: () => 2 * workOf(stage.context),
      words: (figures) => [
        `${subject} ${outcomeIn(figures, stage)}. The casting ${priceIn(figures, stage)}.`,
        ...notes,
        ...(stage.harms ? [limitNote(stage.context)] : []),
      ],
    };
  },
});
