// Each entry is played in several fights, with and without it, on the same dice.

import { describe, expect, test } from "vitest";
import { CATALOG, inEdition } from "../../../src/systems/savage/catalog/lookup.js";
import { study } from "../../support/study.js";

const SWORD = { name: "sword", damage: "Str+d6" };
const GUN = { name: "gun", damage: "2d6", range: "12/24/48", pistol: true, semiAuto: true, tags: ["bullet"] };
const AUTOMATIC = { name: "rifle", damage: "2d6", range: "12/24/48", rof: 2, twoHanded: true };
const CLAWS = { name: "claws", damage: "Str+d6", natural: true };
const VENOM = { change: "inflict", state: "distracted", of: ["poison"] };
const EVERYTHING = ["soak", "unshake", "reroll", "reroll-damage"];

const ARENAS = [
  { hero: { weapons: [SWORD, { ...SWORD, name: "second", offHand: true }] } },
  { hero: { weapons: [] }, foe: { tags: ["supernatural evil"], weapons: [{ ...SWORD, tags: ["magic", "fire"] }] } },
  { hero: { weapons: [CLAWS], wildCard: false }, foe: { fear: -2, effects: [VENOM] }, foes: 1 },
  {
    hero: { weapons: [GUN], as: { drop: true } },
    foe: { weapons: [GUN] },
    distance: 15,
    light: "dark",
    unstable: true,
  },
  { hero: { weapons: [AUTOMATIC] }, foe: { weapons: [GUN], size: -3 }, distance: 15 },
  { foe: { weapons: [GUN] }, distance: 40, allies: 3 },
  { hero: { tactics: { bennies: EVERYTHING }, bennies: 4 }, foe: { size: 4, wildCard: true }, foes: 2 },
  { hero: { tactics: { actions: [{ do: "taunt", if: { round: "<= 2" } }, "attack"] } }, allies: 2 },
  { hero: { weapons: [{ ...SWORD, name: "pike", twoHanded: true }] }, foes: 6, allies: 3, distance: 8 },
  { hero: { tactics: { actions: [{ do: "retreat", if: { engaged: ">= 1" } }, "wait"] } }, distance: 8, maxRounds: 6 },
  {
    hero: {
      weapons: [GUN, { ...GUN, name: "second", offHand: true }],
      tactics: { actions: [{ do: ["attack", "attack"] }] },
    },
    distance: 15,
  },
  { hero: { tags: ["no vitals"] }, foe: { tactics: { actions: [{ do: "attack", at: "head" }] } } },
  { hero: { tactics: { actions: ["grapple"] } }, foe: { weapons: [{ ...SWORD, skill: "spellcasting" }] } },
  { hero: { weapons: [AUTOMATIC], tactics: { actions: [{ do: ["attack", "attack"] }] } }, distance: 15 },
  {
    hero: { tactics: { actions: ["wait"] } },
    foe: { weapons: [{ ...GUN, template: "small", evadable: true }] },
    distance: 10,
  },
  {
    hero: {
      weapons: [SWORD, { ...SWORD, name: "second", offHand: true }],
      tactics: { actions: [{ do: ["attack", "attack"] }] },
    },
  },
  { hero: { tactics: { actions: ["wait"] } }, foes: 8, distance: 4, maxRounds: 3 },
];

const acting = (...actions) => ({ tactics: { actions } });
const casting = (cast, more) => ({
  skills: { spellcasting: "d8" },
  powerPoints: 3,
  powers: [cast],
  ...acting({ cast }, "attack"),
  ...more,
});
const JEERS = acting("taunt", "intimidate", "attack");
const ANY_SKILL = { tests: "any-skill", helping: "support" };
const supports = (skill) => ({ hero: acting({ do: "support", skill }, "attack"), allies: 4, house: ANY_SKILL });
const LEADER = { hero: { edges: ["Command"] }, allies: 12, foes: 12, distance: 8, spacing: 2 };

/** The fights that entries with a narrow use are tried in. `house` holds the rules that they need. */
const NARROW = [
  [["Channeling", "Extra Effort", "Power Points", "Power Surge", "Soul Drain", "Wizard"], { hero: casting("bolt") }],
  [["Concentration"], { hero: casting("deflection"), foes: 1 }],
  [["Healer"], { hero: casting("healing", { as: { wounds: 1 } }) }],
  [
    ["Holy Warrior"],
    {
      hero: { skills: { faith: "d8" }, powerPoints: 5, powers: ["smite"], tactics: { style: "sensible" } },
      foe: { tags: ["supernatural evil"] },
    },
  ],
  [["Iron Will"], { foe: casting("stun") }],
  [
    ["Mentalist"],
    { hero: casting("lower trait", { skills: { psionics: "d8" } }) },
    { hero: casting("puppet", { skills: { psionics: "d8" } }) },
  ],
  [["Bolster"], { hero: JEERS, foe: { effects: [VENOM] }, allies: 2 }],
  [["Brute"], { foe: acting({ do: "test", skill: "athletics" }, "attack"), house: ANY_SKILL }],
  [
    ["Feint"],
    {
      hero: acting({ do: "test", skill: "fighting" }, "attack"),
      foe: { edges: ["Professional (Agility)"] },
      house: ANY_SKILL,
    },
  ],
  [["Menacing", "Mild Mannered"], { hero: acting("intimidate", "attack") }],
  [["Retort", "Strong Willed", "Thin Skinned", "Thin Skinned (Major)"], { foe: JEERS }],
  [["Reliable", "Work the Room", "Work the Crowd"], supports("persuasion")],
  [["Inspire"], supports("battle")],
  [["Command Presence"], LEADER],
  [
    ["Natural Leader"],
    { ...LEADER, ally: { wildCard: true }, allies: 2 },
    { ...LEADER, ally: { tactics: { bennies: ["unshake"] } } },
  ],
  [["Danger Sense"], { hero: { as: { surprised: true } } }],
  [["Free Runner"], { distance: 12, difficultGround: true }],
  [["Improvisational Fighter"], { hero: { weapons: [{ ...SWORD, improvised: true }] } }],
  [["Liquid Courage"], { hero: { tags: ["drunk"] } }],
  [["Soldier"], { hero: { attributes: { strength: "d4" } } }],
  [["Anemic"], { foe: { effects: [{ change: "inflict", state: "fatigued", resist: "vigor" }] } }],
  [["Clumsy"], { hero: { weapons: [{ ...SWORD, skill: "athletics" }] } }],
  [["Darkvision", "Night Vision"], { light: "dark" }],
  [
    ["Pounce", "Gore"],
    { hero: { weapons: [CLAWS], pace: 8, ...acting("wild-attack") }, foe: { pace: 0 }, distance: 8 },
  ],
  [["Go for the Throat"], { foe: { armor: 4, armorAt: { head: 0 } } }],
  [["Swallow"], { hero: { size: 4, ...acting("grapple") } }],
];

const arenasFor = (name) => [
  ...NARROW.flatMap(([names, ...arenas]) => (names.includes(name) ? arenas : [])),
  ...ARENAS,
];

const ARGUMENTS = {
  Immunity: " (fire)",
  Armor: " +2",
  Size: " 2",
  Fear: " (-2)",
  Poison: " (-2)",
  "Environmental Resistance": " (fire)",
  "Environmental Weakness": " (fire)",
  Weakness: " (fire)",
};

const figure = (more) => ({
  attributes: { strength: "d12" },
  skills: { fighting: "d8", shooting: "d8", athletics: "d8", taunt: "d8" },
  weapons: [SWORD],
  ...more,
});

/** The results of each scenario. Those that lack an entry are the same for every entry, so they are played once. */
const played = new Map();

async function play(
  { hero: { as, ...hero } = {}, ally, foe, foes = 3, allies = 0, house, ...field },
  preset,
  has,
  book,
) {
  const scenario = {
    ...field,
    ...book,
    rules: { preset, ...house },
    tactics: "plain",
    trials: 300,
    characters: {
      hero: figure({ wildCard: true, ...hero, ...has, edges: [...(hero.edges ?? []), ...(has.edges ?? [])] }),
      ally: figure(ally),
      foe: figure({ ...foe, attributes: {} }),
    },
    sides: {
      heroes: {
        members: [
          { character: "hero", ...as },
          { character: "ally", count: allies },
        ],
      },
      foes: { foe: foes },
    },
  };
  const text = JSON.stringify(scenario);
  if (!played.has(text)) played.set(text, JSON.stringify((await study(text)).cells));
  return played.get(text);
}

/** The first fight whose results differ between the two characters, and the first one's results there. */
async function telling(name, rules, has, lacks) {
  for (const arena of arenasFor(name)) {
    const results = await play(arena, rules, has);
    if (results !== (await play(arena, rules, lacks))) return { arena, results };
  }
}

const WITHOUT_EFFECT = [
  "Small in swade abilities",
  "Large in swade abilities",
  "Huge in swade abilities",
  "Poison in deluxe abilities",
  "Wizard in swade edges",
  // These work between fights.
  ...["swade", "deluxe"].flatMap((rules) => ["", "Improved "].map((tier) => `${tier}Rapid Recharge in ${rules} edges`)),
];

describe.each(["swade", "deluxe"])("under %s", (rules) => {
  const talents = ["edges", "hindrances", "abilities"]
    .flatMap((kind) => Object.entries(CATALOG[kind]).map(([name, talent]) => [name, kind, talent]))
    .filter(([name, kind]) => !WITHOUT_EFFECT.includes(`${name} in ${rules} ${kind}`));

  test.each(talents)("%s changes a fight, and so does its copy, in just the same way", async (name, kind, talent) => {
    const after = ARGUMENTS[name] ?? "";
    const shown = await telling(name, rules, { [kind]: [name + after] }, {});
    expect(shown).toBeDefined();
    expect(await play(shown.arena, rules, { [kind]: [`Copy${after}`] }, { [kind]: { Copy: talent } })).toBe(
      shown.results,
    );
  });

  const tiers = talents.flatMap(([name, kind, talent]) =>
    (inEdition(talent, rules).entry.replaces ?? []).map((lesser) => [name, lesser, kind]),
  );

  test.each(tiers)("%s counts %s only once", async (name, lesser, kind) => {
    const { arena, results } = await telling(name, rules, { [kind]: [name] }, {});
    expect(await play(arena, rules, { [kind]: [lesser, name] })).toBe(results);
  });

  test.each(Object.entries(CATALOG.gear))("%s changes a fight, and so does its copy", async (name, item) => {
    const holding = (called) =>
      item.armor ? { armor: called } : { weapons: item.damage ? [called] : [SWORD, called] };
    const lacks = item.damage ? { weapons: [] } : { weapons: [SWORD] };
    const arena = { distance: 10 };
    const results = await play(arena, rules, holding(name));
    expect(results).not.toBe(await play(arena, rules, lacks));
    expect(await play(arena, rules, holding("Copy"), { gear: { Copy: item } })).toBe(results);
  });
});
