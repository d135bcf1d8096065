import { greatest } from "../../common/lists.js";
import { NOBODY } from "../../scenario/sides.js";
import { riskKey } from "../../study/fights/cell.js";
// What a fight may cost the players.

import { capitalised, fixed, percent, plural } from "../../common/format.js";
import type { Estimate } from "../../stats/intervals.js";
import type { Cell, ScenarioResults } from "../../study/results/results.js";
import { membersOn } from "../../systems/encounters.js";
import type { Setup } from "../../systems/system.js";
import type { TextTable } from "../page/table.js";
import { howOften, sideDoes, theSide } from "./chances.js";
import { trialWord } from "./evening.js";
import type { FigureKind } from "./values.js";
import { estimateAt, estimateTexts } from "./values.js";

/** One member of the players' side. Its figures are for any one of its fighters. */
export interface Hero {
  name: string;
  /** Its name, or "each knight" if there are several. */
  label: string;
  /** It is an Extra beside the heroes, and not one of them. */
  isAlly: boolean;
  down: Estimate;
  dead?: Estimate;
  bennies?: Estimate;
}

export interface Risks {
  side: string;
  /** Wins, anyone down, anyone dead and everyone dead, as far as the game has them. */
  chances: { key: string; label: string; chance: Estimate }[];
  heroes: Hero[];
  /** The side is one fighter. */
  isAlone: boolean;
  /** "fight" or "evening". */
  trial: string;
  cell: Cell;
}

export function playersOf({ source, tournament }: Pick<ScenarioResults, "source" | "tournament">): string | undefined {
  const { players } = source as Setup;
  return tournament || players === NOBODY ? undefined : players;
}

/** Whom the players' risks are about, to start a sentence. */
export const someone = (cells: readonly Cell[]): string => (cells.some(({ allies }) => allies) ? "A hero" : "Someone");

/** Undefined for a fight with no players. */
export function risksOf(scenario: Pick<ScenarioResults, "source" | "tournament">, cell: Cell): Risks | undefined {
  const side = playersOf(scenario);
  if (side === undefined || !Object.hasOwn(cell.sides, side)) return undefined;
  const members = membersOn(scenario.source as Setup, side);
  const countOf = (name: string): number => members.find((one) => one.name === name)?.count ?? 1;
  const heroes = Object.entries(cell.fighters[side] ?? {}).map(([name, figures]): Hero => {
    const [down, dead, bennies] = ["down", "dead", "benniesSpent"].map((key) => estimateAt(figures, [key]));
    const label = countOf(name) > 1 ? `each ${name}` : name;
    return { name, label, isAlly: cell.allies?.includes(name) ?? false, down: down as Estimate, dead, bennies };
  });
  const isAlone = heroes.length === 1 && countOf(heroes[0].name) === 1;
  const anyone = isAlone ? capitalised(theSide(heroes[0].name)) : someone([cell]);
  const labels = {
    win: capitalised(sideDoes(side, cell.encounters ? "clear" : "win")) + (cell.encounters ? " it all" : ""),
    anyDown: `${anyone} goes down`,
    anyDead: `${anyone} dies`,
    ...(!isAlone && { allDead: "Everyone dies" }),
  };
  const chances = Object.entries(labels).flatMap(([key, label]) => {
    const chance = estimateAt(cell.sides[side], [key === "anyDown" || key === "anyDead" ? riskKey([cell], key) : key]);
    return chance ? { key, label, chance } : [];
  });
  return { side, chances, heroes, isAlone, trial: trialWord(cell), cell };
}

/** "Someone goes down in 1 fight in 5, and dies in 1 in 9." */
export function riskSentence({ side, chances, trial, cell }: Risks): string {
  const [down, dead] = ["anyDown", "anyDead"].map((key) => chances.find((one) => one.key === key));
  if (!down) return "";
  const [none, nobody] = cell.allies ? ["No hero", "no hero"] : [`None of ${theSide(side)}`, "nobody"];
  if (down.chance.value === 0) return `${none} went down in ${plural(cell.trials, trial)}.`;
  const falls = `${down.label} in ${howOften(down.chance.value, trial)}`;
  if (!dead) return `${falls}.`;
  if (dead.chance.value === 0) return `${falls}, but ${nobody} died in ${plural(cell.trials, trial)}.`;
  const isSameForm = /%/.test(falls) === /%/.test(howOften(dead.chance.value));
  return `${falls}, and dies in ${howOften(dead.chance.value, isSameForm ? undefined : trial)}.`;
}

/** The hero whose interval lies wholly above every other's. */
function worstIn(heroes: readonly Hero[], risk: "down" | "dead"): Hero | undefined {
  const worst = greatest(heroes, (hero) => hero[risk]?.value ?? 0);
  const least = worst[risk]?.low ?? 0;
  return heroes.every((hero) => hero === worst || (hero[risk]?.high ?? 1) < least) ? worst : undefined;
}

/** Undefined where the heroes are all one member. */
export function mostAtRisk({ heroes: members, trial }: Risks): string | undefined {
  const heroes = members.filter(({ isAlly }) => !isAlly);
  if (heroes.length < 2) return undefined;
  const [toDie, toFall] = [worstIn(heroes, "dead"), worstIn(heroes, "down")];
  if (toDie?.dead) return `Most at risk: ${toDie.label}, who dies in ${howOften(toDie.dead.value, trial)}`;
  if (toFall) return `Likeliest to go down: ${toFall.label}, in ${howOften(toFall.down.value, trial)}`;
  return "No one hero is clearly the most at risk";
}

export const riskTable = ({ chances }: Risks): TextTable => ({
  labels: [""],
  figures: ["Chance", "95% interval"],
  rows: chances.map(({ label, chance }) => [label, ...estimateTexts(chance, "chance")]),
});

/** A row for each hero. A column that the game lacks is left out. */
export function heroTable({ heroes }: Risks): TextTable {
  const columns = [
    ["Goes down", "down", "chance"],
    ["Dies", "dead", "chance"],
    ["Bennies spent", "bennies", "mean"],
  ] as const;
  const known = columns.filter(([, key]) => heroes.every((hero) => hero[key]));
  const text = ({ value }: Estimate, kind: FigureKind): string =>
    kind === "chance" ? percent(value) : fixed(value, 1);
  return {
    labels: ["Hero"],
    figures: known.map(([heading]) => heading),
    rows: heroes.map((hero) => [
      hero.isAlly ? `${hero.label} (ally)` : hero.label,
      ...known.map(([, key, kind]) => text(hero[key] as Estimate, kind)),
    ]),
  };
}

/** The notes that bear on the chances of death, which go beside those figures. */
export const isAboutDeath = (note: string): boolean => note.startsWith("Chances of death");
