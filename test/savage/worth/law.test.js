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

/** By how many standard errors the hero is the worse for having more. */
function lossOf({ hero, foes, ...field }, more, trials) {
  const [before, after] = [hero, { ...hero, ...more }].map((one) =>
    winsOf({ ...field, characters: { hero: one }, sides: { heroes: ["hero"], foes } }, trials),
  );
  const losses = after.map((win, i) => before[i] - win);
  return (mean(losses) * Math.sqrt(trials)) / Math.max(standardDeviation(losses), 0.05);
}

/** Among so many pairs some are unlucky, so a loss is looked at again in ten times the trials. */
function holds(one, more) {
  fc.pre(one.distance > 0 || !{ ...one.hero, ...more }.weapons.some(needsGround));
  if (lossOf(one, more, TRIALS) > NOISE) expect(lossOf(one, more, 10 * TRIALS)).toBeLessThanOrEqual(NOISE);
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
  expect(() => holds({ hero, foes: { orc: 4 }, distance: 14, tactics: "plain" }, more)).toThrow(/less than or equal/);
});
