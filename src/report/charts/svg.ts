import { parse, textMetrics, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";

declare module "vega" {
  const textMetrics: { width(item: { fontSize: number; limit?: number }, text: unknown): number };
}

function emsOf(character: string): number {
  if (/[ .,:;'!|()[\]fijlrt]/.test(character)) return 0.32;
  if (/[%@MWmw\u{2e80}-\u{10ffff}]/u.test(character)) return 0.95;
  return /[A-Z]/.test(character) ? 0.72 : 0.58;
}

// Without a canvas, Vega overestimates the width of text by half. Measuring it here also makes Node and browsers agree.
textMetrics.width = ({ fontSize, limit }, text) =>
  Math.min(limit || Infinity, fontSize * [...String(text ?? "")].reduce((sum, one) => sum + emsOf(one), 0));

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
