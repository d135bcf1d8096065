import { all, amount, between, capFrom, choice, die, modifier, row, swadeHas, toggle } from "./rule.js";

export const ROLLING = {
  targetNumber: between(1, 20)("The total that an ordinary roll needs.", all(4)),
  raiseSize: between(1, 20)("Points over the target number, or over Toughness, for each raise.", all(4)),
  wildDie: die("The second die that a Wild Card rolls with a Trait.", all("d6")),
  unskilledPenalty: modifier(
    "Added to the d4 of an unskilled roll, and to its Wild Die.",
    all(-2),
    "swade?",
    "deluxe?",
  ),
  extraCriticalFailure: toggle(
    "An Extra's natural 1 is a critical failure if a further d6 shows 1.",
    swadeHas(true, false),
    "borrowed",
    "deluxe?",
  ),
  opposedNeedsSuccess: toggle(
    "The actor in an opposed roll must also reach the target number, and loses a tie.",
    swadeHas(true, false),
    "deluxe?",
  ),
  helping: choice("cooperative", "support")(
    "cooperative: +1 for a helper's success and each raise. support: +1, or +2 with a raise, also in a fight.",
    swadeHas("support", "cooperative"),
    "deluxe?",
  ),
  supportBonuses: row(3)("What Support gives: critical failure / success / raise.", all([-2, 1, 2])),
  catalog: choice("deluxe", "swade")(
    "Whose versions of Edges, abilities and gear are used.",
    swadeHas("swade", "deluxe"),
    "borrowed",
  ),
  helpingCap: amount("The most that helpers add to a roll, other than one of Strength.", all(4), "deluxe?"),
};

export const BENNIES = {
  playerBennies: amount("Bennies that a Wild Card of the players starts with.", all(3)),
  npcBennies: amount("Bennies that any other Wild Card starts with.", all(2), "deluxe?"),
  jokerBennies: choice("none", "players", "all")(
    "The sides whose Wild Cards each gain a Benny when the side is dealt a Joker. The GM's pool gains one too.",
    ["players", "all", "none"],
    "deluxe?",
  ),
  jokerBonus: modifier("Added to Trait rolls and damage in the round of a Joker.", all(2), "swade?"),
  criticalRerollReplaces: toggle(
    "A critical failure on a reroll replaces the earlier result. Otherwise it only ends the rerolling.",
    swadeHas(true, false),
  ),
  damageRerolls: toggle("Anyone may spend a Benny to reroll damage.", [true, true, false]),
  extraEffort: toggle("Once a round, a Benny may add a die to a failed roll.", [true, false, false], "deluxe?"),
  extraEffortDie: die("The acing die that Extra Effort adds.", all("d6")),
  bennyCards: toggle("A Benny buys another Action Card.", swadeHas(true, false)),
  soakWildDie: toggle("A Soak roll has a Wild Die.", [false, true, true], "deluxe?"),
  extrasSoak: toggle("An Extra who has a Benny to spend may Soak.", all(false)),
};

export const DAMAGE = {
  raiseDie: die("The acing die that a hit with a raise adds to damage.", all("d6")),
  damageAces: capFrom(0)("The most times that one damage die may ace.", all("off")),
  shakenAgainWounds: toggle(
    "Damage that reaches a Shaken target's Toughness deals at least one Wound.",
    all(true),
    "borrowed",
  ),
  unshakeNeedsRaise: toggle("The old Shaken rule: recovering takes the turn, unless it is with a raise.", all(false)),
  shakenCanRun: toggle("A Shaken fighter may run as well as walk.", swadeHas(true, false), "deluxe?"),
  woundCap: capFrom(1)("The most Wounds that one hit deals, before Soak.", all("off"), "deluxe?"),
  woundCapFromExtras: capFrom(1)("The most Wounds that one hit by an Extra deals, before Soak.", all("off")),
  wildCardWounds: between(0, 10)("Wounds that a Wild Card carries and still stands.", all(3)),
  woundPenaltyCap: amount("The largest penalty from Wounds, which are -1 each to Traits and Pace.", all(3), "deluxe?"),
  fatigueLimit: between(0, 10)(
    "Levels of Fatigue, at -1 each, that a fighter carries and still stands.",
    all(2),
    "deluxe?",
  ),
  minimumToughness: amount("The least Toughness before armour.", all(2), "deluxe?"),
  layeredArmor: toggle(
    "A second layer of armour adds half of its value, and natural armour adds in full. Otherwise the highest layer counts.",
    swadeHas(true, false),
    "deluxe?",
  ),
};
