import type { Rules } from "./rules.js";

/** After adrenaline, in the order of the rule `frightTable`. */
export const FRIGHTS = [
  "adrenaline",
  "distracted",
  "vulnerable",
  "shaken",
  "marked",
  "frightened",
  "panicked",
  "minor phobia",
  "major phobia",
  "heart attack",
] as const;

export type Fright = (typeof FRIGHTS)[number];

export const FRIGHT_DIE = 20;

export function frightAt(total: number, { frightTable }: Rules): Fright {
  let row = -1;
  for (let i = 0, highest = 0; i < frightTable.length; i++) {
    if (frightTable[i] > total || frightTable[i] <= highest) continue;
    highest = frightTable[i];
    row = i;
  }
  return FRIGHTS[row + 1];
}

/** Where a failed Fear test sends a fighter, beside what nausea always does. */
export function afterFailedFear(
  isTerror: boolean,
  wildCard: boolean,
  isFumble: boolean,
  naturalOne: boolean,
  { frightOn }: Rules,
): "panic" | "Fright Table" | "nothing" {
  if (isTerror) return wildCard ? "Fright Table" : "panic";
  return (frightOn === "natural-1" ? naturalOne : isFumble) ? "Fright Table" : "nothing";
}

/** What is added to the die on the Fright Table. `penalty` is the creature's, and below 0 for a worse Fear. */
export const frightModifier = (isTerror: boolean, penalty: number, isFumble: boolean, rules: Rules): number =>
  (isTerror && isFumble ? rules.frightCriticalBonus : 0) - penalty;
