import type { Findings } from "./findings.js";
import type { Label } from "./labels.js";
import type { Parts } from "./parts.js";
import { flowed, Phrases } from "./text.js";

export interface Figures {
  pace?: number;
  parry?: number;
  toughness?: number | string;
  /** What stood in brackets after Toughness. */
  armor?: number;
  size?: number;
  bennies?: number;
}

const NUMBER = /^[\s•]*([+-]?\d{1,2})\b"?/;
const TOUGHNESS = /^[\s•]*(\d{1,3})\b(?: ?[([](?:armou?r:? )?\+?(\d{1,2})(?: armou?r)?[)\]])?/i;

/** The first figure counts, and any other is reported. */
export function readFigures(parts: Parts, findings: Findings): Figures {
  const read = (label: Label, pattern = NUMBER): number[] => {
    const text = new Phrases(flowed(parts.of(label)));
    const figures = text.take(pattern)?.slice(1).filter(Boolean).map(Number) ?? [];
    findings.leave(figures.length > 0 ? `${label} is taken as ${figures[0]}, without` : label, text.rest);
    return figures;
  };
  const [total, armor] = read("Toughness", TOUGHNESS);
  const [[pace], [parry], [size], [bennies]] = (["Pace", "Parry", "Size", "Bennies"] as const).map((label) =>
    read(label),
  );
  findings.leave(
    "Missing, and worked out from the dice",
    [parry ?? "Parry", total ?? "Toughness"].filter((one) => typeof one === "string").join(", "),
  );
  return { pace, parry, toughness: armor === undefined ? total : `${total} (${armor})`, size, bennies, armor };
}
