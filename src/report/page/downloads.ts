import type { TopLevelSpec } from "vega-lite";
import { type Html, html } from "./html.js";

/** A picture is made from the chart on the page when it is asked for, which keeps a report at half the size. */
export function downloadsHtml(spec: TopLevelSpec): Html {
  const json = JSON.stringify(spec).replace(/[%#]/g, encodeURIComponent);
  return html`<p class="downloads aside">Download: <button type="button" data-save="svg">SVG</button> <button type="button" data-save="png">PNG</button> <a download="chart.vl.json" href="data:application/json;charset=utf-8,${json}">Vega-Lite</a></p>`;
}

/** All the script that a report has. Without it, the buttons stay hidden. A picture is headed by its finding. */
export const DOWNLOAD_SCRIPT = String.raw`
document.documentElement.classList.add("scripted");
addEventListener("click", async ({ target }) => {
  const format = target.dataset?.save;
  if (!format) return;
  const figure = target.closest("figure");
  const chart = figure.querySelector("svg").cloneNode(true);
  const lines = figure.querySelector("h3").textContent.match(/\S.{0,79}(\s|$)|\S{80}/g);
  const add = (parent, tag, attributes) => {
    const element = parent.appendChild(document.createElementNS(chart.namespaceURI, tag));
    for (const name in attributes) element.setAttribute(name, attributes[name]);
    return element;
  };
  const top = 20 * lines.length + 16;
  const [width, height] = [Math.max(720, chart.width.baseVal.value) + 24, chart.height.baseVal.value + top + 12];
  const picture = add(new DocumentFragment(), "svg", { width, height });
  add(picture, "rect", { width, height, fill: "#fff" });
  const style = "font: bold 15px Helvetica, Arial, sans-serif";
  lines.forEach((line, i) => add(picture, "text", { x: 12, y: 24 + 20 * i, style }).append(line));
  add(picture, "g", { transform: "translate(12," + top + ")" }).append(chart);
  let href = "data:image/svg+xml;charset=utf-8," + encodeURIComponent(new XMLSerializer().serializeToString(picture));
  if (format === "png") {
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 2 * width, height: 2 * height });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    href = canvas.toDataURL();
  }
  Object.assign(document.createElement("a"), { href, download: "chart." + format }).click();
});
`;
