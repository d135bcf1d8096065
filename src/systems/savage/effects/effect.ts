import type { AttackKind } from "./attack-kinds.js";
import type { StateName } from "./states.js";

/** The numbers that a condition can compare, of a fighter or of the other party. */
export const QUANTITIES = ["wounds", "fatigue", "bennies", "size", "engaged", "ammo", "allies", "card"] as const;
/** Numbers of the situation as a whole. `sizeGap` is how much larger the other party is. */
export const SITUATION = ["round", "range", "sizeGap"] as const;
export type Quantity = (typeof QUANTITIES)[number] | (typeof SITUATION)[number];

/** A number that must be matched, or a comparison such as ">= 2". */
export type Comparison = number | string;

export type FighterWhen = { [State in StateName]?: boolean } & {
  [Name in (typeof QUANTITIES)[number]]?: Comparison;
} & {
  wildCard?: boolean;
  /** Tags that it has, or with "not " before them, lacks. */
  tags?: string[];
};

/** A condition: everything in it must hold. `target` is the other party, who for a defender is the attacker. */
export type When = FighterWhen & { [Name in (typeof SITUATION)[number]]?: Comparison } & {
  attack?: (AttackKind | `not ${AttackKind}`)[];
  weaponTags?: string[];
  target?: FighterWhen;
};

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
  "escape",
  "fear",
  "dive",
  "knockout",
  "incapacitation",
  "bleeding",
  "group",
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
] as const;
export type Infliction = (typeof INFLICTIONS)[number];

export const HIT_TRIGGERS = ["hit", "raise", "shaken", "wound"] as const;
export const FREE_ATTACK_TRIGGERS = ["missed", "approached"] as const;

/** One change to how a fighter plays, with when it applies. See `CHANGES`. */
export interface Effect {
  name?: string;
  change: Change;
  by?: number;
  /** Which rolls or penalties. */
  of?: string[];
  dice?: string;
  state?: Infliction;
  on?: (typeof HIT_TRIGGERS)[number] | (typeof FREE_ATTACK_TRIGGERS)[number];
  /** The Trait that avoids an inflicted state. */
  resist?: string;
  /** For `ignore`: a bonus that is taken instead, when it is worth more. */
  orBonus?: number;
  when?: When;
  /** Applies only the first `times` in each round or fight. */
  per?: "round" | "fight";
  times?: number;
  /** Of effects that share this word, only the largest counts. */
  exclusive?: string;
}

type Key = "by" | "of" | "dice" | "state" | "on" | "resist" | "orBonus";

export interface ChangeForm {
  readonly meaning: string;
  readonly needs: readonly Key[];
  readonly takes?: readonly Key[];
  /** `character`: settled before the fight, so it takes no `when`. `attack`: it may depend on the attack alone. */
  readonly settled?: "character" | "attack";
  /** Whether an attack is under way when it is consulted, so that `when` may ask about one. */
  readonly inAttack?: boolean;
}

const FORMS = {
  roll: { meaning: "Trait rolls: all of them, or those in `of`.", needs: ["by"], takes: ["of"], inAttack: true },
  reroll: { meaning: "Free rerolls of a failed roll.", needs: ["by"], takes: ["of"], inAttack: true },
  bennyReroll: { meaning: "A Trait roll that a Benny has bought again.", needs: ["by"], takes: ["of"], inAttack: true },
  die: { meaning: "Die steps of the Traits in `of`.", needs: ["by", "of"], settled: "character" },
  ignore: {
    meaning: "Cancels the attack penalties in `of`: all, or up to `by` points.",
    needs: ["of"],
    takes: ["by", "orBonus"],
    inAttack: true,
  },
  attackDice: { meaning: "Skill dice in one attack.", needs: ["by"], inAttack: true },
  freeActions: { meaning: "Actions of a turn that add no multi-action penalty.", needs: ["by"], settled: "attack" },
  freeAttack: { meaning: "A free melee attack, at `by`, when `on` happens.", needs: ["on"], takes: ["by"] },
  damage: { meaning: "Damage dealt.", needs: ["by"], inAttack: true },
  damageDice: { meaning: "Acing `dice` added to damage.", needs: ["dice"], inAttack: true },
  damageFactor: { meaning: "Multiplies damage.", needs: ["by"], inAttack: true },
  damageReroll: { meaning: "Allows a Benny to reroll damage, and adds to the reroll.", needs: ["by"], inAttack: true },
  raiseDie: { meaning: "Die steps of the damage that a raise adds.", needs: ["by"], settled: "attack" },
  ap: { meaning: "Armour piercing.", needs: ["by"], inAttack: true },
  inflict: {
    meaning: "Puts `state` on the target `on` a hit or worse, unless it makes a `resist` roll at `by`.",
    needs: ["state"],
    takes: ["on", "resist", "by"],
    inAttack: true,
  },
  parry: { meaning: "Parry.", needs: ["by"], inAttack: true },
  toughness: { meaning: "Toughness.", needs: ["by"], inAttack: true },
  armor: { meaning: "Armour, everywhere on the body.", needs: ["by"], inAttack: true },
  attacksAgainst: { meaning: "Attack rolls against the fighter.", needs: ["by"], inAttack: true },
  gangUpAgainst: { meaning: "The gang-up bonus against the fighter.", needs: ["by"], inAttack: true },
  shelter: { meaning: "Armour against blasts, and resistance to suppressive fire.", needs: ["by"], inAttack: true },
  damageTaken: { meaning: "Damage taken.", needs: ["by"], inAttack: true },
  woundLimit: { meaning: "Wounds carried while still standing.", needs: ["by"], settled: "character" },
  woundPenalty: { meaning: "Points of Wound penalty ignored.", needs: ["by"], settled: "character" },
  cards: { meaning: "Further Action Cards: the best is kept, or if `by` is below 0 the worst.", needs: ["by"] },
  redraw: { meaning: "Action Cards of rank `by` or lower are drawn again.", needs: ["by"] },
  bennies: { meaning: "Bennies at the start.", needs: ["by"], settled: "character" },
  pace: { meaning: "Pace.", needs: ["by"], settled: "character" },
  runningDie: { meaning: "Die steps of the running die.", needs: ["by"], settled: "character" },
  doubleTap: { meaning: "Allows a Double Tap where that takes an Edge.", needs: [], settled: "character" },
} as const satisfies Record<string, ChangeForm>;

export type Change = keyof typeof FORMS;

/** Everything that an effect can change. */
export const CHANGES: Readonly<Record<Change, ChangeForm>> = FORMS;
