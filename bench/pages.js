import { readdirSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { median } from "simple-statistics";
import { output, scratch, wilddie } from "./tools.js";

const megabytes = (file) => statSync(file).size / 1e6;

export function sizes() {
  const reports = scratch("reports");
  wilddie("run", "scenarios", "--out", reports);
  wilddie("web", "--out", scratch("page.html"));
  const largest = Math.max(
    ...readdirSync(reports)
      .filter((file) => file.endsWith(".html"))
      .map((file) => megabytes(`${reports}/${file}`)),
  );
  return `the largest example's report is ${largest.toFixed(2)} MB, and the page ${megabytes(scratch("page.html")).toFixed(2)} MB`;
}

/** Runs in the page: from a change of Parry until the frame that shows its chart. */
async function timeChange(parry) {
  const [input, answer] = ['[name="parry"]', "#odds-charts"].map((selector) => document.querySelector(selector));
  const start = performance.now();
  input.value = parry;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (answer.ariaBusy === "true");
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/** Runs in the page: the longest wait for a frame, while a range of 9,999 values is worked out and drawn. */
async function longestStall() {
  const [input, answer] = ['[name="atLeast"]', "#odds-charts"].map((selector) => document.querySelector(selector));
  input.value = "1..9999";
  input.dispatchEvent(new Event("input", { bubbles: true }));
  let longest = 0;
  for (let framesAfter = 0; framesAfter < 3; framesAfter += answer.ariaBusy === "true" ? 0 : 1) {
    const start = performance.now();
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

async function openPage(fragment) {
  wilddie("web", "--out", scratch("page.html"));
  const browser = await chromium.launch({ executablePath: output("which", "chromium").trim() });
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL(scratch("page.html"))}#${new URLSearchParams({ v: 1, ...fragment })}`);
  return { browser, page };
}

export async function redraw() {
  const { browser, page } = await openPage({ view: "odds" });
  await page.waitForSelector("#odds-charts svg");
  const times = [];
  for (let i = 0; i < 21; i++) times.push(await page.evaluate(timeChange, 4 + (i % 7)));
  await page.getByLabel("Question").selectOption("roll");
  await page.getByLabel("Dice", { exact: true }).fill("d6");
  const stall = await page.evaluate(longestStall);
  await browser.close();
  return `a change in the calculator is redrawn in ${median(times).toFixed(0)} ms (the slowest of 21 took ${Math.max(...times).toFixed(0)} ms); 9,999 answers stall the page for ${stall.toFixed(0)} ms at most`;
}

/** Runs in the page: from a press until the frame that shows the new fight's first figure. */
async function timePress(name) {
  const start = performance.now();
  document.querySelector(`[aria-label="${name}"]`).click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".live .lead"));
  return performance.now() - start;
}

/** Four against eight. Each change is to a fight that has not been played, and comes while the last is still being sharpened. */
export async function live() {
  const parties = {
    "at distance 0": ["knight, reaver, duellist, ranger", 0],
    "with two casters on open ground": ["knight, ranger, mage, priest", 12],
  };
  const lines = [];
  for (const [where, [party, distance]] of Object.entries(parties)) {
    const scenario = `rules: swade\ninclude: starter\ndistance: ${distance}\nsides: { party: [${party}], foes: { orc: 3, goblin: 4 } }`;
    const { browser, page } = await openPage({ view: "fights", scenario });
    await page.waitForSelector(".live .lead");
    const times = [];
    for (const name of ["One orc more", "One goblin fewer", "One orc more", "One goblin fewer", "One orc more"])
      times.push(await page.evaluate(timePress, name));
    await browser.close();
    lines.push(`${median(times).toFixed(0)} ms ${where} (the slowest of 5 took ${Math.max(...times).toFixed(0)} ms)`);
  }
  return `the builder's first figure comes in ${lines.join(", and ")}`;
}
