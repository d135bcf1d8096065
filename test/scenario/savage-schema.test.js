import { describe, expect, test } from "vitest";
import { Checker } from "../../src/scenario/checker.js";
import { pathText } from "../../src/scenario/path.js";
import { parseYaml } from "../../src/scenario/yaml-text.js";
import { shapes } from "../../src/systems/savage/input/schema/shapes.js";
import { PRESETS } from "../../src/systems/savage/rules/rule.js";
import { rulesOf } from "../../src/systems/savage/rules/rules.js";

function check(shape, text) {
  const { root, mistakes } = parseYaml(text, "f.yaml");
  const value = new Checker(root, mistakes).check(shape, root.value, []);
  return { value, mistakes: mistakes.map(({ path, message }) => `${pathText(path)}: ${message}`) };
}

/** What the text is read as, which must also read back to itself. */
function read(text, shape = shapes.character) {
  const { value, mistakes } = check(shape, text);
  expect(mistakes).toEqual([]);
  expect(JSON.stringify(check(shape, JSON.stringify(value)).value)).toBe(JSON.stringify(value));
  return value;
}

const planOf = (entry) => read(`tactics: { actions: [${entry}] }`).tactics.actions[0];

describe("rules", () => {
  test.each([
    ["", { preset: "reference" }],
    ["SWADE", { preset: "swade" }],
    ["{ wound cap: 4, wildDie: D8 }", { preset: "reference", woundCap: 4, wildDie: "d8" }],
    ["{ preset: deluxe, woundCap: off }", { preset: "deluxe", woundCap: "off" }],
    ["supportBonuses: [-1, 1, 3]", { preset: "reference", supportBonuses: [-1, 1, 3] }],
    ["supportBonuses: -1/1/3", { preset: "reference", supportBonuses: [-1, 1, 3] }],
  ])("%j", (text, rules) => {
    expect(read(text, shapes.rules)).toEqual(rules);
  });

  test.each(PRESETS)("every value of %s is accepted as an override", (preset) => {
    const everything = { preset, ...rulesOf({ preset }) };
    expect(read(JSON.stringify(everything), shapes.rules)).toEqual(everything);
  });

  test.each([
    ["swad", ': "swad" is not a known preset. Did you mean "swade"?'],
    ["woundCp: 2", 'woundCp: "woundCp" is not a known rule (see: wilddie rules). Did you mean "woundCap"?'],
    ["supportBonuses: [1, 2]", 'supportBonuses: Expected 3 numbers with / between, not "1/2".'],
  ])("%j is refused", (text, mistake) => {
    expect(check(shapes.rules, text).mistakes).toEqual([mistake]);
  });
});

test("a character's defaults", () => {
  expect(read("{}")).toEqual({
    wildCard: false,
    attributes: { agility: "d6", smarts: "d6", spirit: "d6", strength: "d6", vigor: "d6" },
    skills: {},
    size: 0,
    pace: 6,
    weapons: [],
    edges: [],
    effects: [],
    tactics: { target: "by-style", bennies: ["soak", "unshake", "by-style"], actions: [] },
  });
});

test("a character as people type it", () => {
  const character = read(`
Attributes: { Strength: D12 + 2 }
skills: { Fighting: 1d8, Weird-Science: d6, Boating: d4, Piloting: d4, Hacking: d4 }
toughness: 8(2)
tags: Undead
fear: −2
weapons:
  - { damage: str + D8, range: [3, 6, 12], two-handed: yes }
  - { name: gun, damage: 3d6 / 2d6 / 1d6, range: '12"/24"/48"', skill: Shooting }
tactics: { target: Weakest, bennies: Reroll Damage }
`);
  expect(character).toMatchObject({
    attributes: { strength: "d12+2" },
    skills: { fighting: "d8", "weird science": "d6", boating: "d4", piloting: "d4", hacking: "d4" },
    toughness: "8 (2)",
    tags: ["undead"],
    fear: { kind: "terror", penalty: -2 },
    weapons: [
      { name: "weapon 1", damage: "Str+d8", range: "3/6/12", twoHanded: true },
      { name: "gun", damage: "3d6/2d6/d6", range: "12/24/48", skill: "shooting" },
    ],
    tactics: { target: "weakest", bennies: ["reroll-damage"] },
  });
});

test.each([
  ["Wild Attack", { do: [{ do: "wild-attack" }] }],
  ['{ do: wait, if: { round: "1" } }', { do: [{ do: "wait" }], if: { round: 1 } }],
  ["{ do: [attack, attack] }", { do: [{ do: "attack" }, { do: "attack" }] }],
  ["{ do: attack, With: bow, and: burst }", { do: [{ do: "attack", with: "bow", and: ["burst"] }] }],
  ["{ do: { Do: attack, At: Head }, move: stay }", { do: [{ do: "attack", at: "head" }], move: "stay" }],
  ["{ do: [aim, { do: test, skill: Taunt }] }", { do: [{ do: "aim" }, { do: "test", skill: "taunt" }] }],
  [
    '{ do: defend, if: { wounds: ">= 2", target: { Shaken: no } } }',
    { do: [{ do: "defend" }], if: { wounds: ">= 2", target: { shaken: false } } },
  ],
])("the action %s", (entry, plan) => {
  expect(planOf(entry)).toEqual(plan);
});

test("effects as people type them", () => {
  const { effects } = read(`effects:
  - { change: Roll, by: "+2", of: [Fighting, Resist Test], when: { attack: [Melee, Not Wild] }, per: round }
  - { change: ignore, of: wounds }
  - { change: damage dice, dice: 1D6 }`);
  expect(effects).toEqual([
    { change: "roll", by: 2, of: ["fighting", "resist-test"], when: { attack: ["melee", "not wild"] }, per: "round" },
    { change: "ignore", of: ["Wounds"] },
    { change: "damageDice", dice: "d6" },
  ]);
});

const action = (entry) => `tactics: { actions: [${entry}] }`;
const many = (count, item) => `[${Array(count).fill(item)}]`;

test.each([
  ["skills: { fihgting: d8 }", "skills.fihgting", 'Did you mean "fighting"?'],
  ["skills: { intimidate: d8 }", "skills.intimidate", 'Did you mean "intimidation"?'],
  ["skills: { Vigor: d8 }", "skills.Vigor", 'belongs under "attributes"'],
  ["skills: { fighting: d8, Fighting: d6 }", "skills.Fighting", "given twice"],
  ["skills: { constructor: d8 }", "skills.constructor", "cannot be the name"],
  ["skills: [fighting]", "skills", "Expected a map"],
  ["attributes: { vigour: d8 }", "attributes.vigour", 'Did you mean "vigor"?'],
  ["attributes: { vigor: d7 }", "attributes.vigor", "Expected d4"],
  ["toughness: 2 (4)", "toughness", "part of the total"],
  ["fear: 21", "fear", "from -20 to 20"],
  ["weapons: [{ range: 24/12/48 }]", "weapons.0.range", "Ranges rise"],
  ["weapons: [{ range: 12 }]", "weapons.0.range", "such as 12/24/48"],
  ["weapons: [{ damage: 2d6/d6 }]", "weapons.0.damage", "three for the range bands"],
  [`weapons: ${many(21, "{}")}`, "weapons", "limited to 20"],
  [`effects: ${many(101, "{ change: doubleTap }")}`, "effects", "limited to 100"],
  [`tactics: { actions: ${many(31, "attack")} }`, "tactics.actions", "limited to 30"],
  [action(`{ do: ${many(11, "attack")} }`), "tactics.actions.0.do", "limited to 10"],
  [action("atack"), "tactics.actions.0", 'Did you mean "attack"?'],
  [action("{ do: [attack, atack] }"), "tactics.actions.0.do.1", 'Did you mean "attack"?'],
  [action("{ move: stay }"), "tactics.actions.0.do", "required"],
  [action("{ do: [] }"), "tactics.actions.0.do", "at least one"],
  [action("{ do: defend, with: bow }"), "tactics.actions.0.with", "no effect"],
  [action("{ do: [{ do: aim, at: head }, attack] }"), "tactics.actions.0.do.0.at", "no effect"],
  [action("{ do: [attack, attack], at: head }"), "tactics.actions.0.at", "the action that it is for"],
  [action("{ do: { do: attack, at: limb }, at: head }"), "tactics.actions.0.at", "given twice"],
  [action("{ do: wait, if: { wounds: lots } }"), "tactics.actions.0.if.wounds", "a comparison"],
  [action("{ do: wait, if: { attack: melee } }"), "tactics.actions.0.if.attack", "before any attack"],
  ...[
    ["change: parry", "", 'needs "by"'],
    ["change: parry, by: 1, of: fighting", ".of", "no effect"],
    ["change: pace, by: 1, when: { joker: true }", ".when.joker", "settled before"],
    ["change: pace, by: 1, per: round", ".per", "settled before"],
    ["change: raiseDie, by: 1, when: { joker: true }", ".when.joker", "only about"],
    ["change: cards, by: 1, when: { attack: melee }", ".when.attack", "no attack is under way"],
    ["change: ignore, of: [range, recoyl]", ".of.1", 'Did you mean "recoil"?'],
    ["change: roll, by: 1, of: unshak", ".of.0", "Did you mean"],
    ["change: roll, by: 1, of: damage", ".of.0", 'a change of "damage"'],
    ["change: roll, by: 1, of: []", ".of", "at least one"],
    ["change: die, by: 1, of: soak", ".of.0", "not a Trait"],
    ["change: inflict, state: prone, on: fail", ".on", "hit, raise"],
    ["change: inflict, state: prone, on: turn-start", ".on", "has no target"],
    ["change: inflict, state: prone, lasts: 2 rounds", ".lasts", "The rules say how long"],
    ["change: end, state: prone, on: hit", ".state", "only these"],
    ["change: harm, dice: d6, on: fell", ".on", "already down"],
    ["change: freeAttack, on: hurt", ".on", "cannot be set off"],
    ["change: damage, by: 2, when: { attack: indirect }", ".when.attack", "victim's defences"],
    ["change: heal, on: down", ".on", "already out"],
    ["change: heal, on: hit, lasts: 1 turn", ".lasts", "a state of your own"],
    ["change: heal, on: hit, within: 3", ".within", 'needs "to"'],
    ["change: heal, on: hit, cost: 2", ".cost", 'needs "spend"'],
    ["change: heal, on: turn-end, when: { target: { shaken: true } }", ".when.target", 'no "target"'],
    ["change: addDie, dice: d6, to: allies", ".to", "no effect"],
    ["change: count, counter: benny, by: 1", ".counter", "a real Benny"],
    ["change: roll, by: 1, on: hit", ".on", 'how long it "lasts"'],
    ["change: roll, by: 1, lasts: 1 turn", "", 'needs "on"'],
    ["change: roll, by: 1, on: hit, lasts: 1 turn", "", "either party"],
    ["change: roll, by: 1, on: fell, lasts: a while", ".lasts", '"2 rounds"'],
    ["change: roll, by: 1, chance: 50", ".chance", "an event sets off"],
    ["change: roll, by: 1, auraOn: foes", ".auraOn", 'needs "aura"'],
    ["change: roll, by: 1, when: { raise: true }", ".when.raise", "on: raise"],
    ["change: bennies, by: 1, on: fell, lasts: fight", ".change", "whole fight"],
    ["change: inflict, state: prone, by: -2", ".by", 'needs "resist"'],
    ["change: freeAttack, on: down", ".on", "missed, approached"],
    ["change: damage, by: 1, times: 2", ".times", 'needs "per"'],
    ["change: damageDice, dice: d6+1", ".dice", "no bonus"],
    ["change: redraw, by: 14", ".by", "from 2 to 10"],
  ].map(([effect, path, cause]) => [`effects: [{ ${effect} }]`, `effects.0${path}`, cause]),
])("%s is refused at %s", (text, path, cause) => {
  const { mistakes } = check(shapes.character, text);
  expect(mistakes).toEqual([expect.stringContaining(cause)]);
  expect(mistakes[0].split(": ")[0]).toBe(path);
});
