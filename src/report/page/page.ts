import { DOWNLOAD_SCRIPT } from "./downloads.js";
import { Html, html } from "./html.js";
import { STYLE } from "./style.js";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'unsafe-inline'";
/**
 * What the web page's security policy must also allow: Vega compiles expressions, and workers start from inline text.
 */
const FOR_AN_APPLICATION = " 'unsafe-eval' blob:";

/** A whole HTML document. Its security policy makes the browser refuse every network request. */
export const page = (title: string, body: Html, isApplication = false): string =>
  html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}${isApplication && FOR_AN_APPLICATION}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Html(STYLE)}</style>
<script>${new Html(DOWNLOAD_SCRIPT)}</script>
</head>
<body>
${body}
</body>
</html>
`.markup;

/** The link from a report to the index of its folder. */
export const indexLink = (file: string): Html =>
  html`<nav class="aside"><a href="${encodeURIComponent(file)}">All reports</a></nav>\n`;
