import { HouseRules } from "../skirmish/house-rules.js";
import type { OwnRows } from "./confusion.js";

export interface Rules {
  undefended: number;
  fleeDistance: number;
  noise: number | null;
  confusionTable: OwnRows;
}

export const RULES = new HouseRules<Rules>(
  "the conditions game",
  { undefended: 0, fleeDistance: 12, noise: null, confusionTable: {} },
  {
    undefended: "What an attack must beat when no defence roll is left.",
    fleeDistance: "Squares that a Panicked fighter must cover to have fled.",
    noise: "The DC to hear the fight. Below -5, it can wake a sleeper.",
    confusionTable: "Rows of the Confusion table that are replaced.",
  },
);
