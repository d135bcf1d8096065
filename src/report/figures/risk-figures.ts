import { capitalised, percent } from "../../common/format.js";
import { wilson } from "../../stats/intervals.js";
import type { Metric } from "../../stats/measures.js";
import type { Cell } from "../../study/results/results.js";
import { bars } from "../charts/bars.js";
import type { Point } from "../charts/chart.js";
import { drawable } from "../charts/chart.js";
import { COLOURS, sideColour } from "../charts/palette.js";
import { causeInWords, fallsOf, killerFinding } from "../text/causes.js";
import { theSide } from "../text/chances.js";
import type { Risks } from "../text/risks.js";
import { heroTable, mostAtRisk, riskTable } from "../text/risks.js";
import { estimateAt, estimateText, estimateTexts } from "../text/values.js";
import type { Figure } from "./figure.js";

const WIN = COLOURS[0];
/** Going down and dying have the same colours in every chart. */
const DOWN = COLOURS[1];
const DEAD = COLOURS[5];
const MOST_CAUSES = 6;

function outcomesFigure(risks: Risks): Figure {
  const points = risks.chances.map(({ key, label, chance }): Point => {
    const colour = key === "win" ? WIN : key === "anyDown" ? DOWN : DEAD;
    const tip = `${label}: ${estimateText(chance, "chance")}`;
    return { x: label, series: "", panel: "", colour, ...chance, text: percent(chance.value), tip };
  });
  return {
    finding: `What ${theSide(risks.side)} can expect`,
    notes: [`These can overlap in one ${risks.trial}, so they do not add up.`],
    chart: { plot: bars, points, kind: "chance", titles: { x: "", value: `Share of ${risks.trial}s` } },
    table: riskTable(risks),
  };
}

function heroFigures(risks: Risks): Figure[] {
  if (risks.heroes.length < 2) return [];
  const finding = mostAtRisk(risks) ?? "The risks to the heroes and their allies";
  const panels = [
    ["down", "Goes down", DOWN],
    ["dead", "Dies", DEAD],
  ] as const;
  const { points, notes } = drawable(
    panels.flatMap(([key, panel, colour]) =>
      risks.heroes.flatMap((hero) => {
        const chance = hero[key];
        const tip = chance && `${hero.label}. ${panel}: ${estimateText(chance, "chance")}`;
        return tip ? { x: hero.label, series: "", panel, colour, ...chance, text: percent(chance.value), tip } : [];
      }),
    ),
  );
  return [
    {
      finding,
      notes: ["Whiskers give 95% intervals.", ...notes],
      chart: { plot: bars, points, kind: "chance", titles: { x: "", value: `Share of ${risks.trial}s` } },
      table: heroTable(risks),
    },
  ];
}

/** There is nothing to draw where one attack does it all. */
function causeFigures(risks: Risks): Figure[] {
  const all = fallsOf(risks);
  const mixed = all.filter(({ causes }) => causes.length > 1);
  if (mixed.length === 0) return [];
  const { points, notes } = drawable(
    mixed.flatMap(({ hero, causes, downs }) =>
      causes.slice(0, MOST_CAUSES).map((cause) => {
        const [x, text] = [capitalised(causeInWords(cause)), percent(cause.downs / downs)];
        const tip = `${x}: ${text} of the times that ${hero.name} goes down`;
        return { x, series: "", panel: hero.name, colour: DOWN, ...wilson(cause.downs / downs, downs), text, tip };
      }),
    ),
  );
  const share = (count: number, total: number): string => (total > 0 ? percent(count / total) : "–");
  return [
    {
      finding: killerFinding(risks),
      notes: ["Each bar is the blow that put the hero down, whoever dealt the Wounds before it.", ...notes],
      chart: { plot: bars, points, kind: "chance", titles: { x: "", value: "Share of its falls" } },
      table: {
        labels: ["Hero", "Put down by"],
        figures: ["Of its falls", "Of its deaths"],
        rows: all.flatMap(({ hero, causes, downs, deaths }) =>
          causes.map((one) => [hero.name, causeInWords(one), share(one.downs, downs), share(one.deaths, deaths)]),
        ),
      },
    },
  ];
}

/** What the fight may cost the players: as a side, hero by hero, and from whom. */
export const riskFigures = (risks: Risks): Figure[] => [
  outcomesFigure(risks),
  ...heroFigures(risks),
  ...causeFigures(risks),
];

const FATES = ["down", "downInRoundOne", "droppedInOneTurn", "dying", "dead"];

/** The same in more detail, for every member of every side. */
export function fatesFigures(cell: Cell, metrics: Metric[]): Figure[] {
  const fates = metrics.flatMap(({ path, label }) => {
    const [group, side, member, key] = path;
    const estimate = group === "fighters" && FATES.includes(key) && estimateAt(cell, path);
    return estimate ? [{ side, who: `${member} (${side})`, label, estimate }] : [];
  });
  if (fates.length === 0) return [];
  // Fighters with only one figure share a panel, so that none is a single bar. If there is just one, all do.
  const lone = fates.filter(({ who }) => fates.filter((other) => other.who === who).length === 1).map(({ who }) => who);
  const isPooled = (who: string): boolean => lone.length === 1 || lone.includes(who);
  const { points, notes } = drawable(
    fates.map(({ side, who, label, estimate }) => ({
      x: isPooled(who) ? `${who} ${label}` : capitalised(label),
      series: "",
      panel: isPooled(who) ? "" : who,
      colour: sideColour(cell, side),
      ...estimate,
      text: percent(estimate.value),
      tip: `${who} ${label}: ${estimateText(estimate, "chance")}`,
    })),
  );
  return [
    {
      finding: fates.every(({ estimate }) => estimate.value === 0) ? "Nobody goes down" : "How each fighter falls",
      notes: ["For any one fighter of each group. Whiskers give 95% intervals.", ...notes],
      chart: { plot: bars, points, kind: "chance", titles: { x: "", value: "Chance" } },
      table: {
        labels: ["Fighter", "Risk"],
        figures: ["Chance", "95% interval"],
        rows: fates.map(({ who, label, estimate }) => [who, capitalised(label), ...estimateTexts(estimate, "chance")]),
      },
    },
  ];
}
