import { percent } from "../../common/format.js";
import { bandText } from "../../dice/bands.js";
import { chanceWhere, type Share, stepBetween } from "../../dice/shares.js";
import { columns } from "./columns.js";

const MAX_LINES = 40;
const BAR_LENGTH = 30;
/** In a long distribution, the values at either end that are rarer than this together share one line. */
const RARE = 0.001;

/** A bar of `share` times the full length, to the nearest eighth of a character. */
export function bar(share: number): string {
  const eighths = Math.round(share * BAR_LENGTH * 8);
  return "█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉"[eighths & 7];
}

/** A distribution as bars, with a second one in a column beside it if it was simulated too. `atMost` turns its running total round. */
export function histogram(
  shares: readonly Share[],
  simulated?: readonly Share[],
  heading = "Total",
  atMost = false,
): string[] {
  const spans = spansOf(shares);
  const tallest = Math.max(...spans.map((span) => chanceWithin(shares, span)));
  const header = [heading, "Chance", ...(simulated ? ["Simulated"] : []), atMost ? "At most" : "At least"];
  const running = (span: Span): string => (span.some(Number.isFinite) ? percent(chanceWithin(shares, span)) : "");
  const lines = spans.map((span) => [
    bandText({ min: span[0], max: span[1] }),
    percent(chanceWithin(shares, span)),
    ...(simulated ? [percent(chanceWithin(simulated, span))] : []),
    running(atMost ? [-Infinity, span[1]] : [span[0], Infinity]),
    bar(chanceWithin(shares, span) / tallest),
  ]);
  return columns([header, ...lines], [header.length]);
}

type Span = [from: number, to: number];

const chanceWithin = (shares: readonly Share[], [from, to]: Span): number =>
  chanceWhere(shares, (value) => value >= from && value <= to);

function spansOf(shares: readonly Share[]): Span[] {
  const [min, max] = [shares[0].value, shares[shares.length - 1].value];
  const step = stepBetween(shares);
  const isShort = max - min < (MAX_LINES / 2) * step;
  const [low, high] = isShort ? [min, max] : [firstCommon(shares), firstCommon(shares.toReversed())];
  const width = step * roundUp(((high - low) / step + 1) / MAX_LINES);
  const spans: Span[] = low > min ? [[-Infinity, low - step]] : [];
  let from = low;
  for (; from <= high; from += width) spans.push([from, Math.min(from + width - step, max)]);
  return from <= max ? [...spans, [from, Infinity]] : spans;
}

function firstCommon(shares: readonly Share[]): number {
  let index = 0;
  for (let passed = shares[0].p; passed < RARE / 2; passed += shares[index].p) index++;
  return shares[index].value;
}

/** Rounds a width up to 1, 2, 5, 10, 20, 50 and so on. */
function roundUp(width: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(width)));
  return power * ([1, 2, 5].find((step) => step * power >= width) ?? 10);
}
