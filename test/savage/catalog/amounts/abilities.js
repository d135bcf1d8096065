import { blow, INJURY, MISS, SWORD } from "../../fight/kit.js";
import { face, sum, trait } from "../../fight/stage.js";
import {
  attacks,
  damage,
  dropsAt,
  foeRolls,
  heroRolls,
  leftWith,
  rolls,
  speed,
  times,
  toBeHit,
  toBeShaken,
  toHit,
  told,
} from "./gauges.js";
import {
  aimedAt,
  CLAWS,
  EXTRA,
  FEAR,
  INTIMIDATED,
  inflicting,
  POISONED,
  SOAK,
  SPELL,
  shooter,
  shot,
  tagged,
  UNARMED,
  UNSHAKE,
  wounded,
} from "./scenes.js";

const CLUB = { weapons: [{ ...SWORD, blunt: true }] };
const HEAD_BLOW = { hero: aimedAt("head"), hit: 11 };

const woundsFrom = (foe, ...blows) =>
  told(/^hero takes (\d+) Wound/, { foe, turns: blows.map((dice) => foeRolls(dice)) });
const unharmedBy = (foe, more) => times(/cannot be harmed/, { foe, turns: [foeRolls([trait(9)])], ...more });
const poisonings = times(/knocked prone/, POISONED);
const fearTests = times(/against Fear/, { ...FEAR, opening: {} });
const intimidations = times(/tests hero/, { ...INTIMIDATED, turns: [foeRolls([])] });

const resisting = (tag) =>
  rolls({ foe: inflicting({ state: "prone", resist: "vigor" }, [tag]), turns: [foeRolls(blow(2), [MISS])] });

/** The hero's claws do this damage, and the foe rolls as given. */
const clawing = (dealt, ...foe) => ({ hero: CLAWS, turns: [["hero", { hero: blow(dealt), foe }]] });

/** A new round for the hero, who has two Wounds. */
const regenerating = (roll) => ({ ...wounded(2), turns: [[[], { hero: [roll] }]] });
/** The hero is wounded, and a round begins in which it stays Shaken. */
const burnt = (tag, ...vigor) =>
  times(/regenerates/, {
    foe: tagged(tag),
    whole: true,
    turns: [foeRolls(blow(10)), [["3 of Clubs", "2 of Clubs"], { hero: [...vigor, MISS], foe: [MISS] }]],
  });

const label = (modifier) => [
  ["at Size 0", attacks({ owner: "foe" }), [0], [modifier]],
  ["at Size 4, in place of its +2", attacks({ owner: "foe", foe: { size: 4 } }), [2], [modifier]],
];

const weakness = [
  ["fire", damage({ owner: "foe", hero: tagged("fire"), turns: [heroRolls(...blow(2))] }), [4]],
  ["anything else", toBeShaken(), 6],
  ["resisting fire", resisting("fire"), [-4], [0]],
  ["resisting anything else", resisting("steel"), [0]],
];

const breathing = (dive, ...damage) => ({
  distance: 3,
  hero: UNARMED,
  turns: [["hero", { hero: damage, foe: [dive] }]],
  swade: { turns: [["hero", { hero: [trait(5), ...damage], foe: [dive] }]] },
});

/** The foes whom the hero's swarm engulfs, of six, after so many Wounds. */
const engulfed = (wounds, field) =>
  times(/engulfs/, {
    hero: { ...UNARMED, as: { wounds } },
    minion: { as: { count: 5 } },
    turns: [heroRolls(...Array(6).fill(sum(2)))],
    unusedDice: true,
    ...field,
  });

/** A swarm's template holds 2, 3 or 4 foes, and only in swade does it shrink. */
const swarm = (foes) => [
  ["foes caught", engulfed(0), foes],
  ["foes caught after a Wound", engulfed(1), Math.max(2, foes - 1), foes],
  ["foes caught after two", engulfed(2), 2, foes],
  ["Wounds of an Extra", dropsAt({ ...EXTRA, parry: 6 }), [foes - 1], [1]],
];

const inTheDark = (distance) => attacks(shot({ distance, light: "pitch" }));

/** The hero has taken off, and the foe acts. */
const swungAt = (foe, ...turns) => times(/^foe attacks/, { foe, turns });

export const ABILITIES = {
  "Swarm (Small)": swarm(2),
  "Swarm (Medium)": swarm(3),
  "Swarm (Large)": swarm(4),
  Darkvision: [
    ['at 10"', inTheDark(10), [0]],
    ['at 12"', inTheDark(12), [-6], [0]],
    ['at 13", which is medium range', inTheDark(13), [-8], [-6]],
  ],
  "Night Vision": [
    ['at 12"', inTheDark(12), [0]],
    ['at 13", which is medium range', inTheDark(13), [-2], [-6]],
  ],
  Unstoppable: [
    ["three Wounds", woundsFrom({}, blow(18)), [1]],
    // A cap before the Soak would leave none.
    [
      "three Wounds, of which it Soaks two",
      leftWith("wounds", { ...SOAK, turns: [foeRolls(blow(18), [trait(9)])] }),
      1,
    ],
    ["two Wounds, both Soaked", leftWith("wounds", { ...SOAK, turns: [foeRolls(blow(14), [trait(9)])] }), 0],
    [
      "three Wounds from a Joker's holder",
      told(/^hero takes (\d+) Wound/, { turns: [[["2 of Clubs", "Joker"], { foe: [trait(5), sum(16)] }]] }),
      [3],
    ],
    [
      "three Wounds from its Weakness",
      leftWith("wounds", {
        hero: { abilities: ["Weakness (fire)"] },
        foe: tagged("fire"),
        turns: [foeRolls(blow(14))],
      }),
      3,
    ],
  ],
  "Immunity (fire)": [
    ["fire", unharmedBy(tagged("fire")), 1],
    ["anything else", toBeShaken(), 6],
    [
      "a fiery Stun",
      times(/is Stunned/, { foe: inflicting({ state: "stunned" }, ["fire"]), turns: [foeRolls([trait(7)])] }),
      0,
      1,
    ],
  ],
  "Paralysis (-2)": [
    ["a 5 at -2, and 2d6", told(/paralysed for (\d+) rounds/, clawing(6, trait(5), face(3), face(4))), [7]],
    ["Stunned too", times(/foe is Stunned/, clawing(6, trait(5), face(3), face(4))), 1, 0],
    ["a 6 at -2", times(/paralysed/, clawing(6, trait(6))), 0],
    ["a hit that does not Shake", times(/foe rolls/, clawing(5)), 0],
    [
      "its victim's turn",
      times(/foe can do nothing/, {
        hero: CLAWS,
        turns: [...clawing(6, MISS, face(3), face(4)).turns, foeRolls([trait(7)])],
        swade: { turns: [...clawing(6, MISS, face(3), face(4)).turns, foeRolls([trait(7), trait(7)])] },
      }),
      1,
    ],
  ],
  "Paralysing Poison (-2)": [
    ["a 5 at -2, and 2d6", told(/paralysed for (\d+) rounds/, clawing(6, trait(5), face(3), face(4))), [7]],
    ["Stunned too", times(/foe is Stunned/, clawing(6, trait(5), face(3), face(4))), 1, 0],
    ["a 6 at -2", times(/paralysed/, clawing(6, trait(6))), 0],
    ["the Undead, who are Shaken", times(/foe is Shaken/, { ...clawing(8), foe: { abilities: ["Undead"] } }), 1],
    ["the Undead", times(/foe rolls/, { ...clawing(8), foe: { abilities: ["Undead"] } }), 0],
  ],
  "Flight (12)": [
    ["Pace and running", speed, [12, 6]],
    ["a foe with a sword", times(/foe goes on Hold/, { whole: true, turns: [foeRolls([])] }), 1],
    [
      "a blow from Hold",
      told(/^hero takes (\d+) Wound/, {
        turns: [foeRolls([]), ["hero", { foe: [trait(7), ...blow(10)], hero: [MISS] }]],
      }),
      [1],
    ],
    ["a blow once it has attacked in melee", swungAt({}, heroRolls(MISS), foeRolls([MISS])), 1],
    ["a blow from another flier", swungAt({ abilities: ["Flight"] }, foeRolls([MISS])), 1],
    ["a shot", toBeHit(shot()), 4],
    [
      "resisting wind",
      rolls({
        foe: {
          ...shooter({}, { tags: ["wind"] }),
          effects: [{ change: "inflict", state: "prone", resist: "strength" }],
        },
        distance: 10,
        turns: [foeRolls([trait(5), sum(2)], [MISS])],
      }),
      [-2],
    ],
  ],
  "Armor +3": [
    ["a blow", toBeShaken(), 9],
    ["AP 2", toBeShaken({ hero: { weapons: [{ ...SWORD, ap: 2 }] } }), 7],
  ],
  "Size 4": [
    ["Toughness", toBeShaken({ hit: 5 }), 10],
    ["to hit it", toBeHit(), 4],
    ["Wounds", dropsAt(), [5], [4]],
  ],
  Small: label(-2),
  Large: label(2),
  Huge: label(4),
  "Fear (-2)": [
    ["the test", rolls({ owner: "foe", opening: { hero: [trait(7)] } }), [-2]],
    [
      "a 1 on the Fright Table",
      told(/rolls (\d+) on the Fright/, { owner: "foe", opening: { hero: [MISS, face(1)] } }),
      [3],
    ],
  ],
  "Fear (+2)": [
    ["the test", rolls({ owner: "foe", opening: { hero: [trait(7)] } }), [2]],
    ...[
      [5, 3],
      [1, 1],
    ].map(([shown, result]) => [
      `a ${shown} on the Fright Table`,
      told(/rolls (-?\d+) on the Fright/, {
        owner: "foe",
        hero: { as: { wounds: 2 } },
        opening: { hero: [MISS, face(shown)] },
      }),
      [result],
    ]),
  ],
  Resilient: [
    ["an Extra", dropsAt(EXTRA), [2]],
    ["a Wild Card", dropsAt(), [4]],
  ],
  "Very Resilient": [["an Extra", dropsAt(EXTRA), [3]]],
  Hardy: [["Shaken twice, and then a raise", woundsFrom({}, blow(6), blow(9), blow(10)), [1]]],
  Undead: [
    ["Toughness", toBeShaken(), 8],
    ["Shaken", rolls(UNSHAKE), [2]],
    ["three Wounds", attacks(wounded(3)), [-2], [0]],
    ["a blow to the head", toBeShaken(HEAD_BLOW), 8],
    ["poison", poisonings, 0],
  ],
  Construct: [
    ["Shaken", rolls(UNSHAKE), [2]],
    ["three Wounds", attacks(wounded(3)), [-2], [0]],
    ["a blow to the head", toBeShaken(HEAD_BLOW), 2, 6],
    ["poison", poisonings, 0, 1],
  ],
  Elemental: [
    ["three Wounds", attacks(wounded(3)), [-2], [0]],
    ["a blow to the head", toBeShaken(HEAD_BLOW), 6],
    ["poison", poisonings, 0],
    ["Fear", times(/against Fear/, { ...FEAR, opening: {}, swade: FEAR }), 1, 0],
  ],
  Ethereal: [
    ["a sword", unharmedBy({}), 1],
    ["a magic sword", toBeShaken({ hero: tagged("magic") }), 6],
    ["a spell", toBeShaken({ hero: SPELL }), 6],
  ],
  Fearless: [
    ["Fear", fearTests, 0],
    ["Intimidation", intimidations, 0],
  ],
  "Fast Regeneration (fire)": [
    ["a 6 at -2", told(/regenerates (\w+)/, regenerating(trait(6))), ["a"]],
    ["a 10 at -2", told(/regenerates (\w+)/, regenerating(trait(10))), ["two"]],
    ["a critical failure", times(/takes 1 Wound/, regenerating(trait(1, 1))), 0, 1],
    ["a Wound from steel", burnt("steel", trait(5)), 1],
    ["a Wound from fire", burnt("fire"), 0],
    [
      "when down",
      times(/gets back up/, {
        ...wounded(3),
        ally: {},
        foe: { tactics: { target: "hero" } },
        turns: [foeRolls(blow(10), [trait(7), ...INJURY]), [[], { hero: [trait(7)] }]],
      }),
      1,
    ],
  ],
  "Invulnerability (silver)": [
    ["Shaken by steel", toBeShaken(), 6],
    ["Wounds from steel", woundsFrom({}, blow(14), blow(6)), []],
    ["Wounds from silver", woundsFrom(tagged("silver"), blow(14)), [2]],
    ["steel on an Elemental", unharmedBy({}, { hero: { abilities: ["Elemental"] } }), 0, 1],
  ],
  Gargantuan: [
    ["Wounds", dropsAt(), [7], [4]],
    ["a sword", unharmedBy({}), 1, 0],
    ["its blow on Heavy Armor", times(/for damage/, { foe: { heavyArmor: true }, turns: [heroRolls(...blow(2))] }), 1],
    ["a shot at Size 0", attacks(shot({ owner: "foe" })), [0], [4]],
    ["a shot at Size 4", attacks(shot({ owner: "foe", foe: { size: 4 } })), [2], [4]],
    ["a shot at Size 8", attacks(shot({ owner: "foe", foe: { size: 8 } })), [4]],
  ],
  Swat: [
    // Size 8 is Scale +4 and Size -2 is Scale -2. Deluxe counts the attacker's only by a house rule.
    ["Size 8 on Size -2", attacks({ rules: { sizeIsRelative: true }, hero: { size: 8 }, foe: { size: -2 } }), [-2]],
    ["Size 4 on Size 0", attacks({ hero: { size: 4 } }), [0]],
  ],
  Swarm: [
    ["Parry", toBeHit({ hero: CLUB }), 8],
    ["a blade", unharmedBy({}), 1],
    ["a club", toBeShaken({ hero: CLUB, hit: 9 }), 6],
    ["a shot", unharmedBy(shooter(), { distance: 10 }), 1],
    ["its damage", told(/rolls (\w+) for damage/, { hero: UNARMED, turns: [heroRolls(sum(2))] }), ["2d4"]],
    [
      "armour of 4 with a bare head",
      told(/Toughness (\d+)/, { hero: UNARMED, foe: { armor: 4, armorAt: { head: 0 } }, turns: [heroRolls(sum(2))] }),
      [6],
      [10],
    ],
  ],
  Infravision: [
    ["dim light", attacks({ light: "dim" }), [-1], [0]],
    ["the dark", attacks({ light: "dark" }), [-2], [-1]],
    ["pitch darkness", attacks({ light: "pitch" }), [-3], [-2]],
    ["the dark, on the cold", attacks({ light: "dark", foe: { tags: ["cold"] } }), [-4], [-2]],
    ["the dark, on the Undead", attacks({ light: "dark", foe: { abilities: ["Undead"] } }), [-2]],
  ],
  "Low Light Vision": [
    ["the dark", toHit({ light: "dark" }), 6],
    ["pitch darkness", toHit({ light: "pitch" }), 12, 10],
  ],
  // Deluxe gives poison no effect of its own.
  "Poison (-2)": [
    ["a 5 at -2", times(/foe is Distracted/, { ...clawing(6), swade: clawing(6, trait(5)) }), 1, 0],
    ["a 6 at -2", times(/foe is Distracted/, { ...clawing(6), swade: clawing(6, trait(6)) }), 0],
    ["a sword", times(/foe rolls/, { whole: true, turns: [heroRolls(...blow(6))] }), 0],
    ["a hit that does not Shake", times(/foe rolls/, clawing(5)), 0],
  ],
  Stun: [
    ["a 3", times(/foe is Stunned/, { ...clawing(6, MISS, face(6)), swade: clawing(6, MISS) }), 1, 0],
    ["a sword", times(/foe rolls/, { whole: true, turns: [heroRolls(...blow(6))] }), 0],
    ["a 4", times(/foe is Stunned/, clawing(6, trait(4))), 0],
    [
      "rolls to recover in three turns, after a 2 on Deluxe's d6",
      times(/from being Shaken/, {
        hero: CLAWS,
        turns: [...clawing(6, MISS, face(2)).turns, foeRolls([]), foeRolls([]), foeRolls([MISS])],
        swade: { turns: [...clawing(6, MISS).turns, ...Array(3).fill(foeRolls([MISS, MISS]))] },
      }),
      3,
      1,
    ],
  ],
  "Environmental Resistance (fire)": [
    ["fire", toBeShaken({ hero: tagged("fire") }), 10],
    ["anything else", toBeShaken(), 6],
    ["resisting fire", resisting("fire"), [4]],
  ],
  "Environmental Weakness (fire)": weakness,
  "Weakness (fire)": weakness,
  "Weakness (Head)": [
    ["the head of the Undead", toBeShaken({ ...HEAD_BLOW, foe: { abilities: ["Undead"] } }), 4, 6],
    [
      "the head of the living",
      damage({ owner: "foe", hero: aimedAt("head"), turns: [heroRolls(trait(11), sum(2))] }),
      [4],
      [6],
    ],
    ["the body", toBeShaken(), 6],
  ],
  Breath: [
    ["a dive of 5 at -2", told(/rolls (\w+) for damage/, breathing(trait(5), sum(3))), ["3d6"], ["2d10"]],
    ["a dive of 6 at -2", times(/for damage/, breathing(trait(6))), 0],
    ["its roll", attacks(breathing(trait(6))), [0], []],
    [
      "with no distance",
      told(/rolls (\w+) for damage/, { ...breathing(trait(5), sum(3)), distance: 0 }),
      ["3d6"],
      ["2d10"],
    ],
    [
      "a critical failure",
      leftWith("fatigue", { ...breathing(trait(6)), swade: { turns: [heroRolls(trait(1, 1))] } }),
      1,
      0,
    ],
  ],
};
