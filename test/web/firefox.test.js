import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { roughPercent } from "../../src/report/text/chances.js";
import { onPath } from "../support/browser.js";
import { folderWith } from "../support/cli.js";
import { linkTo, onCommandLine, PAGE } from "../support/page.js";

const executablePath = onPath("firefox-esr", "firefox");
if (!executablePath) process.stderr.write("Skipped the page's test in Firefox: there is no firefox on PATH.\n");

test.skipIf(!executablePath)(
  "in Firefox, a fight is built, made fair, undone and saved, and the calculator answers",
  async () => {
    const browser = await launch({ browser: "firefox", executablePath, timeout: 90_000 });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const problems = [];
    page.on("pageerror", ({ message }) => problems.push(message));
    const find = (xpath) => page.locator(`::-p-xpath(${xpath})`);
    const press = (name) => find(`//button[normalize-space()="${name}" or @aria-label="${name}"]`).click();
    const shows = (text) => find(`//main[contains(., "${text}")]`).wait();
    async function add(side, name) {
      await press(`Add to ${side}`);
      await page.type("dialog input", name);
      await page.keyboard.press("Enter");
    }

    const setting = "rules: swade\ntrials: 500\n";
    const file = pathToFileURL(join(folderWith({ "page.html": PAGE }), "page.html"));
    await page.goto(file + linkTo({ view: "fights", scenario: setting }).fragment);
    await add("party", "knight");
    await add("foes", "orc");
    for (let more = 0; more < 4; more++) await press("One orc more");
    await page.waitForSelector('.live[aria-busy="false"] table');
    const { cells } = await onCommandLine(`${setting}include: starter\nsides: { party: [knight], foes: { orc: 5 } }`);
    const wins = await page.$eval(".live .lead td", ({ firstChild }) => firstChild.textContent);
    expect(wins).toBe(roughPercent(cells[0].sides.party.win.value));

    await press("Make it fair");
    await page.waitForSelector(".run figure svg");
    await page.locator(".run .main").click();
    await press("Undo");
    await shows("Foes (5)");
    await press("Save");
    await press("Save the fight");
    await shows("Saved “Knight against 5 orcs”");
    await page.keyboard.press("Escape");
    await press("YAML");
    await shows("foes: { orc: 5 }");
    await press("Calculator");
    await shows("47.9%");
    await page.evaluate(() => history.back());
    await page.waitForSelector(".cm-content", { visible: true });
    expect(problems).toEqual([]);
  },
);
