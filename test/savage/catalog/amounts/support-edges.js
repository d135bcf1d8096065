// The Edges of leaders, and those for Tests and Support.
import { blow, MISS } from "../../fight/kit.js";
import { trait } from "../../fight/stage.js";
import { foeRolls, leftWith, rolls, times, told } from "./gauges.js";
import { COMMANDED, EXTRA, INTIMIDATED, inflicting, jeering, SOAK, supporting, TAUNTED, UNSHAKE } from "./scenes.js";

const TESTS = { tests: "any-skill" };
const ALONE = { gangUpCap: 0 };

/** The hero rolls to recover, so many inches from a leader who has Command. */
const commanded = (behind, hero = EXTRA) =>
  rolls({ ...UNSHAKE, ...COMMANDED, hero, distance: 1, ally: { edges: ["Command"], as: { behind } } });

/** The Bennies that an ally is left with, when the hero has none to Soak with. */
const lent = (bennies, hero) =>
  leftWith(
    "bennies",
    {
      ...SOAK,
      ...COMMANDED,
      rules: { extrasSoak: true },
      hero: { ...SOAK.hero, bennies: 0, ...hero },
      ally: { bennies },
      turns: [foeRolls(blow(10))],
    },
    "ally",
  );

/** The card that the hero, an Extra, keeps in each round. Its leader and the foe draw after it. */
const kept = (...cards) =>
  told(/^hero draws (?:the |a )?(\w+)/, { ...COMMANDED, turns: [[[...cards, "2 of Clubs", "2 of Hearts"], {}]] });

const helped = (dice, skill = "persuasion") => times(/Supports/, supporting(skill, dice));
const crowdPleaser = (allies) => [
  ["allies helped", helped(Array(allies).fill(trait(5))), allies],
  ["with another skill", helped([trait(5)], "notice"), 1],
];

const provoking = (total, ...turns) => {
  const scene = jeering(
    "taunt",
    { hero: [trait(total)], foe: [trait(3)] },
    { rules: { ...TESTS, ...ALONE, distractedPenalty: 0, vulnerableBonus: 0 } },
  );
  return { ...scene, ally: {}, turns: [...scene.turns, ...turns] };
};
const provoked = (target, total, ...dice) =>
  told(/^foe attacks \w+ with sword: \d+ \((-\d) Provoke/, {
    ...provoking(total, foeRolls(dice)),
    foe: { tactics: { target } },
  });

const inspiring = (who) =>
  leftWith("support", supporting("battle", [trait(9)], { ally: { ...EXTRA, as: { count: 4 } } }), who);

export const SUPPORT_EDGES = {
  "Command Presence": [
    ['an Extra 10" off', commanded(10), [1]],
    ['an Extra 11" off', commanded(11), [0]],
  ],
  "Common Bond": [
    ["three Bennies", lent(3), 2],
    ["its last", lent(1), 1],
  ],
  Inspire: [
    ["a Shaken Extra", commanded(5), [1], [2]],
    [
      "Extras whom a raise on Battle helps",
      (...given) => [1, 2, 3, 4].filter((n) => inspiring(`ally ${n}`)(...given) === 2).length,
      4,
      1,
    ],
  ],
  "Natural Leader": [
    ["a Shaken Wild Card", commanded(5, {}), [1], [0]],
    ["Bennies, when an Extra Soaks", lent(3, EXTRA), 3, 2],
  ],
  Tactician: [["two cards", kept("3 of Clubs", "King of Clubs"), ["King"]]],
  "Master Tactician": [["three cards", kept("3 of Clubs", "4 of Clubs", "King of Clubs"), ["King"]]],
  Bolster: [
    ...[
      [3, 1],
      [7, 0],
    ].map(([resists, cured]) => [
      `a Test of 5 against ${resists}`,
      times(/ally is no longer Distracted/, {
        ...jeering("taunt"),
        ally: {},
        foe: { ...inflicting({ state: "distracted" }), tactics: { target: "ally" } },
        turns: [foeRolls(blow(2)), ["hero", { hero: [trait(5)], foe: [trait(resists)] }]],
      }),
      cured,
    ]),
  ],
  Feint: [
    ...[
      ["d6", "Smarts"],
      ["d10", "Agility"],
    ].map(([smarts, resists]) => [
      `a foe with Smarts ${smarts}`,
      told(/^foe rolls (\w+) to resist/, {
        ...jeering({ do: "test", skill: "fighting" }, { hero: [trait(5)], foe: [MISS] }),
        rules: TESTS,
        foe: { attributes: { smarts } },
      }),
      [resists],
    ]),
  ],
  Humiliate: [
    ["a failed Taunt", rolls(jeering("taunt", { hero: [MISS, trait(5)] })), [0, 0]],
    ["a success", rolls(jeering("taunt", { hero: [trait(5)], foe: [MISS] }, { whole: true })), [0]],
  ],
  Menacing: [
    ["Intimidation", rolls(jeering("intimidate")), [2]],
    ["Taunt", rolls(jeering("taunt")), [0]],
  ],
  Provoke: [
    ["after a raise, against another", provoked("ally", 7, trait(5), MISS), [-2]],
    ["against itself", provoked("hero", 7, trait(5), MISS), []],
    ["after no raise", provoked("ally", 5, MISS), []],
    ["after a Joker", leftWith("provoker", provoking(7, [["Joker", "2 of Clubs", "3 of Clubs"], {}]), "foe"), null],
  ],
  "Rabble-Rouser": [
    [
      "five foes, of whom a medium template holds three",
      times(
        /to resist/,
        jeering(
          "taunt",
          { hero: [trait(5)], foe: [MISS], "minion 1": [MISS], "minion 2": [trait(7)] },
          { whole: true, minion: { as: { count: 4 } } },
        ),
      ),
      3,
    ],
  ],
  Reliable: [["failed Support", rolls(supporting("notice", [MISS, MISS], { whole: true })), [0, 0]]],
  Retort: [
    ["9 against 5", times(/foe is Distracted/, { ...TAUNTED, turns: [foeRolls([trait(5)], [trait(9)])] }), 1],
    ["7 against 5", times(/foe is Distracted/, { ...INTIMIDATED, turns: [foeRolls([trait(5)], [trait(7)])] }), 0],
  ],
  "Strong Willed": [
    ["resisting Taunt", rolls(TAUNTED), [2]],
    ["resisting Intimidation", rolls(INTIMIDATED), [2]],
    [
      "resisting with Agility",
      rolls({ ...TAUNTED, rules: TESTS, foe: { actions: [{ do: "test", skill: "athletics" }] } }),
      [0],
    ],
    ["its own Taunt", rolls(jeering("taunt")), [0], [2]],
  ],
  "Work the Room": crowdPleaser(2),
  "Work the Crowd": crowdPleaser(3),
};
