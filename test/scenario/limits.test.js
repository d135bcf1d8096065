import { expect, test } from "vitest";
import { matchName, nameMatcher } from "../../src/common/names.js";
import { readScenario } from "../../src/scenario/read-scenario.js";

const listOf = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const mapOf = (count, make) => Object.fromEntries(listOf(count, (i) => [`n${i}`, make(i)]));

const fight = (hero, more) => ({
  rules: "swade",
  characters: { hero: { skills: { faith: "d8" }, ...hero }, foe: {} },
  sides: { party: "hero", foes: "foe" },
  ...more,
});
const rating = (rate) => fight({}, { rate });
const read = (scenario) => readScenario(JSON.stringify(scenario));

const BOLT = { cost: 1, damage: "2d6" };
const caster = (power) => fight({ powers: ["p"] }, { powers: { p: { ...BOLT, ...power } } });

/** An Edge holds at most 100 effects, so the counters are spread over several. */
function counting(count) {
  const effects = listOf(count, (i) => ({ change: "count", counter: `c${i}`, by: 1, on: "hit" }));
  const edges = mapOf(Math.ceil(count / 100), (i) => effects.slice(100 * i, 100 * i + 100));
  return fight({ edges: Object.keys(edges) }, { edges });
}

test.each([
  ["powers", 50, (count) => fight({ powers: listOf(count, (i) => ({ name: `p${i}`, ...BOLT })) })],
  ["modifiers", 30, (count) => caster({ modifiers: mapOf(count, () => ({ cost: 1, ap: 1 })) })],
  ["choices", 30, (count) => caster({ choices: mapOf(count, () => ({ ap: 1 })) })],
  ["states", 100, (count) => fight({}, { states: mapOf(count, () => ({})) })],
  ["effects", 100, (count) => fight({ effects: listOf(count, () => ({ change: "parry", by: 1 })) })],
  ["counters", 1_000, counting],
  ["limits", 1_000, (count) => rating({ limits: listOf(count, (i) => `rounds<${i + 5}`) })],
  ["monsters", 500, (count) => rating({ foes: { characters: mapOf(count, () => ({})) } })],
])("%s are read up to %i, and refused past that", (_, most, make) => {
  expect(read(make(most)).sides.party.members).toHaveLength(1);
  expect(() => read(make(most + 1))).toThrow(`limited to ${most.toLocaleString("en")} `);
});

test("a state lasts at most 1,000 rounds", () => {
  expect(() => read(fight({}, { states: { numb: { lasts: "1001 rounds" } } }))).toThrow("1,000");
});

test("choices and modifiers that multiply past 1,000 ways to cast are refused", () => {
  const power = { ...BOLT, choices: mapOf(20, () => ({ ap: 1 })), modifiers: mapOf(20, () => ({ cost: 1, ap: 2 })) };
  const withPowers = (count) => fight({ powers: listOf(count, (i) => ({ name: `p${i}`, ...power })) });
  expect(read(withPowers(1)).characters.hero.powers).toHaveLength(1);
  expect(() => read(withPowers(3))).toThrow(/hero.powers: A caster is limited to 1,000 ways/);
});

test("a few monsters of a bestiary that is past the limit can be rated, and may extend the others", () => {
  const characters = { ...mapOf(600, () => ({})), Chief: { extends: "N-599" } };
  expect(read(rating({ foes: { characters }, among: ["chief"] })).rate.among).toEqual(["chief"]);
});

test("a long list of names is matched as a short one is", () => {
  const known = ["Orc Chief", "orc-chief", "1-1", "11"];
  const typed = [...known, "ORCCHIEF", "1 1", "elf"];
  expect(typed.map(nameMatcher(known))).toEqual(typed.map((name) => matchName(name, known)));
});
