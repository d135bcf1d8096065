import type { Curable, Effect, Infliction } from "./effect.js";
import type { Template } from "./setup.js";
import type { FighterWhen } from "./when.js";
/** What a power can do beside damage, states and effects. */
export const DEEDS = [
  "heal",
  "relieve",
  "refresh",
  "frighten",
  "scatter",
  "banish",
  "dispel",
  "drain",
  "teleport",
  "retreat",
  "summon",
] as const;
export type DeedName = (typeof DEEDS)[number];

/** What `spend` calls Power Points. */
export const POWER_POINTS = "power points";
/** In the effects of a power, the state that the power itself puts its target in. */
export const OWN_STATE = "this power";
/** For `resist`: the target's own arcane skill. */
export const ARCANE_SKILL = "arcane skill";

/** What one casting costs, whom it reaches, and what it does. docs/powers.md explains each key. */
export interface PowerFigures {
  cost?: number;
  for?: "foe" | "ally";
  /** "self", "touch", an attribute such as "smarts x2", inches, or bands such as "12/24/48". */
  range?: string;
  template?: Template;
  /** A miss moves the template, as it would a grenade's. */
  deviates?: boolean;
  selective?: boolean;
  targets?: number;
  /** The cost of each further target. */
  more?: number;
  /** Skill dice, each of which is an attack of its own. */
  missiles?: number;
  only?: FighterWhen;
  /** It takes no casting roll. */
  sure?: boolean;
  /** While it lasts, its caster may use it again at no cost. */
  repeats?: boolean;

  resist?: string;
  resistBy?: number;
  /** The target has to match the casting total, and not only succeed. */
  opposed?: boolean;

  damage?: string;
  ap?: number;
  heavy?: boolean;
  tags?: string[];
  inflicts?: Infliction[];
  /** Inflicted even on one who resists. */
  regardless?: Infliction[];
  /** A level of Fatigue, which never Incapacitates. */
  tires?: boolean;
  does?: DeedName;
  by?: number;
  /** `heal` reaches Wounds that are over an hour old. */
  anyAge?: boolean;
  /** Castings with different choices are different powers, which a fighter can be under at once. */
  separateChoices?: boolean;
  /** The states that `relieve` can end, in order. */
  ends?: Curable[];
  /** The creature that `summon` calls. */
  ally?: string;

  effects?: Effect[];
  /** An Edge that its target has while it lasts. */
  edge?: string;
  lasts?: string;
  /** The Power Points of a further round, where powers are maintained by the round. */
  upkeep?: number;
  /** The best of these Traits is rolled at the end of each of the target's turns. */
  shakeOff?: string[];
}

/** A power, or one of its choices. `raise` has the keys that differ on a raise. */
export type Layer = PowerFigures & { raise?: PowerFigures };

export type PowerChoice = Layer & {
  /** A default caster does not weigh it. */
  rare?: boolean;
  /** The least Rank of a caster who may choose it. */
  rank?: string;
};

/** Its `cost`, `resistBy` and `tags` add to the power's. Its other keys replace them. */
export type PowerModifier = Layer & {
  moreDamage?: string;
  rangeTimes?: number;
  /** Effects beside the power's own. On an instant power they last through the target's next turn. */
  also?: Effect[];
  /** What the power must have, or whom it must be for. */
  needs?: "damage" | "template" | "cone" | "inches" | "foe" | "ally";
  /** A default caster does not weigh it. */
  rare?: boolean;
};

export type PowerEntry = Layer & {
  description?: string;
  /** Each casting takes one of these, and the first unless it says otherwise. */
  choices?: Record<string, PowerChoice>;
  modifiers?: Record<string, PowerModifier>;
  /** The part of it that is not simulated. */
  omits?: string;
};

/** As a character has it, in one edition. `base` is the name of its entry. */
export type Power = PowerEntry & { readonly name: string; readonly base: string };

/** How a power is cast, as tactics say it. */
export interface CastingOrder {
  cast?: string;
  choice?: string;
  modifiers?: string[];
  targets?: number;
  /** The Power Points that go unpaid. */
  short?: number;
}

export const isHostile = (power: PowerFigures): boolean =>
  power.for === undefined
    ? [power.damage, power.inflicts, power.resist, power.shakeOff].some((key) => key !== undefined)
    : power.for === "foe";

/** A missile, which is aimed as a shot is. */
export const isAimed = ({ damage, template, resist }: PowerFigures): boolean =>
  damage !== undefined && template === undefined && resist === undefined;
