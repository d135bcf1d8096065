import { capitalised } from "../../common/format.js";
import { axisName } from "../../scenario/axis-name.js";
import { valueText } from "../../scenario/grid.js";
import { pathText } from "../../scenario/path.js";
import type { Cell, Estimate, ScenarioResults } from "../../study/results/results.js";
import type { Metric } from "../../systems/simulation.js";
import { estimateTexts, type FigureKind } from "./values.js";

/** A metric, with the words for it in the middle of a sentence. */
export interface Subject {
  path: string;
  kind: FigureKind;
  name: string;
  /** The side that it belongs to, if any. */
  side?: string;
}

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
  if (group === "sides" && member === "win") return `win chance of ${side}`;
  const owner = group === "sides" ? side : group === "fighters" ? member : undefined;
  if (kind === "chance") return `chance that ${owner === undefined ? "" : `${owner} `}${label}`;
  return `average ${label}${owner === undefined ? "" : ` for ${owner}`}`;
}

/** Finds the words for a metric. By default it is the one that the study is about. */
export function subjectOf({ metrics, metric: main }: ScenarioResults, path = main): Subject {
  const metric = metrics.find((one) => pathText(one.path) === path) ?? metrics[0];
  const side = ["sides", "fighters"].includes(metric.path[0]) ? metric.path[1] : undefined;
  return { path: pathText(metric.path), kind: metric.kind, name: nameOf(metric), side };
}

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

export const paramsLabel = (params: Cell["params"], paths = Object.keys(params)): string =>
  paths.map((path) => `${axisName(path)}: ${paramLabel(params[path])}`).join(", ");

export const cellLabel = ({ params, variant }: Pick<Cell, "params" | "variant">): string =>
  [paramsLabel(params), variant].filter(Boolean).join(", ") || "base";
