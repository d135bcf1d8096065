import { capitalised } from "../../common/format.js";
import { distinct } from "../../common/lists.js";
import type { Rating, Ratings, ScenarioResults } from "../../study/results/results.js";
import type { Point } from "../charts/chart.js";
import { COLOURS, NEUTRAL } from "../charts/palette.js";
import { scatter, scatterOfEquals } from "../charts/scatter.js";
import type { TextTable } from "../page/table.js";
import { counted } from "../text/chances.js";
import { figureBeside, gaugeOf, withMargin } from "../text/limit-words.js";
import {
  combatRatingFinding,
  combatRatingNote,
  harmGauge,
  harmOf,
  harmSentence,
  isInDoubt,
  ruleOfThumb,
} from "../text/rate-words.js";
import { roughly } from "../text/readings.js";
import { estimateText } from "../text/values.js";
import type { Figure } from "./figure.js";

/** More names than this would not fit on a phone. */
const MOST_DRAWN = 60;

/** Past this many monsters, only those that the Combat Rating gets wrong are named. */
const MOST_ALL_NAMED = 12;
const WRONG = COLOURS[5];

function countText(rating: Rating): string {
  const { count, outcome } = rating;
  return `${isInDoubt(rating) ? "~" : ""}${outcome === "too strong" ? "none" : count}${outcome === "too weak" ? "+" : ""}`;
}

function suggestionText(rating: Rating): string {
  const verdict = ruleOfThumb(rating);
  return `${rating.suggested?.count ?? "–"}${verdict && verdict !== "about right" ? ` (${verdict})` : ""}`;
}

type Column = [heading: string, text: (rating: Rating) => string];

const tableOf = ({ ratings }: Ratings, columns: Column[]): TextTable => ({
  labels: ["Monster"],
  figures: ["Fair number", ...columns.map(([heading]) => heading)],
  rows: ratings.map((rating) => [rating.name, countText(rating), ...columns.map(([, text]) => text(rating))]),
});

const hasRuleOfThumb = ({ partyRating }: Ratings): boolean => partyRating !== undefined;

const COMBAT_RATING: Column = ["Combat Rating", ({ combatRating }) => String(combatRating ?? "–")];

/** Wins, deaths and any other limited figure. */
function figureColumns(scenario: ScenarioResults, rate: Ratings, write: typeof withMargin): Column[] {
  const [wins, harm] = [gaugeOf(scenario), harmGauge(scenario, rate)];
  const others = distinct(rate.limits.map(({ metric }) => metric)).filter(
    (path) => path !== wins.path && path !== harm.path,
  );
  return [
    [wins.heading, ({ win }) => write(win, "chance")],
    [harm.heading, (rating) => write(harmOf(rating), "chance")],
    ...others.map((path): Column => {
      const { heading, kind } = gaugeOf(scenario, path);
      return [heading, ({ limits }) => write(limits.find(({ metric }) => metric === path)?.estimate, kind)];
    }),
  ];
}

/** The figure that one more monster takes past its limit. */
function oneMoreColumn(scenario: ScenarioResults, rate: Ratings): Column {
  const text = ({ oneMore }: Rating): string => {
    const broken = oneMore?.limits.findIndex(({ within }) => !within) ?? -1;
    const estimate = oneMore?.limits[broken]?.estimate;
    if (!estimate) return "–";
    const { metric, min, max } = rate.limits[broken];
    const { heading, kind } = gaugeOf(scenario, metric);
    return `${heading.toLowerCase()} ${figureBeside(estimate.value, kind, [min, max])}`;
  };
  return ["With one more", text];
}

/** Everything, for a terminal. */
export const ratingsTable = (scenario: ScenarioResults, rate: Ratings): TextTable =>
  tableOf(rate, [
    ...figureColumns(scenario, rate, withMargin),
    oneMoreColumn(scenario, rate),
    ...(hasRuleOfThumb(rate) ? [COMBAT_RATING, ["It suggests", suggestionText] as Column] : []),
  ]);

/** The answer alone, which fits a phone. */
export const briefRatingsTable = (scenario: ScenarioResults, rate: Ratings): TextTable =>
  tableOf(rate, [
    ...figureColumns(scenario, rate, (estimate, kind) => (estimate ? roughly(estimate.value, kind) : "–")).slice(0, 2),
    ...(hasRuleOfThumb(rate) ? [["Combat Rating suggests", suggestionText] as Column] : []),
  ]);

const cutNote = (all: readonly Rating[]): string[] =>
  all.length > MOST_DRAWN ? [`The ${MOST_DRAWN} most dangerous are drawn.`] : [];

function riskFigure(scenario: ScenarioResults, rate: Ratings): Figure {
  const fair = rate.ratings.filter(({ count }) => count > 0);
  // One that is far too strong would crowd all the fair fights into a corner.
  const shown = fair.length > 0 ? fair : rate.ratings;
  const harm = harmGauge(scenario, rate);
  const points = shown.slice(0, MOST_DRAWN).map((rating): Point => {
    const text = counted(rating.against, rating.name);
    const tip = `${text}: wins ${estimateText(rating.win, "chance")}, ${harm.name} ${estimateText(harmOf(rating), "chance")}`;
    return { x: rating.win.value, value: harmOf(rating).value, series: "", panel: "", text, tip };
  });
  return {
    finding: harmSentence(scenario, rate, shown),
    notes: [
      `Each dot is ${fair.length > 0 ? "a fair fight" : "a fight against one monster"}. The safest are at the lower right.`,
      ...(shown.length < rate.ratings.length ? ["Monsters of which one is too many are left out."] : []),
      ...cutNote(shown),
    ],
    chart: { plot: scatter, points, kind: "chance", titles: { x: "Chance of winning", value: capitalised(harm.name) } },
    table: tableOf(rate, [...figureColumns(scenario, rate, withMargin), oneMoreColumn(scenario, rate)]),
  };
}

function ruleOfThumbFigures(rate: Ratings): Figure[] {
  const judged = rate.ratings.filter(ruleOfThumb);
  if (judged.length === 0) return [];
  const points = judged.slice(0, MOST_DRAWN).map((rating): Point => {
    const { name, count, suggested } = rating;
    const isRight = ruleOfThumb(rating) === "about right";
    const tip = `${name}: the fair number is ${countText(rating)}, and the Combat Rating suggests ${suggestionText(rating)}`;
    const text = isRight && judged.length > MOST_ALL_NAMED ? "" : name;
    return {
      x: count,
      value: suggested?.count ?? 0,
      series: "",
      panel: "",
      colour: isRight ? NEUTRAL : WRONG,
      text,
      tip,
    };
  });
  return [
    {
      finding: combatRatingFinding(rate),
      notes: [
        combatRatingNote(rate),
        "On the dashed line it is just right, and above the line it makes a fight too hard. It is wrong about the orange dots.",
        ...cutNote(judged),
      ],
      chart: {
        plot: scatterOfEquals,
        points,
        kind: "mean",
        titles: { x: "Fair number", value: "Number that the Combat Rating suggests" },
      },
      table: tableOf(rate, [
        COMBAT_RATING,
        ["It suggests", suggestionText],
        ["Wins then", ({ suggested }) => withMargin(suggested?.win, "chance")],
      ]),
    },
  ];
}

export const rateFigures = (scenario: ScenarioResults, rate: Ratings): Figure[] => [
  riskFigure(scenario, rate),
  ...ruleOfThumbFigures(rate),
];
