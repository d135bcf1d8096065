import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe } from "vitest";
import { folderWith } from "./cli.js";

export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

export const executablePath = onPath("chromium", "chromium-browser", "google-chrome");

/** Opens markup from a file, as a reader would. `problems` gathers console errors and requests for anything else. */
async function open(browser, markup, { fragment = "", ...options } = {}) {
  const url = pathToFileURL(join(folderWith({ "page.html": markup }), "page.html")).href;
  const page = await browser.newPage(options);
  const isOwn = (address) => address.split("#")[0] === url || address.startsWith("blob:");
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => !isOwn(request.url()) && problems.push(`Requested ${request.url()}`));
  await page.goto(url + fragment);
  return { page, problems };
}

/** A `describe` whose body is handed `open(markup, pageOptions)`. With no browser, it says so and is skipped. */
export function describeInBrowser(name, body) {
  if (!executablePath) process.stderr.write(`Skipped the browser tests of ${name}: there is no chromium on PATH.\n`);
  describe.skipIf(!executablePath)(name, () => {
    let browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    }, 60_000);
    afterAll(() => browser?.close(), 60_000);
    body((markup, options) => open(browser, markup, options));
  });
}
