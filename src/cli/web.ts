import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import type { Command } from "commander";
import { examples } from "./run.js";

async function writePage({ out }: { out: string }): Promise<void> {
  const { Html, html } = await import("../report/html.js");
  const { page } = await import("../report/page.js");
  const { writeWhole } = await import("./write-file.js");
  // These are all that could end a script element early.
  const script = readFileSync(createRequire(import.meta.url).resolve("#page"), "utf8").replace(
    /<(?=\/script|!--)/gi,
    "\\x3C",
  );
  const body = html`<div id="page"><noscript>This page needs JavaScript.</noscript></div><script>${new Html(script)}</script>`;
  const file = /^\.html?$/i.test(extname(out)) ? out : join(out, "index.html");
  writeWhole(file, page("wilddie", body, true));
  process.stdout.write(`Wrote ${file}. Open it in a browser, or put it on any static host.\n`);
}

export function addWebCommand(program: Command): void {
  program
    .command("web")
    .description("Write the calculator and the fight simulator as one HTML file")
    .option("--out <FILE>", "an .html file, or a folder for index.html", "wilddie.html")
    .addHelpText("after", examples("wilddie web --out site/index.html"))
    .action(writePage);
}
