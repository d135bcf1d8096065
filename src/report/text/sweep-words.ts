import { mean } from "simple-statistics";
import { capitalised, listed } from "../../common/format.js";
import { distinct, greatest } from "../../common/lists.js";
import { axisName } from "../../scenario/axis-name.js";
import type { Estimate } from "../../stats/intervals.js";
import type { Cell } from "../../study/results/results.js";
import { roughPercent, sideDoes } from "./chances.js";
import type { Subject } from "./metric-words.js";
import { cellLabel, paramLabel, statement } from "./metric-words.js";
import type { Reading } from "./readings.js";
import { basesOf, readingsOf, roughly } from "./readings.js";
import { figureText } from "./values.js";

const MOST_NAMED = 4;

/** Whether the values of a swept path lie along a scale, as numbers and dice do, and names do not. */
export const isScale = (cells: Cell[], path: string): boolean =>
  cells.every(({ params }) => /^([+-]?\d|d\d|unskilled)/i.test(String(params[path])));

/** The swept paths, those with the most values first. */
export function axesOf(cells: Cell[]): string[] {
  const length = (path: string): number => distinct(cells.map(({ params }) => paramLabel(params[path]))).length;
  return Object.keys(cells[0].params)
    .reverse()
    .sort((one, other) => length(other) - length(one));
}

/** One value of a swept path, averaged over any others. */
interface Choice {
  name: string;
  estimate: Estimate;
}

/** Names the best values. For wins, it tells those that win more than half their fights from the rest. */
function choiceFinding(readings: Reading[], [path, ...others]: string[], subject: Subject): string {
  const { kind, isWin, isHarm } = subject;
  const nameOf = ({ cell }: Reading): string => paramLabel(cell.params[path]);
  const choices = distinct(readings.map(nameOf))
    .map((name): Choice => {
      const own = readings.filter((one) => nameOf(one) === name).map(({ estimate }) => estimate);
      const meanOf = (end: keyof Estimate): number => mean(own.map((one) => one[end]));
      return { name, estimate: { value: meanOf("value"), low: meanOf("low"), high: meanOf("high") } };
    })
    .sort((one, other) => (isHarm ? -1 : 1) * (other.estimate.value - one.estimate.value));
  const told = ({ name, estimate }: Choice): string => `${name} (${roughly(estimate.value, kind)})`;
  const [best, second] = choices;
  const average = others.length > 0 ? `, on average over each ${listed(others.map(axisName))}` : "";
  const isClose = second.estimate.low <= best.estimate.high && best.estimate.low <= second.estimate.high;
  const lead = `With ${best.name}, ${statement(subject, roughly(best.estimate.value, kind))}${average}.`;
  const winners = isWin ? choices.filter(({ estimate }) => estimate.low > 0.5) : [];
  const rest = choices.slice(winners.length);
  if (winners.length > 0 && winners.length <= MOST_NAMED && rest.length > 1 && rest[0].estimate.value < 0.5) {
    const [most, least] = [rest[0], rest[rest.length - 1]].map(({ estimate }) => roughly(estimate.value, kind));
    return `${capitalised(sideDoes(subject.side ?? "", "win"))} more often than not only with ${listed(winners.map(told))}${average}. Every other choice gives ${least === most ? most : `${least} to ${most}`}.`;
  }
  const behind = choices.length > MOST_NAMED ? [second] : choices.slice(1);
  const last = choices.length > MOST_NAMED ? ` Last is ${told(choices[choices.length - 1])}.` : "";
  return `${lead} ${isClose ? `That cannot be told from ${second.name}. ` : ""}Then come${behind.length > 1 ? "" : "s"} ${listed(behind.map(told))}.${last}`;
}

/** Where a row of wins passes 50%. */
function crossing(readings: Reading[]): string {
  const at = readings.findIndex(
    (one, i) => i > 0 && one.estimate.value >= 0.5 !== readings[i - 1].estimate.value >= 0.5,
  );
  if (at < 0 || readings.length < 3) return "";
  const [before, after] = [readings[at - 1], readings[at]].map(
    ({ cell, estimate }) => `${cellLabel(cell)} (${roughPercent(estimate.value)})`,
  );
  return ` The fight is even between ${before} and ${after}.`;
}

export function sweepFinding(cells: Cell[], subject: Subject): string {
  const { path, kind, name, isWin } = subject;
  const readings = readingsOf(basesOf(cells), path);
  if (readings.length === 0) return `Only variants have the ${name}.`;
  const [least, most] = [-1, 1].map((sign) => greatest(readings, ({ estimate }) => sign * estimate.value));
  const [from, to] = [least, most].map(({ estimate }) => figureText(estimate.value, kind));
  if (from === to) return `${capitalised(statement(subject, to))} in every case.`;
  const axes = axesOf(readings.map(({ cell }) => cell));
  if (!isScale(cells, axes[0])) return choiceFinding(readings, axes, subject);
  const ends = readings.filter((one) => one === least || one === most);
  const isClose = roughly(least.estimate.value, kind) === roughly(most.estimate.value, kind);
  const [first, last] = ends.map(({ estimate }) => (isClose ? figureText : roughly)(estimate.value, kind));
  const range = `${capitalised(statement(subject, first))} with ${cellLabel(ends[0].cell)}, and ${last} with ${cellLabel(ends[1].cell)}.`;
  return range + (isWin && axes.length === 1 ? crossing(readings) : "");
}
