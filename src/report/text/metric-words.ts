import { capitalised } from "../../common/format.js";
import { axisName } from "../../scenario/axis-name.js";
import { valueText } from "../../scenario/grid.js";
import { pathText } from "../../scenario/path.js";
import type { Cell, Estimate, ScenarioResults } from "../../study/results/results.js";
import type { Metric } from "../../systems/simulation.js";
import { counted, sideDoes, theSide } from "./chances.js";
import { estimateTexts, type FigureKind } from "./values.js";

/** A metric, with the words for it in the middle of a sentence. */
export interface Subject {
  path: string;
  kind: FigureKind;
  name: string;
  /** The side that it belongs to, if any. */
  side?: string;
  /** It is the chance that this side wins. */
  isWin: boolean;
  /** Its side would rather have less of it. */
  isHarm: boolean;
}

const OF_A_SIDE: Readonly<Record<string, (side: string) => string>> = {
  win: (side) => `win chance of ${side}`,
  anyDown: (side) => `chance that one of ${side} goes down`,
  anyDead: (side) => `chance that one of ${side} dies`,
  heroDown: () => "chance that a hero goes down",
  heroDead: () => "chance that a hero dies",
  allDead: (side) => `chance that all of ${side} die`,
};

function nameInEncounter({ path: [, name, ...path], label, kind }: Metric): string {
  if (path[0] === "reached" || path[0] === "cleared") return `chance that ${name} ${label}`;
  return `${nameOf({ path, label, kind })} ${path[0] === "left" ? "after" : "at"} ${name}`;
}

function nameOf(metric: Metric): string {
  const {
    path: [group, side, member],
    label,
    kind,
  } = metric;
  if (group === "encounters") return nameInEncounter(metric);
  if (group === "sides" && Object.hasOwn(OF_A_SIDE, member)) return OF_A_SIDE[member](theSide(side));
  if (group === "rounds") return "average number of rounds";
  const owner = group === "sides" ? theSide(side) : group === "fighters" ? member : undefined;
  if (kind === "chance") return `chance that ${owner === undefined ? "" : `${owner} `}${label}`;
  return `average ${label}${owner === undefined ? "" : ` for ${owner}`}`;
}

const HARMS = /down|dead|dying|dropped|knockedOut|maimed|broken|fled|woundsTaken|Spent$/i;

/** Finds the words for a metric. By default it is the one that the study is about. */
export function subjectOf({ metrics, metric: main }: ScenarioResults, path = main): Subject {
  const metric = metrics.find((one) => pathText(one.path) === path) ?? metrics[0];
  const side = ["sides", "fighters"].includes(metric.path[0]) ? metric.path[1] : undefined;
  const key = metric.path[metric.path.length - 1];
  return {
    path: pathText(metric.path),
    kind: metric.kind,
    name: nameOf(metric),
    side,
    isWin: metric.path[0] === "sides" && key === "win",
    isHarm: HARMS.test(key),
  };
}

/** "the heroes win 61% of the time", or "the average number of rounds is 5.20". */
export const statement = ({ name, side = "", isWin }: Subject, figure: string): string =>
  isWin ? `${sideDoes(side, "win")} ${figure} of the time` : `the ${name} is ${figure}`;

export const titleOf = ({ name }: Subject): string => capitalised(name);

/** Writes a difference and its interval, with signs. A difference between chances is in percentage points. */
export function differenceTexts(delta: Estimate, kind: FigureKind): [value: string, interval: string] {
  if (isUnchanged(delta)) return ["0", "0 to 0"];
  const signed = (text: string): string => text.replace(/(^| )(?=\d)/g, "$1+").replaceAll("%", "");
  const [value, interval] = estimateTexts(delta, kind).map(signed);
  return [`${value}${kind === "chance" ? " points" : ""}`, interval];
}

export const isUnchanged = ({ low, high }: Estimate): boolean => low === 0 && high === 0;

export const isUnclear = ({ low, high }: Estimate): boolean => low <= 0 && high >= 0;

export function differenceText(delta: Estimate, kind: FigureKind): string {
  if (isUnchanged(delta)) return "no change in any trial";
  const [value, interval] = differenceTexts(delta, kind);
  return `${value} (${interval})${isUnclear(delta) ? ", which cannot be told from zero" : ""}`;
}

export { axisName };

export const paramLabel = (value: unknown): string =>
  Array.isArray(value) ? value.map(valueText).join(", ") || "none" : valueText(value ?? "unset");

/** "3 orcs" for a count, or else "knight fighting d8". */
function paramInWords(path: string, value: unknown): string {
  const [, member] = /^(.*) count$/.exec(axisName(path)) ?? [];
  const isCount = member !== undefined && typeof value === "number";
  if (isCount && !path.startsWith("encounters.")) return counted(value, member);
  return `${axisName(path)} ${paramLabel(value)}`;
}

export const paramsLabel = (params: Cell["params"], paths = Object.keys(params)): string =>
  paths.map((path) => paramInWords(path, params[path])).join(", ");

/** What a fight with no variant is called. */
export const AS_IT_STANDS = "as it stands";

export const cellLabel = ({ params, variant }: Pick<Cell, "params" | "variant">): string =>
  [paramsLabel(params), variant].filter(Boolean).join(", ") || AS_IT_STANDS;
