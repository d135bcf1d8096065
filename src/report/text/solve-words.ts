import { capitalised, listed } from "../../common/format.js";
import { distinct, greatest } from "../../common/lists.js";
import { matchName } from "../../common/names.js";
import { sideNames } from "../../common/side-order.js";
import { axisName } from "../../scenario/axis-name.js";
import { parsePath } from "../../scenario/path.js";
import { riskKey } from "../../study/fights/cell.js";
import type { ScenarioResults, Solution, SolveAttempt } from "../../study/results/results.js";
import type { Setup } from "../../systems/system.js";
import { counted, howOften, sideDoes, theSide } from "./chances.js";
import { trialWord } from "./evening.js";
import type { Gauge } from "./limit-words.js";
import { boundText, figureBeside, gaugeOf, limitsText, sideFigure } from "./limit-words.js";
import { paramLabel, statement } from "./metric-words.js";
import { playersOf, someone } from "./risks.js";

/** How a sentence speaks of the values that were tried. */
interface Values {
  isCount: boolean;
  /** "5 orcs", or "knight armor 3". */
  named(attempt: SolveAttempt): string;
  /** The same, with one of two forms of a verb. */
  does(attempt: SolveAttempt, one: string, many: string): string;
  /** "against 5", or "at d8". */
  at(attempt: SolveAttempt): string;
}

function valuesOf(scenario: ScenarioResults, { vary, tried }: Solution): Values {
  const steps = parsePath(vary);
  const [top, side, member, ...rest] = steps[0] === "encounters" ? steps.slice(2) : steps;
  const isCount =
    top === "sides" &&
    member !== undefined &&
    !/^(bennies|speed|members)$/i.test(member) &&
    /^(count)?$/i.test(rest.join()) &&
    tried.every(({ value }) => typeof value === "number");
  const place = steps[0] === "encounters" && !/^\d+$/.test(steps[1]) ? ` at ${steps[1]}` : "";
  const link = !isCount
    ? "at"
    : matchName(side, [playersOf(scenario) ?? sideNames(scenario.source as Setup)[0]])
      ? "with"
      : "against";
  const named = ({ value }: SolveAttempt): string =>
    isCount ? counted(Number(value), member) + place : `${axisName(vary)} ${paramLabel(value)}`;
  return {
    isCount,
    named,
    does: (attempt, one, many) => `${named(attempt)} ${isCount && attempt.value !== 1 ? many : one}`,
    at: ({ value }) => `${link} ${paramLabel(value)}`,
  };
}

/** Where a number or a die lies on its scale. NaN for a name. */
function placeOnScale(value: unknown): number {
  const [, sides, bonus = 0] = /^d(\d+)([+-]\d+)?$/i.exec(String(value)) ?? [];
  if (sides) return Number(sides) + Number(bonus) / 100;
  return typeof value === "number" ? value : Number.NaN;
}

/** The sentences of one solve's answer. */
class SolveWords {
  private readonly values: Values;
  private readonly gauge: Gauge;
  /** In the order of their scale, if they have one. */
  private readonly tried: SolveAttempt[];
  private readonly best: SolveAttempt;
  private readonly isScale: boolean;

  constructor(
    private readonly scenario: ScenarioResults,
    private readonly solve: Solution,
  ) {
    const { tried, best } = solve;
    this.values = valuesOf(scenario, solve);
    this.gauge = gaugeOf(scenario);
    this.isScale = tried.every(({ value }) => !Number.isNaN(placeOnScale(value)));
    this.tried = this.isScale ? tried.toSorted((a, b) => placeOnScale(a.value) - placeOnScale(b.value)) : tried;
    this.best = tried.find(({ value }) => JSON.stringify(value) === JSON.stringify(best.value)) ?? best;
  }

  sentences(): string[] {
    const { target, withinLimits } = this.solve;
    const answer =
      withinLimits === false ? this.nothingMeets() : target === null ? this.hardest() : this.nearest(target);
    return [...answer, this.doubt()].filter(Boolean).map((sentence) => `${capitalised(sentence)}.`);
  }

  private get kept(): string {
    return limitsText(this.scenario, this.solve.limits ?? []);
  }

  private figure({ estimate }: SolveAttempt): string {
    const { kind, path } = this.gauge;
    const bounds = this.solve.limits?.flatMap(({ metric, min, max }) => (metric === path ? [min, max] : []));
    return figureBeside(estimate.value, kind, bounds);
  }

  /** A clause for each limited figure, or for only those that break their limits. */
  private limited({ limits: checks = [] }: SolveAttempt, onlyBroken = false): string[] {
    const clauses = checks.flatMap(({ metric, estimate, within }, i) => {
      if (onlyBroken && within) return [];
      const gauge = gaugeOf(this.scenario, metric);
      const { min, max } = this.solve.limits?.[i] ?? {};
      return estimate
        ? statement(gauge, figureBeside(estimate.value, gauge.kind, [min, max]))
        : `no fight gives the ${gauge.name}`;
    });
    return distinct(clauses);
  }

  /** The main figure, the limited ones, and the players' chance of a death. */
  private outlook(attempt: SolveAttempt): string {
    const main = statement(this.gauge, this.figure(attempt));
    return listed(distinct([main, ...this.limited(attempt), ...this.deaths(attempt)]));
  }

  /** Empty if there are no players, or the chance of a death has been told already. */
  private deaths({ heroDead, anyDead }: SolveAttempt): string[] {
    const { cells } = this.scenario;
    const [players, chance] = [playersOf(this.scenario), (heroDead ?? anyDead)?.value];
    const told = [this.gauge.path, ...(this.solve.limits ?? []).map(({ metric }) => metric)];
    if (!chance || players === undefined || told.includes(sideFigure(players, riskKey(cells, "anyDead")))) return [];
    return [`${someone(cells).toLowerCase()} dies in ${howOften(chance, trialWord(cells[0]))}`];
  }

  private neighbours(): SolveAttempt[] {
    const place = this.tried.indexOf(this.best);
    return this.isScale ? [this.tried[place + 1], this.tried[place - 1]].filter(Boolean) : [];
  }

  private nothingMeets(): string[] {
    return [
      `none of the values tried keeps ${this.kept}`,
      `${this.values.does(this.best, "comes", "come")} nearest: ${this.outlook(this.best)}`,
    ];
  }

  private hardest(): string[] {
    const { best, tried, values } = this;
    const within = tried.filter((one) => one.within);
    const outside = this.neighbours().filter((one) => !one.within);
    const isAbove = tried.indexOf(outside[0]) > tried.indexOf(best);
    const isEnd = outside.length === 1 && best === within.at(isAbove ? -1 : 0);
    const least = values.isCount ? "fewest" : "least";
    const claim = isEnd
      ? `${values.does(best, "is", "are")} the ${isAbove ? "most" : least} that will keep`
      : `${values.does(best, "makes", "make")} the hardest fight that keeps`;
    return [
      `${claim} ${this.kept}`,
      `${values.at(best)}, ${this.outlook(best)}`,
      ...outside.map((one) => `${values.at(one)}, ${listed(this.limited(one, true))}`),
      within.length === tried.length ? "every value tried is within the limits, so a harder one may be too" : "",
      ...this.warnings(),
    ];
  }

  /** A limit can hold again beyond the values that break it, as a short fight does when the party is overrun. */
  private warnings(): string[] {
    const { best, tried, values, scenario } = this;
    const place = tried.indexOf(best);
    const inGap = (one: SolveAttempt, i: number): boolean =>
      !one.within && (i < place ? tried.slice(0, i) : tried.slice(i + 1)).some(({ within }) => within);
    const gap = this.isScale ? tried.filter(inGap) : [];
    const span = distinct([gap[0], gap[gap.length - 1]]).map((one) => one && values.named(one));
    const party = playersOf(scenario) ?? sideNames(scenario.source as Setup)[0];
    const cell = scenario.cells.find(
      ({ params }) => JSON.stringify(params[this.solve.vary]) === JSON.stringify(best.value),
    );
    const isLost = (cell?.sides[party].win.high ?? 1) < 0.5;
    const boundsWins = this.solve.limits?.some(({ metric }) => metric === sideFigure(party, "win"));
    return [
      gap.length > 0
        ? `some values in between break the limits, ${span.length > 1 ? "from" : "namely"} ${span.join(" to ")}`
        : "",
      isLost && !boundsWins
        ? `${sideDoes(party, "lose")} most of these fights, so you may want a limit such as "wins>70%" too`
        : "",
    ];
  }

  private nearest(target: number): string[] {
    const { best, tried, values, gauge } = this;
    const miss = ({ estimate }: SolveAttempt): number => Math.abs(estimate.value - target);
    const aim = boundText(target, gauge.kind);
    const players = playersOf(this.scenario);
    const whose = players === undefined || gauge.side === players ? "" : ` for ${theSide(gauge.side ?? "")}`;
    const claim =
      gauge.isWin && target === 0.5
        ? `${values.does(best, "makes", "make")} the evenest fight`
        : `${values.does(best, "comes", "come")} nearest to ${aim}${gauge.isWin ? ` wins${whose}` : ""}`;
    const nearestOfAll = greatest(tried, (one) => -miss(one));
    const isHeldBack = miss(nearestOfAll) < miss(best);
    const from = isHeldBack ? nearestOfAll : best;
    const across = tried.filter(({ estimate }) => estimate.value >= target !== from.estimate.value >= target);
    const distance = (one: SolveAttempt): number =>
      this.isScale ? Math.abs(tried.indexOf(one) - tried.indexOf(from)) : miss(one);
    const other = across.length > 0 ? greatest(across, (one) => -distance(one)) : undefined;
    const [first, second] = tried.filter((one) => one === from || one === other);
    const bothSides =
      second &&
      `${statement(gauge, this.figure(first))} ${values.at(first)}, and ${this.figure(second)} ${values.at(second)}`;
    const outOfReach = this.solve.inReach ? "" : `${aim} is out of reach of these values`;

    if (isHeldBack) {
      const nearer = this.neighbours().find((one) => miss(one) < miss(best)) ?? nearestOfAll;
      return [
        `${claim} of those that keep ${this.kept}`,
        `${values.at(best)}, ${this.outlook(best)}`,
        `${values.at(nearer)}, ${listed(this.limited(nearer, true))}`,
        bothSides ? `with no limits, the answer would be ${values.named(nearestOfAll)}: ${bothSides}` : outOfReach,
      ];
    }
    if (!other) return [outOfReach, `${claim}: ${this.outlook(best)}`];
    const margin = Math.hypot(...[best, other].map(({ estimate }) => (estimate.high - estimate.low) / 2));
    const main = statement(gauge, this.figure(best));
    const risks = [...this.limited(best), ...this.deaths(best)].filter((clause) => clause !== main);
    return [
      `${claim}: ${bothSides}`,
      other.within !== false && miss(other) - miss(best) < margin ? "the two are about equally near" : "",
      risks.length > 0 ? `${values.at(best)}, ${listed(risks)}` : "",
    ];
  }

  /** Names the values whose standing against the limits could be luck, where that bears on the answer. */
  private doubt(): string {
    const { best, values } = this;
    const rivals = (this.isScale ? this.neighbours() : this.tried).filter((one) => one !== best && !one.within);
    const clauses = [best, ...rivals]
      .filter(({ close }) => close)
      .map(
        (one, i, all) => `${one.within === all[i - 1]?.within ? "" : one.within ? "met " : "missed "}${values.at(one)}`,
      );
    const limits = this.solve.limits?.length === 1 ? "the limit is" : "the limits are";
    return clauses.length > 0
      ? `${limits} ${listed(clauses)} only within noise, so more trials may change the answer`
      : "";
  }
}

/** The answer of a solve, with the values on both sides of its target or its limits. */
export const solveFinding = (scenario: ScenarioResults, solve: Solution): string =>
  new SolveWords(scenario, solve).sentences().join(" ");
