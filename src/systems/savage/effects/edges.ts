import type { Rules } from "../rules/rules.js";
import type { Effect } from "./effect.js";

/** The Edges that the rules themselves name. */
export const EDGES: Readonly<Record<string, (rules: Rules) => Effect[]>> = {
  "Double Tap": () => [{ change: "doubleTap" }],
  "Two-Fisted": ({ twoFistedGuns }) => [
    { change: "freeActions", by: 1, when: { attack: twoFistedGuns ? ["paired"] : ["paired", "melee"] } },
  ],
};
