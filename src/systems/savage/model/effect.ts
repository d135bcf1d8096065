import type { Change } from "./changes.js";
import type { EventName } from "./events.js";
import { BOUND, DISTRACTED, HELD, PRONE, SHAKEN, STUNNED, VULNERABLE } from "./flags.js";
import type { When } from "./when.js";

/** What rolls are for. Beside these, `of` takes the name of any attribute or skill. */
export const PURPOSES = [
  "action",
  "attack",
  "soak",
  "unshake",
  "unstun",
  "test",
  "resist-test",
  "resist-intimidation",
  "resist-taunt",
  "resist-by-will",
  "resist-fatigue",
  "support",
  "grapple",
  "resist-grapple",
  "escape",
  "fear",
  "dive",
  "knockout",
  "incapacitation",
  "bleeding",
  "group",
  "cast",
  "cast-healing",
  "shake-off",
] as const;
export type Purpose = (typeof PURPOSES)[number];

/** The penalties to an attack that `ignore` can cancel. */
export const PENALTIES = [
  "range",
  "cover",
  "shield",
  "illumination",
  "called shot",
  "size",
  "fast target",
  "recoil",
  "off hand",
  "improvised weapon",
  "unstable platform",
  "multi-action",
  "running",
  "Wounds",
  "Fatigue",
] as const;

export const INFLICTIONS = [
  "shaken",
  "distracted",
  "vulnerable",
  "stunned",
  "entangled",
  "bound",
  "prone",
  "fatigued",
  "reeling",
] as const;
export type Infliction = (typeof INFLICTIONS)[number];

/** What `immune` protects from. `poison` also marks a state that is inflicted. */
export const HARMS = ["damage", "wounds", "reshaking", "fear", "intimidation", "poison", "stun"] as const;
export type Harm = (typeof HARMS)[number];

/** The rules' own states that an effect can end. */
export const CURABLE = ["shaken", "distracted", "vulnerable", "stunned"] as const;

export type Curable = (typeof CURABLE)[number];
export const RECIPIENTS = ["self", "target", "allies", "foes", "adjacent", "held"] as const;
export const AURA_RECIPIENTS = ["extras", "allies", "foes"] as const;

/** The one named state that the rules define. A scenario's `states` add the rest. */
export const BERSERK = "berserk";

/** The named state of one who is flying. A scenario may use it without defining it. */
export const ALOFT = "aloft";

/** The tag of one who can fly. */
export const FLIER = "flier";

/** What `paralyse` gives. No scenario can name it, since the names that it writes are put in lower case. */
export const PARALYSED = "Paralysed";

/** What `spend` calls a Benny. Any other word names a counter. */
export const BENNY = "benny";

/** A member who bears an aura: always, or while it holds a weapon or is in a state. */
export interface AuraBearer {
  readonly member: number;
  readonly weapon?: number;
  readonly state?: string;
}

/** One change to how a fighter plays, with when it applies. See `CHANGES`. */
export interface Effect {
  name?: string;
  change: Change;
  by?: number;
  /** Which rolls or penalties. */
  of?: string[];
  dice?: string;
  /** One of INFLICTIONS, or a named state. */
  state?: string;
  /** The Trait that avoids a state. */
  resist?: string;
  /** The Trait that has to succeed for a state to end. */
  roll?: string;
  /** For `ignore`: a bonus that is taken instead, when it is worth more. */
  orBonus?: number;
  counter?: string;
  /** The most that a counter holds. */
  upTo?: number;
  /** For `harm`, as on a weapon. */
  tags?: string[];
  ap?: number;
  when?: When;
  /** Applies only the first `times` in each round or fight. */
  per?: "round" | "fight";
  times?: number;
  /** Of effects that share this word, only the largest counts. */
  exclusive?: string;
  /** It sits on the character's weapon of this name. */
  with?: string;
  /** It is given to others within this many inches, while its bearer stands. */
  aura?: number;
  auraOn?: (typeof AURA_RECIPIENTS)[number];

  // These are for an effect that reacts to an event.
  on?: EventName;
  to?: (typeof RECIPIENTS)[number];
  /** Inches, for `to: allies` or `to: foes`. */
  within?: number;
  /** In percent. */
  chance?: number;
  /** BENNY, or the name of a counter. */
  spend?: string;
  cost?: number;
  /** Such as "2 rounds". */
  lasts?: string;

  // A scenario cannot write these.
  /** For an aura that has been given. */
  from?: AuraBearer[];
  /** For an effect of something that is worn: the armour of that layer. */
  layer?: number;
  /** The named state that it comes from. */
  partOf?: string;
  /** For a state that was written as one modifier with `lasts`: that modifier. */
  timed?: Effect;
  /** It comes from an Edge that its owner may do without in an attack. */
  optional?: boolean;
  /** A replay leaves it out. */
  quiet?: boolean;
}

export const isInfliction = (state: string | undefined): state is Infliction =>
  INFLICTIONS.some((name) => name === state);

/** The flags that show a fighter has an infliction already. */
export const FLAGS_OF: Readonly<Record<Infliction, number>> = {
  shaken: SHAKEN,
  distracted: DISTRACTED,
  vulnerable: VULNERABLE,
  stunned: STUNNED,
  entangled: HELD,
  bound: BOUND,
  prone: PRONE,
  fatigued: 0,
  reeling: 0,
};
