import { listed, plural } from "../../common/format.js";
import { distinct, greatest } from "../../common/lists.js";
import type { Estimate } from "../../stats/intervals.js";
import { riskKey } from "../../study/fights/cell.js";
import type { RatedFight, Rating, Ratings, ScenarioResults } from "../../study/results/results.js";
import { counted, roughPercent, sideDoes, theSide } from "./chances.js";
import type { Gauge } from "./limit-words.js";
import { gaugeOf, limitsText, sideFigure } from "./limit-words.js";

const MOST_NAMED = 8;

/** The rule of thumb fails where its count is off by this factor or more. */
const FAR_OFF = 1.5;

/** A smaller share of fights that reach the round limit hardly moves a count. */
const MANY_TIMEOUTS = 0.02;

const withOutcome = ({ ratings }: Ratings, wanted: Rating["outcome"]): Rating[] =>
  ratings.filter(({ outcome }) => outcome === wanted);

/** "a, b or c", with a long list cut short. */
function some(items: readonly string[], link: "and" | "or"): string {
  const shown =
    items.length > MOST_NAMED
      ? [...items.slice(0, MOST_NAMED - 1), plural(items.length - MOST_NAMED + 1, "other")]
      : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${link} ${shown.at(-1)}`;
}

const namesOf = (ratings: readonly Rating[]): string[] => ratings.map(({ name }) => name);

function countsSentence(rate: Ratings): string {
  const counts = withOutcome(rate, "fair").map(({ count, name }) => counted(count, name));
  if (counts.length === 0) return "";
  const lead = `A fair fight for ${theSide(rate.for)}`;
  return counts.length > MOST_NAMED
    ? `${lead} runs from ${counts[0]} to ${counts.at(-1)}.`
    : `${lead} is ${some(counts, "or")}.`;
}

function tooStrongSentence(rate: Ratings): string {
  const strong = withOutcome(rate, "too strong");
  return strong.length > 0 ? `Even one ${some(namesOf(strong), "or")} is too many.` : "";
}

function tooWeakSentence(rate: Ratings): string {
  const counts = withOutcome(rate, "too weak").map(({ count, name }) => counted(count, name));
  const verb = rate.most === 1 ? "is" : "are";
  return counts.length > 0 ? `Even ${some(counts, "or")} ${verb} not too many, and no more were tried.` : "";
}

export const rateFinding = (rate: Ratings): string =>
  [countsSentence(rate), tooStrongSentence(rate), tooWeakSentence(rate)].filter(Boolean).join(" ");

/** What it costs the party: a death, or in a game with none, someone down. */
export const harmOf = ({ heroDead, anyDead, anyDown }: RatedFight): Estimate => heroDead ?? anyDead ?? anyDown;

export const harmGauge = (scenario: ScenarioResults, rate: Ratings): Gauge =>
  gaugeOf(scenario, sideFigure(rate.for, rate.ratings[0].anyDead ? riskKey(scenario.cells, "anyDead") : "anyDown"));

/** The range of the harm over some ratings, each at the count that it was played at. */
export function harmSentence(scenario: ScenarioResults, rate: Ratings, ratings: readonly Rating[]): string {
  const [least, most] = [-1, 1].map((sign) => greatest(ratings, (one) => sign * harmOf(one).value));
  const [from, to] = [least, most].map((one) => roughPercent(harmOf(one).value));
  const against = ({ against, name }: Rating): string => `against ${counted(against, name)}`;
  const lead = `The ${harmGauge(scenario, rate).name}`;
  if (from === to) return `${lead} is ${to} ${ratings.length === 1 ? against(most) : "in each of these fights"}.`;
  return `${lead} runs from ${from} ${against(least)} to ${to} ${against(most)}.`;
}

/** What "fair" means, and what such a fight still costs. */
export function fairnessLine(scenario: ScenarioResults, rate: Ratings): string {
  const fair = withOutcome(rate, "fair");
  const meaning = `The fair number is the most that keep ${limitsText(scenario, rate.limits)}.`;
  return fair.length > 0 ? `${meaning} ${harmSentence(scenario, rate, fair)}` : meaning;
}

/** Whether the count, or the one after it, is on its side of a limit only within noise. */
export const isInDoubt = ({ close, oneMore }: Rating): boolean => close || oneMore?.close === true;

/** How the count that the Combat Rating suggests compares with the fair one. Undefined if they cannot be compared. */
export function ruleOfThumb({ count, outcome, suggested }: Rating): "too many" | "too few" | "about right" | undefined {
  if (!suggested || (outcome === "too weak" && suggested.count * FAR_OFF > count)) return undefined;
  if (suggested.count === count) return "about right";
  if (suggested.count >= count * FAR_OFF) return "too many";
  return suggested.count * FAR_OFF <= count ? "too few" : "about right";
}

/** Where Deluxe's Combat Rating fails, with the worst case of each kind. Empty in a game that has none. */
export function combatRatingFinding(rate: Ratings): string {
  const judged = rate.ratings.filter(ruleOfThumb);
  if (judged.length === 0) return "";
  const [many, few] = (["too many", "too few"] as const).map((kind) =>
    judged.filter((one) => ruleOfThumb(one) === kind),
  );
  const right = judged.length - many.length - few.length;
  const told = ({ name, count, outcome, suggested }: Rating): string => {
    const wins = suggested?.win
      ? `, against which ${sideDoes(rate.for, "win")} ${roughPercent(suggested.win.value)} of the time`
      : "";
    const truth =
      count === 0 ? "even one is too many" : `the fair number is ${outcome === "too weak" ? "at least " : ""}${count}`;
    return `It suggests ${suggested?.count ? counted(suggested.count, name) : `not even one ${name}`}${wins}, where ${truth}.`;
  };
  const worst = [
    ...(many.length > 0 ? [greatest(many, ({ suggested }) => -(suggested?.win?.value ?? 0))] : []),
    ...(few.length > 0 ? [greatest(few, ({ count, suggested }) => count / Math.max(suggested?.count ?? 0, 0.5))] : []),
  ];
  const score =
    judged.length === 1
      ? right === 1
        ? "is about right here"
        : "fails here"
      : `is about right for ${right} of ${plural(judged.length, "monster")}`;
  return [
    `Deluxe's Combat Rating, by which ${sideDoes(rate.for, "score")} ${rate.partyRating}, ${score}.`,
    ...worst.map(told),
  ].join(" ");
}

export const combatRatingNote = ({ partyRating }: Ratings): string =>
  `The Combat Rating is a rule of thumb: monsters whose ratings add up to the party's ${partyRating} should make a moderate fight. It counts as wrong where one number is half as large again as the other.`;

/** What a reader must know beside the table: counts that are in doubt, stalemates, and monsters that were left out. */
export function rateCaveats({ ratings, skipped }: Ratings): string[] {
  const doubtful = ratings.filter(isInDoubt);
  const stalled = ratings.filter((one) => (one.oneMore ?? one).timeout.value >= MANY_TIMEOUTS);
  const reasons = distinct(skipped.map(({ why }) => why));
  return [
    ...(ratings.some(({ count }) => count === 0)
      ? ["Where the fair number is none, the figures are against one."]
      : []),
    ...(doubtful.length > 0
      ? ["A ~ marks a number where a limit is met or missed only within noise, so more trials may move it."]
      : []),
    ...(stalled.length > 0
      ? [`Some fights against ${some(namesOf(stalled), "and")} reach the round limit, and those count as not won.`]
      : []),
    ...reasons.map(
      (reason) => `Not rated: ${listed(skipped.flatMap(({ name, why }) => (why === reason ? name : [])))}. ${reason}`,
    ),
  ];
}
