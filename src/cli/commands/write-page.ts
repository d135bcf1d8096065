import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { Html, html } from "../../report/page/html.js";
import { page } from "../../report/page/page.js";
import { checkOutput } from "../files/check-output.js";
import { freePath, isFree } from "../files/free-name.js";
import { prepareFolder, writeNamed, writeWhole } from "../files/write-file.js";

/** Every version's page contains this, so it identifies an earlier page that may be overwritten. */
const PLACEHOLDER = html`<div id="page"><noscript>This page needs JavaScript.</noscript></div>`;

const isWebPage = (text: string): boolean =>
  text.includes("<title>wilddie</title>") && text.includes(PLACEHOLDER.markup);

function webPage(): string {
  // Escapes the only two sequences that could end a script element early.
  const script = readFileSync(createRequire(import.meta.url).resolve("#page"), "utf8").replace(
    /<(?=\/script|!--)/gi,
    "\\x3C",
  );
  return page("wilddie", html`${PLACEHOLDER}<script>${new Html(script)}</script>`, true);
}

/** Returns the path that was written. */
function save(text: string, out?: string): string {
  if (out !== undefined && /^\.html?$/i.test(extname(out))) {
    checkOutput("--out", out);
    writeNamed(out, text);
    return out;
  }
  prepareFolder(out ?? ".");
  const stem = out === undefined ? "wilddie" : join(out, "index");
  const file = freePath(stem, ".html", (path) => isFree(path, isWebPage));
  writeWhole(file, text);
  return file;
}

export function writePage(out?: string): void {
  process.stdout.write(`Wrote ${save(webPage(), out)}. Open it in a browser, or put it on any static host.\n`);
}
