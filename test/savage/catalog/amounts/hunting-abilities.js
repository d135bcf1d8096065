import { blow, MISS } from "../../fight/kit.js";
import { sum, trait } from "../../fight/stage.js";
import { attacks, damage, foeRolls, heroRolls, rolls, times, told } from "./gauges.js";
import { CLAWS, UNARMED, WALL } from "./scenes.js";

/** The hero walks so many inches, and attacks. */
const closing = (inches, action, ...turns) => ({
  distance: inches + 1,
  hero: { ...CLAWS, actions: [action] },
  foe: { toughness: 30 },
  turns,
});
const HIT = heroRolls(trait(5), sum(2));
const charge = (inches) => damage(closing(inches, "attack", heroRolls(...blow(2))));

/** A raise with its claws that does no harm. */
const RAISE = [trait(11), sum(3)];
const raising = (...turns) => ({ hero: CLAWS, turns });
/** The hero's 5 against the foe's roll to escape, which the foe makes first. */
const escaping = (total) =>
  times(/foe is free/, {
    ...raising(heroRolls(...RAISE), foeRolls([trait(total)], [trait(5)])),
    foe: { tactics: { escape: true } },
  });

const grab = [
  ["a raise", times(/foe is Entangled/, raising(heroRolls(...RAISE))), 1],
  ["no raise", times(/foe is Entangled/, raising(heroRolls(...blow(2)))), 0],
  ["a sword", times(/foe is Entangled/, { turns: [heroRolls(...RAISE)] }), 0],
  ["an escape of 7 against 5", escaping(7), 1, 0],
  ["an escape of 9 against 5", escaping(9), 1],
];

const GRAPPLE = ["hero", { hero: [trait(13)], foe: [trait(3)] }];
/** It takes a firm hold, and then tries with this total against the foe's 5. */
const swallowing = (size, total, ...later) => ({
  rules: { sizeIsRelative: false },
  hero: { ...CLAWS, size, actions: ["grapple"] },
  foe: { toughness: 30, tactics: { escape: true } },
  turns: [GRAPPLE, ["hero", { hero: [trait(total)], foe: [trait(5)] }], ...later],
});

export const HUNTING_ABILITIES = {
  Pounce: [
    [
      "a Wild Attack as it closes",
      damage({ ...closing(3, "attack", HIT), swade: closing(3, "wild-attack", HIT) }),
      [4],
    ],
    ["to hit as it closes", attacks({ ...closing(3, "attack", heroRolls(MISS)), foe: WALL }), [0], [4]],
    ["a Wild Attack on the spot", damage(closing(0, "wild-attack", HIT)), [2]],
    [
      "Parry afterwards",
      told(/^foe attacks.* against (\d+)/, closing(3, "attack", heroRolls(trait(1, 1)), foeRolls([MISS]))),
      [6],
      [4],
    ],
  ],
  Gore: [
    ['after 4"', charge(4), [0]],
    ['after 5"', charge(5), [4], [0]],
    ['after 6"', charge(6), [4]],
  ],
  "Go for the Throat": [
    ...[
      ["a raise", RAISE, 7],
      ["no raise", blow(2), 10],
    ].map(([what, dice, toughness]) => [
      `${what}, on armour of 4 with 1 on the head`,
      told(/Toughness (\d+)/, { foe: { armor: 4, armorAt: { head: 1 } }, turns: [heroRolls(...dice)] }),
      [toughness],
    ]),
  ],
  Grab: grab,
  "Bear Hug": grab,
  Constrict: [
    ["a grapple", rolls({ hero: { actions: ["grapple"] }, turns: [heroRolls(trait(7))] }), [2], [0]],
    [
      "damage rolls in two turns, after a raise",
      told(/rolls (\S+) for damage/, {
        hero: { ...CLAWS, actions: ["attack"] },
        turns: [heroRolls(...RAISE, sum(2)), heroRolls(sum(2))],
        swade: { turns: [heroRolls(...RAISE)] },
      }),
      [],
      ["d8+d6", "d8+d6"],
    ],
  ],
  Swallow: [
    ["7 against 5", times(/swallows/, swallowing(4, 7)), 1],
    ["a foe of its own scale", times(/swallows/, { ...swallowing(0, 7), turns: [GRAPPLE, heroRolls()] }), 0],
    ["its damage", told(/rolls (\S+) for damage/, swallowing(4, 7, heroRolls(sum(2)))), ["d8+d6"]],
    [
      "a foe who wins on Strength, and is held still",
      told(/^foe is (Bound|Entangled|free)/, {
        ...swallowing(4, 7, foeRolls([trait(7), trait(13)], [MISS])),
        swade: swallowing(4, 7, foeRolls([trait(13)], [MISS])),
      }),
      ["Bound", "Bound"],
      ["Entangled", "Bound", "Entangled"],
    ],
  ],
  "Tentacles (4)": [
    [
      "skill dice",
      attacks({
        hero: CLAWS,
        foe: WALL,
        turns: [heroRolls(MISS)],
        swade: { turns: [heroRolls(...Array(5).fill(MISS))] },
      }),
      [0, 0, 0, 0],
      [0],
    ],
    ["a grapple", rolls({ hero: { actions: ["grapple"] }, turns: [heroRolls(trait(7))] }), [2], [0]],
    ['a foe 2" off', times(/moves/, { distance: 2, hero: UNARMED, turns: [heroRolls()] }), 1, 0],
  ],
};
