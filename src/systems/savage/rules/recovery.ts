import { all, amount, choice, die, modifier, row, swadeHas, toggle } from "./rule.js";

export const RECOVERY = {
  incapacitationDeath: choice(
    "never",
    "critical-failure",
    "total-of-1",
  )("The result of the Incapacitation roll that kills outright.", ["never", "critical-failure", "total-of-1"]),
  injuryTable: row(4, 0)(
    "The highest 2d6 total for groin / arm / guts / leg. Above that is the head.",
    swadeHas([2, 4, 9, 11], [2, 4, 9, 10]),
    "borrowed",
  ),
  headInjuryTable: row(2, 0)(
    "The highest d6 for a scar / an eye. Above that is the brain.",
    swadeHas([3, 5], [2, 4]),
    "borrowed",
  ),
  injuryLowersVigor: toggle(
    "An injury to the guts that lowers Vigor counts while Bleeding Out.",
    all(true),
    "borrowed",
  ),
  extrasWalkAway: toggle(
    "A downed Extra who lives can walk after a raise, or after a second Vigor roll.",
    swadeHas(false, true),
    "swade?",
  ),
  knockoutHours: die("Hours that a fighter who is knocked out stays so.", all("d6")),
  healingMinutesPerWound: toggle(
    "A Healing roll takes 10 minutes for each Wound, not 10 in all.",
    swadeHas(true, false),
  ),
  healingWithoutKit: modifier("To Healing with no supplies.", [-2, -1, -2], "borrowed", "deluxe?"),
  healingCountsPatientWounds: toggle(
    "The patient's Wound penalty applies to Healing.",
    [false, false, true],
    "deluxe?",
  ),
  healingCriticalWounds: toggle("A critical failure at Healing adds a Wound.", swadeHas(true, false)),
  healingRevivesFirst: toggle(
    "An Incapacitated patient needs one Healing roll to revive, and another for Wounds.",
    swadeHas(false, true),
  ),
  startingWoundsFresh: toggle(
    "The Wounds that a fighter starts a scenario with are under an hour old, and so can be healed.",
    all(true),
  ),
  naturalHealingDays: amount("Days between natural healing rolls.", all(5)),
  naturalHealingHardship: modifier(
    "To natural healing, for each of rough travel, no medical care and a harsh climate.",
    swadeHas(0, -2),
    "swade?",
    "deluxe?",
  ),
  naturalHealingMedicine: row(2)(
    "To natural healing with medical care of 1941 or later / modern care.",
    swadeHas([0, 0], [1, 2]),
    "swade?",
    "deluxe?",
  ),
};

export const FEAR = {
  nauseaAllowsVigor: toggle("A Vigor roll avoids the Fatigue of a failed test against nausea.", swadeHas(false, true)),
  frightOn: choice("natural-1", "critical-failure")(
    "The failure against nausea that also sends a fighter to the Fright Table.",
    swadeHas("critical-failure", "natural-1"),
  ),
  frightCriticalBonus: modifier("To the Fright Table after a critical failure against terror.", swadeHas(2, 0)),
  frightTable: row(9, 0)(
    "The lowest d20 total for Distracted / Vulnerable / Shaken / marked / frightened / panicked / minor phobia / major phobia / heart attack, 0 if absent. Below all is adrenaline.",
    swadeHas([4, 7, 10, 13, 14, 16, 18, 20, 22], [0, 0, 5, 19, 0, 9, 13, 17, 21]),
    "borrowed",
    "swade?",
  ),
  frightStuns: toggle(
    "Being marked by fear, or surviving a heart attack, Stuns rather than Shakes.",
    swadeHas(true, false),
    "borrowed",
  ),
  panicRouts: toggle("A fighter who panics is out of the fight for good.", all(false)),
  adrenalineBonus: modifier("To Trait rolls and damage for a turn, from the Fright Table.", all(2), "borrowed"),
  phobiaPenalties: row(2)(
    "To Trait rolls from a minor / major phobia.",
    swadeHas([-1, -2], [-2, -4]),
    "borrowed",
    "swade?",
    "deluxe?",
  ),
  heartAttackPenalty: modifier("To the Vigor roll against a heart attack.", all(-2), "borrowed"),
  heartAttackAid: toggle("An ally's Healing roll may stop a heart attack.", swadeHas(true, false), "borrowed"),
  heartAttackAidPenalty: modifier("To that Healing roll.", all(-4)),
};
