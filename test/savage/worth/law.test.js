// An option is never worth less than nothing. Both fights of a pair meet the same dice, so an option that goes unused differs by 0.
import fc from "fast-check";
import { mean, standardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { CATALOG, gearNames } from "../../../src/systems/savage/catalog/lookup.js";
import { winsOf } from "./watch.js";

const TRIALS = 600;
/** Standard errors that luck alone goes past about once in a thousand pairs. */
const NOISE = 3;

const anyOf = (names) => fc.constantFrom(...names);
const record = (model) => fc.record(model, { noNullPrototype: true });
const dice = (...traits) => record(Object.fromEntries(traits.map((name) => [name, anyOf(["d6", "d8", "d10"])])));

// A rage is not its owner's choice.
const OPTIONAL = Object.keys(CATALOG.edges).filter((name) => name !== "Berserk");

const fight = record({
  rules: anyOf(["reference", "swade", "deluxe"]),
  distance: anyOf([0, 3, 8, 14, 24]),
  hero: record({
    wildCard: fc.constant(true),
    attributes: dice("agility", "strength", "vigor"),
    skills: dice("fighting", "shooting", "athletics"),
    armor: fc.integer({ min: 0, max: 3 }),
    weapons: fc.uniqueArray(anyOf(gearNames("weapon")), { minLength: 1, maxLength: 2 }),
  }),
  foes: anyOf([
    { orc: 3 },
    { bandit: 3 },
    { goblin: 5 },
    { ogre: 1 },
    { "orc chief": 1 },
    { "patrol officer": 2 },
    { "moor hound": 4 },
  ]),
});

const needsGround = (name) => CATALOG.gear[name]?.template !== undefined;

function holds({ hero, foes, ...field }, more) {
  fc.pre(field.distance > 0 || !{ ...hero, ...more }.weapons.some(needsGround));
  const [before, after] = [hero, { ...hero, ...more }].map((one) =>
    winsOf({ ...field, characters: { hero: one }, sides: { heroes: ["hero"], foes } }, TRIALS),
  );
  const gains = after.map((win, i) => win - before[i]);
  expect(mean(gains)).toBeGreaterThanOrEqual((-NOISE * Math.max(standardDeviation(gains), 0.05)) / Math.sqrt(TRIALS));
}

test("a further weapon never lowers a default fighter's chance", () =>
  fc.assert(
    fc.property(fight, anyOf(gearNames("weapon")), fc.boolean(), (one, weapon, isFirst) => {
      const { weapons } = one.hero;
      fc.pre(!weapons.includes(weapon));
      holds(one, { weapons: isFirst ? [weapon, ...weapons] : [...weapons, weapon] });
    }),
    { seed: 1, numRuns: 60, endOnFailure: true },
  ));

test("a further Edge never lowers a default fighter's chance", () =>
  fc.assert(
    fc.property(fight, anyOf(OPTIONAL), (one, edge) => holds(one, { edges: [edge] })),
    { seed: 2, numRuns: 60, endOnFailure: true },
  ));

test("the check can fail: a plain knight is the worse for a club", () => {
  const hero = { extends: "knight", skills: { shooting: "d8" }, tactics: "plain" };
  const more = { weapons: ["club", "long sword", "medium shield"] };
  expect(() => holds({ hero, foes: { orc: 4 }, distance: 14, tactics: "plain" }, more)).toThrow(
    /greater than or equal/,
  );
});
