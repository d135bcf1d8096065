// Whatever effects the two parties have, an answer that is called exact is the one that the kernel gives.
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/common/input-error.js";
import { TrialKey } from "../../../src/dice/trial-key.js";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { findQuestion } from "../../../src/systems/questions.js";
import { equip } from "../../../src/systems/savage/catalog/equip.js";
import { CATALOG } from "../../../src/systems/savage/catalog/lookup.js";
import { CHANGES } from "../../../src/systems/savage/model/changes.js";
import { eventsIn, MIDWAY, ON } from "../../../src/systems/savage/model/events.js";
import { STATES } from "../../../src/systems/savage/model/flags.js";
import { parseInput } from "../../../src/tables/input.js";

const anyOf = (...values) => fc.constantFrom(...values);
const record = (model, requiredKeys = []) => fc.record(model, { requiredKeys, noNullPrototype: true });
const seldom = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);

// Amounts are large, so that an effect which is followed wrongly moves a figure by more than the noise.
const ROLLS = anyOf(
  undefined,
  ["attack"],
  ["soak"],
  ["vigor"],
  ["strength"],
  ["stealth"],
  ["knockout"],
  ["unshake"],
  ["fighting"],
);
const BIG = anyOf(-6, 6);
const EVENTS = anyOf(...eventsIn(~(MIDWAY | ON.down)));
const PARTICULARS = {
  roll: { by: BIG, of: ROLLS },
  reroll: { by: anyOf(3), of: ROLLS },
  bennyReroll: { by: BIG, of: ROLLS },
  woundPenalty: { by: anyOf(3), of: ROLLS },
  ignore: { of: anyOf(["Wounds"], ["recoil"], ["called shot"]) },
  halve: { of: anyOf(["Wounds"], ["recoil"]) },
  attackDice: { by: anyOf(1, 2) },
  damageDice: { dice: anyOf("2d6") },
  damageFactor: { by: anyOf(3) },
  damageReroll: { by: anyOf(6) },
  strengthDie: { by: anyOf(-2, 4) },
  immune: { of: anyOf(["damage"], ["wounds"], ["reshaking"]) },
  inflict: {
    state: anyOf("shaken", "vulnerable", "stunned", "fatigued", "prone", "distracted", "cursed"),
    on: anyOf("hit", "wound", "miss", "struck"),
  },
  freeAttack: { on: anyOf("missed", "hit") },
  gain: { state: anyOf("shaken", "cursed", "blessed"), on: EVENTS },
  end: { state: anyOf("shaken", "blessed"), on: EVENTS },
  harm: { dice: anyOf("3d6"), on: EVENTS },
  heal: { on: EVENTS },
  paralyse: { dice: anyOf("2d6"), on: anyOf("hit", "shaken") },
  rollDice: { dice: anyOf("2d6"), of: ROLLS },
  swallow: { dice: anyOf("2d6") },
  regain: { by: anyOf(2), on: EVENTS },
  betray: { resist: anyOf("spirit") },
  woundCap: { by: anyOf(1) },
  borrowBennies: { by: anyOf(0) },
  healingRoll: { on: EVENTS },
  count: { counter: anyOf("marks"), by: anyOf(1), on: EVENTS },
  addDie: { dice: anyOf("2d6"), of: ROLLS },
};

/** What the effects above can name. */
const DEFINED = {
  states: {
    cursed: { effects: ["roll", "toughness", "parry"].map((change) => ({ change, by: -4 })) },
    blessed: { effects: [{ change: "die", of: ["fighting", "vigor"], by: 4 }], lasts: "1 round" },
  },
  edges: { Marked: { change: "count", counter: "marks", by: 1 } },
};

const effectOf = (change) =>
  record(
    { change: anyOf(change), ...(PARTICULARS[change] ?? (CHANGES[change].needs.includes("by") ? { by: BIG } : {})) },
    ["change", ...CHANGES[change].needs],
  );

const ofParty = fc.oneof(
  anyOf(
    { shaken: true },
    { shaken: false },
    { wounds: 0 },
    { wounds: ">= 1" },
    { bennies: 0 },
    { bennies: ">= 1" },
    { bennies: ">= 2" },
  ),
  anyOf(
    { ammo: ">= 29" },
    { ammo: "< 29" },
    { vulnerable: true },
    { exposed: true },
    { unarmed: true },
    { berserk: true },
    { states: "cursed" },
    { states: "not blessed" },
    { counters: { marks: ">= 1" } },
  ),
  anyOf(...Object.keys(STATES)).map((state) => ({ [state]: false })),
);
const when = fc.oneof(
  ofParty,
  ofParty.map((target) => ({ target })),
);
const CHANGING = [...Object.keys(CHANGES).filter((change) => !CHANGES[change].settled), "roll", "roll", "rage"];
const effect = fc
  .tuple(anyOf(...CHANGING).chain(effectOf), seldom(when), anyOf(undefined, undefined, "round", "fight"))
  .map(([plain, when, per]) => (CHANGES[plain.change].settled ? plain : { ...plain, when, per }));

const party = record(
  {
    effects: fc.array(effect, { minLength: 1, maxLength: 2 }),
    edges: fc.subarray(Object.keys(CATALOG.edges), { maxLength: 2 }),
    abilities: fc.subarray(["Hardy", "Undead", "Fast Regeneration", "Unstoppable", "Flight", "Go for the Throat"], {
      maxLength: 1,
    }),
  },
  ["effects"],
);
const situation = fc.tuple(
  anyOf(
    {},
    { wildAttack: true },
    { disarm: true },
    { range: "short" },
    { range: "short", rof: 3 },
    { targetFullDefense: "d8", rule: ["fullDefense=on"] },
  ),
  anyOf(
    {},
    {},
    { drop: true },
    { blind: true },
    { rerolls: 2 },
    { wounds: 2 },
    { targetBennies: 3 },
    { shaken: true },
    { damageRerolls: 2 },
    { targetSpirit: "d6" },
  ),
);

/** The question and its input, or undefined for a mix that is refused, or whose answer is not exact. */
function exactly(name, rules, attacker, target, flags) {
  const fighter = {
    wildCard: true,
    attributes: { strength: "d8" },
    skills: { fighting: "d8", shooting: "d10", stealth: "d6" },
  };
  const weapons = [
    { name: "sword", damage: "Str+d8" },
    { name: "gun", damage: "2d8", range: "12/24/48", rof: 3, shots: 30 },
  ];
  const question = findQuestion(name);
  try {
    const characters = { a: { ...fighter, weapons, ...attacker }, b: { ...fighter, weapons, ...target } };
    const setup = readScenario(JSON.stringify({ rules, characters, ...DEFINED }), { orRoster: true });
    const cast = Object.fromEntries(
      Object.entries(setup.characters).map(([who, one]) => [
        who,
        equip(one, setup, rules === "swade" ? rules : "deluxe"),
      ]),
    );
    const given = Object.fromEntries(Object.entries(flags).filter(([flag]) => flag in question.fields));
    const input = {
      ...parseInput(question, { attacker: "a", target: "b", rules, ...given }),
      cast: { swade: cast, deluxe: cast },
    };
    return { answer: question.answer(input), simulation: question.simulate(input) };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const TRIALS = 3_000;

function expectAgreement({ answer, simulation }) {
  const { measures, outcome } = simulation;
  const [sums, squares] = [0, 0].map(() => new Float64Array(measures.length));
  const key = new TrialKey(1, 0);
  for (let trial = 0; trial < TRIALS; trial++, key.advance()) {
    simulation.play(key);
    for (let i = 0; i < outcome.length; i++) {
      sums[i] += outcome[i];
      squares[i] += outcome[i] ** 2;
    }
  }
  for (const [i, { path, kind }] of measures.entries()) {
    const [exact, found] = [path.reduce((value, step) => value[step], answer), sums[i] / TRIALS];
    const variance = kind === "chance" ? exact * (1 - exact) : squares[i] / TRIALS - found ** 2;
    expect(Math.abs(found - exact), `${path} is ${exact}, but ${found} in trials`).toBeLessThanOrEqual(
      5 * Math.sqrt(Math.max(0, variance) / TRIALS) + 3 / TRIALS,
    );
  }
}

test.each([
  ["hit", 150],
  ["attack", 500],
  ["attacks-until", 150],
])("every exact answer of %s holds in the kernel", (name, numRuns) => {
  let exact = 0;
  fc.assert(
    fc.property(anyOf("reference", "swade"), party, party, situation, (rules, attacker, target, [how, more]) => {
      const asked = exactly(name, rules, attacker, target, { ...how, ...more });
      if (asked === undefined || asked.answer.mean > 30) return;
      exact++;
      expectAgreement(asked);
    }),
    { seed: 11, numRuns, endOnFailure: true },
  );
  // Calling nothing exact would pass as well.
  expect(exact).toBeGreaterThan(numRuns / 6);
});

test("disarming someone who holds nothing never succeeds", () => {
  expect(exactly("attack", "swade", {}, { weapons: [] }, { disarm: true }).answer.disarmed).toBe(0);
});

test.each([
  ["Berserk", {}, { edges: ["Berserk"] }],
  ["a bonus on a raise", { effects: { change: "damage", by: 4, when: { raise: true } } }, {}],
  ["a curse that comes after it", { effects: { change: "inflict", state: "cursed" } }, {}],
  ["Mighty Blow", { edges: ["Mighty Blow"] }, {}],
  ["a Soak bonus", {}, { edges: ["Iron Jaw"] }],
])("one blow with %s is still exact", (_, attacker, target) => {
  expectAgreement(exactly("attack", "swade", attacker, target, {}));
});

test("a state that one effect inflicts counts for the next effect of the same hit", () => {
  const effects = [
    { change: "inflict", state: "vulnerable" },
    { change: "inflict", state: "shaken", when: { target: { vulnerable: true } } },
  ];
  expect(exactly("attack", "swade", { effects }, {}, {})).toBeUndefined();
});

test("a Soak roll that Power Points can add to is not exact", () => {
  const paladin = { edges: ["Holy Warrior"], powerPoints: 10 };
  expect(exactly("attack", "swade", {}, paladin, {})).toBeUndefined();
  expectAgreement(exactly("attack", "swade", paladin, {}, {}));
  expectAgreement(exactly("attack", "swade", {}, paladin, { targetBennies: 0 }));
});

test("a defenceless target can be knocked out, as by the Drop", () => {
  const asked = exactly("attack", "swade", {}, { effects: { change: "defenceless" } }, {});
  expectAgreement(asked);
  const dropped = exactly("attack", "swade", {}, {}, { drop: true });
  expect(asked.answer.down).toBeCloseTo(dropped.answer.down, 10);
});
