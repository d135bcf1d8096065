import { blow, MISS, SWORD } from "../../fight/kit.js";
import { sum, trait } from "../../fight/stage.js";
import {
  attacks,
  benniesLeft,
  card,
  damage,
  damageDice,
  foeRolls,
  heroRolls,
  rolls,
  speed,
  toBeHit,
  toBeShaken,
  toHit,
  toShake,
} from "./gauges.js";
import {
  AMBUSHED,
  DIVE,
  FEAR,
  INTIMIDATED,
  inflicting,
  jeering,
  SOAK,
  shot,
  supporting,
  TAUNTED,
  THROW,
} from "./scenes.js";

const badEyes = (by) => [
  ['a shot at 5"', toHit(shot({ distance: 5 })), 4 + by, 4],
  ['a shot at 6"', toHit(shot({ distance: 6 })), 4 + by, 6],
  ["a blow", toHit(), 6],
  ["Notice", rolls(AMBUSHED), [-by], [0]],
];

const resisting = (state) => rolls({ foe: inflicting({ state, resist: "vigor" }), turns: [foeRolls(blow(2), [MISS])] });
const thinSkinned = (by) => [
  ["Taunt", rolls(TAUNTED), [by]],
  ["Intimidation", rolls(INTIMIDATED), [0]],
];

export const HINDRANCES = {
  Anemic: [
    ["against Fatigue", resisting("fatigued"), [-2]],
    ["against anything else", resisting("prone"), [0]],
  ],
  Blind: [
    ["a blow", toHit(), 12],
    ["a blow in the dark", toHit({ light: "dark" }), 12],
    ["Notice", rolls(AMBUSHED), [-6]],
  ],
  Clumsy: [
    ["Athletics", attacks({ ...THROW, hero: { weapons: [{ ...SWORD, range: "3/6/12", skill: "athletics" }] } }), [-2]],
    [
      "Stealth",
      rolls({ hero: { skills: { stealth: "d8" }, as: { unseen: true } }, turns: [foeRolls([trait(15)], [MISS])] }),
      [-2],
    ],
    ["Fighting", toHit(), 6],
  ],
  "Mild Mannered": [
    ["Intimidation", rolls(jeering("intimidate")), [-2]],
    ["Taunt", rolls(jeering("taunt")), [0]],
  ],
  "Thin Skinned": thinSkinned(-2),
  "Thin Skinned (Major)": thinSkinned(-4),
  "Tongue-Tied": [
    ["Intimidation", rolls(jeering("intimidate")), [-1]],
    ["Taunt", rolls(jeering("taunt")), [-1]],
    ["Persuasion", rolls(supporting("persuasion", [trait(7)])), [-1]],
  ],
  Young: [["Bennies", benniesLeft, [3]]],
  "Young (Major)": [
    ["Bennies", benniesLeft, [4]],
    ["Toughness", toBeShaken(), 5],
  ],
  "Bad Eyes": badEyes(1),
  "Bad Eyes (Major)": [
    ...badEyes(2),
    ["beside the Minor one", toHit(shot({ distance: 6, hero: { hindrances: ["Bad Eyes"] } })), 6],
  ],
  "Bad Luck": [["Bennies", benniesLeft, [1]]],
  Elderly: [
    ["Pace and running", speed, [5, 5], [5, 6]],
    ["Vigor", rolls(SOAK), [-1], [0]],
    ["Agility, in a dive at -2", rolls(DIVE), [-3], [-2]],
    ["Fighting", toHit(), 6],
    ["a blow's damage", toShake(), 7, 6],
    ["a throw's damage", damage({ ...THROW, turns: [heroRolls(trait(5), sum(2))] }), [-1], [0]],
    ["the Strength die", damageDice(), ["d8+d6 and a d6"], ["2d6 and a d6"]],
    ["Toughness", toBeShaken(), 6, 5],
  ],
  Hesitant: [
    ["a King and a 3", card("King of Clubs", "3 of Clubs", "2 of Clubs"), [3]],
    ["a 3 and a Joker", card("3 of Clubs", "Joker"), ["Joker"]],
  ],
  Lame: [["Pace and running", speed, [4, 4]]],
  Obese: [
    ["Pace and running", speed, [5, 4]],
    ["Toughness", toBeShaken(), 7],
    ["Size 3, which becomes Large", toBeHit({ foe: { size: 3 } }), 4, 6],
  ],
  "One Arm": [
    ["a two-handed weapon", toHit({ hero: { weapons: [{ ...SWORD, twoHanded: true }] } }), 10],
    ["a shield", toBeHit({ foe: { weapons: [SWORD, "large shield"] } }), 6],
  ],
  "One Eye": [
    ['a shot at 5"', toHit(shot({ distance: 5 })), 4, 6],
    ['a shot at 6"', toHit(shot({ distance: 6 })), 6],
  ],
  Slow: [["Pace and running", speed, [5, 4], [4, 4]]],
  "Slow (Major)": [
    ["Pace and running", speed, [4, 4]],
    ["Athletics", attacks({ ...THROW, turns: [heroRolls(MISS)] }), [-2], [0]],
  ],
  Small: [
    ["Toughness", toBeShaken(), 5],
    ["Size -1, which becomes Small", toBeHit({ foe: { size: -1 } }), 8, 6],
  ],
  Yellow: [
    ["Fear", rolls(FEAR), [-2]],
    ["Intimidation", rolls(INTIMIDATED), [-2], [0]],
  ],
};
