import { fixed, listed } from "../../common/format.js";
import type { EncounterResults } from "../../study/results/results.js";
import { bars } from "../charts/bars.js";
import type { Point } from "../charts/chart.js";
import { COLOURS } from "../charts/palette.js";
import { eveningTable, LEFT_IN_WORDS, resourcesOf, troubleFinding } from "../text/evening.js";
import { estimateText, figureText } from "../text/values.js";
import { type Figure, WHISKERS } from "./figure.js";

function clearedFigure(encounters: readonly EncounterResults[]): Figure {
  const points = encounters.map(({ name, cleared }): Point => {
    const text = estimateText(cleared, "chance");
    return {
      x: name,
      series: "",
      panel: "",
      colour: COLOURS[0],
      ...cleared,
      text,
      tip: `${name} is cleared in ${text}`,
    };
  });
  return {
    finding: troubleFinding(encounters),
    notes: ["To clear an encounter, the party must win it and every one before it.", WHISKERS],
    chart: { plot: bars, points, kind: "chance", titles: { x: "Encounter", value: "Chance of clearing it" } },
    table: eveningTable(encounters),
  };
}

function leftFigures(encounters: readonly EncounterResults[]): Figure[] {
  const cleared = encounters.flatMap(({ name, left }) => (left ? [{ name, left }] : []));
  const last = cleared.at(-1);
  if (!last) return [];
  const resources = resourcesOf(encounters);
  const points = resources.flatMap(([key, panel], i) =>
    cleared.map(({ name, left }): Point => {
      const tip = `${panel} after ${name}: ${estimateText(left[key], "mean")}`;
      const text = figureText(left[key].value, "mean");
      return { x: name, series: "", panel, colour: COLOURS[i], ...left[key], text, tip };
    }),
  );
  const amounts = resources.slice(1).map(([key, heading]) => `${fixed(last.left[key].value, 1)} ${heading}`);
  return [
    {
      finding: `After ${last.name}, the party has on average ${listed(amounts)}`,
      notes: [`These are ${LEFT_IN_WORDS}.`, "Whiskers give 95% intervals."],
      chart: {
        plot: bars,
        points,
        kind: "mean",
        hasOwnScales: true,
        titles: { x: "Encounter", value: "Party's total" },
      },
      table: {
        labels: ["After"],
        figures: resources.map(([, heading]) => heading),
        rows: cleared.map(({ name, left }) => [name, ...resources.map(([key]) => estimateText(left[key], "mean"))]),
      },
    },
  ];
}

/** The chance of clearing each encounter, and what the party has left after it. */
export const eveningFigures = (encounters: readonly EncounterResults[]): Figure[] => [
  clearedFigure(encounters),
  ...leftFigures(encounters),
];
