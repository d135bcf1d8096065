import { capitalised, fixed, listed, percent, plural } from "../../common/format.js";
import { distinct, greatest } from "../../common/lists.js";
import { sidesOf } from "../../common/side-order.js";
import { pathText } from "../../scenario/path.js";
import type { FightScenario } from "../../scenario/scenario.js";
import type { Estimate } from "../../stats/intervals.js";
import { estimateIn, riskKey } from "../../study/fights/cell.js";
import type { Cell, ScenarioResults } from "../../study/results/results.js";
import { findSystem } from "../../systems/systems.js";
import { roughPercent, theSide } from "./chances.js";
import { trialWord } from "./evening.js";
import type { Subject } from "./metric-words.js";
import { AS_IT_STANDS, differenceTexts, isUnchanged, isUnclear, paramsLabel, statement } from "./metric-words.js";
import { playersOf, someone } from "./risks.js";
import type { FigureKind } from "./values.js";

const MOST_NAMED = 4;

/** A variant's figure beside its base's. */
export interface Comparison {
  cell: Cell;
  name: string;
  base: Estimate;
  own: Estimate;
  delta: Estimate;
}

/** Each variant follows its base among the cells. */
export function comparisonsOf(cells: Cell[], path: string): Comparison[] {
  let base = cells[0];
  return cells.flatMap((cell) => {
    if (cell.variant === null) base = cell;
    const [usual, own, delta] = [estimateIn(base, path), estimateIn(cell, path), estimateIn(cell, `deltas.${path}`)];
    return usual && own && delta ? { cell, name: String(cell.variant), base: usual, own, delta } : [];
  });
}

/** The variants that bring in something that the scenario defines for itself, such as an Edge, and that its base does not use. */
function homeMadeIn({ source, system }: ScenarioResults): string[] {
  const { variants = [], characters, sides } = source as FightScenario;
  const books = (findSystem(system).shared ?? []).map((key) => (source as Record<string, object | undefined>)[key]);
  const has = (part: unknown, name: string): boolean =>
    JSON.stringify(part).toLowerCase().includes(JSON.stringify(name).toLowerCase());
  const own = books.flatMap((book) => Object.keys(book ?? {})).filter((name) => !has([characters, sides], name));
  return variants.filter(({ set }) => own.some((name) => has(set, name))).map(({ name }) => name);
}

/** Writes the figures of one headline, with enough decimals to show each change. */
class Figures {
  private readonly places: number;

  constructor(
    all: readonly Comparison[],
    private readonly kind: FigureKind,
  ) {
    const isFine = all.some(
      ({ delta }) => !isUnclear(delta) && Math.abs(delta.value) < (kind === "chance" ? 0.03 : 0.3),
    );
    this.places = (kind === "chance" ? 0 : 1) + (isFine ? 1 : 0);
  }

  of({ value }: Estimate): string {
    if (this.kind !== "chance") return fixed(value, this.places);
    return this.places > 0 ? percent(value) : roughPercent(value);
  }

  change({ delta }: Comparison, hasUnit: boolean): string {
    if (isUnclear(delta)) return isUnchanged(delta) ? "no change" : "no clear change";
    const size = fixed(Math.abs(delta.value) * (this.kind === "chance" ? 100 : 1), this.places);
    const unit = this.kind === "chance" && hasUnit ? (size === "1" ? " point" : " points") : "";
    return `${delta.value < 0 ? "-" : "+"}${Number(size) === 0 ? differenceTexts(delta, this.kind)[0].slice(1) : size + unit}`;
  }
}

const withIt = (name: string): string =>
  /^(with|without|if|when|against|in|at|on) /i.test(name) ? name : `with ${name}`;

/** The other side's chance, where that is the news. */
function rivalClause(scenario: ScenarioResults, { side, isWin }: Subject): string {
  const others = sidesOf(scenario.cells[0]).filter(([name]) => name !== side);
  if (!isWin || others.length !== 1 || scenario.cells[0].encounters) return "";
  const [[name, { win }]] = others;
  return win.low > 0.55 ? `, and ${theSide(name)} ${roughPercent(win.value)}` : "";
}

/** Ends a sentence that has no room for every variant. */
const leftOut = (count: number): string =>
  count > 0 ? ` ${plural(count, "more variant is", "more variants are")} not named here.` : "";

/** Leads with one variant, and sets any others beside it. */
function leadingFinding(lead: Comparison, others: Comparison[], subject: Subject): string {
  const figures = new Figures([lead, ...others], subject.kind);
  const first = `${capitalised(withIt(lead.name))}, ${statement(subject, figures.of(lead.own))}, against ${figures.of(lead.base)} ${AS_IT_STANDS}: ${figures.change(lead, true)}.`;
  const beside = others.slice(0, MOST_NAMED - 1).map((one) => `${one.name} gives ${figures.change(one, false)}`);
  return beside.length > 0
    ? `${first} By comparison, ${listed(beside)}.${leftOut(others.length - beside.length)}`
    : first;
}

function plainFinding(scenario: ScenarioResults, all: Comparison[], subject: Subject): string {
  const homeMade = homeMadeIn(scenario);
  const own = all.filter(({ name }) => homeMade.includes(name));
  if (all.length === 1 || own.length === 1) {
    const lead = own[0] ?? all[0];
    return leadingFinding(
      lead,
      all.filter((one) => one !== lead),
      subject,
    );
  }
  const ends = distinct([1, -1].map((sign) => greatest(all, ({ delta }) => sign * delta.value)));
  const named = all.length > MOST_NAMED && own.length === 0 ? ends : distinct([...own, ...all]).slice(0, MOST_NAMED);
  const figures = new Figures(named, subject.kind);
  const base = `${capitalised(AS_IT_STANDS)}, ${statement(subject, figures.of(all[0].base))}${rivalClause(scenario, subject)}.`;
  if (all.every(({ delta }) => isUnclear(delta))) return `${base} No variant clearly changes that.`;
  const told = named.map((one, i) => `${figures.of(one.own)} ${withIt(one.name)} (${figures.change(one, i === 0)})`);
  const whose = rivalClause(scenario, subject) ? `For ${theSide(subject.side ?? "")}, that` : "That";
  return named === ends
    ? `${base} Its ${all.length} variants give from ${told.reverse().join(" to ")}.`
    : `${base} ${whose} becomes ${listed(told)}.${leftOut(all.length - named.length)}`;
}

/** Says how often the leading variant helps and hurts along a sweep, and by how much at most. */
function sweptFinding(scenario: ScenarioResults, all: Comparison[], subject: Subject): string {
  const telling = all.filter(({ delta }) => !isUnclear(delta));
  if (telling.length === 0) return `No variant clearly changes the ${subject.name}, in any case.`;
  const name = homeMadeIn(scenario).find((one) => all.some(({ name }) => name === one)) ?? telling[0].name;
  const own = all.filter((one) => one.name === name);
  const [up, down] = [own.filter(({ delta }) => delta.low > 0), own.filter(({ delta }) => delta.high < 0)];
  const ends = [up, down].flatMap((some) =>
    some.length > 0 ? greatest(some, ({ delta }) => Math.abs(delta.value)) : [],
  );
  const figures = new Figures(ends, subject.kind);
  const [raises, lowers] = subject.isWin
    ? [`helps ${theSide(subject.side ?? "")}`, "hurts"]
    : [`raises the ${subject.name}`, "lowers it"];
  const counts = `${capitalised(name)} ${raises} in ${up.length} of ${plural(own.length, "case")}, and ${lowers} in ${down.length || "none"}.`;
  const told = ends.map((one) => {
    const isUp = one.delta.value > 0;
    const most = subject.isWin ? `It ${isUp ? "helps" : "hurts"} most` : `It ${isUp ? "rises" : "falls"} most`;
    return `${most} with ${paramsLabel(one.cell.params)}: from ${figures.of(one.base)} to ${figures.of(one.own)}${subject.isWin ? " wins" : ""}.`;
  });
  return [counts, ...told].join(" ");
}

export function variantsFinding(scenario: ScenarioResults, subject: Subject): string {
  const { cells } = scenario;
  const all = comparisonsOf(cells, subject.path);
  if (all.length === 0) return `No variant shares the ${subject.name} with the fight ${AS_IT_STANDS}.`;
  return (Object.keys(cells[0].params).length > 0 ? sweptFinding : plainFinding)(scenario, all, subject);
}

/** What the variants do to the players' chance of a death, where wins are what is compared. Empty if nobody dies. */
export function deathsSentence(scenario: ScenarioResults, subject: Subject): string {
  const side = playersOf(scenario);
  if (side === undefined || !subject.isWin || Object.keys(scenario.cells[0].params).length > 0) return "";
  const all = comparisonsOf(scenario.cells, pathText(["sides", side, riskKey(scenario.cells, "anyDead")]));
  const homeMade = homeMadeIn(scenario);
  const named = distinct([...all.filter(({ name }) => homeMade.includes(name)), ...all]).slice(0, MOST_NAMED);
  if (named.length === 0 || all[0].base.value === 0) return "";
  const figures = new Figures(named, "chance");
  const told = named.map((one) => `${figures.of(one.own)} ${withIt(one.name)}`);
  return `${someone(scenario.cells)} dies in ${figures.of(all[0].base)} of ${trialWord(scenario.cells[0])}s ${AS_IT_STANDS}, ${told.length > 1 ? "" : "and "}${listed(told)}.${leftOut(all.length - named.length)}`;
}
