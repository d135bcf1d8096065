import type { Effect } from "../model/effect.js";
import type { Talent } from "./entries.js";
import { plus, rolls } from "./shorthand.js";

// The Edges that bear on Tests and Support.

const EVERYWHERE = 1_000;

const swadeOnly = (description: string, ...effects: Effect[]): Talent => ({ description, effects, deluxe: "none" });

const crowdPleaser = (allies: number): Talent => ({
  ...swadeOnly(
    `Its Support with Persuasion or Performance goes to ${allies} allies, with a skill die each.`,
    plus("supportDice", allies - 1),
  ),
  omits: "putting the Wild Die in place of any die but the first",
});

export const SOCIAL_EDGES: Record<string, Talent> = {
  Bolster: swadeOnly("Winning a Test ends one ally's being Distracted or Vulnerable.", { change: "bolster" }),
  Feint: swadeOnly("Its Fighting Tests are resisted by Smarts, where that is lower.", { change: "feint" }),
  Humiliate: swadeOnly("A free reroll of a failed Taunt.", { change: "reroll", by: 1, of: ["taunt"] }),
  Menacing: swadeOnly("+2 to Intimidation.", rolls(["intimidation"], 2)),
  Provoke: {
    ...swadeOnly(
      "After a raise on its Taunt, the foe is at -2 against everyone else, until any Joker is dealt.",
      { change: "provoke" },
      { ...rolls(["attack", "test", "grapple"], -2, { provoked: 1 }), aura: EVERYWHERE, auraOn: "foes" },
    ),
    omits: "the foe's turning on it to avoid the penalty",
  },
  "Rabble-Rouser": swadeOnly("One Taunt or Intimidation roll Tests every foe under a medium template.", {
    change: "rouse",
  }),
  Reliable: swadeOnly("A free reroll of failed Support.", { change: "reroll", by: 1, of: ["support"] }),
  Retort: swadeOnly("Resisting Taunt or Intimidation with a raise Distracts the foe.", { change: "retort" }),
  "Strong Willed": {
    description: "+2 to resist Tests with Smarts or Spirit.",
    effects: [rolls(["resist-by-will"], 2)],
    deluxe: {
      description: "+2 to Taunt and Intimidation, and to resist with Smarts or Spirit.",
      effects: [rolls(["resist-by-will", "taunt", "intimidation"], 2)],
    },
  },
  "Work the Room": crowdPleaser(2),
  "Work the Crowd": { ...crowdPleaser(3), replaces: ["Work the Room"] },
};
