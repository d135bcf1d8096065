import { idOf } from "../../../../common/cache.js";
import { bennyHabitsOf } from "../../effects/bennies.js";
import type { CasterTraits } from "../../effects/caster.js";
import { casterTraitsOf, powerPointsOf } from "../../effects/caster.js";
import type { Clause } from "../../effects/clause.js";
import { type Sheet, sumOf } from "../../effects/sheet.js";
import { Stat } from "../../effects/stat.js";
import type { Change } from "../../model/changes.js";
import { HARMS, type Harm, type Purpose } from "../../model/effect.js";
import type { Gear } from "../../model/gear.js";
import type { Circumstances, Opening } from "../../model/setup.js";
import type { BennyUse } from "../../model/tactics.js";
import { ceiling } from "../../rules/rule.js";
import { stepped } from "../../rules/traits.js";
import type { Reaction } from "../events/reaction.js";
import { within } from "../movement/geometry.js";
import type { Preference } from "../tactics/preference.js";
import type { Attack } from "./attack.js";
import { Check } from "./check.js";
import type { Plan, Routine } from "./plan.js";

/** The purposes that a roll has beside its own. */
const ALSO: Partial<Record<Purpose, Purpose[]>> = {
  test: ["action"],
  grapple: ["action"],
  "resist-intimidation": ["resist-test"],
  cast: ["action"],
  "cast-healing": ["cast", "action"],
};

/** What a member of a side starts with, beyond its character. */
export interface MemberSetup extends Circumstances, Opening {
  readonly name: string;
  readonly character: string;
  /** Its place among the members of all the sides. */
  readonly id: number;
  /** Whether it is on the players' side. */
  readonly isPlayers: boolean;
  readonly bennies: number;
  readonly conviction: number;
  readonly wounds: number;
  readonly fatigue: number;
  readonly preference: Preference;
  /** The named states that change its sheet. */
  readonly shapingStates: readonly string[];
}

/** What a fighter holds as the fight begins, and the flags that it begins with. */
export interface Start {
  readonly mainHand: Gear | null;
  readonly offHand: Gear | null;
  /** The melee weapon that it is fighting with. */
  readonly using: Gear | null;
  readonly flags: number;
}

/** All that stays the same about the fighters of one member of a side. */
export class Profile {
  /** That of its member. */
  readonly id: number;
  readonly wildCard: boolean;
  readonly size: number;
  readonly scale: number;
  /** What its own Size takes from its attacks. */
  readonly ownScale: number;
  readonly tags: readonly string[];
  /** Its tags while it holds a shield. */
  readonly shieldedTags: readonly string[];
  readonly alwaysArmed: boolean;
  readonly meleeReach: number;
  readonly woundLimit: number;
  readonly woundsIgnored: number;
  /** The most Wounds that one of its hits deals. */
  readonly woundCap: number;
  readonly heavyArmor: boolean;
  readonly unseen: boolean;
  readonly bennies: number;
  /** The most that it can have, and what it regains in an hour of rest. */
  readonly powerPoints: number;
  readonly recharge: number;
  /** Null for one who has no powers. */
  readonly caster: CasterTraits | null;
  /** The most that it can add to a Soak roll, at a Power Point each. */
  readonly soakPush: number;
  readonly isHelpless: boolean;
  readonly extraTurns: number;
  /** In percent of the usual. */
  readonly movement: number;
  readonly startingWounds: number;
  readonly startingFatigue: number;
  readonly preference: Preference;

  readonly clauses: readonly Clause[];
  /** The clauses that apply only so often. */
  readonly limited: readonly Clause[];
  /** The slots of those whose uses come back with each round. */
  readonly renewedSlots: readonly number[];
  readonly baseParry: number;
  readonly baseToughness: number;
  readonly baseArmor: readonly number[];
  /** The points of AP that `apAgainst` cannot cancel. */
  readonly apUncancelled: number;
  readonly parry: Stat;
  readonly toughness: Stat;
  readonly armor: Stat;
  readonly attacksAgainst: Stat;
  readonly gangUpAgainst: Stat;
  readonly shelter: Stat;
  readonly damageTaken: Stat;
  readonly cards: Stat;
  readonly redraw: Stat;
  readonly apAgainst: Stat;
  readonly resist: Stat;
  /** Above 0 while it is immune. Null for one who never is. */
  readonly immuneTo: Readonly<Record<Harm, Stat>> | null;
  /** A Wound can be regenerated if one of these applies to the attack that dealt it. */
  readonly regenerations: readonly Clause[];
  readonly disengages: readonly Clause[];
  readonly winsTies: boolean;
  readonly frightBonus: number;
  readonly runningBonus: number;
  /** To its actions in a turn in which it runs. */
  readonly runPenalty: number;
  readonly healsNaturally: boolean;

  readonly soaks: boolean;
  readonly buysUnshake: boolean;
  readonly buysDamage: boolean;
  /** It buys a damage reroll only where its judge finds that worth a Benny. */
  readonly weighsDamage: boolean;
  readonly buysCards: boolean;
  /** Whether it may always get more than one card, and the flags under which it may otherwise. */
  readonly choosesCards: boolean;
  readonly choosesCardsWhen: number;
  readonly usesPool: boolean;
  readonly buysConviction: boolean;
  /** Whether it tries to break free before anything else. Null if that is left to its judge. */
  readonly escapes: boolean | null;
  readonly reserve: number;

  readonly soak: Check;
  readonly unshake: Check;
  readonly incapacitation: Check;
  readonly bleeding: Check;
  /** Bleeding Out after an injury to Vigor. */
  readonly bleedingWeakened: Check;

  // These are built from the profile, and so are filled in after it.
  reactions: readonly Reaction[] = [];
  /** The events that it reacts to, as bits. */
  listens = 0;
  /** Its whole priority list: the plans that it is given, and then the plain defaults. */
  plans: readonly Plan[] = [];
  /** The first part of that list. A fighter with a judge leaves the rest to it. */
  givenPlans: readonly Plan[] = [];
  /** Its first plan, if nothing can ever stand in the way of it. */
  fixedPlan: Plan | null = null;
  /** The attack that is the whole of that plan, if it is a simple one. */
  routine: Routine | null = null;
  /** The plans that it leaves Hold for. */
  plansOffHold: readonly Plan[] = [];
  /** By the index of the weapon in hand. The last is for one that is no use in melee, or none. */
  freeAttacks: readonly Attack[] = [];
  /** In a fight that begins hand to hand. */
  start: Start = { mainHand: null, offHand: null, using: null, flags: 0 };
  /** Whether it would rather close in than shoot. */
  charges = true;

  private readonly loadouts: number[] = [];
  private readonly checks = new Map<string, Map<Purpose | null, Check>>();

  constructor(
    readonly sheet: Sheet,
    readonly memberSetup: MemberSetup,
    readonly gear: readonly Gear[],
    clauses: readonly Clause[],
  ) {
    const { character, rules } = sheet;
    const { tactics, wildCard } = character;
    const hasNatural = gear.some(({ natural, unarmed, melee }) => natural && melee && !unarmed);
    const habits = bennyHabitsOf(sheet);
    const spends = (use: BennyUse): boolean => habits.uses.includes(use);
    const changing = (change: Change): Clause[] => clauses.filter((clause) => clause.change === change);
    const statOf = (change: Change): Stat => new Stat(changing(change));

    const has = (change: Change): boolean => changing(change).length > 0;
    const immunity = (harm: Harm): Stat => new Stat(changing("immune").filter(({ of }) => of.includes(harm)));
    const implied: Record<string, boolean> = {
      "natural weapons": hasNatural,
      unseen: memberSetup.unseen === true,
      "in pitch darkness": memberSetup.light === "pitch",
      "in poor light": (memberSetup.light ?? "bright") !== "bright",
    };

    this.id = memberSetup.id;
    this.wildCard = wildCard;
    this.size = sheet.size;
    this.scale = sheet.scale;
    this.ownScale = rules.sizeIsRelative ? sheet.scale : 0;
    this.tags = [...(character.tags ?? []), ...Object.keys(implied).filter((tag) => implied[tag])];
    this.shieldedTags = [...this.tags, "shield"];
    this.alwaysArmed = hasNatural || has("armed");
    this.meleeReach = within(1 + Math.max(...gear.map(({ reach }) => reach)));
    this.woundLimit = sheet.woundLimit;
    this.woundsIgnored = sheet.woundsIgnored;
    this.woundCap = Math.min(ceiling(rules.woundCap), ceiling(wildCard ? "off" : rules.woundCapFromExtras));
    this.heavyArmor = character.heavyArmor === true || has("heavyArmor");
    this.unseen = memberSetup.unseen === true;
    this.bennies = memberSetup.bennies;
    this.powerPoints = powerPointsOf(sheet);
    this.recharge = rules.rechargePerHour + sumOf(sheet.effects, "recharge");
    this.caster = casterTraitsOf(sheet);
    this.soakPush = sumOf(sheet.effects, "pushSoak");
    this.isHelpless = has("helpless");
    this.extraTurns = sumOf(sheet.effects, "turns");
    this.movement = Math.max(0, 100 + sumOf(sheet.effects, "movement"));
    this.startingWounds = memberSetup.wounds;
    this.startingFatigue = memberSetup.fatigue;
    this.preference = memberSetup.preference;

    this.clauses = clauses;
    this.limited = clauses.filter(({ times }) => times > 0);
    this.renewedSlots = this.limited.filter(({ effect }) => effect.per === "round").map(({ slot }) => slot);
    this.baseParry = sheet.parry;
    this.baseToughness = sheet.toughness;
    this.baseArmor = sheet.armor;
    this.apUncancelled = sheet.apUncancelled;
    this.parry = statOf("parry");
    this.toughness = statOf("toughness");
    this.armor = statOf("armor");
    this.attacksAgainst = statOf("attacksAgainst");
    this.gangUpAgainst = statOf("gangUpAgainst");
    this.shelter = statOf("shelter");
    this.damageTaken = statOf("damageTaken");
    this.cards = statOf("cards");
    this.redraw = statOf("redraw");
    this.apAgainst = statOf("apAgainst");
    this.resist = statOf("resist");
    this.immuneTo = has("immune")
      ? (Object.fromEntries(HARMS.map((harm) => [harm, immunity(harm)])) as Record<Harm, Stat>)
      : null;
    this.regenerations = changing("regenerate");
    this.disengages = changing("disengage");
    this.winsTies = has("winTies");
    this.frightBonus = sumOf(sheet.effects, "fright");
    this.runningBonus = sumOf(sheet.effects, "running");
    this.runPenalty = Math.max(rules.runPenalty, Math.min(0, rules.runPenalty + sumOf(sheet.effects, "runPenalty")));
    this.healsNaturally = has("naturalHealing");

    this.soaks = spends("soak") && (wildCard || rules.extrasSoak);
    this.buysUnshake = spends("unshake");
    this.buysDamage = spends("reroll-damage");
    this.weighsDamage = habits.weighed.includes("reroll-damage");
    this.buysCards = spends("redraw") && rules.bennyCards;
    this.choosesCards = this.buysCards || this.cards.mayAlwaysCount || this.redraw.mayAlwaysCount;
    this.choosesCardsWhen = this.cards.ownGate | this.redraw.ownGate;
    this.usesPool = tactics.pool ?? (rules.hardChoices && this.wildCard && !memberSetup.isPlayers);
    this.buysConviction = spends("conviction");
    this.escapes = tactics.escape ?? null;
    this.reserve = habits.reserve;

    this.soak = this.check("vigor", "soak");
    this.unshake = this.check("spirit", "unshake");
    this.incapacitation = this.check("vigor", "incapacitation");
    this.bleeding = this.check("vigor", "bleeding");
    this.bleedingWeakened = new Check("vigor", ["bleeding"], sheet, clauses, stepped(sheet.vigor, -1));
  }

  get fists(): Gear {
    return this.gear[this.gear.length - 1];
  }

  /** A number that stands for this profile with these weapons in hand, and for nothing else. */
  loadoutWith(main: Gear | null, off: Gear | null): number {
    const place = (main === null ? 0 : main.index + 1) + (off === null ? 0 : off.index + 1) * (this.gear.length + 1);
    this.loadouts[place] ??= idOf({});
    return this.loadouts[place];
  }

  /** Built when it is first asked for, since most fights call for few of the possible rolls. */
  check(trait: string, purpose: Purpose | null = null): Check {
    return this.checks.get(trait)?.get(purpose) ?? this.buildCheck(trait, purpose);
  }

  private buildCheck(trait: string, purpose: Purpose | null): Check {
    const purposes = purpose === null ? [] : [purpose, ...(ALSO[purpose] ?? [])];
    if (purpose === "escape" && trait === "athletics") purposes.push("resist-grapple");
    const check = new Check(trait, purposes, this.sheet, this.clauses);
    this.checks.set(trait, (this.checks.get(trait) ?? new Map<Purpose | null, Check>()).set(purpose, check));
    return check;
  }
}
