import { type Effect, PENALTIES } from "../model/effect.js";
import type { WrittenPlan } from "../model/tactics.js";
import type { When } from "../model/when.js";
import type { Talent } from "./entries.js";
import { eachRound, ignores, plus, rolls, toHit } from "./shorthand.js";

const MELEE: When = { attack: ["melee"] };
const UNARMED: When = { attack: ["unarmed"] };
const RAGING: When = { berserk: true };
const FRENZIED: When = { attack: ["melee", "not free", "not rapid", "not sweep"] };
const STEADY: When = { attack: ["ranged", "not automatic", "not rapid"], moved: false, aimed: false };
const EVIL: When = { target: { tags: ["supernatural evil"] } };

const SWEEPING: WrittenPlan[] = [{ do: [{ do: "sweep" }], if: { engaged: ">= 2" } }];
const BOTH_HANDS: WrittenPlan[] = [{ do: [{ do: "attack" }, { do: "attack" }], if: { twoWeapons: true } }];

const doubled = (attack: "melee" | "ranged"): Effect => plus("damageFactor", 2, { attack: [attack], joker: true });
const trademark = (change: "roll" | "parry", by: number): Effect => ({
  ...(change === "roll" ? toHit(by) : plus(change, by)),
  with: "*",
});
const opening = (when: When): Effect => ({ ...plus("damage", 2, when), exclusive: "assassin" });

const expertise = (steps: number): Effect => ({ ...plus("die", steps), of: ["*"] });

export const ATTACK_EDGES: Record<string, Talent> = {
  Ambidextrous: {
    description: "No off-hand penalty, and the Parry bonuses of both weapons count.",
    effects: [ignores(["off hand"]), { change: "bothParries" }],
    deluxe: { description: "No off-hand penalty.", effects: [ignores(["off hand"])] },
  },
  Assassin: {
    description: "+2 damage with the Drop, or on a Vulnerable foe.",
    effects: [opening({ drop: true }), opening({ target: { vulnerable: true } })],
    deluxe: {
      description: "+2 damage with the Drop, or on a surprised foe.",
      effects: [opening({ drop: true }), opening({ target: { surprised: true } })],
    },
  },
  Berserk: {
    description: "Pain may bring a tiring rage: stronger, tougher, and every attack Wild.",
    effects: [
      plus("rage", 5),
      plus("strengthDie", 1, RAGING),
      plus("toughness", 2, RAGING),
      plus("woundPenalty", 1, RAGING),
      { change: "wildAttacks", when: RAGING },
    ],
    omits: "ending the rage by choice, and its die step on Strength rolls",
    deluxe: {
      description:
        "Pain may bring a rage: +2 Fighting, Strength, melee damage and Toughness, -2 Parry, no Wound penalties.",
      effects: [
        { change: "rage" },
        rolls(["fighting", "strength"], 2, RAGING),
        plus("damage", 2, { ...RAGING, ...MELEE }),
        plus("toughness", 2, RAGING),
        plus("parry", -2, RAGING),
        plus("woundPenalty", 10, RAGING),
      ],

      omits: "ending the rage by choice",
    },
  },
  Brawler: {
    description: "+1 Toughness, and fists gain a die step.",
    effects: [plus("toughness", 1), plus("fists", 1)],
    deluxe: { description: "+2 unarmed damage.", effects: [plus("damage", 2, UNARMED)] },
  },
  Brute: {
    description: 'It throws 1/2/4" farther, and may resist Athletics Tests with Strength.',
    effects: [plus("throwRange", 1), { change: "brute" }],
    omits: "linking Athletics to Strength for Advances",
    deluxe: "none",
  },
  Chi: {
    description: "Once a fight, a free reroll of a missed attack.",
    effects: [{ change: "reroll", by: 1, of: ["attack"], per: "fight" }],
    omits: "spending it on a foe's attack, or on damage",
    deluxe: "none",
  },
  "Improvisational Fighter": {
    description: "No penalty for an improvised weapon.",
    effects: [ignores(["improvised weapon"])],
  },
  Professional: {
    description: "A step more of the Trait in brackets, or else of Fighting or Shooting.",
    effects: [expertise(1)],
  },
  Expert: {
    description: "Two steps more of the Trait in brackets.",
    effects: [expertise(2)],
    replaces: ["Professional"],
  },
  Master: {
    description: "Expert, and a d10 as that Trait's Wild Die.",
    effects: [expertise(2), { ...plus("wildDie", 2), of: ["*"] }],
    replaces: ["Professional", "Expert"],
  },
  Bruiser: {
    description: "A further +1 Toughness and die step for fists.",
    effects: [plus("toughness", 1), plus("fists", 1)],
    deluxe: { description: "An unarmed raise adds a d8.", effects: [plus("raiseDie", 1, UNARMED)] },
  },
  Calculating: {
    description: "On a card of 5 or less, one attack ignores 2 points of penalties.",
    effects: [eachRound({ ...ignores([...PENALTIES], { card: "2..5" }), by: 2 })],
    omits: "its use on actions other than attacks",
    deluxe: "none",
  },
  Champion: {
    description: '+2 damage on foes with the tag "supernatural evil".',
    effects: [plus("damage", 2, EVIL)],
    deluxe: {
      description: '+2 damage and Toughness against foes with the tag "supernatural evil".',
      effects: [plus("damage", 2, EVIL), plus("toughness", 2, EVIL)],
    },
  },
  "Dead Shot": {
    description: "With a Joker, the first ranged hit does double damage.",
    effects: [eachRound(doubled("ranged"))],
    deluxe: { description: "With a Joker, ranged hits do double damage.", effects: [doubled("ranged")] },
  },
  "Double Tap": {
    description: "Two rounds in one shot, for +1 to hit and damage.",
    effects: [{ change: "doubleTap" }],
    actions: [{ do: [{ do: "double-tap" }] }],
  },
  Frenzy: {
    description: "One melee attack a round has a second Fighting die.",
    effects: [eachRound(plus("attackDice", 1, FRENZIED))],
    deluxe: {
      description: "One melee attack a round has a second Fighting die, all at -2.",
      optional: true,
      effects: [eachRound(plus("attackDice", 1, FRENZIED)), eachRound(toHit(-2, FRENZIED))],
    },
  },
  "Improved Frenzy": {
    description: "One melee attack a round has three Fighting dice.",
    effects: [eachRound(plus("attackDice", 2, FRENZIED))],
    replaces: ["Frenzy"],
    deluxe: { description: "Frenzy with no penalty.", effects: [eachRound(plus("attackDice", 1, FRENZIED))] },
  },
  "Giant Killer": {
    description: "+d6 damage on a foe 3 or more Sizes larger.",
    effects: [{ change: "damageDice", dice: "d6", when: { sizeGap: ">= 3" } }],
  },
  "Killer Instinct": {
    description: "A free reroll of a failed Test that it starts.",
    effects: [{ change: "reroll", by: 1, of: ["test"] }],
    deluxe: {
      description: "In opposed rolls it wins ties, and rerolls a 1.",
      effects: [{ change: "winTies" }, { change: "rerollOnes" }],
    },
  },
  Marksman: {
    description:
      "Standing still, a single shot as its first action gains +1, or ignores 2 points of what aiming would.",
    effects: [
      {
        ...ignores(["range", "cover", "shield", "called shot", "size", "fast target"], { ...STEADY, action: 1 }),
        by: 2,
        orBonus: 1,
      },
    ],
    deluxe: { description: "Standing still, a single shot gains +2.", effects: [toHit(2, STEADY)] },
  },
  "Martial Artist": {
    description: "It counts as armed, with +1 to hit and a die step for its fists.",
    effects: [{ change: "armed" }, toHit(1, UNARMED), plus("fists", 1)],
    deluxe: {
      description: "It counts as armed, and its fists add a d4.",
      effects: [{ change: "armed" }, plus("fists", 1)],
    },
  },
  "Martial Warrior": {
    description: "It counts as armed, with +2 to hit and two die steps for its fists.",
    effects: [{ change: "armed" }, toHit(2, UNARMED), plus("fists", 2)],
    replaces: ["Martial Artist"],
    deluxe: {
      description: "It counts as armed, and its fists add a d6.",
      effects: [{ change: "armed" }, plus("fists", 2)],
    },
  },
  "Mighty Blow": {
    description: "With a Joker, the first melee hit does double damage.",
    effects: [eachRound(doubled("melee"))],
    deluxe: { description: "With a Joker, melee hits do double damage.", effects: [doubled("melee")] },
  },
  "No Mercy": {
    description: "+2 to damage that a Benny rerolls.",
    effects: [plus("damageReroll", 2)],
    deluxe: { description: "A Benny may reroll damage.", effects: [plus("damageReroll", 0)] },
  },
  "Rapid Fire": {
    description: "+1 rate of fire for one attack a turn with a repeating gun.",
    effects: [plus("fasterFire", 1)],
    deluxe: "none",
  },
  "Improved Rapid Fire": {
    description: "Rapid Fire for two attacks a turn.",
    effects: [plus("fasterFire", 2)],
    replaces: ["Rapid Fire"],
    deluxe: "none",
  },
  "Rock and Roll": { description: "No recoil while standing still.", effects: [ignores(["recoil"], { moved: false })] },
  "Steady Hands": {
    description: "No penalty from an unstable platform, and only -1 for running.",
    effects: [ignores(["unstable platform"]), plus("runPenalty", 1)],
    deluxe: { description: "No penalty from an unstable platform.", effects: [ignores(["unstable platform"])] },
  },
  Sweep: {
    description: "One roll against everyone in reach, at -2 unless with a two-handed weapon.",
    effects: [{ change: "sweep" }, toHit(-2, { attack: ["sweep", "not two-handed"] })],
    actions: SWEEPING,
    deluxe: {
      description: "One roll at -2 against everyone in reach.",
      effects: [{ change: "sweep" }, toHit(-2, { attack: ["sweep"] })],
    },
  },
  "Improved Sweep": {
    description: "A Sweep that spares allies.",
    effects: [{ change: "sweep" }, { change: "spareAllies" }, toHit(-2, { attack: ["sweep", "not two-handed"] })],
    actions: SWEEPING,
    replaces: ["Sweep"],
    deluxe: { description: "A Sweep with no penalty.", effects: [{ change: "sweep" }] },
  },
  "Trademark Weapon": {
    description: "+1 to hit and Parry with the weapon named in brackets, or else its first.",
    effects: [trademark("roll", 1), trademark("parry", 1)],
    deluxe: {
      description: "+1 to hit with the weapon named in brackets, or else its first.",
      effects: [trademark("roll", 1)],
    },
  },
  "Improved Trademark Weapon": {
    description: "Trademark Weapon, at +2.",
    effects: [trademark("roll", 2), trademark("parry", 2)],
    replaces: ["Trademark Weapon"],
    deluxe: { effects: [trademark("roll", 2)] },
  },
  "Two-Fisted": {
    description: "A melee attack with each hand, with no multi-action penalty.",
    effects: [plus("freeActions", 1, { attack: ["paired", "melee"] })],
    actions: BOTH_HANDS,
    deluxe: {
      description: "An attack with each hand, guns too, with no multi-action penalty.",
      effects: [plus("freeActions", 1, { attack: ["paired"] })],
    },
  },
  "Two-Gun Kid": {
    description: "A ranged attack with each hand, with no multi-action penalty.",
    effects: [plus("freeActions", 1, { attack: ["paired", "ranged"] })],
    deluxe: "none",
  },
  "Weapon Master": {
    description: "+1 Parry, and a melee raise adds a d8.",
    effects: [plus("parry", 1), plus("raiseDie", 1, MELEE)],
    deluxe: { description: "+1 Parry.", effects: [plus("parry", 1)] },
  },
  "Master of Arms": {
    description: "+2 Parry, and a melee raise adds a d10.",
    effects: [plus("parry", 2), plus("raiseDie", 2, MELEE)],
    replaces: ["Weapon Master"],
    deluxe: { description: "+2 Parry.", effects: [plus("parry", 2)] },
  },
};
