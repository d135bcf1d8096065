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
  const [input, answer] = ["in-parry", "odds-answer"].map((id) => document.getElementById(id));
  const start = performance.now();
  input.value = parry;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (answer.ariaBusy === "true");
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

export async function redraw() {
  wilddie("web", "--out", scratch("page.html"));
  const browser = await chromium.launch({ executablePath: output("which", "chromium").trim() });
  const page = await browser.newPage();
  await page.goto(pathToFileURL(scratch("page.html")).href);
  await page.waitForSelector("#odds-charts svg");
  const times = [];
  for (let i = 0; i < 21; i++) times.push(await page.evaluate(timeChange, 4 + (i % 7)));
  await browser.close();
  return `a change in the calculator is redrawn in ${median(times).toFixed(0)} ms (the slowest of 21 took ${Math.max(...times).toFixed(0)} ms)`;
}
