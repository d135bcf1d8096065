import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { chartFile } from "../../src/report/chart-file.js";
import { bars } from "../../src/report/charts/bars.js";
import { specOf, WIDTHS } from "../../src/report/charts/chart.js";
import { curves } from "../../src/report/charts/curves.js";
import { heatmap } from "../../src/report/charts/heatmap.js";
import { svgOf } from "../../src/report/charts/svg.js";
import { fightFigures } from "../../src/report/figures/fight-figures.js";
import { figureHtml } from "../../src/report/figures/figure.js";
import { oddsFigures } from "../../src/report/figures/odds-figures.js";
import { riskFigures } from "../../src/report/figures/risk-figures.js";
import { studyFigures } from "../../src/report/figures/study-figures.js";
import { fileStemOf } from "../../src/report/page/downloads.js";
import { renderReport } from "../../src/report/report.js";
import { oddsFinding } from "../../src/report/text/odds-finding.js";
import { risksOf } from "../../src/report/text/risks.js";
import { askOdds } from "../../src/study/odds/ask-odds.js";
import { QUESTIONS } from "../../src/systems/questions.js";
import { describeInBrowser } from "../support/browser.js";
import { folderWith, wilddie, wilddieJson } from "../support/cli.js";
import { fightOf } from "../support/scenarios.js";
import { study } from "../support/study.js";
import { hitTable } from "./samples.js";

const drawn = (chart, width = WIDTHS.narrow) => svgOf(specOf(chart, width));
const textsIn = (svg) => [...svg.matchAll(/<(?:text|tspan)[^>]*>([^<]+)</g)].map(([, text]) => text);
const panelsOf = ({ points }) =>
  [...new Set(points.map(({ panel }) => panel))].map((name) => points.filter(({ panel }) => panel === name));

/** The straight lines of a picture whose markup matches, in pixels from the top left of their plot. */
const rulesIn = (svg, pattern) =>
  [...svg.matchAll(/<line [^>]*>/g)]
    .filter(([line]) => pattern.test(line))
    .map(([line]) => {
      const [x, y, across, down] = line
        .match(/translate\((.+?),(.+?)\)" x2="(.+?)" y2="(.+?)"/)
        .slice(1)
        .map(Number);
      return { x, y, across, down };
    });
const DASHED = /stroke-dasharray="\d/;

/** A chart from each series' values, at x = 1, 2, 3 and so on. */
const pointsOf = (valuesBySeries, panel = "") =>
  Object.entries(valuesBySeries).flatMap(([series, values]) =>
    values.map((value, i) => ({ x: i + 1, series, panel, value, text: `${Math.round(value * 100)}%`, tip: series })),
  );
const chartOf = (plot, points, fields) => ({
  plot,
  points,
  kind: "chance",
  titles: { x: "Orcs", value: "Wins" },
  ...fields,
});

async function exampleOf({ name, example }) {
  const words = example.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));
  return askOdds(name, (await wilddieJson(words.slice(1))).params);
}

const FIGHT = `trials: 100\n${fightOf(["heroes: { knight: 1 }", "foes: { orc: 2 }"])}`;

describe("one answer", () => {
  test.each(QUESTIONS.filter(({ splits }) => splits))("the outcomes of $name add up to 100%", async (question) => {
    // A plain roll has outcomes only when it is compared with something.
    const compared = question.name === "roll" && askOdds("roll", { dice: "2d6!", against: "d12", bands: "7/10" });
    const [{ chart }] = oddsFigures(compared || (await exampleOf(question)));
    expect(chart.plot).toBe(bars);
    expect(chart.points.map(({ x }) => x)).not.toContain("Otherwise");
    for (const points of panelsOf(chart)) {
      expect(points.length).toBeGreaterThan(1);
      expect(points.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1, 9);
    }
  });

  test("a hit with a raise is not counted twice", () => {
    // An Extra's d8 reaches 4 on five faces, and 8 on one.
    const [{ chart }] = oddsFigures(askOdds("hit", { die: "d8", parry: 4, extra: true }));
    expect(chart.points.map(({ value }) => value)).toEqual([3 / 8, 4 / 8, 1 / 8].map((p) => expect.closeTo(p, 9)));
  });

  test("an attack's headline moves with its damage", () => {
    // Half of the swings hit, and a d4 wounds Toughness 30 only by a long run of aces.
    const finding = (damage) =>
      oddsFigures(askOdds("attack", { die: "d6", extra: true, parry: 4, toughness: 30, damage }))[0].finding;
    expect(finding("2d6+40")).toContain("wounds 50.0%");
    expect(finding("d4")).toContain("wounds <0.1%");
  });

  test.each(QUESTIONS)("the main figure of $name has a name in a sentence", async (question) => {
    const table = await exampleOf(question);
    expect(oddsFinding({ ...table, rows: [table.rows[0], table.rows[0]] })).toMatch(
      /^The (chance|average)[^":]* is \S+ in every case\.$/,
    );
  });

  test("a likeliest result says what it counts", () => {
    const table = askOdds("attacks-until", { die: "d8", parry: 4, damage: "2d6", toughness: 5, until: "wounded" });
    expect(oddsFigures(table)[0].finding).toBe("The likeliest result is 1 attack");
  });
});

test("a table's finding is a sentence", () => {
  expect(oddsFinding(hitTable({ die: [4, 8], parry: [3, 4] }))).toBe(
    "The chance to hit runs from 25.0% with d4 and Parry 4, up to 75.0% with d8 and Parry 3.",
  );
});

describe("lines", () => {
  const NINE = Array.from({ length: 9 }, (_, i) => `${i + 1}d6`);

  test.each(Object.values(WIDTHS))("at %i px, 1d6 to 9d6 each have a name and a colour", async (width) => {
    for (const { chart } of oddsFigures(askOdds("roll", { dice: NINE }))) {
      const svg = await drawn(chart, width);
      expect(textsIn(svg)).toEqual(expect.arrayContaining(NINE));
      expect(svg).not.toContain("role-legend");
      const strokes = [...svg.matchAll(/<path [^>]*stroke="(#\w+)" stroke-width="2"/g)].map(([, colour]) => colour);
      expect(new Set(strokes).size).toBe(9);
    }
  });

  test("equal lines share a name, and take turns", async () => {
    const svg = await drawn(chartOf(curves, pointsOf({ a: [0.1, 0.5], b: [0.1, 0.5], c: [0.9, 0.9] })));
    expect(textsIn(svg)).toContain("a = b");
    const dashes = [...svg.matchAll(/<path [^>]*stroke-dasharray="([\d,]+)"/g)].map(([, dash]) => dash);
    expect(dashes).toEqual(["0,0,7,7", "0,7,7,0"]);
  });

  test("a line's name says what its value is of", () => {
    const [{ chart }] = oddsFigures(hitTable({ mod: [0, 2], parry: [4, 5, 6], chart: "lines" }));
    expect(new Set(chart.points.map(({ series }) => series))).toEqual(new Set(["Mod 0", "Mod 2"]));
  });

  test("panels are equally wide, wherever their lines end", () => {
    const points = [
      ...pointsOf({ one: [0.9, 0], two: [0.2, 0] }, "meet"),
      ...pointsOf({ one: [0, 1], two: [0, 0] }, "part"),
    ];
    const [meet, part] = specOf(chartOf(curves, points), WIDTHS.narrow).concat;
    expect(meet.width).toBe(part.width);
  });

  test("a target is a dashed line across the plot", async () => {
    const chart = chartOf(curves, pointsOf({ "": [1, 0] }), { target: 0.25 });
    const [{ width, height }] = specOf(chart, WIDTHS.narrow).concat;
    expect(rulesIn(await drawn(chart), DASHED)).toEqual([{ x: 0, y: 0.75 * height, across: width, down: 0 }]);
  });

  test.each(["win: 50%", "limits: ['deaths<10%']"])("a solve with %s draws the line that it speaks of", async (aim) => {
    const [{ chart, notes }] = studyFigures(
      await study(`${FIGHT}solve: { vary: sides.foes.orc, from: 1, to: 4, ${aim} }`),
    );
    expect(notes[0]).toMatch(/^The dashed line is the (target of 50%|limit of 10%)/);
    expect(rulesIn(await drawn(chart), /stroke-dasharray="5,4"/)).toHaveLength(1);
  });
});

test("'at least 10' is marked between 9 and 10 on the columns, and at 10 on the curve", async () => {
  const figures = oddsFigures(askOdds("roll", { dice: "2d6", atLeast: 10 }));
  // The eleven totals from 2 to 12 share the width, and 6 of 36 throws reach 10.
  for (const [i, steps] of [8, 8.5].entries()) {
    const svg = await drawn(figures[i].chart);
    const [{ width }] = specOf(figures[i].chart, WIDTHS.narrow).concat;
    expect(textsIn(svg)).toContain("10 or more: 16.7%");
    expect(rulesIn(svg, DASHED)).toMatchObject([{ x: expect.closeTo((width * steps) / 11, 0), across: 0 }]);
  }
});

describe("heat maps", () => {
  test.each([7, 20])("%i columns keep every value on a phone", async (length) => {
    const [{ chart }] = oddsFigures(
      hitTable({ die: [4, 6, 8, 10, 12], parry: Array.from({ length }, (_, i) => i + 1) }),
    );
    expect(textsIn(await drawn(chart)).filter((text) => /^[\d.]+%$/.test(text))).toHaveLength(5 * length);
  });

  const wins = (rows) => drawn(chartOf(heatmap, pointsOf(rows), { target: 0.5 }));
  const BLACK = /stroke="#000"/;

  test("a line parts the wins over 50% from those under it", async () => {
    const svg = await wins({ d6: [0.9, 0.4, 0.1], d12: [0.9, 0.6, 0.2] });
    // It goes down after one square, along one, and down again.
    expect(rulesIn(svg, BLACK).map(({ across }) => (across ? "along" : "down"))).toEqual(["down", "along", "down"]);
    expect(textsIn(svg).join(" ")).toContain("The thick line marks 50%");
  });

  test("no line is promised where nothing crosses 50%", async () => {
    const svg = await wins({ d6: [0.3, 0.1], d12: [0.4, 0.2] });
    expect(rulesIn(svg, BLACK)).toEqual([]);
    expect(textsIn(svg)).toContain("Wins. All are under 50%.");
  });
});

test("a lone bar is left to its table", async () => {
  const table = { labels: ["Improvement"], figures: ["Change"], rows: [["Block", "+5"]] };
  const { markup } = await figureHtml({
    finding: "Block helps",
    notes: [],
    chart: chartOf(bars, pointsOf({ "": [0.05] })),
    table,
  });
  expect(markup).not.toMatch(/<svg|Download/);
  expect(markup).toContain("<td>+5</td>");
});

describe("a picture that stands alone", () => {
  test("its name is its first sentence, with signs and percentages spelt out", () => {
    expect(fileStemOf("Mod -2 gives 12.5%, and +2 <0.1% / more")).toBe(
      "mod-minus-2-gives-12.5-percent-and-plus-2-under-0.1-percent-more",
    );
    expect(fileStemOf("Dr. Grim beats 3. Against 4, he falls.")).toBe("dr-grim-beats-3");
    expect(new TextEncoder().encode(fileStemOf("дракон ".repeat(99))).length).toBeLessThan(200);
  });

  test("a chart file states its inputs, rules and house rules", async () => {
    const table = askOdds("hit", { die: "d8", parry: 6, rules: "deluxe", rule: ["wildDie=d4"] });
    const text = textsIn(await chartFile(table, "svg")).join(" ");
    for (const part of [/d8/, /Parry 6/, /deluxe/i, /wild ?die.{1,5}d4/i]) expect(text).toMatch(part);
  });
});

describeInBrowser("downloads", (open) => {
  const VARIANTS = `name: Two orcs\nrules: { preset: deluxe, wildDie: d4 }\n${FIGHT}variants:\n  Outnumbered: { sides.foes.orc: 4 }\n`;

  test("each is named for its finding, and states the line-up, the house rules and the variant", async () => {
    const { page, problems } = await open(await renderReport(await study(VARIANTS), "1.0.0"));
    const save = async (figure, format) => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        figure.getByText(format, { exact: true }).click(),
      ]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    };
    const risks = page.locator("figure", { hasText: "What the heroes can expect" });
    const [svg, png] = [await save(risks, "SVG"), await save(risks, "PNG")];
    expect([svg.name, png.name]).toEqual(["what-the-heroes-can-expect.svg", "what-the-heroes-can-expect.png"]);
    expect(png.bytes.toString("latin1", 1, 4)).toBe("PNG");
    const text = textsIn(String(svg.bytes)).join(" ");
    for (const part of [/Two orcs/, /2 orcs/, /deluxe/i, /wild ?die.{1,5}d4/i, /100 trials/, /with no variant/])
      expect(text).toMatch(part);
    expect(textsIn(String((await save(page.locator("figure").first(), "SVG")).bytes))).toContain("Outnumbered");
    expect(problems).toEqual([]);
  });
});

describe("the examples", () => {
  const out = folderWith();
  let scenarios;
  beforeAll(async () => {
    // So few trials leave expectations unclear, and the status says so.
    const { stdout } = await wilddie(["run", "scenarios", "--trials", "20", "--workers", "1", "--out", out, "--json"]);
    ({ scenarios } = JSON.parse(stdout));
  }, 300_000);
  const reports = () => readdirSync(out).filter((file) => file.endsWith(".html") && file !== "index.html");

  test("no chart or panel is a single bar", () => {
    const lone = scenarios.flatMap((scenario) => {
      const [cell] = scenario.cells;
      const risks = cell && risksOf(scenario, cell);
      return [
        ...studyFigures(scenario),
        ...(cell ? fightFigures(cell, scenario.metrics) : []),
        ...(risks ? riskFigures(risks) : []),
        ...scenario.odds.flatMap(oddsFigures),
      ]
        .filter(({ chart }) => chart.plot !== curves && panelsOf(chart).some(({ length }) => length < 2))
        .map(({ finding }) => `${scenario.name}: ${finding}`);
    });
    expect(scenarios.length).toBeGreaterThan(10);
    expect(lone).toEqual([]);
  });

  test("an evening's risks are those of an evening", () => {
    const evening = scenarios.find(({ cells }) => cells[0]?.encounters);
    expect(riskFigures(risksOf(evening, evening.cells[0]))[0].notes[0]).toContain("in one evening");
  });

  test("each report links to the index, which links back", () => {
    const index = readFileSync(join(out, "index.html"), "utf8");
    expect(reports()).toHaveLength(scenarios.length);
    for (const file of reports()) {
      expect(readFileSync(join(out, file), "utf8")).toContain('<a href="index.html">');
      expect(index).toContain(`href="${file}"`);
    }
  });

  describeInBrowser("on a phone", (open) => {
    test("no table is cut off, and no page scrolls sideways", async () => {
      const { page } = await open("<!doctype html>", { viewport: { width: 390, height: 800 } });
      for (const file of reports()) {
        await page.setContent(readFileSync(join(out, file), "utf8"));
        const cut = await page.evaluate(() => {
          for (const details of document.querySelectorAll("details")) details.open = true;
          return [...document.querySelectorAll("html, .scroll")]
            .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
            .map(({ textContent }) => textContent.slice(0, 80));
        });
        expect(cut, file).toEqual([]);
      }
    });
  });
});
