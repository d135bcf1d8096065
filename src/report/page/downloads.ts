import type { TopLevelSpec } from "vega-lite";
import { FONT, LIGHT } from "../charts/palette.js";
import { type Html, html } from "./html.js";

/** The spec of a chart that stands alone, with its title and subtitle broken into lines. */
export type TitledSpec = TopLevelSpec & { title: { text: string[]; subtitle: string[] } };

/** File systems allow a name 255 bytes, and a browser may add to it. */
const MOST_BYTES = 180;

/** A finding's first sentence as a file's name, in letters, digits and hyphens. Signs become words, so that +2 is not taken for -2. */
export function fileStemOf(finding: string): string {
  const spelt = finding
    .split(/(?<=\S{3}|\d)\. (?=\p{Lu})/u)[0]
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("%", " percent ")
    .replace(/\+/g, " plus ")
    .replace(/(?<!\p{L})-(?=\d)/gu, " minus ")
    .replace(/<(?=\d)/g, " under ")
    .replace(/>(?=\d)/g, " over ");
  const stem = spelt.match(/([\p{L}\p{N}\p{M}]|(?<=\d)\.(?=\d))+/gu)?.join("-") ?? "chart";
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(MOST_BYTES));
  return read < stem.length ? stem.slice(0, read).replace(/-[^-]*$/, "") : stem;
}

/** A picture is made from the chart on the page when it is asked for, which keeps a report at half the size. */
export function downloadsHtml(spec: TitledSpec): Html {
  const json = JSON.stringify(spec).replace(/[%#]/g, encodeURIComponent);
  return html`<p class="downloads aside">Download: <button type="button" data-save="svg">SVG</button> <button type="button" data-save="png">PNG</button> <a download="${fileStemOf(spec.title.text.join(" "))}.vl.json" href="data:application/json;charset=utf-8,${json}">Vega-Lite</a></p>`;
}

/**
 * All the script that a report has. Without it, the buttons stay hidden. A picture takes its name and its heading from
 * the Vega-Lite link, so that all three downloads say the same.
 */
export const DOWNLOAD_SCRIPT = String.raw`
document.documentElement.classList.add("scripted");
addEventListener("click", async ({ target }) => {
  const format = target.dataset?.save;
  if (!format) return;
  const chart = target.closest("figure").querySelector("svg").cloneNode(true);
  const link = target.parentNode.querySelector("a");
  const { text, subtitle } = JSON.parse(decodeURIComponent(link.getAttribute("href").replace(/^[^,]*,/, ""))).title;
  const add = (parent, tag, attributes) => {
    const element = parent.appendChild(document.createElementNS(chart.namespaceURI, tag));
    for (const name in attributes) element.setAttribute(name, attributes[name]);
    return element;
  };
  const top = 20 * text.length + 16 * subtitle.length + 22;
  const [width, height] = [Math.max(720, chart.width.baseVal.value) + 24, chart.height.baseVal.value + top + 12];
  const picture = add(new DocumentFragment(), "svg", { width, height });
  add(picture, "rect", { width, height, fill: "#fff" });
  const write = (line, y, font, fill) =>
    add(picture, "text", { x: 12, y, fill, style: "font: " + font + " ${FONT}" }).append(line);
  text.forEach((line, i) => write(line, 24 + 20 * i, "bold 16px", "${LIGHT.ink}"));
  subtitle.forEach((line, i) => write(line, 24 + 20 * text.length + 16 * i, "12px", "${LIGHT.faint}"));
  add(picture, "g", { transform: "translate(12," + top + ")" }).append(chart);
  let href = "data:image/svg+xml;charset=utf-8," + encodeURIComponent(new XMLSerializer().serializeToString(picture));
  if (format === "png") {
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 2 * width, height: 2 * height });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    href = canvas.toDataURL();
  }
  Object.assign(document.createElement("a"), { href, download: link.download.replace(/vl\.json$/, format) }).click();
});
`;
