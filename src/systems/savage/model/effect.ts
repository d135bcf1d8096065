import type { AttackKind } from "./attack-kinds.js";
import type { StateName } from "./flags.js";

/** The numbers that a condition can compare, of a fighter or of the other party. */
export const QUANTITIES = ["wounds", "fatigue", "bennies", "size", "engaged", "ammo", "allies", "card"] as const;
/** Numbers of the situation as a whole. `sizeGap` is how much larger the other party is, and `action` counts the actions of a turn from 1. */
export const SITUATION = ["round", "range", "sizeGap", "action"] as const;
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
  "grapple",
  "resist-grapple",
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
  "reeling",
] as const;
export type Infliction = (typeof INFLICTIONS)[number];

/** What `immune` protects from. `poison` also marks a state that is inflicted. */
export const HARMS = ["damage", "wounds", "reshaking", "fear", "intimidation", "poison"] as const;
export type Harm = (typeof HARMS)[number];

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
  /** It sits on the character's weapon of this name. */
  with?: string;
  /** It is given to the Extras of its bearer's side within this many inches, while the bearer stands. */
  aura?: number;
  /** For an aura that has been given: the members who bear it. */
  from?: string[];
  /** For an effect of something that is worn: the armour of that layer. */
  layer?: number;
}

type Key = "by" | "of" | "dice" | "state" | "on" | "resist" | "orBonus";

export interface ChangeForm {
  readonly meaning: string;
  readonly needs: readonly Key[];
  readonly takes?: readonly Key[];
  /** `character`: settled before the fight, so it can depend only on `wildCard`. `attack`: it may depend on the attack alone. */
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
    takes: ["on", "resist", "by", "of"],
    inAttack: true,
  },
  parry: { meaning: "Parry.", needs: ["by"], inAttack: true },
  toughness: { meaning: "Toughness.", needs: ["by"], inAttack: true },
  armor: { meaning: "Armour on top of any other, everywhere but in a gap.", needs: ["by"], inAttack: true },
  naturalArmor: { meaning: "A hide or shell, which counts as a layer of armour.", needs: ["by"], settled: "character" },
  attacksAgainst: { meaning: "Attack rolls against the fighter.", needs: ["by"], inAttack: true },
  gangUpAgainst: { meaning: "The gang-up bonus against the fighter.", needs: ["by"], inAttack: true },
  shelter: { meaning: "Armour against blasts, and resistance to suppressive fire.", needs: ["by"], inAttack: true },
  damageTaken: { meaning: "Damage taken.", needs: ["by"], inAttack: true },
  woundLimit: { meaning: "Wounds carried while still standing.", needs: ["by"], settled: "character" },
  woundPenalty: {
    meaning: "Points of Wound penalty ignored: always, or on the rolls in `of`.",
    needs: ["by"],
    takes: ["of"],
  },
  sizeWounds: { meaning: "The least further Wounds that its Size gives.", needs: ["by"], settled: "character" },
  immune: {
    meaning: "It does not suffer the harms in `of`. With `by: -1`, it cancels another immunity to them.",
    needs: ["of"],
    takes: ["by"],
    inAttack: true,
  },
  resist: { meaning: "Rolls to resist a state that an attack inflicts.", needs: ["by"], inAttack: true },
  apAgainst: { meaning: "The armour piercing of attacks on the fighter.", needs: ["by"], inAttack: true },
  halve: { meaning: "Halves the attack penalties in `of`, in its favour.", needs: ["of"], inAttack: true },
  strengthDie: { meaning: "Die steps of Strength in damage.", needs: ["by"], inAttack: true },
  rage: {
    meaning:
      "Damage that Shakes or wounds makes it `berserk` unless it rolls Smarts. With `by`, every that many turns cost Fatigue, and the second time ends it.",
    needs: [],
    takes: ["by"],
    settled: "character",
  },
  regenerate: {
    meaning:
      "A Vigor roll each round heals a Wound, or two with a raise, even when down. `when` says which attacks' Wounds heal.",
    needs: [],
    inAttack: true,
  },
  naturalHealing: {
    meaning:
      "Its regeneration has the risks of natural healing: a critical failure adds a Wound, and a downed Extra dies on a 1.",
    needs: [],
    settled: "character",
  },
  wildAttacks: { meaning: "Its melee attacks, other than free ones, are Wild Attacks.", needs: [], inAttack: true },
  cheatDeath: {
    meaning: "The percent chance of living through a result that kills.",
    needs: ["by"],
    settled: "character",
  },
  disengage: {
    meaning:
      "Foes who lose their attack when it withdraws; with `resist`, after a success at that roll, or `on` a raise.",
    needs: ["by"],
    takes: ["resist", "on"],
  },
  winTies: { meaning: "It wins a tie in an opposed roll.", needs: [], settled: "character" },
  rerollOnes: { meaning: "It rerolls a 1 on its skill die in an opposed roll, once.", needs: [], settled: "character" },
  fear: { meaning: "It causes terror, which is tested at `by`.", needs: ["by"], settled: "character" },
  fright: { meaning: "Its rolls on the Fright Table.", needs: ["by"], settled: "character" },
  size: { meaning: "Size, and so Toughness.", needs: ["by"], settled: "character" },
  scale: { meaning: "The modifier to hit it, in place of the one for its Size.", needs: ["by"], settled: "character" },
  oneArm: { meaning: "It has no off hand, and holds a two-handed weapon in one.", needs: [], settled: "character" },
  runPenalty: {
    meaning: "Points of the penalty for running that its actions ignore.",
    needs: ["by"],
    settled: "character",
  },
  carry: { meaning: "Die steps of Strength for load and minimum Strength.", needs: ["by"], settled: "character" },
  loadLimit: { meaning: "Percent added to the load limit.", needs: ["by"], settled: "character" },
  running: { meaning: "Inches added to the running die.", needs: ["by"], settled: "character" },
  fists: { meaning: "Die steps of unarmed damage: the first makes it Str+d4.", needs: ["by"], settled: "character" },
  armed: { meaning: "It is never an unarmed defender.", needs: [], settled: "character" },
  bothParries: { meaning: "The Parry bonuses of two weapons add.", needs: [], settled: "character" },
  heavyArmor: { meaning: "Only Heavy Weapons harm it.", needs: [], settled: "character" },
  heavyAttacks: { meaning: "Its attacks count as Heavy Weapons.", needs: [], settled: "character" },
  fasterFire: {
    meaning: "Attacks a turn in which a repeating gun's rate of fire is 1 higher.",
    needs: ["by"],
    settled: "character",
  },
  sweep: { meaning: "Allows the action `sweep`.", needs: [], settled: "character" },
  spareAllies: { meaning: "Its sweeps miss its allies.", needs: [], settled: "character" },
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
