import { all, choice, die, row, toggle } from "./rule.js";

/** The optional rules by which a setting changes the feel of the game. Each is off until it is switched on. */
export const SETTING = {
  bloodAndGuts: toggle("Blood & Guts: Bennies may reroll damage. It sets damageRerolls.", all(false)),
  conviction: toggle("Conviction: a token adds a die to all Trait and damage totals for a round.", all(false)),
  convictionTokens: row(2, 0)("The tokens of a Wild Card of the players / of any other.", all([1, 0])),
  convictionDie: die("The acing die that Conviction adds.", all("d6")),
  creativeCombat: toggle("Creative Combat: a Wild Card's raise in a Test rolls on a table.", all(false)),
  creativeSetback: choice("lost-turn", "shaken")("What a setback on that table does to the foe.", all("lost-turn")),
  dumbLuck: toggle("Dumb Luck: a Benny may reroll a critical failure, once.", all(false)),
  dumbLuckBacklash: toggle("The Backlash of a casting that was rerolled in that way still happens.", all(true)),
  dynamicBacklash: toggle("Dynamic Backlash: Backlash is rolled on a table. It sets backlash.", all(false)),
  fanatics: toggle(
    "Fanatics: an Extra beside a Wild Card of the GM's takes the hits that are meant for it.",
    all(false),
  ),
  fastHealing: toggle("Fast Healing: natural healing is rolled every day. It sets naturalHealingDays.", all(false)),
  grittyDamage: toggle("Gritty Damage: each hit that wounds a Wild Card also injures it.", all(false)),
  hardChoices: toggle("Hard Choices: the GM has only the Bennies that the players have spent.", all(false)),
  heroesNeverDie: toggle("Heroes Never Die: a Wild Card who would die stays Incapacitated.", all(false)),
  unarmoredHero: toggle("Unarmored Hero: a bonus to Soak for those who wear no armour.", all(false)),
  unarmoredSoak: row(2)("That bonus, for a Wild Card / an Extra.", all([2, 0]), "swade?", "deluxe?"),
};
