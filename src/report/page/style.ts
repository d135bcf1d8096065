import { DARK, FONT, LIGHT, TEXT_SHADES } from "../charts/palette.js";
import { TABLE_WIDTHS } from "./table.js";

const variables = (theme: typeof LIGHT): string =>
  Object.entries(theme)
    .map(([name, colour]) => `--${name}: ${colour};`)
    .join(" ");

// Charts are drawn once, in the light colours. These rules recolour them when the page is dark.
const CHART_COLOURS = Object.entries(LIGHT)
  .flatMap(([name, colour]) =>
    ["fill", "stroke"].map((paint) => `svg [${paint}="${colour}"] { ${paint}: var(--${name}); }`),
  )
  .join("\n");

const DARK_TEXT = TEXT_SHADES.map(([light, dark]) => `svg text[fill="${light}"] { fill: ${dark}; }`).join(" ");

// A table that has less room than it needs becomes a list of cards, one for each row, with its headings repeated.
const stacked = (table: string): string => `${table} thead { display: none; }
${table} tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(6.5em, 1fr)); gap: 0.2rem 0.6rem; padding: 0.5rem 0; border-bottom: 1px solid var(--line); }
${table} :is(th, td) { padding: 0; border: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
${table} tr th { grid-column: 1 / -1; width: auto; font-weight: bold; }
${table} td { align-self: end; }
${table} td:empty { display: none; }
${table} td::before { display: block; font-size: 0.75rem; line-height: 1.2; }
${table} th::before { margin-right: 0.5em; font-weight: normal; }
${table} [data-heading]::before { content: attr(data-heading); color: var(--faint); }`;

const STACKED_TABLES = TABLE_WIDTHS.map(
  (width) => `@container (width < ${width}px) { .needs-${width} { ${stacked("&")} } }`,
).join("\n");

export const STYLE = `
:root { color-scheme: light dark; ${variables(LIGHT)} }
@media screen and (prefers-color-scheme: dark) { :root { ${variables(DARK)} } ${DARK_TEXT} }
${CHART_COLOURS}
body { max-width: 720px; margin: 0 auto; padding: 24px 16px; font: 16px/1.5 ${FONT}; }
body { color: var(--ink); background: var(--paper); overflow-wrap: break-word; }
h1 { margin: 0; font-size: 1.1rem; color: var(--faint); }
h2 { margin: 2.2rem 0 0.6rem; padding-top: 0.8rem; border-top: 1px solid var(--line); font-size: 1.25rem; }
h3 { margin: 1rem 0 0.2rem; font-size: 1rem; }
p { margin: 0.4rem 0; }
a { color: inherit; }
ul, ol { margin: 0.4rem 0; padding-left: 1.4rem; }
.headline { font-size: 1.55rem; font-weight: bold; line-height: 1.25; }
.aside, summary, footer { color: var(--faint); font-size: 0.875rem; }
.line-up { margin: 0.2rem 0; font-size: 0.9rem; }
footer { margin-top: 2.5rem; }
summary { padding: 0.3rem 0; cursor: pointer; }
figure { margin: 1rem 0 1.6rem; }
figcaption { margin-bottom: 0.6rem; }
figure svg { display: block; max-width: 100%; height: auto; }
figure .mark-rect { shape-rendering: crispEdges; }
.narrow { display: none; }
@media screen and (max-width: 600px) {
  .wide { display: none; }
  .narrow { display: block; }
  .headline { font-size: 1.3rem; }
}
.downloads { text-align: right; }
.downloads button { display: none; padding: 0.2rem; border: 0; background: none; color: inherit; font: inherit; text-decoration: underline; cursor: pointer; }
.scripted .downloads button { display: inline; }
dl { display: grid; grid-template-columns: minmax(6em, max-content) minmax(50%, 1fr); gap: 0.1rem 1rem; margin: 0.3rem 0; font-size: 0.875rem; overflow-wrap: anywhere; }
dt { color: var(--faint); }
dd { margin: 0; }
.scroll { overflow-x: auto; container-type: inline-size; }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 5px; border-bottom: 1px solid var(--line); text-align: right; vertical-align: top; }
td span { white-space: nowrap; }
.metrics th:first-child { width: 55%; }
.label { text-align: left; }
tbody th { font-weight: normal; }
${STACKED_TABLES}
nav { margin: -0.6rem 0 0.4rem; }
pre { padding: 0.8rem; background: var(--panel); font-size: 0.8rem; white-space: pre-wrap; }
.shares { display: flex; gap: 1px; height: 14px; margin: 0.5rem 0; }
.swatch { display: inline-block; width: 0.7em; height: 0.7em; margin-right: 0.35em; }
.key { display: flex; flex-wrap: wrap; gap: 0 1.2rem; overflow-wrap: anywhere; }
.shares, .swatch { print-color-adjust: exact; }
@media print {
  figure, tr { break-inside: avoid; }
  h2, h3 { break-after: avoid; }
  nav, .downloads, details:not([open]) { display: none; }
  .scroll { overflow: visible; }
  tbody th { overflow-wrap: anywhere; }
}
`;
