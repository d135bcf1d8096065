// The web page, and ways to work it as a user does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { folderWith, wilddie, wilddieJson } from "./cli.js";

const cwd = folderWith();
await wilddie(["web"], { cwd });
export const PAGE = readFileSync(join(cwd, "wilddie.html"), "utf8");

export const linkTo = (state) => ({ fragment: `#${new URLSearchParams({ v: "1", ...state })}` });

export const press = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" }).click();

export async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText(name, { exact: true }).first().click(),
  ]);
  return readFileSync(await file.path());
}

/** What the command line makes of a scenario, in a folder that holds nothing else. */
export const onCommandLine = async (text, ...flags) =>
  (await wilddieJson(["run", "a.yaml", "--json", ...flags], { cwd: folderWith({ "a.yaml": String(text) }) }))
    .scenarios[0];

/** Serious faults by axe-core, controls under 44 px, and anything wider than the screen. */
export async function faultsIn(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const small = [...document.querySelectorAll("a, button, input, select, textarea, summary")].filter((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      return control.checkVisibility() && Math.min(width, height) < 43.9;
    });
    return [
      ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...small.map(({ outerHTML }) => `too small: ${outerHTML.slice(0, 100)}`),
      ...(document.documentElement.scrollWidth > window.innerWidth ? ["too wide"] : []),
    ];
  });
}
