import { listed, percent, plural } from "../../common/format.js";
import { sidesOf } from "../../common/side-order.js";
import type { Cell, ScenarioResults } from "../../study/results/results.js";
import { eveningFinding } from "./evening.js";
import { leadingOdds } from "./odds-finding.js";
import { studyFinding } from "./study-findings.js";

const SIDES_NAMED = 4;

/** Says who wins. The sentence reads well whether a side's name is singular or plural. */
function fightFinding(cell: Cell): string {
  if (cell.encounters) return eveningFinding(cell, cell.encounters);
  const sides = sidesOf(cell).map(([name, { win }]) => ({ name, chance: win.value }));
  if (sides.length > SIDES_NAMED) {
    const rest = sides.sort((a, b) => b.chance - a.chance).splice(SIDES_NAMED - 1);
    sides.push({ name: "another side", chance: rest.reduce((sum, { chance }) => sum + chance, 0) });
  }
  const wins = sides.map(({ name, chance }) => `to ${name} in ${percent(chance)}`);
  wins[0] += ` of ${plural(cell.trials, "simulated fight")}`;
  const undecided = [
    cell.draw.value > 0 && `everyone falls in ${percent(cell.draw.value)}`,
    cell.timeout.value > 0 && `${percent(cell.timeout.value)} reach the round limit`,
  ].filter((clause) => clause !== false);
  return `Victory goes ${listed(wins)}${undecided.length > 0 ? `; ${listed(undecided)}` : ""}.`;
}

/** The sentence that answers the scenario's question. */
export const headline = (scenario: ScenarioResults): string =>
  scenario.cells.length > 0
    ? (studyFinding(scenario) ?? fightFinding(scenario.cells[0]))
    : leadingOdds(scenario.odds[0]);
