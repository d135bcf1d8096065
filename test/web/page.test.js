import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HOSTILE } from "../report/samples.js";
import { describeInBrowser } from "../support/browser.js";
import { folderWith, wilddie } from "../support/cli.js";
import { fightOf } from "../support/scenarios.js";

const cwd = folderWith();
await wilddie(["web"], { cwd });
const PAGE = readFileSync(join(cwd, "wilddie.html"), "utf8");

const linkTo = (state) => ({ fragment: `#${new URLSearchParams({ v: "1", ...state })}` });
const shows = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText(name, { exact: true }).first().click(),
  ]);
  return readFileSync(await file.path());
}

const FIGHT = `trials: 3000\nseed: 9\n${fightOf(["heroes: [knight] # alone", "foes: { orc: 2 }"])}`;

describeInBrowser("the page", (open) => {
  test("the calculator answers as its controls change, and a reload keeps them", async () => {
    const { page, problems } = await open(PAGE);
    await shows(page, "odds-words", "47.9%");
    await page.getByLabel("Die", { exact: true }).selectOption("d6");
    await page.getByLabel("Range", { exact: true }).selectOption("short");
    // Either of two d6s shows 4 or more.
    await shows(page, "odds-words", "75.0%");
    await page.waitForURL(/in\.range=short/);
    await page.reload();
    await shows(page, "odds-words", "75.0%");
    await page.getByLabel("Modifier", { exact: true }).fill("lots");
    await shows(page, "odds-words", "Expected a whole number");
    expect([await page.locator("#odds-charts svg").count(), problems]).toEqual([0, []]);
  });

  test("the calculator simulates what has no exact odds, and says why", async () => {
    const { page, problems } = await open(PAGE, linkTo({ ask: "roll", "in.dice": "100d1000", "in.atLeast": "50000" }));
    await shows(page, "odds-words", "95% interval");
    expect(await page.locator("#odds-words").textContent()).toMatch(/Not exact.+Seed 1.+500 million steps/);
    expect([(await page.locator("#odds-charts svg").count()) > 0, problems]).toEqual([true, []]);
  });

  test("the calculator gives the odds of a casting, and takes a die as a modifier", async () => {
    const { page, problems } = await open(PAGE);
    await page.getByLabel("Question").selectOption("cast");
    // A d10 and a d6 both show 3 or less 15% of the time, and both show 1 once in 60.
    await shows(page, "odds-words", "activates 85.0%");
    await page.getByLabel("Modifier", { exact: true }).fill("d6+2");
    await shows(page, "odds-words", "activates 98.3%");
    expect(problems).toEqual([]);
  });

  test("every question opens with a chart, and every control has a label", async () => {
    const { page, problems } = await open(PAGE, { viewport: { width: 390, height: 800 } });
    for (const ask of await page.locator("#ask option").evaluateAll((all) => all.map(({ value }) => value))) {
      await page.getByLabel("Question").selectOption(ask);
      await page.locator('[aria-busy="false"]').waitFor();
      expect(await page.locator("#odds-charts svg").count(), ask).toBeGreaterThan(0);
      const unlabelled = (all) => all.filter(({ labels }) => labels.length === 0).length;
      expect(await page.locator("input, select, textarea").evaluateAll(unlabelled), ask).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), ask).toBeLessThanOrEqual(390);
    }
    expect(problems).toEqual([]);
  });

  test("a fight gives the command line's very results, report and replay", async () => {
    const cwd = folderWith({ "scenario.yaml": FIGHT });
    await wilddie(["run", "scenario.yaml"], { cwd });
    const { page, problems } = await open(PAGE, linkTo({ view: "fights", scenario: FIGHT }));
    await page.getByRole("button", { name: "Run" }).press("Enter");
    await shows(page, "status", "Done");
    for (const [name, file] of [
      ["Download results", "scenario.json"],
      ["Download report", "scenario.html"],
    ]) {
      // Only a report saved in a folder links to the folder's index, and ends in the stamp that the index is made from.
      const withoutIds = (text) =>
        String(text).replace(/(clip|gradient_)\d+|(<nav .*<\/nav>|<!-- wilddie .*-->)\n/g, "");
      expect(withoutIds(await download(page, name))).toBe(withoutIds(readFileSync(join(cwd, "reports", file))));
    }
    await page.getByLabel("Trial", { exact: true }).fill("7");
    await press(page, "Replay");
    const { events } = JSON.parse(
      (await wilddie(["replay", "scenario.yaml", "--trial", "7", "--json"], { cwd })).stdout,
    );
    await page.waitForURL(/trial=7/);
    await page.reload();
    await shows(page, "replayed", "Trial 7");
    expect(await page.locator("#replayed li").allTextContents()).toEqual(events.map(({ text }) => text));
    expect(problems).toEqual([]);
  });

  test("a chart downloads as SVG, PNG and Vega-Lite", async () => {
    const { page } = await open(PAGE);
    expect(String(await download(page, "SVG"))).toContain("52.1%");
    expect(String((await download(page, "PNG")).subarray(1, 4))).toBe("PNG");
    expect(JSON.parse(await download(page, "Vega-Lite")).$schema).toContain("vega-lite");
  });

  test("fighters join from the roster and from a stat block, and comments stay", async () => {
    const { page } = await open(PAGE, linkTo({ view: "fights", scenario: FIGHT }));
    await page.getByText("Add fighters").click();
    await page.getByLabel("From the roster").selectOption("orc");
    await press(page, "Add this character");
    await page.getByLabel("To the side").selectOption("foes");
    await page.getByLabel("Stat block").fill(readFileSync("test/acceptance/statblocks/pdf-column.txt", "utf8"));
    await press(page, "Add the stat block");
    await shows(page, "add-remarks", "It sleeps under the bog");
    await press(page, "Run");
    await shows(page, "status", "Done");
    const { fighters } = JSON.parse(await download(page, "Download results")).scenarios[0].cells[0];
    expect([fighters.heroes, fighters.foes].map(Object.keys)).toEqual([
      ["knight", "orc 2"],
      ["orc", "Peat Hulk"],
    ]);
    expect(String(await download(page, "Download scenario"))).toContain("# alone");
  });

  test("a mistake is marked where it is", async () => {
    const { page } = await open(PAGE, linkTo({ view: "fights", scenario: FIGHT.replace("wildCard", "wildCrad") }));
    expect(await page.locator(".cm-lintRange-error").textContent()).toBe("wildCrad");
    await shows(page, "mistakes", /Line 4: .*wildCard/);
  });

  test("a link starts no long run by itself, and one can be cancelled", async () => {
    const { page } = await open(PAGE, linkTo({ view: "fights", ran: 1, scenario: FIGHT.replace("3000", "1e9") }));
    await shows(page, "status", "Press Run");
    await press(page, "Run");
    await shows(page, "status", "of 1,000,000,000 trials");
    await press(page, "Cancel");
    await shows(page, "status", "Cancelled");
    expect(await page.locator("#results").isHidden()).toBe(true);
  });

  test.each([
    [{ ask: "roll", "in.dice": "1000000d1000000!" }, "odds-words", "100"],
    [{ view: "fights", ran: 1, scenario: FIGHT.replace("orc: 2", "orc: 501") }, "fight-problem", "500 fighters"],
    [{ view: "fights", ran: 1, scenario: `include: ../secret.yaml\n${FIGHT}` }, "fight-problem", "cannot read files"],
    [{ v: 2 }, "link-problem", "later version"],
  ])("the link %j is refused", async (state, id, cause) => {
    const { page, problems } = await open(PAGE, linkTo(state));
    await shows(page, id, cause);
    expect(problems).toEqual([]);
  });

  test("a name stays text everywhere", async () => {
    const name = JSON.stringify(HOSTILE);
    const scenario = `name: ${name}\n${FIGHT.replaceAll("knight", name).replace("heroes", name)}`;
    const state = {
      view: "fights",
      ran: 1,
      trial: 1,
      scenario,
      paste: HOSTILE,
      ask: "attack",
      "in.die": HOSTILE,
      "in.parry": HOSTILE,
    };
    const { page, problems } = await open(PAGE, linkTo(state));
    for (const id of ["replayed", "report", "side", "in-die"])
      await page.locator(`#${id}`, { hasText: HOSTILE }).waitFor({ state: "attached" });
    expect([await page.locator("#page b, #page script").count(), problems]).toEqual([0, []]);
  });
});
