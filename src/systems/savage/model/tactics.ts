import type { CastingOrder } from "./power.js";
import type { Posture } from "./setup.js";
import type { When } from "./when.js";

export const TARGETING = ["focus", "spread", "nearest", "weakest"] as const;

export const BENNY_USES = [
  "soak",
  "unshake",
  "reroll-soak",
  "reroll",
  "reroll-damage",
  "extra-effort",
  "redraw",
  "survive",
  "power-points",
  "conviction",
] as const;
export type BennyUse = (typeof BENNY_USES)[number];

/** Ways to make an attack. Each is an action of its own, and may be added to another under `and`. */
export const MANOEUVRES = [
  "wild-attack",
  "desperate-attack",
  "all-out-desperate-attack",
  "rapid-attack",
  "nonlethal-attack",
  "disarm",
  "sweep",
  "double-tap",
  "burst",
  "both-barrels",
  "throw",
  "suppress",
  "strafe",
] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];

export const ACTIONS = [
  "attack",
  ...MANOEUVRES,
  "aim",
  "reload",
  "defend",
  "full-defense",
  "grapple",
  "taunt",
  "intimidate",
  "trick",
  "test",
  "support",
  "first-aid",
  "cast",
  "hold",
  "run",
  "retreat",
  "flee",
  "wait",
] as const;
export type ActionName = (typeof ACTIONS)[number];

export const CALLED_SHOTS = ["limb", "head", "small", "tiny"] as const;
export type CalledShot = (typeof CALLED_SHOTS)[number];

/** A split that passes over any foe who is not worth a die. A scenario cannot write it. */
export const BY_WORTH = "by worth";

export const CAST_ON = ["self", "ally"] as const;
/** For `on`: whoever the caster's judge has picked. A scenario cannot write it. */
export const AS_PICKED = "as picked";

/** One action, with its particulars. */
export interface Step extends CastingOrder {
  do: ActionName;
  /** The name of a weapon. */
  with?: string;
  at?: CalledShot;
  and?: Manoeuvre[];
  /** Dice to fire, where fewer than the weapon's rate of fire. */
  rof?: number;
  /** Each die goes to another foe, while there are any. */
  split?: boolean | typeof BY_WORTH;
  /** The Trait of a Test, a trick or Support. */
  skill?: string;
  /** What a Test leaves its target. */
  makes?: "distracted" | "vulnerable";
  /** The member who is supported. */
  ally?: string;
  /** Whom a helpful power goes on: one of CAST_ON, or a member of its side. */
  on?: string;
  /** The name of an optional Edge that the attack does without. A scenario cannot write this. */
  without?: string;
}

export const MOVES = ["run", "walk", "stay", "advance", "back-away"] as const;
export type Move = (typeof MOVES)[number];

/** What to do with a turn. */
export interface WrittenPlan {
  do: Step[];
  if?: When;
  move?: Move;
  posture?: Posture;
}

export const STYLES = ["sensible", "cautious", "ruthless", "plain"] as const;
export type Style = (typeof STYLES)[number];

/** Stands for the target that the fighter's style would choose, or for the further uses of Bennies that it would make. */
export const BY_STYLE = "by-style";

export const USUAL_BENNIES: Tactics["bennies"] = ["soak", "unshake", BY_STYLE];

export const hasUsualBennies = ({ bennies }: Tactics): boolean => String(bennies) === String(USUAL_BENNIES);

export interface Tactics {
  /** It decides whatever the other keys leave unsaid. */
  style?: Style;
  /** One of TARGETING, BY_STYLE, or the name of a member of another side. */
  target: string;
  bennies: (BennyUse | typeof BY_STYLE)[];
  /** Bennies that are kept for `soak` and `survive`. */
  reserve?: number;
  pool?: boolean;
  /** Whether a held fighter tries to break free before anything else. */
  escape?: boolean;
  /** Whether a caster pays to keep its powers going. */
  maintain?: boolean;
  actions: WrittenPlan[];
}

export const styleOf = ({ style = "sensible" }: Tactics): Style => style;

/** A character's tactics, with its side's for what they leave unsaid. One who names a style takes nothing from its side. */
export function withFallbacks(own: Tactics, side: Tactics | undefined, usual: Style | undefined): Tactics {
  if (own.style !== undefined) return own;
  if (side === undefined) return { ...own, style: usual };
  return {
    style: side.style ?? usual,
    target: own.target === BY_STYLE ? side.target : own.target,
    bennies: hasUsualBennies(own) ? side.bennies : own.bennies,
    reserve: own.reserve ?? side.reserve,
    pool: own.pool ?? side.pool,
    escape: own.escape ?? side.escape,
    maintain: own.maintain ?? side.maintain,
    actions: own.actions.length > 0 ? own.actions : side.actions,
  };
}

export const isAttack = (name: ActionName): name is Manoeuvre | "attack" =>
  name === "attack" || MANOEUVRES.some((manoeuvre) => manoeuvre === name);
