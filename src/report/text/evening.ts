import { capitalised, fixed, percent } from "../../common/format.js";
import { greatest } from "../../common/lists.js";
import { sidesOf } from "../../common/side-order.js";
import type { Cell, EncounterResults } from "../../study/results/results.js";
import type { TextTable } from "../page/table.js";
import { roughPercent, sideDoes } from "./chances.js";
import { estimateTexts } from "./values.js";

/** What one trial of a cell is called. */
export const trialWord = ({ encounters }: Cell): string => (encounters ? "evening" : "fight");

/** The share of all evenings that end at this encounter. */
const endingAt = ({ reached, cleared }: EncounterResults): number => reached.value - cleared.value;

/** Says where the evening goes wrong. */
export function troubleFinding(encounters: readonly EncounterResults[]): string {
  const worst = greatest(encounters, endingAt);
  if (endingAt(worst) === 0) return "No encounter ever stops the party";
  const share =
    worst.reached.value < 1 ? `, or ${percent(endingAt(worst) / worst.reached.value)} of those that get there` : "";
  return `It goes wrong most often at ${worst.name}, which ends ${percent(endingAt(worst))} of evenings${share}`;
}

export function eveningFinding(cell: Cell, encounters: readonly EncounterResults[]): string {
  const [[party, { win }]] = sidesOf(cell);
  const all = ["the one encounter", "both encounters"][encounters.length - 1] ?? `all ${encounters.length} encounters`;
  return `${capitalised(sideDoes(party, "clear"))} ${all} ${roughPercent(win.value)} of the time.`;
}

export function troubleSentence(encounters: readonly EncounterResults[]): string {
  const worst = greatest(encounters, endingAt);
  return encounters.length > 1 && endingAt(worst) > 0 ? `It goes wrong most often at ${worst.name}.` : "";
}

const LEFT = { standing: "Standing", wounds: "Wounds", bennies: "Bennies", powerPoints: "Power Points" } as const;

type Resource = keyof typeof LEFT;

/** What is left after each encounter, with its heading. Power Points are left out for a party that never has any. */
export const resourcesOf = (encounters: readonly EncounterResults[]): [Resource, string][] =>
  (Object.entries(LEFT) as [Resource, string][]).filter(
    ([key]) => key !== "powerPoints" || encounters.some(({ left }) => left && left.powerPoints.value > 0),
  );

export const LEFT_IN_WORDS =
  "totals for the party after each encounter and before any rest, in the evenings that cleared it";

export function eveningTable(encounters: readonly EncounterResults[]): TextTable {
  const resources = resourcesOf(encounters);
  return {
    labels: ["Encounter"],
    figures: ["Cleared", "95% interval", "Won if reached", "Rounds", ...resources.map(([, heading]) => heading)],
    rows: encounters.map(({ name, reached, cleared, rounds, left }) => [
      name,
      ...estimateTexts(cleared, "chance"),
      reached.value > 0 ? percent(cleared.value / reached.value) : "–",
      rounds ? fixed(rounds.mean.value, 1) : "–",
      ...resources.map(([key]) => (left ? fixed(left[key].value, 1) : "–")),
    ]),
  };
}
