import { expect, test } from "vitest";
import { chartFile } from "../../src/report/chart-file.js";
import { renderIndex, summaryOf } from "../../src/report/index-page.js";
import { renderReport } from "../../src/report/report.js";
import { describeInBrowser } from "../support/browser.js";
import { everyChart, flat, HOSTILE, rollTable, fight as sampleFight, scenarioWith } from "./samples.js";

const LONG = "The Most Honourable Company of Wandering Knights Errant of the Western Marches";

/** The sample fight, with the line-up that a report opens with. */
function fight({ side = "heroes", member = "knight" } = {}) {
  const sides = { [side]: { members: [{ name: member, count: 1 }] }, foes: { members: [{ name: "orc", count: 3 }] } };
  return { ...sampleFight({ side, member }), source: { sides } };
}

const both = (name) => ({ ...fight({ side: name, member: name }), odds: everyChart(name) });

/** The texts of visible charts that reach outside their picture. */
const clippedTexts = (page) =>
  page.locator("svg:visible text").evaluateAll((texts) =>
    texts.flatMap((text) => {
      const [inner, outer] = [text, text.ownerSVGElement].map((one) => one.getBoundingClientRect());
      return inner.left < outer.left - 1 || inner.right > outer.right + 1 ? [text.textContent] : [];
    }),
  );

describeInBrowser("reports", (open) => {
  test.each([1100, 390])("at %i px every chart is whole and has its table, with no request", async (width) => {
    const { page, problems } = await open(await renderReport(both(LONG), "1.0.0"), {
      viewport: { width, height: 800 },
    });
    // Three charts of the fight, one for each of six tables of hits, and two for each of two tables of rolls. The
    // fight's one chance of going down would be a single bar, so it has only its table.
    expect(await page.locator("figure svg:visible").count()).toBe(13);
    expect(await page.locator("figure table").count()).toBe(14);
    expect(await clippedTexts(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    expect(problems).toEqual([]);
  });

  test.each([HOSTILE, "constructor", "if", "$& {{x}} \\"])("the name %s stays text", async (name) => {
    const { page, problems } = await open(await renderReport(both(name), "1.0.0"));
    expect(await page.locator("b, body script").count()).toBe(0);
    expect(await page.title()).toBe(`${name} against orcs`);
    expect(await page.locator(".headline").textContent()).toContain(name);
    expect(await page.locator("svg text").allTextContents()).toContain(name);
    expect(await page.locator("svg title").first().textContent()).toBe(`${name}: 60.0% (59.0% to 61.0%)`);
    expect(problems).toEqual([]);
  });

  test("charts take light ink in dark mode, and dark ink again in print", async () => {
    const { page } = await open(await renderReport(fight(), "1.0.0"), { colorScheme: "dark" });
    const label = page.locator("svg text", { hasText: "heroes" }).first();
    const redOfInk = () => label.evaluate((text) => Number(getComputedStyle(text).fill.match(/\d+/)[0]));
    expect(await redOfInk()).toBeGreaterThan(200);
    await page.emulateMedia({ media: "print" });
    expect(await redOfInk()).toBeLessThan(50);
  });

  test("an SVG file is well formed, and states its finding", async () => {
    const svg = await chartFile(rollTable({ [HOSTILE]: flat(6) }), "svg");
    const { page } = await open("<!doctype html>");
    const texts = await page.evaluate((source) => {
      const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
      return parsed.querySelector("parsererror") ? [] : [...parsed.querySelectorAll("text")].map((t) => t.textContent);
    }, svg);
    expect(texts).toContain(`The likeliest result is any of 1 to 6 for ${HOSTILE}`);
  });

  test("the index links each report, whatever its file is called", async () => {
    const { page, problems } = await open(
      renderIndex([
        { file: "a #1?.html", summary: summaryOf(fight({ side: HOSTILE, member: HOSTILE })) },
        { file: "odds.html", summary: summaryOf(scenarioWith({ odds: everyChart() })) },
      ]),
    );
    const links = await page.locator("a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    expect(links).toEqual(["a%20%231%3F.html", "odds.html"]);
    expect(await page.locator(".key").textContent()).toContain(`${HOSTILE} 60.0%`);
    expect(problems).toEqual([]);
  });
});
