import { sum } from "simple-statistics";
import { capitalised, listed } from "../../common/format.js";
import { sidesOf } from "../../common/side-order.js";
import type { Study } from "../../scenario/scenario.js";
import { estimateIn } from "../../study/fights/cell.js";
import type { Cell, ScenarioResults } from "../../study/results/results.js";
import { roughPercent, sideDoes, theSide } from "./chances.js";
import { eveningFinding, troubleSentence } from "./evening.js";
import { lineUpOf } from "./line-up.js";
import { statement, subjectOf } from "./metric-words.js";
import { leadingOdds } from "./odds-finding.js";
import { fairnessLine } from "./rate-words.js";
import { riskSentence, risksOf } from "./risks.js";
import { studyFinding } from "./study-findings.js";
import { figureText } from "./values.js";
import { deathsSentence } from "./variant-words.js";

const SIDES_NAMED = 4;

/** Says who wins, the likeliest first. */
function winsSentence(cell: Cell): string {
  const [[leader, { win }], ...others] = sidesOf(cell).sort(([, a], [, b]) => b.win.value - a.win.value);
  if (win.value === 0) return "No side ever wins.";
  const named = others
    .slice(0, SIDES_NAMED - 1)
    .map(([name, { win }]) => `${theSide(name)} ${roughPercent(win.value)}`);
  const rest = sum(others.slice(SIDES_NAMED - 1).map(([, { win }]) => win.value));
  const all = others.length < SIDES_NAMED ? named : [...named, `another side ${roughPercent(rest)}`];
  return `${capitalised(sideDoes(leader, "win"))} ${roughPercent(win.value)} of the time, ${all.length > 1 ? "" : "and "}${listed(all)}.`;
}

/** A rarer ending is left to the table. */
const WORTH_A_WORD = 0.01;

function undecidedSentence({ draw, timeout }: Cell): string {
  const clauses = [
    draw.value >= WORTH_A_WORD && `everyone falls in ${roughPercent(draw.value)} of fights`,
    timeout.value >= WORTH_A_WORD && `${roughPercent(timeout.value)} of fights reach the round limit with no winner`,
  ].filter((clause) => clause !== false);
  return clauses.length > 0 ? `${capitalised(listed(clauses))}.` : "";
}

/** Leads with the figure that the scenario asks about, then gives the wins and the players' risks. */
function fightFinding(scenario: ScenarioResults, cell: Cell): string {
  const subject = subjectOf(scenario);
  const risks = risksOf(scenario, cell);
  const asked = estimateIn(cell, subject.path);
  const isUsual = subject.isWin && (subject.side === risks?.side || !(scenario.source as Study).metric);
  const wins = cell.encounters
    ? eveningFinding(cell, cell.encounters)
    : risks
      ? `${capitalised(sideDoes(risks.side, "win"))} ${roughPercent(cell.sides[risks.side].win.value)} of the time.`
      : winsSentence(cell);
  return [
    asked && !isUsual && `${capitalised(statement(subject, figureText(asked.value, subject.kind)))}.`,
    wins,
    risks && riskSentence(risks),
    cell.encounters ? troubleSentence(cell.encounters) : undecidedSentence(cell),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The sentence that answers the scenario's question. */
export const headline = (scenario: ScenarioResults): string =>
  scenario.cells.length > 0
    ? (studyFinding(scenario) ?? fightFinding(scenario, scenario.cells[0]))
    : leadingOdds(scenario.odds[0]);

/** What goes straight under the headline: who fights, and what a study's variants do to the chance of a death. */
export function leadLines(scenario: ScenarioResults): string[] {
  const { cells, weights, tactics, rate } = scenario;
  if (rate) return [fairnessLine(scenario, rate), ...lineUpOf(scenario, rate.for)];
  if (tactics?.best.inWords && tactics.best.delta.low > 0) return [tactics.best.inWords, ...lineUpOf(scenario)];
  const isOfVariants = cells.length > 1 && cells[1].variant !== null && !weights && !tactics;
  return [isOfVariants ? deathsSentence(scenario, subjectOf(scenario)) : "", ...lineUpOf(scenario)].filter(Boolean);
}
