import type { Effect } from "../model/effect.js";
import type { Layer, PowerChoice, PowerEntry } from "../model/power.js";
import type { When } from "../model/when.js";
import { ATTRIBUTES, SKILLS } from "../rules/traits.js";
import { plus } from "./shorthand.js";
// What the two editions' powers have in common.

/** Effects that are stronger on a raise. */
export const graded = (effectsOf: (by: number) => Effect[], plain: number, raised: number): Layer => ({
  effects: effectsOf(plain),
  raise: { effects: effectsOf(raised) },
});

/** A choice for each Trait, whose die moves by a step, or two with a raise. The `usual` ones come first. */
function traitChoices(sign: 1 | -1, usual: readonly string[]): Record<string, PowerChoice> {
  const traits = [...new Set([...usual, ...ATTRIBUTES, ...SKILLS.keys()])];
  const choiceFor = (trait: string): PowerChoice => ({
    ...graded((steps) => [{ change: "die", of: [trait], by: sign * steps }], 1, 2),
    rare: !usual.includes(trait),
  });
  return Object.fromEntries(traits.map((trait) => [trait, choiceFor(trait)]));
}

export const BOOSTED = traitChoices(1, ["fighting", "shooting", "vigor", "strength"]);
export const LOWERED = traitChoices(-1, ["fighting", "vigor"]);

export const deflects = (by: number, ...kinds: ("melee" | "ranged")[]): Effect[] =>
  kinds.map((kind) => plus("attacksAgainst", -by, { attack: [kind, "not area"] }));

export const WITH_A_WEAPON: When = { attack: ["not power"] };

export const FEAR_POWER: PowerEntry = {
  description: "A foe rolls Spirit (-2), or an Extra panics and a Wild Card rolls on the Fright Table (+2).",
  cost: 2,
  resist: "spirit",
  does: "frighten",
  by: 0,
  raise: { resistBy: -2, by: 2 },
};

export const HEALING_POWER: PowerEntry = {
  description: "Heals a Wound (two) that is under an hour old.",
  cost: 3,
  range: "touch",
  does: "heal",
  by: 1,
  raise: { by: 2 },
};
