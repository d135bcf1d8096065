import { all, amount, between, choice, modifier, row, swadeHas, toggle } from "./rule.js";
export const POWERS = {
  powerPoints: row(2, 0)(
    "Power Points of a caster who states none: with Focus or Weird Science / with any other arcane skill.",
    swadeHas([15, 10], [10, 10]),
    "borrowed",
  ),
  rechargePerHour: amount("Power Points regained in each whole hour of rest.", swadeHas(5, 1), "borrowed"),
  failedCasting: choice("one-point", "full-cost")(
    "What a failed casting costs.",
    swadeHas("one-point", "full-cost"),
    "borrowed",
    "deluxe?",
  ),
  backlash: choice("fatigue", "by-background", "dynamic", "none")(
    "A critical failure at casting: Fatigue, and all the caster's powers end; by-background, for a 1 on the skill die; or dynamic, the Dynamic Backlash table.",
    swadeHas("fatigue", "by-background"),
    "borrowed",
    "deluxe?",
  ),
  backlashIncapacitates: toggle("The Fatigue of Backlash can Incapacitate.", all(true), "swade?"),
  malfunctionDice: between(0, 10)("The d6s of damage from a Weird Science malfunction.", all(2), "borrowed", "deluxe?"),
  shorting: toggle(
    "A caster may pay less, at -1 a point. Any failure is then critical.",
    swadeHas(true, false),
    "deluxe?",
  ),
  powerRounds: between(1, 100)(
    "Rounds that a power lasts, with that of its casting.",
    swadeHas(5, 3),
    "borrowed",
    "swade?",
  ),
  maintenance: choice("by-duration", "by-round")(
    "A Power Point buys a power's duration again, or its upkeep buys one round.",
    swadeHas("by-duration", "by-round"),
    "borrowed",
  ),
  runningPowerPenalty: modifier(
    "To casting, for each of the caster's powers that is running.",
    swadeHas(0, -1),
    "borrowed",
  ),
  disruption: choice("none", "smarts", "damage")(
    "A caster who is hurt, Shaken or Stunned rolls Smarts or its powers end. With damage, one who is hurt rolls its arcane skill against the damage.",
    swadeHas("none", "damage"),
    "borrowed",
    "swade?",
    "deluxe?",
  ),
  bennyPowerPoints: amount("Power Points that a Benny buys.", swadeHas(5, 0)),
  soulDrain: choice("fatigue", "spirit")(
    "Soul Drain buys 5 Power Points with a level of Fatigue, or the missing ones with a Spirit roll at -1 each.",
    swadeHas("fatigue", "spirit"),
    "borrowed",
    "deluxe?",
  ),
  boltAgainstParry: toggle("A bolt at an adjacent foe has to match its Parry.", all(true), "swade?", "deluxe?"),
  healingPowerCountsWounds: toggle(
    "The patient's Wounds are taken from a roll to cast healing.",
    swadeHas(false, true),
    "borrowed",
    "swade?",
  ),
  rivalBackgroundPenalty: modifier("To dispel or drain one with another arcane skill.", all(-2), "borrowed"),
  noPowerPoints: toggle(
    "No Power Points: a casting is at minus half its cost, and a failure Shakes the caster and ends its powers.",
    all(false),
  ),
  halfCostRoundsUp: toggle(
    "With No Power Points, half of an odd cost is rounded up.",
    swadeHas(true, false),
    "borrowed",
  ),
  coneInches: row(2, 1)("The length / the width of a cone.", all([9, 3]), "borrowed"),
  streamInches: row(2, 1)("The length / the width of a stream.", all([12, 1]), "borrowed"),
  templateTargets: row(4, 1)(
    "The foes under a small / medium / large template / a cone or stream, in a fight with no distance.",
    all([2, 3, 4, 3]),
    "borrowed",
    "swade?",
    "deluxe?",
  ),
};
