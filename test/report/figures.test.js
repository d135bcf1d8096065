import { isBuiltin } from "node:module";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { chartFile } from "../../src/report/chart-file.js";
import { fightFigures } from "../../src/report/figures/fight-figures.js";
import { oddsFigures } from "../../src/report/figures/odds-figures.js";
import { fight, flat, HOSTILE, hitTable, inexactRoll, rollTable, simulated } from "./samples.js";

const valuesOf = ({ chart }) => chart.points.map(({ value }) => value);

test("wins are drawn with their intervals, and a draw only if there was one", () => {
  const [{ chart, finding }] = fightFigures(fight({ wins: [0.25, 0.5], draw: 0.25 }).cells[0]);
  expect(finding).toBe("The odds favour the foes, 50.0% to 25.0%");
  expect(chart.points).toMatchObject([
    { x: "heroes", value: 0.25, low: 0.24, high: 0.26 },
    { x: "foes", value: 0.5 },
    { x: "Draw: all fell", value: 0.25 },
  ]);
});

test("no side is favoured while the intervals overlap", () => {
  expect(fightFigures(fight({ wins: [0.505, 0.495] }).cells[0])[0].finding).toMatch(/^Too close to call/);
});

test("a side keeps its colour, and a member's chart says which count is out of the fight", () => {
  const [wins, , wounds] = fightFigures(fight().cells[0]);
  const [heroes, foes] = wins.chart.points.map(({ colour }) => colour);
  expect(heroes).not.toBe(foes);
  expect(Object.fromEntries(wounds.chart.points.map(({ panel, colour }) => [panel, colour]))).toEqual({
    "knight (heroes): out at 4": heroes,
    "orc (foes): out at 1": foes,
  });
});

test("a long tail is trimmed, and the chart says how much", () => {
  // Lengths halve in chance, so 1/1024 of fights pass round 10.
  const [, length] = fightFigures(fight().cells[0]);
  expect(length.chart.points.at(-1).x).toBe(10);
  expect(length.notes).toEqual(["Not drawn: values above 10 (0.1% of results)."]);
  expect(length.table.rows).toHaveLength(20);
});

test("an at-least curve sums the distribution from the top", () => {
  const [exactly, atLeast] = oddsFigures(rollTable({ d4: flat(4) }));
  expect(valuesOf(exactly)).toEqual([0.25, 0.25, 0.25, 0.25]);
  expect(valuesOf(atLeast)).toEqual([1, 0.75, 0.5, 0.25]);
  expect(atLeast.finding).toBe("At least half the time, the result is 3 or more for d4");
  expect(atLeast.notes).toEqual([]);
});

test("a simulated distribution is named as one", () => {
  expect(oddsFigures(inexactRoll())[0].table.figures).toEqual(["d2 (simulated)"]);
});

test("a heat map has dice down and Parry across, and a third axis makes panels", () => {
  const [{ chart }] = oddsFigures(hitTable({ die: [4, 6, 8], parry: [4, 5, 6], mod: [0, 2] }));
  expect(chart.points).toHaveLength(18);
  expect(chart.points.at(-1)).toMatchObject({ series: "d8", x: "6", panel: "Mod 2", value: 5 / 8 });
});

test("a simulated estimate stands beside its exact figure", () => {
  const [{ chart, table }] = oddsFigures(simulated(hitTable()));
  expect(table.rows[0]).toEqual(["Hit", "37.5%", "38.0% (35.0% to 41.0%)"]);
  // 620 misses in 1,000 have a margin of 1.96 * sqrt(0.62 * 0.38 / 1000), which is 0.03.
  expect(chart.points[0]).toMatchObject({
    x: "Miss",
    value: 0.625,
    low: expect.closeTo(0.59),
    high: expect.closeTo(0.65),
  });
});

test("a chart file's spec holds its data, and names no field after a user's text", async () => {
  const fields = new Set();
  const spec = JSON.parse(await chartFile(rollTable({ [HOSTILE]: flat(2) }), "json"), (key, value) => {
    if (key === "field") fields.add(value);
    return value;
  });
  expect(spec.concat[0].layer[0].data.values[0]).toMatchObject({ series: HOSTILE, x: 1, value: 0.5 });
  expect([...fields].sort()).toEqual(["colour", "text", "tip", "value", "x"]);
});

async function importsOf(input) {
  const { output } = await build({ input, write: false, external: /^[^./]/, cwd: process.cwd() });
  return output.flatMap(({ imports }) => imports);
}

test("reports need nothing from Node, and the questions and the chart check load no heavy package", async () => {
  const drawing = await importsOf([
    "./src/report/report.ts",
    "./src/report/chart-file.ts",
    "./src/report/index-page.ts",
  ]);
  expect(drawing).toContain("vega");
  expect(drawing.filter(isBuiltin)).toEqual([]);
  const light = await importsOf(["./src/systems/questions.ts", "./src/tables/check-chart.ts"]);
  expect(light.filter((name) => /^(vega|yaml|zod)/.test(name))).toEqual([]);
});
