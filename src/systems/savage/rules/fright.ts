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
