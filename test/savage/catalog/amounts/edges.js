import { blow, DAGGER, MISS, SWORD } from "../../fight/kit.js";
import { face, sum, trait } from "../../fight/stage.js";
import {
  attacks,
  benniesLeft,
  card,
  damage,
  damageDice,
  dropsAt,
  foeRolls,
  heroRolls,
  rolls,
  speed,
  times,
  toBeHit,
  toBeShaken,
  toHit,
  told,
  toShake,
} from "./gauges.js";
import {
  AMBUSHED,
  COMMANDED,
  DIVE,
  dying,
  EXTRA,
  FEAR,
  GUN,
  inflicting,
  SOAK,
  SPELL,
  shooter,
  shot,
  THROW,
  TWO_BLADES,
  tagged,
  UNARMED,
  UNSHAKE,
  UNSTUN,
  WALL,
  wounded,
} from "./scenes.js";

const misses = (count) => Array(count).fill(MISS);
const TWICE = { actions: [{ do: ["attack", "attack"] }] };
const BOTH_BLADES = { hero: { ...TWO_BLADES, ...TWICE }, foe: WALL };
const EVIL = { tags: ["supernatural evil"] };
const PISTOLS = { weapons: [GUN, { ...GUN, name: "left", offHand: true }], ...TWICE };
const THREE_MORE = { minion: { as: { count: 3 } }, rules: { gangUpCap: 0 } };
const FOUR_FOES = ["foe", "minion 1", "minion 2", "minion 3"];

/** The foe Shakes the hero, who fails its Smarts roll. */
const ENRAGE = foeRolls(blow(6), [MISS]);
const raging = (turn, more) => ({ turns: [ENRAGE, turn], ...more });

/** The hero has a Joker, and hits with each of two weapons for 2 on the dice and the Joker's 2. */
const withJoker = (hero, hit, more) => ({
  hero,
  foe: { toughness: 20 },
  turns: [[["Joker", "2 of Clubs"], { hero: [trait(hit), sum(2), trait(hit + 2), sum(2)] }]],
  ...more,
});

const arcaneResistance = (by) => [
  ["a spell's roll", toBeHit({ hero: SPELL }), 6 + by, 6],
  ["a spell's damage", toBeShaken({ hero: SPELL, swade: { hit: 7 + by } }), 6 + by],
  [
    "a spell's damage, with AP 4",
    toBeShaken({ hero: { ...SPELL, effects: [{ change: "ap", by: 4 }] }, swade: { hit: 7 + by } }),
    6 + by,
    6,
  ],
  [
    "resisting a spell",
    rolls({
      foe: { ...inflicting({ state: "prone", resist: "spirit" }), ...SPELL },
      turns: [foeRolls([trait(7), sum(2)], [MISS])],
      swade: { turns: [foeRolls([trait(7 + by), sum(2)], [MISS])] },
    }),
    [0],
    [by],
  ],
  ["a magic sword's roll", toBeHit({ hero: tagged("magic") }), 6],
  ["a magic sword's damage", toBeShaken({ hero: tagged("magic") }), 6],
];

const block = (by) => [
  ["Parry", toBeHit(), 6 + by],
  ["three who gang up", attacks({ owner: "foe", ally: { as: { count: 3 } } }), [3 - by], [3]],
];

/** Four foes in turn come at the hero and miss, and it answers as many as each edition allows. */
function answering(swade, deluxe, field) {
  const turns = (answers) => FOUR_FOES.map((name, i) => [name, { [name]: [MISS], hero: i < answers ? [MISS] : [] }]);
  return attacks({ ...THREE_MORE, ...field, whole: true, turns: turns(deluxe), swade: { turns: turns(swade) } });
}

/** The free attacks that four foes make as the hero flees. Deluxe asks for an Agility roll. */
const fleeing = (slipped, ...agility) => [
  ["hero", { hero: agility, ...Object.fromEntries(FOUR_FOES.slice(slipped).map((name) => [name, [MISS]])) }],
];
const withdrawal = (swade, deluxe, agility) =>
  times(/gets a free attack on hero/, {
    ...THREE_MORE,
    whole: true,
    hero: { actions: ["flee"] },
    turns: fleeing(deluxe, trait(agility)),
    swade: { turns: fleeing(swade) },
  });

const martial = (by, die) => [
  ["a sword", toHit(), 6],
  ["a punch", toHit({ hero: UNARMED }), 6 - by, 6],
  ["fists", damageDice({ hero: UNARMED }), [`d8+${die} and a d6`]],
  ["a sword against it, with no +2 for an unarmed defender", toBeHit({ foe: UNARMED }), 6],
];

const trademark = (by) => [
  ["the weapon", toHit(), 6 - by],
  ["another weapon", toHit({ hero: { weapons: [DAGGER, SWORD] } }), 6],
  ["Parry", toBeHit(), 6 + by, 6],
];

const rapidFire = (swade, dice) => [
  ["one attack, with recoil", attacks(shot({ turns: [heroRolls(...misses(3))] })), [-2, -2]],
  // Deluxe allows no second attack with one gun, but for this house rule.
  [
    "two attacks",
    attacks(shot({ hero: TWICE, rules: { repeatActions: true }, turns: [heroRolls(...misses(dice))] })),
    swade,
  ],
];

/** The dice of the first attack, its Wild Die among them, in each edition. */
const frenzy = (swade, deluxe) =>
  attacks({
    ...BOTH_BLADES,
    turns: [heroRolls(...misses(deluxe + 1))],
    swade: { turns: [heroRolls(...misses(swade + 1))] },
  });

const SWEEP = { minion: {}, hero: { actions: ["sweep"] } };
const GREAT_SWEEP = { minion: {}, hero: { actions: ["sweep"], weapons: [{ ...SWORD, twoHanded: true }] } };
const alliesSwept = times(/sweeps ally/, {
  distance: 1,
  ally: {},
  hero: { actions: ["sweep"] },
  turns: [heroRolls(MISS)],
});

const drunk = (scene) => ({ ...scene, hero: { tags: ["drunk"], ...scene.hero } });
const IMPROVISED = { weapons: [{ ...SWORD, improvised: true }] };
const D12 = { skills: { fighting: "d12" } };

/** Parry is 2 + half of a d12, and 1 more for each 2 beyond it. */
const expertise = (steps) => [
  ["Fighting d12", attacks({ hero: D12, foe: WALL }), [steps]],
  ["Parry", toBeHit({ foe: D12 }), 8 + (steps >> 1)],
  ["another Trait", attacks(shot({ hero: { skills: { shooting: "d12" } } })), [0]],
];

export const EDGES = {
  Brute: [
    ...[
      [4, 0],
      [5, -2],
      [8, -2],
      [9, -4],
      [16, -4],
    ].map(([distance, penalty]) => [
      `a throw of ${distance}"`,
      attacks({
        ...THROW,
        distance,
        hero: {
          weapons: [{ ...DAGGER, range: "3/6/12", thrown: true, skill: "athletics" }],
          actions: [{ do: "attack", move: "stay" }],
        },
      }),
      [penalty],
    ]),
    [
      "an Athletics Test",
      told(/^hero rolls (\w+) to resist/, {
        rules: { tests: "any-skill" },
        hero: { attributes: { strength: "d10" } },
        foe: { actions: [{ do: "test", skill: "athletics" }] },
        turns: [foeRolls([trait(5)], [MISS])],
      }),
      ["Strength"],
    ],
  ],
  Chi: [
    [
      "the rolls of two missed attacks",
      attacks({ whole: true, turns: [heroRolls(MISS, MISS), heroRolls(MISS)] }),
      [0, 0, 0],
    ],
  ],
  "Danger Sense": [["Notice", rolls(AMBUSHED), [2]]],
  "Free Runner": [
    [
      "difficult ground",
      told(/moves ([\d.]+)"/, {
        distance: 60,
        difficultGround: true,
        hero: { actions: [{ do: "attack", move: "walk" }] },
        turns: [heroRolls()],
      }),
      [6],
    ],
  ],
  "Improvisational Fighter": [
    ["to hit", toHit({ hero: IMPROVISED }), 6],
    ["Parry", toBeHit({ foe: IMPROVISED }), 6],
  ],
  "Liquid Courage": [
    ["sober", toHit(), 6],
    ["Fighting", toHit(drunk({})), 7],
    ["Toughness", toBeShaken({ foe: { tags: ["drunk"] } }), 7],
    ["Fighting with two Wounds", attacks(drunk(wounded(2))), [-2]],
  ],
  "Professional (Fighting)": expertise(1),
  "Expert (Fighting)": [
    ...expertise(2),
    [
      "beside Professional in another Trait",
      attacks(shot({ hero: { skills: { shooting: "d12" }, edges: ["Professional (Shooting)"] } })),
      [1],
    ],
  ],
  // Neither a d12 nor a d6 can show a total of 12, which a d10 can.
  "Master (Fighting)": [
    ...expertise(2),
    ["a Wild Die of 12", attacks({ hero: D12, foe: WALL, turns: [heroRolls(trait(3, 12))] }), [2]],
  ],
  Soldier: [
    [
      "a d10 weapon at Strength d8",
      damageDice({ hero: { weapons: [{ ...SWORD, damage: "Str+d10" }] } }),
      ["d8+d10 and a d6"],
    ],
  ],
  Acrobat: [
    ["Parry", toBeHit(), 6, 7],
    [
      "rolls for a failed grapple",
      times(/^hero rolls .* to grapple/, {
        hero: { actions: ["grapple"] },
        turns: [heroRolls(MISS)],
        swade: { whole: true, turns: [heroRolls(MISS, MISS)] },
      }),
      2,
      1,
    ],
  ],
  Ambidextrous: [
    ["two weapons", attacks({ ...BOTH_BLADES, turns: [heroRolls(MISS, MISS)] }), [-2, -2]],
    [
      "two weapons of Parry +1",
      toBeHit({
        foe: {
          weapons: [
            { ...SWORD, parry: 1 },
            { ...DAGGER, parry: 1, offHand: true },
          ],
        },
      }),
      8,
      7,
    ],
  ],
  "Arcane Resistance": arcaneResistance(2),
  "Improved Arcane Resistance": arcaneResistance(4),
  Assassin: [
    [
      "with the Drop's +4",
      damage({ hero: { as: { drop: true } }, foe: { toughness: 20 }, turns: [heroRolls(MISS, sum(2))] }),
      [6],
    ],
    [
      "on a Vulnerable foe",
      damage({ hero: inflicting({ state: "vulnerable" }), turns: [heroRolls(...blow(2)), heroRolls(...blow(2))] }),
      [0, 2],
      [0, 0],
    ],
    [
      "on a surprised foe",
      damage({ foes: { surprised: true }, turns: [[[], { foe: [MISS], hero: blow(2) }]] }),
      [0],
      [2],
    ],
  ],
  Berserk: [
    ["no rage after a Smarts roll of 4", times(/goes berserk/, { turns: [foeRolls(blow(6), [trait(4)])] }), 0],
    ["Fighting, while calm", toHit(), 6],
    ["damage, while calm", toShake(), 6],
    ["the Strength die, while calm", damageDice(), ["d8+d6 and a d6"]],
    ["Fighting, by a Wild Attack in swade", attacks(raging(heroRolls(trait(4), MISS))), [2]],
    ["damage, likewise", damage(raging(heroRolls(trait(4), ...blow(2)))), [2]],
    [
      "the Strength die",
      damageDice(raging(heroRolls(trait(4), trait(13), sum(3)))),
      ["d10+d6 and a d6"],
      ["d8+d6 and a d6"],
    ],
    ["Toughness", told(/against Toughness (\d+)/, raging(foeRolls(blow(2)))), [6, 8]],
    ["Parry", told(/^foe attacks .* against (\d+)/, raging(foeRolls([MISS]))), [6, 6], [6, 4]],
    ["three Wounds, before and after", rolls(raging(heroRolls(MISS), wounded(3))), [-3, -2], [-3, 0]],
    [
      "Strength, against a disarm",
      rolls(
        raging(foeRolls([trait(7), sum(2)], [trait(7)]), {
          foe: { actions: [{ do: "disarm", if: { target: { berserk: true } } }, "attack"] },
          swade: { turns: [ENRAGE] },
        }),
      ),
      [0],
      [0, 2],
    ],
    [
      "eleven turns, with Fatigue after the fifth and the tenth, which ends it",
      attacks({ foe: WALL, turns: [ENRAGE, heroRolls(trait(4), MISS), ...Array(10).fill(heroRolls(MISS))] }),
      [2, 2, 2, 2, 2, 1, 1, 1, 1, 1, -2],
      Array(11).fill(2),
    ],
  ],
  Block: block(1),
  "Improved Block": block(2),
  Brave: [
    ["Fear", rolls(FEAR), [2]],
    [
      "a 4 on the Fright Table",
      told(/rolls (\d+) on the Fright/, { foe: { fear: -2 }, opening: { hero: [MISS, face(2)] } }),
      [2],
      [4],
    ],
  ],
  Brawler: [
    ["Toughness", toBeShaken(), 7, 6],
    ["fists", damageDice({ hero: UNARMED }), ["d8+d4 and a d6"], ["d8 and a d6"]],
    ["a sword's damage", toShake(), 6],
    ["a punch's damage", damage({ hero: UNARMED, turns: [heroRolls(...blow(2))] }), [0], [2]],
  ],
  Bruiser: [
    ["Toughness, with Brawler", toBeShaken({ foe: { edges: ["Brawler"] } }), 8, 6],
    ["a sword", damageDice(), ["d8+d6 and a d6"]],
    [
      "fists, with Brawler",
      damageDice({ hero: { ...UNARMED, edges: ["Brawler"] } }),
      ["d8+d6 and a d6"],
      ["d8 and a d8"],
    ],
  ],
  Brawny: [
    ["Toughness", toBeShaken(), 7],
    ["Size 3, which becomes Large", toBeHit({ foe: { size: 3 } }), 4, 6],
    // The limit of a d8 is 60 lb and of a d10 80 lb, or else 8 times 8.
    ["a load at its limit", toHit({ hero: { load: 64 }, swade: { hero: { load: 80 } } }), 6],
    ["a pound more", toHit({ hero: { load: 65 }, swade: { hero: { load: 81 } } }), 8, 7],
    ["a gun of minimum Strength d12", toHit(shot({ gun: { minStrength: "d12" } })), 5, 6],
  ],
  Calculating: [
    [
      "three Wounds, on a 5",
      attacks({ ...wounded(3), turns: [[["5 of Clubs", "2 of Clubs"], { hero: [MISS] }]] }),
      [-1],
    ],
    [
      "three Wounds, on a 6",
      attacks({ ...wounded(3), turns: [[["6 of Clubs", "2 of Clubs"], { hero: [MISS] }]] }),
      [-3],
    ],
    [
      "one of two attacks",
      attacks({ ...BOTH_BLADES, turns: [[["5 of Clubs", "2 of Clubs"], { hero: misses(2) }]] }),
      [0, -4],
    ],
  ],
  Champion: [
    ["damage on evil", toShake({ foe: EVIL }), 4],
    ["damage on others", toShake(), 6],
    ["Toughness against others", toBeShaken(), 6],
    ["Toughness against evil", toBeShaken({ hero: EVIL }), 6, 8],
  ],
  "Combat Acrobat": [
    ["a blow", toBeHit(), 7],
    ["a shot", toBeHit(shot()), 5, 4],
    ["a blow with the Drop's +4", attacks({ owner: "foe", hero: { as: { drop: true } } }), [4]],
  ],
  "Combat Reflexes": [
    ["Shaken", rolls(UNSHAKE), [2]],
    ["Stunned", rolls(UNSTUN), [2], [0]],
  ],
  Command: [
    ["a Shaken Extra", rolls({ ...UNSHAKE, ...COMMANDED, rules: { gangUpCap: 0 } }), [1]],
    ["a Stunned Extra", rolls({ ...UNSTUN, ...COMMANDED, foe: { ...UNSTUN.foe, ...COMMANDED.foe } }), [1], [0]],
    ["a Wild Card", rolls({ ...UNSHAKE, ...COMMANDED, hero: {} }), [0]],
    ['an Extra 5" off', rolls({ ...UNSHAKE, ...COMMANDED, distance: 1, ally: { as: { behind: 5 } } }), [1]],
    ['an Extra 6" off', rolls({ ...UNSHAKE, ...COMMANDED, distance: 1, ally: { as: { behind: 6 } } }), [0]],
  ],
  Counterattack: [["four misses", answering(1, 1), [0], [-2]]],
  "Improved Counterattack": [["four misses", answering(3, 1), [0, 0, 0], [0]]],
  "Dead Shot": [
    ["two shots", damage(withJoker(shooter(PISTOLS), 5, { distance: 10 })), [6, 2], [6, 6]],
    ["two blows", damage(withJoker({ ...TWO_BLADES, ...TWICE }, 7)), [2, 2]],
  ],
  Dodge: [
    ["a shot", toBeHit(shot()), 6, 5],
    ["a shot into light cover", toBeHit(shot({ cover: "light" })), 6],
    ["a blow", toBeHit(), 6],
    ["a dive at -2", rolls(DIVE), [-2], [-1]],
  ],
  "Improved Dodge": [
    ["a shot", toBeHit(shot()), 6],
    ["a dive at -2", rolls(DIVE), [0]],
  ],
  "Double Tap": [
    ["the shot", attacks(shot()), [1]],
    ["its damage", damage(shot({ turns: [heroRolls(MISS, sum(2))] })), [1]],
  ],
  Elan: [
    [
      "an attack and its reroll",
      attacks({ hero: { spends: ["reroll"], bennies: 1 }, turns: [heroRolls(MISS, MISS)] }),
      [0, 2],
    ],
    [
      "a Soak roll and its reroll",
      rolls({ hero: { spends: ["soak", "reroll-soak"], bennies: 2 }, turns: [foeRolls(blow(14), [MISS, MISS])] }),
      [0, 2],
      [2, 2],
    ],
  ],
  Extraction: [
    ["four foes, with a raise in Deluxe", withdrawal(1, 1, 9), 3],
    ["four foes, with a failure in Deluxe", withdrawal(1, 0, 3), 3, 4],
  ],
  "Improved Extraction": [
    ["four foes, with a success in Deluxe", withdrawal(3, 1, 4), 1, 3],
    ["four foes, with a raise in Deluxe", withdrawal(3, 4, 9), 1, 0],
  ],
  Fervor: [
    ["an Extra's blow", toShake(COMMANDED), 5],
    ["an Extra's shot", toShake({ ...COMMANDED, ...shot({ hero: EXTRA }) }), 6],
  ],
  "First Strike": [["four foes", answering(1, 1, { distance: 4 }), [0]]],
  "Improved First Strike": [["four foes", answering(3, 4, { distance: 4 }), [0, 0, 0], [0, 0, 0, 0]]],
  "Fleet-Footed": [["Pace and running", speed, [8, 8], [8, 10]]],
  Frenzy: [
    ["the first of two attacks, at -2 and -4", frenzy(3, 3), [-2, -2, -4], [-4, -4, -4]],
    ["a shot", attacks(shot()), [0]],
  ],
  "Improved Frenzy": [
    ["the first of two attacks, at -2 and -4", frenzy(4, 3), [-2, -2, -2, -4], [-2, -2, -4]],
    ["a shot", attacks(shot()), [0]],
  ],
  "Giant Killer": [
    ["Size 3, with a d6 that aces for 11", damage({ foe: { size: 3 }, turns: [heroRolls(...blow(2), sum(11))] }), [11]],
    ["Size 2", damage({ foe: { size: 2 }, turns: [heroRolls(...blow(2))] }), [0]],
  ],
  "Hard to Kill": [["Incapacitation and Bleeding Out", rolls(dying(MISS, trait(5))), [0, 0]]],
  "Harder to Kill": [
    ["the 50th chance in 100", times(/cheats death/, dying(trait(5), MISS, face(50))), 1],
    ["the 51st", times(/cheats death/, dying(trait(5), MISS, face(51))), 0],
  ],
  "Hold the Line": [
    ["an Extra", toBeShaken({ owner: "minion", foe: EXTRA, hero: { tactics: { target: "foe" } } }), 7],
    ["a Wild Card", toBeShaken({ owner: "minion", hero: { tactics: { target: "foe" } } }), 6],
  ],
  "Iron Jaw": [
    ["Soak", rolls(SOAK), [2]],
    [
      "a knockout",
      rolls({ rules: { dropKnockout: true }, foe: { as: { drop: true } }, turns: [foeRolls([MISS, sum(2)], [MISS])] }),
      [2],
    ],
  ],
  "Killer Instinct": [
    [
      "rolls for a failed Taunt",
      times(/^hero rolls/, {
        hero: { skills: { taunt: "d8" }, actions: ["taunt"] },
        turns: [heroRolls(MISS)],
        swade: { whole: true, turns: [heroRolls(MISS, MISS)] },
      }),
      2,
      1,
    ],
    [
      "rolls for a Taunt with a 1",
      times(/^hero rolls/, {
        hero: { skills: { taunt: "d8" }, actions: ["taunt"] },
        turns: [heroRolls(trait(1, 5), MISS)],
        swade: { turns: [heroRolls(trait(1, 5))] },
      }),
      1,
      2,
    ],
    [
      "wins from a tie",
      times(/upper hand|is Vulnerable/, {
        hero: { skills: { taunt: "d8" }, actions: ["taunt"] },
        turns: [["hero", { hero: [trait(5)], foe: [trait(5)] }]],
      }),
      0,
      1,
    ],
  ],
  "Level Headed": [["a 3, a 9 and a King", card("3 of Clubs", "9 of Clubs", "King of Clubs"), [9]]],
  "Improved Level Headed": [
    ["a 3, a 9, a King and an Ace", card("3 of Clubs", "9 of Clubs", "King of Clubs", "Ace of Clubs"), ["King"]],
  ],
  Luck: [["Bennies", benniesLeft, [3]]],
  "Great Luck": [["Bennies", benniesLeft, [4]]],
  Marksman: [
    ["short range", attacks(shot()), [1], [2]],
    ["long range", attacks(shot({ distance: 40 })), [-2]],
    ["after a move", attacks(shot({ hero: { actions: [{ do: "attack", move: "advance" }] } })), [0]],
    ["automatic fire", attacks(shot({ gun: { rof: 2 }, turns: [heroRolls(...misses(3))] })), [-2, -2]],
    [
      "after a Taunt",
      attacks(
        shot({
          hero: { actions: [{ do: ["taunt", "attack"] }] },
          turns: [["hero", { hero: misses(2), foe: [trait(9)] }]],
          swade: { turns: [heroRolls(MISS, MISS)] },
        }),
      ),
      [-2],
      [0],
    ],
  ],
  "Martial Artist": martial(1, "d4"),
  "Martial Warrior": martial(2, "d6"),
  "Mighty Blow": [
    ["two blows", damage(withJoker({ ...TWO_BLADES, ...TWICE }, 7)), [6, 2], [6, 6]],
    ["two shots", damage(withJoker(shooter(PISTOLS), 5, { distance: 10 })), [2, 2]],
  ],
  "Nerves of Steel": [["three Wounds", attacks(wounded(3)), [-2]]],
  "Improved Nerves of Steel": [["three Wounds", attacks(wounded(3)), [-1]]],
  "No Mercy": [
    [
      "damage and its reroll",
      damage({ hero: { spends: ["reroll-damage"], bennies: 1 }, turns: [heroRolls(...blow(2), sum(2))] }),
      [0, 2],
      [0, 0],
    ],
  ],
  Quick: [["a 5, a 4 and a 6", card("5 of Spades", "4 of Clubs", "6 of Clubs", "King of Clubs"), [6]]],
  "Rapid Fire": rapidFire([-4, -4, -2], 4),
  "Improved Rapid Fire": rapidFire([-4, -4, -4, -4], 6),
  "Rock and Roll": [
    ["standing still", attacks(shot({ gun: { rof: 2 }, turns: [heroRolls(...misses(3))] })), [0, 0]],
    [
      "after a move",
      attacks(
        shot({
          gun: { rof: 2 },
          hero: { actions: [{ do: "attack", move: "advance" }] },
          turns: [heroRolls(...misses(3))],
        }),
      ),
      [-2, -2],
    ],
  ],
  "Steady Hands": [
    ["an unstable platform", attacks(shot({ unstable: true })), [0]],
    ["running", attacks({ distance: 9, turns: [heroRolls(face(3), MISS)] }), [-1], [-2]],
  ],
  Sweep: [
    ["with one hand", attacks(SWEEP), [-2]],
    ["with two", attacks(GREAT_SWEEP), [0], [-2]],
    ["a plain attack", toHit(), 6],
    ["allies", alliesSwept, 1],
  ],
  "Improved Sweep": [
    ["with one hand", attacks(SWEEP), [-2], [0]],
    ["with two", attacks(GREAT_SWEEP), [0]],
    ["allies", alliesSwept, 0, 1],
  ],
  "Tough as Nails": [
    ["Wounds", dropsAt(), [5], [4]],
    ["an Extra's Wounds", dropsAt(EXTRA), [1]],
    ["Toughness", toBeShaken(), 6, 7],
  ],
  "Tougher than Nails": [
    ["Wounds", dropsAt(), [6], [4]],
    ["Toughness", toBeShaken(), 6, 8],
    ["the penalty at its limit", attacks({ ...wounded(3), swade: wounded(5) }), [-3]],
  ],
  "Trademark Weapon (sword)": trademark(1),
  "Improved Trademark Weapon (sword)": trademark(2),
  "Two-Fisted": [
    ["two blades", attacks({ hero: TWO_BLADES, foe: WALL, turns: [heroRolls(MISS, MISS)] }), [0, -2]],
    ["two guns", attacks(shot({ hero: PISTOLS, turns: [heroRolls(MISS, MISS)] })), [-2, -4], [0, -2]],
  ],
  "Two-Gun Kid": [
    ["two guns", attacks(shot({ hero: PISTOLS, turns: [heroRolls(MISS, MISS)] })), [0, -2]],
    ["two blades", attacks({ ...BOTH_BLADES, turns: [heroRolls(MISS, MISS)] }), [-2, -4]],
  ],
  "Weapon Master": [
    ["Parry", toBeHit(), 7],
    ["a shot's raise", damageDice(shot()), ["2d6 and a d6"]],
    ["a raise", damageDice(), ["d8+d6 and a d8"], ["d8+d6 and a d6"]],
  ],
  "Master of Arms": [
    ["Parry", toBeHit(), 8],
    ["a raise", damageDice(), ["d8+d6 and a d10"], ["d8+d6 and a d6"]],
  ],
};
