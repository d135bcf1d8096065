import { fixed, listed, percentTo } from "../../common/format.js";
import { pathText } from "../../scenario/path.js";
import type { Expectation } from "../../scenario/scenario.js";
import type { Estimate } from "../../stats/intervals.js";
import { marginText } from "../../study/results/margin.js";
import type { ScenarioResults } from "../../study/results/results.js";
import type { Setup } from "../../systems/system.js";
import type { Subject } from "./metric-words.js";
import { subjectOf, titleOf } from "./metric-words.js";
import { roughly } from "./readings.js";
import type { FigureKind } from "./values.js";
import { figureText } from "./values.js";
/** A figure as a solve or a rating names it: `name` in a sentence, and `heading` over a column. */
export interface Gauge extends Subject {
  heading: string;
}

const OF_THE_PARTY: Readonly<Record<string, [name: string, heading: string]>> = {
  win: ["chance of winning", "Wins"],
  anyDead: ["chance of a death", "A death"],
  anyDown: ["chance that someone goes down", "Anyone down"],
  heroDead: ["chance of a hero's death", "A hero dies"],
  heroDown: ["chance that a hero goes down", "A hero down"],
  allDead: ["chance that everyone dies", "All die"],
};

export const sideFigure = (side: string, key: string): string => pathText(["sides", side, key]);

/** The players' own figures need no owner. */
export function gaugeOf(scenario: ScenarioResults, path = scenario.metric): Gauge {
  const subject = subjectOf(scenario, path);
  const party = scenario.rate?.for ?? (scenario.source as Setup).players;
  const own = Object.entries(OF_THE_PARTY).find(
    ([key]) => party !== undefined && sideFigure(party, key) === subject.path,
  );
  const [name, heading] = own?.[1] ?? [subject.name, titleOf(subject)];
  return { ...subject, name, heading };
}

/** A bound as it was given, with no rounding. */
export const boundText = (bound: number, kind: FigureKind): string =>
  kind === "chance" ? `${Number((bound * 100).toPrecision(10))}%` : String(bound);

function rangeText({ min, max }: Expectation, kind: FigureKind): string {
  if (min === undefined) return `at ${boundText(max ?? 0, kind)}${max === 0 ? "" : " or less"}`;
  if (max === undefined) return `at ${boundText(min, kind)}${min === 1 && kind === "chance" ? "" : " or more"}`;
  return `between ${boundText(min, kind)} and ${boundText(max, kind)}`;
}

/** What follows "keep": "the chance of a death at 10% or less". */
export const limitsText = (scenario: ScenarioResults, limits: readonly Expectation[]): string =>
  listed(
    limits.map((limit) => {
      const { name, kind } = gaugeOf(scenario, limit.metric);
      return `the ${name} ${rangeText(limit, kind)}`;
    }),
  );

/** A figure for a sentence. It gets more decimals where rounding would make it look like a bound that it is not. */
export function figureBeside(value: number, kind: FigureKind, bounds: readonly (number | undefined)[] = []): string {
  const looksLikeBound = (write: (figure: number, kind: FigureKind) => string): boolean =>
    bounds.some((bound) => bound !== undefined && bound !== value && write(bound, kind) === write(value, kind));
  if (!looksLikeBound(roughly)) return roughly(value, kind);
  if (!looksLikeBound(figureText)) return figureText(value, kind);
  return kind === "chance" ? percentTo(value, 2) : fixed(value, 3);
}

/** "66.1% ±0.5", which takes less room than both ends of the interval. */
export const withMargin = (estimate: Estimate | undefined, kind: FigureKind): string =>
  estimate ? `${figureText(estimate.value, kind)} ±${marginText(estimate, kind)}` : "–";

export const MARGINS = "Each ± covers a 95% interval.";
