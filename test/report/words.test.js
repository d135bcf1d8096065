import { expect, test } from "vitest";
import { InputError } from "../../src/common/input-error.js";
import { chartsFor } from "../../src/report/figures/charts-for.js";
import { html } from "../../src/report/page/html.js";
import { basis, tableBasis } from "../../src/report/text/basis.js";
import { headline } from "../../src/report/text/headline.js";
import { estimateText } from "../../src/report/text/values.js";
import { checkChart } from "../../src/tables/check-chart.js";
import { fight, flat, hitTable, inexactRoll, rollTable, scenarioWith, simulated } from "./samples.js";

const odds = (table) => scenarioWith({ odds: [table] });

test("a fight's headline gives each side's chance, and draws and timeouts only if they happen", () => {
  const won = (figures) => ({ ...fight(figures), metric: "sides.heroes.win" });
  expect(headline(won())).toBe("The heroes win 60% of the time, and the foes 40%.");
  expect(headline(won({ wins: [0.5, 0.4], draw: 0.03, timeout: 0.07 }))).toMatch(
    / Everyone falls in 3% of fights and 7% of fights reach the round limit with no winner\.$/,
  );
});

test("one answer speaks for itself, and a table gives its span", () => {
  expect(headline(odds(hitTable()))).toBe("A d8 hits Parry 6 some of the time.");
  expect(headline(odds(hitTable({ die: [4, 8], parry: [3, 4] })))).toBe(
    "Hitting things. The chance to hit runs from 25.0% with d4 and Parry 4, up to 75.0% with d8 and Parry 3.",
  );
});

test("every answer says how it was found", () => {
  expect(basis(fight())).toBe("Simulated: 10,000 trials, seed 7, with 95% intervals. Rules: reference.");
  expect(tableBasis(hitTable({ die: [4, 8] }))).toBe("Given: Parry 6, Mod 0. Exact. Rules: plain dice.");
  expect(basis(odds(simulated(hitTable())))).toMatch(/^Exact\. Also simulated: 1,000 trials.*Seed 7\.$/);
});

test("an answer that was only simulated is never called exact", () => {
  expect(basis(odds(inexactRoll()))).toMatch(/^Not exact\. Simulated/);
  expect(headline(odds(inexactRoll()))).toBe("The average is about 1.50 (95% interval 1.49 to 1.51).");
});

test("a narrow interval gets the decimals that tell its ends apart", () => {
  expect(estimateText({ value: 0.62341, low: 0.62311, high: 0.62371 }, "chance")).toBe("62.34% (62.31% to 62.37%)");
});

test("the template tag escapes text, once", () => {
  expect(html`<p>${[html`<i>${`<&"'>`}</i>`, 0, false]}</p>`.markup).toBe("<p><i>&lt;&amp;&quot;&#39;&gt;</i>0</p>");
});

test.each([
  [hitTable(), ["bars"]],
  [hitTable({ mod: [0, 2] }), ["bars"]],
  [hitTable({ die: [4, 6, 8] }), ["lines"]],
  [hitTable({ die: [4, 6], parry: [4, 5] }), ["heatmap"]],
  [hitTable({ die: [4, 6], parry: [4, 5], chart: "at-least" }), ["at-least"]],
  [rollTable({ d6: flat(6) }), ["distribution", "at-least"]],
])("table %# gets the charts that suit it", (table, charts) => {
  expect(chartsFor(table)).toEqual(charts);
});

test.each(["heatmap", "distribution", "at-least"])("a %s of one range of dice is refused", (chart) => {
  const check = () => checkChart(hitTable({ die: [4, 6], chart }));
  expect(check).toThrow(InputError);
  expect(check).toThrow("These suit this table: bars, lines.");
});
