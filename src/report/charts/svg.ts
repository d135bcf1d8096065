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

// With no canvas, Vega takes text to be half as wide again as it is. This also makes Node and browsers draw alike.
textMetrics.width = ({ fontSize, limit }, text) =>
  Math.min(limit || Infinity, fontSize * [...String(text ?? "")].reduce((sum, one) => sum + emsOf(one), 0));

/** A mark's description, which Vega has escaped. As a title, browsers show it on hover with no script. */
const DESCRIBED_MARK = /<path aria-label="([^"]*)"([^>]*)\/>/g;

export async function svgOf(spec: TopLevelSpec): Promise<string> {
  const view = new View(parse(compile(spec).spec), { renderer: "none" });
  // Left to itself, Vega logs an error and returns half a chart.
  view.logger({
    ...view.logger(),
    error(cause: unknown): never {
      throw new Error("A chart could not be drawn.", { cause });
    },
  });
  const svg = await view.toSVG();
  return svg.replace(DESCRIBED_MARK, "<path$2><title>$1</title></path>");
}
