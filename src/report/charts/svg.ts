import { parse, textMetrics, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { BOLD, widthOf } from "./text-width.js";

declare module "vega" {
  const textMetrics: { width(item: { fontSize: number; fontWeight?: string; limit?: number }, text: unknown): number };
}

// Without a canvas, Vega overestimates the width of text by half. Measuring it here also makes Node and browsers agree.
textMetrics.width = ({ fontSize, fontWeight, limit }, text) =>
  Math.min(limit || Infinity, widthOf(String(text ?? ""), fontSize) * (fontWeight === "bold" ? BOLD : 1));

/**
 * Matches a mark and its description, which Vega has escaped. It is turned into a title, which browsers show on hover.
 */
const DESCRIBED_MARK = /<path aria-label="([^"]*)"([^>]*)\/>/g;

export async function svgOf(spec: TopLevelSpec): Promise<string> {
  const view = new View(parse(compile(spec).spec), { renderer: "none" });
  // By default, Vega only logs an error and returns half a chart. This logger makes it a failure.
  view.logger({
    ...view.logger(),
    error(cause: unknown): never {
      throw new Error("A chart could not be drawn.", { cause });
    },
  });
  const svg = await view.toSVG();
  return svg.replace(DESCRIBED_MARK, "<path$2><title>$1</title></path>");
}
