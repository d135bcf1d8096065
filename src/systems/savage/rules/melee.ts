import { all, amount, between, type Cap, capFrom, choice, ladder, modifier, row, swadeHas, toggle } from "./rule.js";

export const ACTIONS = {
  multiActionPenalty: ladder(
    "To every action of a turn, for each action after the first. Or a list for one action, two and so on, such as 0/-1/-3.",
    all(-2),
  ),
  maxActions: capFrom(1)("The most actions in one turn.", swadeHas<Cap>(3, "off")),
  repeatActions: toggle("An action may be repeated in a turn, and a weapon used twice.", swadeHas(true, false)),
  runPenalty: modifier("To the actions of a turn in which the fighter runs.", all(-2), "swade?", "deluxe?"),
  drawIsAction: toggle("Drawing a weapon is an action.", swadeHas(false, true), "swade?"),
  interruptTrait: choice("agility", "athletics", "none")(
    "The opposed roll by which a fighter on Hold interrupts another.",
    swadeHas("athletics", "agility"),
    "borrowed",
    "deluxe?",
  ),
  dropBonus: modifier("To the attack and damage of a fighter who has the Drop.", all(4), "borrowed"),
  dropKnockout: toggle(
    "One who is Shaken or worse by the Drop rolls Vigor or is knocked out.",
    swadeHas(true, false),
    "borrowed",
    "deluxe?",
  ),
  knockoutHeadPenalty: modifier("To that Vigor roll after a blow to the head.", all(-2)),
  tests: choice("wills", "any-skill")(
    "wills: Taunt, Intimidation and tricks give a bonus. any-skill: a Test makes a foe Distracted or Vulnerable.",
    swadeHas("any-skill", "wills"),
  ),
  testBonus: modifier("To the next action against a foe who lost a Test of Wills.", all(2)),
  trickParry: modifier("To the Parry of a foe who fell for a trick, until its next turn.", all(-2), "borrowed"),
  distractedPenalty: modifier("To the Trait rolls of a Distracted fighter.", all(-2)),
  vulnerableBonus: modifier("To actions against a Vulnerable fighter.", all(2)),
  maxAttackers: between(1, 500)("The most fighters who engage one target.", all(8)),
  maxRounds: between(1, 10_000)("The round after which a fight is a timeout.", all(100)),
};

export const MELEE = {
  wildAttackBonus: modifier("To the Fighting roll and damage of a Wild Attack.", all(2)),
  wildAttackCost: choice("parry", "vulnerable")(
    "What a Wild Attack costs: Parry until the next turn starts, or being Vulnerable until it ends.",
    swadeHas("vulnerable", "parry"),
  ),
  wildAttackParry: modifier("To Parry after a Wild Attack, where that is its cost.", all(-2)),
  desperateAttack: toggle(
    "An attacker may trade 2 or 4 points of damage for as much Fighting.",
    swadeHas(true, false),
    "deluxe?",
  ),
  rapidAttack: toggle("A rapid attack is allowed.", swadeHas(false, true), "swade?"),
  rapidAttackDice: row(2, 1)("The dice of a rapid attack in melee / with a semi-automatic.", all([3, 6])),
  rapidAttackPenalty: modifier("To each die of a rapid attack.", all(-4)),
  rapidAttackParry: modifier("To Parry after a rapid attack in melee, until the next turn.", [0, 0, -2], "deluxe?"),
  defendBonus: modifier("To Parry after Defend, until the next turn.", swadeHas(4, 2)),
  fullDefense: toggle("Full Defense is allowed.", swadeHas(false, true), "swade?"),
  fullDefenseBonus: modifier("To the Fighting roll that stands in for Parry in Full Defense.", all(2)),
  gangUpCap: amount("The largest bonus for ganging up, at +1 for each further attacker.", all(4)),
  alliesCancelGangUp: toggle(
    "Each of the defender's allies engaged with the attacker cancels a point of it.",
    swadeHas(true, false),
  ),
  unarmedDefenderBonus: modifier("To an armed melee attack on an unarmed foe.", all(2), "deluxe?"),
  offHandPenalty: modifier("To an attack with the off hand.", all(-2)),
  twoWeaponBonus: modifier(
    "To Fighting with two weapons, against a foe with no shield, second or natural weapon.",
    swadeHas(1, 0),
  ),
  oneHandedPenalty: modifier("To an attack with a two-handed weapon in one hand.", all(-4)),
  improvisedPenalty: modifier("To an attack with an improvised weapon.", swadeHas(-2, -1)),
  improvisedParry: modifier("To Parry with an improvised or a ranged weapon in hand.", swadeHas(0, -1)),
  touchBonus: modifier("To a touch attack.", all(2)),
  nonlethalEdgedPenalty: modifier("To a nonlethal attack with the flat of an edged weapon.", all(-1)),
  calledShotPenalties: row(4)(
    "To a called shot at a limb / the head / a small target / a tiny one.",
    all([-2, -4, -4, -6]),
  ),
  calledShotDamage: modifier("To the damage of a called shot at the head or a small target.", all(4)),
  proneMeleePenalty: modifier("To the Parry and Fighting of a prone fighter.", all(-2)),
  withdrawalAttacks: toggle(
    "Each adjacent foe who is not Shaken gets a free attack on one who leaves melee.",
    all(true),
    "borrowed",
  ),
  grappling: choice("opposed", "bound")(
    "opposed: Fighting to hold, Strength or Agility to hurt or escape. bound: Athletics, to Entangled and then Bound.",
    swadeHas("bound", "opposed"),
  ),
  grappledPenalty: modifier("To the other actions of a fighter who is held.", swadeHas(0, -4)),
  entangledIs: choice(
    "held",
    "vulnerable",
    "distracted",
  )("What else an Entangled fighter is.", swadeHas("vulnerable", "held")),
  escapeStrengthPenalty: modifier("To an escape by Strength.", swadeHas(-2, 0), "swade?"),
  grappleSizeLimit: capFrom(0)("By how many Sizes a foe may be larger and still be grappled.", swadeHas<Cap>(2, "off")),
};

export const BULK = {
  sizeModifiers: row(7)(
    "To hit a creature of Size -4 or less / -3 / -2 / -1 to 3 / 4 to 7 / 8 to 11 / 12 or more.",
    swadeHas([-6, -4, -2, 0, 2, 4, 6], [-2, -2, -2, 0, 2, 4, 4]),
  ),
  sizeIsRelative: toggle(
    "The attacker's own Size modifier is taken from the target's.",
    [true, true, false],
    "deluxe?",
  ),
  sizeWounds: row(3, 0)(
    "Further Wounds carried at Size 4 to 7 / 8 to 11 / 12 or more.",
    swadeHas([1, 2, 3], [0, 0, 0]),
    "deluxe?",
  ),
  armorMinStrength: choice(
    "none",
    "agility",
    "agility-and-arcane",
  )("The rolls at -1, as is Pace, for each step of Strength short of an armour's minimum.", [
    "agility-and-arcane",
    "agility",
    "none",
  ]),
  bipodWaivesStrength: toggle("A braced weapon has no minimum Strength.", swadeHas(false, true)),
  encumbrance: choice("multiples", "flat")(
    "multiples: -1 for each further 5 lb a side of Strength, to -3. flat: -2 past 20 lb a step of Strength.",
    swadeHas("flat", "multiples"),
  ),
};
