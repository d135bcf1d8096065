import type { Effect } from "./effect.js";
import { type EventName, MIDWAY, OF_A_HIT, ON } from "./events.js";

/** The keys of an effect whose meaning depends on its change. */
export const PARTICULARS = [
  "by",
  "of",
  "dice",
  "state",
  "on",
  "resist",
  "roll",
  "orBonus",
  "counter",
  "upTo",
  "tags",
  "ap",
  "lasts",
] as const;

type Key = (typeof PARTICULARS)[number];

/** A change that does something when an event happens. Any other is a modifier, which is read when it is needed. */
export interface ReactionForm {
  /** The event, where the effect names none. */
  readonly on?: EventName;
  /** The events that it can react to, as bits. By default, any that does not come midway. */
  readonly events?: number;
  /** Whom it acts on, where the effect does not say. A reaction with none takes no `to`. */
  readonly to?: "self" | "target";
}

export interface ChangeForm {
  readonly meaning: string;
  readonly needs: readonly Key[];
  readonly takes?: readonly Key[];
  /**
   * `character`: it is worked into the character's sheet, so it can depend only on `wildCard` and on named states.
   * `attack`: it is worked into each attack, so it can depend only on the attack and on named states.
   */
  readonly settled?: "character" | "attack";
  /** Whether an attack is under way when it is consulted, so that `when` may ask about one. */
  readonly inAttack?: boolean;
  readonly reaction?: ReactionForm;
}

const FORMS = {
  roll: { meaning: "Trait rolls: all of them, or those in `of`.", needs: ["by"], takes: ["of"], inAttack: true },
  rollDice: {
    meaning: "Acing `dice` added to Trait rolls: all of them, or those in `of`.",
    needs: ["dice"],
    takes: ["of"],
    inAttack: true,
  },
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
  damage: { meaning: "Damage dealt.", needs: ["by"], inAttack: true },
  damageDice: { meaning: "Acing `dice` added to damage.", needs: ["dice"], inAttack: true },
  damageFactor: { meaning: "Multiplies damage.", needs: ["by"], inAttack: true },
  damageReroll: { meaning: "Allows a Benny to reroll damage, and adds to the reroll.", needs: ["by"], inAttack: true },
  raiseDie: { meaning: "Die steps of the damage that a raise adds.", needs: ["by"], settled: "attack" },
  ap: { meaning: "Armour piercing.", needs: ["by"], inAttack: true },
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
  woundCap: {
    meaning: "The most Wounds that it takes from one hit, after Soak, unless that hit cancels an immunity to Wounds.",
    needs: ["by"],
    inAttack: true,
  },
  outOfReach: {
    meaning: "Melee attacks and grapples cannot touch it, unless they are made from Hold.",
    needs: [],
    inAttack: true,
  },
  weakestArmor: { meaning: "A hit that is not a called shot meets the thinnest armour.", needs: [], inAttack: true },
  borrowBennies: {
    meaning: "As an aura: one who is out of Bennies spends those of its bearer, who keeps `by` of them.",
    needs: ["by"],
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
    reaction: { on: "dying" },
  },
  disengage: {
    meaning:
      "Foes who lose their attack when it withdraws; with `resist`, after a success at that roll, or `on` a raise.",
    needs: ["by"],
    takes: ["resist", "on"],
  },
  winTies: { meaning: "It wins a tie in an opposed roll.", needs: [], settled: "character" },
  rerollOnes: {
    meaning: "It rerolls a 1 on its skill die in an opposed roll, once.",
    needs: [],
    settled: "character",
    reaction: { on: "opposed-one" },
  },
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

  leastPace: {
    meaning: "A Pace that it has in place of a lower one, as by flying.",
    needs: ["by"],
    settled: "character",
  },
  surefooted: { meaning: "Difficult ground does not slow it.", needs: [], settled: "character" },
  throwRange: {
    meaning: "Inches of short range for what it throws, doubled for each further band.",
    needs: ["by"],
    settled: "character",
  },
  wildDie: { meaning: "Die steps of the Wild Die, for the Traits in `of`.", needs: ["by", "of"], settled: "character" },
  swarm: {
    meaning: "Its engulfing melee attacks fill a template: 1 is small, 2 medium and 3 large.",
    needs: ["by"],
    settled: "character",
  },
  shrinks: { meaning: "Each Wound makes the template of its `swarm` a size smaller.", needs: [], settled: "character" },
  firmGrip: { meaning: "Escaping its hold takes a raise on opposed Strength.", needs: [], settled: "character" },
  swallow: {
    meaning:
      "Its `grapple` swallows a firmly held foe of a smaller scale, on opposed Strength, and then does `dice` to it.",
    needs: ["dice"],
    settled: "character",
  },
  commandRange: { meaning: "Inches added to its auras on allied Extras.", needs: ["by"], settled: "character" },
  commandsAll: { meaning: "Its auras on allied Extras reach Wild Cards too.", needs: [], settled: "character" },
  inspire: {
    meaning: "Its Support with Battle goes to all allied Extras within `by` inches.",
    needs: ["by"],
    settled: "character",
  },
  supportDice: {
    meaning: "Further allies whom it Supports with Persuasion or Performance, a skill die each.",
    needs: ["by"],
    settled: "character",
  },
  bolster: {
    meaning: "Winning a Test ends one ally's being Distracted or Vulnerable.",
    needs: [],
    settled: "character",
  },
  feint: {
    meaning: "Its Fighting Tests are resisted by Smarts, where that is lower.",
    needs: [],
    settled: "character",
  },
  brute: {
    meaning: "It resists Athletics Tests with Strength, where that is higher.",
    needs: [],
    settled: "character",
  },
  provoke: {
    meaning: "A raise on its Taunt leaves a foe `provoked`, until any Joker is dealt.",
    needs: [],
    settled: "character",
  },
  retort: {
    meaning: "Resisting Taunt or Intimidation with a raise Distracts the foe.",
    needs: [],
    settled: "character",
  },
  rouse: {
    meaning: "Its Taunt and Intimidation Test every foe under a medium template.",
    needs: [],
    settled: "character",
  },
  movement: { meaning: "Percent added to the distance that it moves.", needs: ["by"], settled: "character" },
  helpless: { meaning: "It takes no turns, and makes no free attacks.", needs: [], settled: "character" },
  defenceless: { meaning: "Attacks on it alone have the Drop.", needs: [], settled: "character" },
  turns: { meaning: "Further turns in each round, straight after its first.", needs: ["by"], settled: "character" },
  powerPoints: { meaning: "The most Power Points that it has.", needs: ["by"], settled: "character" },
  recharge: { meaning: "Power Points regained in an hour of rest.", needs: ["by"], settled: "character" },
  refund: {
    meaning: "Each raise on a casting roll saves a Power Point, up to `by` of them.",
    needs: ["by"],
    settled: "character",
  },
  powerDuration: { meaning: "Percent added to the rounds that its powers last.", needs: ["by"], settled: "character" },
  pushCasting: {
    meaning: "After a casting roll it may buy +1 for 1 Power Point, or +2 for 3.",
    needs: [],
    settled: "character",
  },
  pushSoak: {
    meaning: "After a Soak roll it may buy up to +`by`, at a Power Point each.",
    needs: ["by"],
    settled: "character",
  },
  soulDrain: {
    meaning: "It may cast with too few Power Points, at the price that the rule soulDrain sets.",
    needs: [],
    settled: "character",
  },
  paralyse: {
    meaning:
      "Leaves the target helpless for `dice` rounds, and in any `state` too, unless it makes a `resist` roll at `by`.",
    needs: ["dice"],
    takes: ["on", "resist", "by", "of", "state"],
    reaction: { on: "hit", events: OF_A_HIT, to: "target" },
  },
  seize: {
    meaning: "Takes hold of the target, as a grapple does.",
    needs: [],
    takes: ["on"],
    reaction: { on: "hit", events: OF_A_HIT, to: "target" },
  },
  regain: {
    meaning: "It regains `by` Power Points, and any `dice` more, up to its most.",
    needs: ["on"],
    takes: ["by", "dice"],
    reaction: { to: "self" },
  },
  betray: {
    meaning:
      "It attacks an ally in reach, unless it makes a `resist` roll. A raise ends the state that this is part of.",
    needs: ["resist"],
    takes: ["on"],
    reaction: { on: "turn-start", events: ON["turn-start"] },
  },
  inflict: {
    meaning: "Puts `state` on the target, unless it makes a `resist` roll at `by`.",
    needs: ["state"],
    takes: ["on", "resist", "by", "of", "lasts"],
    reaction: { on: "hit", to: "target" },
  },
  gain: {
    meaning: "Puts `state` on the fighter itself, unless it makes a `resist` roll at `by`.",
    needs: ["state", "on"],
    takes: ["resist", "by", "lasts"],
    reaction: { to: "self" },
  },
  end: {
    meaning: "Ends `state`. With `roll`, it takes a success with that Trait, at `by`.",
    needs: ["state", "on"],
    takes: ["roll", "by"],
    reaction: { to: "self" },
  },
  freeAttack: {
    meaning: "A free melee attack, at `by`.",
    needs: ["on"],
    takes: ["by"],
    // One who has just been hurt is Shaken, and so could never make it.
    reaction: { events: ~(MIDWAY | ON.down | ON.hurt | ON.wounded) },
  },
  harm: {
    meaning: "Damage of `dice` plus `by`, with no attack roll. It takes `ap` and `tags`, as a weapon does.",
    needs: ["dice", "on"],
    takes: ["by", "ap", "tags"],
    reaction: { to: "target" },
  },
  heal: { meaning: "Heals a Wound, or `by` of them.", needs: ["on"], takes: ["by"], reaction: { to: "self" } },
  healingRoll: {
    meaning: "A Vigor roll at `by` heals a Wound, or two with a raise.",
    needs: ["on"],
    takes: ["by"],
    reaction: { to: "self" },
  },
  count: {
    meaning: "Adds `by` to `counter`, which stays between 0 and `upTo`.",
    needs: ["counter", "by"],
    takes: ["on", "upTo"],
    reaction: { on: "fight-start", events: ~MIDWAY | ON.fail, to: "self" },
  },
  addDie: {
    meaning: "Adds acing `dice` to a Trait roll that has failed: any roll, or those in `of`.",
    needs: ["dice"],
    takes: ["of", "on"],
    reaction: { on: "fail", events: ON.fail },
  },
} as const satisfies Record<string, ChangeForm>;

export type Change = keyof typeof FORMS;

/** Everything that an effect can change. */
export const CHANGES: Readonly<Record<Change, ChangeForm>> = FORMS;

export type ReactionChange = {
  [Name in Change]: (typeof FORMS)[Name] extends { reaction: object } ? Name : never;
}[Change];

export const isReaction = (change: Change): change is ReactionChange => CHANGES[change].reaction !== undefined;

/** The event that an effect reacts to. Undefined for a modifier. */
export function eventOf({ change, on }: Effect): EventName | undefined {
  const { reaction } = CHANGES[change];
  return reaction && (on ?? reaction.on);
}

/** The same, as its bit of `ON`, or 0. */
export function eventBitOf(effect: Effect): number {
  const event = eventOf(effect);
  return event === undefined ? 0 : ON[event];
}

/** Whether it is a modifier that an event puts on someone for a time. */
export const isTimed = ({ change, lasts }: Effect): boolean =>
  lasts !== undefined && !CHANGES[change].takes?.includes("lasts");

/** The changes that bear on attacks against their owner. */
export const DEFENCES: readonly Change[] = [
  "parry",
  "toughness",
  "armor",
  "attacksAgainst",
  "gangUpAgainst",
  "shelter",
  "damageTaken",
  "immune",
  "resist",
  "apAgainst",
  "woundCap",
  "outOfReach",
];
