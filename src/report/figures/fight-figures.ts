import { weightedMean } from "simple-statistics";
import { fixed, grouped, percent, plural } from "../../common/format.js";
import { distinct, greatest } from "../../common/lists.js";
import { sidesOf } from "../../common/side-order.js";
import type { Bin, Cell, Estimate } from "../../study/results/results.js";
import type { Metric } from "../../systems/simulation.js";
import { bars } from "../charts/bars.js";
import type { Point } from "../charts/chart.js";
import { columns, MOST_COLUMNS } from "../charts/columns.js";
import { curves } from "../charts/curves.js";
import { endingsOf, NEUTRAL, sideColour } from "../charts/palette.js";
import { theSide } from "../text/chances.js";
import { trialWord } from "../text/evening.js";
import { estimateAt, estimateText, estimateTexts, keyInWords } from "../text/values.js";
import { eveningFigures } from "./evening-figures.js";
import { type Figure, WHISKERS } from "./figure.js";
import { fatesFigures } from "./risk-figures.js";
import { standingFigure } from "./standing-figure.js";
import { windowOver } from "./tails.js";

const MOST_MEMBERS = 24;

function winFinding(cell: Cell): string {
  const [[leader, first], [runnerUp, second]] = sidesOf(cell).sort(([, a], [, b]) => b.win.value - a.win.value);
  if (first.win.value === 0) return "No side won a fight";
  if (first.win.low <= second.win.high) return `Too close to call between ${theSide(leader)} and ${theSide(runnerUp)}`;
  return `The odds favour ${theSide(leader)}, ${percent(first.win.value)} to ${percent(second.win.value)}`;
}

function winsFigure(cell: Cell): Figure {
  const endings = endingsOf(cell);
  const points = endings.map(({ label, colour, chance }): Point => {
    const text = estimateText(chance, "chance");
    return { x: label, series: "", panel: "", colour, ...chance, text, tip: `${label}: ${text}` };
  });
  return {
    finding: winFinding(cell),
    notes: [WHISKERS],
    chart: { plot: bars, points, kind: "chance", titles: { x: "Winner", value: "Chance of this ending" } },
    table: {
      labels: ["Won by"],
      figures: ["Chance", "95% interval"],
      rows: endings.map(({ label, chance }) => [label, ...estimateTexts(chance, "chance")]),
    },
  };
}

const binPoint = ({ value, p }: Bin, name: string, panel: string, colour: string, trial = "fight"): Point => ({
  x: value,
  series: "",
  panel,
  colour,
  value: p,
  text: percent(p),
  tip: `${name}: ${value}, in ${percent(p)} of ${trial}s`,
});

/** A lone column gets an empty one beside it, which shows that nothing else came up. None goes below `least`. */
function withNeighbour(bins: Bin[], least: number): Bin[] {
  if (bins.length !== 1) return bins;
  const [{ value }] = bins;
  const empty = { count: 0, p: 0 };
  return value > least ? [{ value: value - 1, ...empty }, ...bins] : [...bins, { value: value + 1, ...empty }];
}

const binRow = ({ value, p, count }: Bin): string[] => [String(value), percent(p), grouped(count)];

function lengthFigure(mean: Estimate, histogram: Bin[]): Figure {
  const { holds, notes } = windowOver([histogram]);
  const points = withNeighbour(
    histogram.filter(({ value }) => holds(value)),
    1,
  ).map((bin) => binPoint(bin, "Rounds", "", NEUTRAL));
  const commonest = greatest(histogram, ({ p }) => p).value;
  return {
    finding: `A fight lasts ${fixed(mean.value, 1)} rounds on average, and most often ${plural(commonest, "round")}`,
    notes,
    chart: {
      plot: points.length > MOST_COLUMNS ? curves : columns,
      points,
      kind: "chance",
      titles: { x: "Rounds", value: "Share of fights" },
    },
    table: { labels: ["Rounds"], figures: ["Share", "Fights"], rows: histogram.filter(({ p }) => p > 0).map(binRow) },
  };
}

interface MemberHistogram {
  key: string;
  member: string;
  colour: string;
  bins: Bin[];
  /** The chance of ending out of the fight. */
  down?: number;
}

const memberHistograms = (cell: Cell): MemberHistogram[] =>
  Object.entries(cell.fighters).flatMap(([side, members]) =>
    Object.entries(members).flatMap(([name, results]) =>
      Object.entries(results).flatMap(([key, bins]) =>
        Array.isArray(bins) && bins.some(({ p }) => p > 0)
          ? [
              {
                key,
                member: `${name} (${side})`,
                colour: sideColour(cell, side),
                bins,
                down: estimateAt(results, ["down"])?.value,
              },
            ]
          : [],
      ),
    ),
  );

const meanOf = ({ bins }: MemberHistogram): number =>
  weightedMean(
    bins.map(({ value }) => value),
    bins.map(({ p }) => p),
  );

function membersFinding(histograms: MemberHistogram[], name: string): string {
  const highest = greatest(histograms, meanOf);
  return `${name}: most for ${highest.member}, ${fixed(meanOf(highest), 1)} on average`;
}

/** Whether the last bin holds exactly the fighters who went down. Bins have no labels, so this compares the shares. */
const endsWithTheFallen = ({ bins, down }: MemberHistogram): boolean =>
  down !== undefined && down > 0 && Math.abs(bins[bins.length - 1].p - down) < 1e-12;

const panelOf = (histogram: MemberHistogram): string =>
  endsWithTheFallen(histogram) ? `${histogram.member}: out at ${histogram.bins.at(-1)?.value}` : histogram.member;

/** Draws one kind of histogram, such as Wounds, for every member that has it. */
function membersFigure(histograms: MemberHistogram[], trial: string): Figure {
  const name = `${keyInWords(histograms[0].key)} at the end`;
  const drawn = histograms.slice(0, MOST_MEMBERS);
  const { holds, notes } = windowOver(drawn.map(({ bins }) => bins));
  const points = drawn.flatMap((one) =>
    withNeighbour(
      one.bins.filter(({ value }) => holds(value)),
      0,
    ).map((bin) => binPoint(bin, name, panelOf(one), one.colour, trial)),
  );
  if (drawn.length < histograms.length) notes.push(`The first ${drawn.length} of ${histograms.length} are drawn.`);
  return {
    finding: membersFinding(histograms, name),
    notes: [`${name}, for any one fighter of each group.`, ...notes],
    chart: { plot: columns, points, kind: "chance", titles: { x: name, value: `Share of ${trial}s` } },
    table: {
      labels: ["Fighter", name],
      figures: ["Share", "Times"],
      rows: histograms.flatMap(({ member, bins }) => bins.map((bin) => [member, ...binRow(bin)])),
    },
  };
}

export function fightFigures(cell: Cell, metrics: Metric[] = []): Figure[] {
  const { mean, histogram, standing } = cell.rounds;
  const histograms = memberHistograms(cell);
  return [
    ...(cell.encounters ? eveningFigures(cell.encounters) : [winsFigure(cell)]),
    ...(histogram && !cell.encounters ? [lengthFigure(mean, histogram)] : []),
    ...(standing ? [standingFigure(cell, standing)] : []),
    ...fatesFigures(cell, metrics),
    ...distinct(histograms.map(({ key }) => key)).map((key) =>
      membersFigure(
        histograms.filter((one) => one.key === key),
        trialWord(cell),
      ),
    ),
  ];
}
