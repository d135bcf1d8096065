import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { Html, html } from "../report/html.js";
import { page } from "../report/page.js";
import { writeWhole } from "./write-file.js";

export function writePage(out: string): void {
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
