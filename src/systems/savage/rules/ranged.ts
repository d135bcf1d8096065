import { all, amount, choice, die, modifier, row, swadeHas, toggle } from "./rule.js";

export const RANGED = {
  rangePenalties: row(4)("To an attack at short / medium / long / extreme range.", all([0, -2, -4, -8])),
  extremeRange: toggle("After aiming, a shot carries to four times long range.", swadeHas(true, false)),
  throwingSkill: choice("throwing", "athletics")("The skill for thrown weapons.", swadeHas("athletics", "throwing")),
  aimBonus: modifier("To a shot or throw after a turn of aiming.", all(2)),
  aimCancels: amount(
    "Points of range, cover, called shot, Size and speed that aiming may cancel instead.",
    swadeHas(4, 0),
  ),
  recoil: modifier("To every die of automatic fire.", all(-2)),
  ammoUse: choice("dice-times-rof", "table")(
    "How automatic fire uses ammunition.",
    swadeHas("table", "dice-times-rof"),
  ),
  ammoTable: row(6, 1)("Rounds used by one to six dice, where the table is used.", all([1, 5, 10, 20, 40, 50])),
  doubleTapBonus: modifier("To the attack and damage of a Double Tap, for two rounds.", all(1)),
  doubleTapNeedsEdge: toggle("Only a character with the Edge may Double Tap.", swadeHas(true, false)),
  doubleTapNeedsSemiAuto: toggle("Only a semi-automatic or automatic gun may Double Tap.", [false, false, true]),
  burstBonus: modifier("To the attack and damage of a three-round burst.", swadeHas(1, 2)),
  snapfirePenalty: modifier("To a shot with a Snapfire weapon in a turn of movement.", all(-2)),
  shotgunBonus: modifier("To an attack with shot.", all(2), "borrowed"),
  bothBarrels: choice("double-dice", "bonus")(
    "What firing both barrels does to damage.",
    swadeHas("bonus", "double-dice"),
    "borrowed",
    "deluxe?",
  ),
  bothBarrelsBonus: modifier("To the damage of both barrels, where they give a bonus.", all(4)),
  unstablePenalty: modifier("To a ranged attack from an unstable platform.", all(-2), "deluxe?"),
  bystanders: toggle(
    "A miss that shows 1, or 2 with automatic fire or shot, hits someone next to a target who is in melee.",
    all(true),
  ),
  shootingOutOfMelee: toggle(
    "Shooting past a foe in melee makes the shooter Vulnerable.",
    swadeHas(true, false),
    "swade?",
  ),
};

export const SIGHT = {
  coverPenalties: row(4)(
    "To attacks through light / medium / heavy / near-total cover.",
    swadeHas([-2, -4, -6, -8], [-1, -2, -4, -6]),
  ),
  coverFollows: toggle("On open ground, a fighter keeps its cover when it moves.", all(false)),
  lightPenalties: row(3)("To attacks in dim light / darkness / pitch darkness.", swadeHas([-2, -4, -6], [-1, -2, -4])),
  pronePenalty: modifier("To ranged attacks on a prone target.", swadeHas(-4, -2)),
  proneBeyond: amount("The whole inches within which a prone target gains nothing.", swadeHas(2, 3)),
  proneAddsToCover: toggle("Being prone adds to cover. Otherwise the better of the two counts.", swadeHas(false, true)),
  proneIsArmor: toggle(
    "Against a blast, being prone is armour, which AP pierces. Otherwise it takes as much off the damage.",
    swadeHas(false, true),
  ),
  crouchPenalty: modifier("To ranged attacks on a crouching target.", all(-1)),
  fastTargetInches: amount("Inches of speed across the line of fire for each -1 to be hit, 0 for none.", all(10)),
  blindPenalty: modifier("To an attack on an unseen foe, who may then avoid a hit by Stealth.", all(-4)),
  blindSprayPenalty: modifier("To that Stealth roll against a rate of fire of 3 or more.", all(-2)),
  standingCost: amount("Inches of movement to get up.", all(2)),
  crawlPace: amount("Inches that a prone fighter crawls in a turn.", all(2)),
};

export const AREAS = {
  templateInches: row(3, 1)("The diameter of a small / medium / large template.", all([2, 4, 6])),
  strafeInches: row(2, 1)("The length / width of a strafe template.", all([8, 2])),
  thrownDeviation: die("Inches that a thrown miss deviates, before the multiplier.", all("d6")),
  firedDeviation: die("The die for the inches that a fired miss deviates.", swadeHas("d6", "d10"), "swade?"),
  firedDeviationDice: amount("How many of those dice.", swadeHas(2, 1), "swade?"),
  deviationMultipliers: row(4, 0)(
    "Deviation's multiplier at short / medium / long / extreme range.",
    all([1, 2, 3, 4]),
    "swade?",
  ),
  diveAlways: toggle(
    "Anyone aware may dive clear of a template. Otherwise only where the weapon says so.",
    swadeHas(false, true),
  ),
  divePenalty: modifier("To the Agility roll to dive clear.", all(-2)),
  suppression: choice("spirit", "per-target")(
    "spirit: targets roll Spirit or are Shaken, and a 1 is hit. per-target: a success Distracts, and a raise hits.",
    swadeHas("per-target", "spirit"),
  ),
  suppressionAmmo: amount(
    "Suppressive fire uses this many times the rate of fire, or its row of the table.",
    swadeHas(3, 5),
  ),
};
