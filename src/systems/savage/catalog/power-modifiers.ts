import type { Effect } from "../model/effect.js";
import type { PowerModifier } from "../model/power.js";
import { plus } from "./shorthand.js";

const hostile = (cost: number, also: Effect[]): PowerModifier => ({ cost, also, needs: "foe", rare: true });
const helpful = (cost: number, also: Effect[]): PowerModifier => ({ cost, also, needs: "ally", rare: true });
const piercing = (cost: number): PowerModifier => ({ cost, ap: 2 * cost, needs: "damage", rare: cost !== 1 });

/** The Adventure Edition lets these be added to any power that they suit. */
export const GENERIC_MODIFIERS: Readonly<Record<string, PowerModifier>> = {
  ap: piercing(1),
  "ap 4": piercing(2),
  "ap 6": piercing(3),
  fatigue: { cost: 2, tires: true, needs: "foe", rare: true },
  glow: hostile(1, [plus("attacksAgainst", 1, { tags: ["in poor light"] })]),
  shroud: helpful(1, [plus("attacksAgainst", -1)]),
  heavy: { cost: 2, heavy: true, needs: "damage" },
  hinder: hostile(1, [plus("pace", -2)]),
  hurry: helpful(1, [plus("pace", 2)]),
  lingering: {
    ...hostile(2, [{ change: "harm", dice: "2d4", on: "turn-start", tags: ["magic", "arcane"] }]),
    needs: "damage",
  },
  range: { cost: 1, rangeTimes: 2, needs: "inches", rare: true },
  "triple range": { cost: 2, rangeTimes: 3, needs: "inches", rare: true },
  selective: { cost: 1, selective: true, needs: "template" },
  stream: { template: "stream", needs: "cone", rare: true },
  "touch only": { cost: -1, range: "touch", needs: "inches", rare: true },
  "self only": { cost: -1, range: "self", needs: "ally", rare: true },
};

export const MORE_DAMAGE = { damage: { cost: 2, moreDamage: "d6" } } satisfies Record<string, PowerModifier>;
/** For a power on one foe. */
export const AREA = {
  area: { cost: 2, template: "medium" },
  large: { cost: 3, template: "large" },
} satisfies Record<string, PowerModifier>;
/** For a power that has a medium template already. */
export const SIZES = {
  small: { template: "small" },
  large: { cost: 1, template: "large" },
} satisfies Record<string, PowerModifier>;
export const STRONG = { strong: { cost: 1, resistBy: -2, rare: true } } satisfies Record<string, PowerModifier>;
/** For one of a pair of powers, whose caster lacks the other. */
export const HALF = { "one aspect": { cost: -1, rare: true } } satisfies Record<string, PowerModifier>;
