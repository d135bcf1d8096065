import fc from "fast-check";
import { expect, test } from "vitest";
import { TrialKey } from "../../../src/dice/trial-key.js";
import { askOdds } from "../../../src/index.js";
import { compiled, winsOf } from "./watch.js";

const anyOf = (...values) => fc.constantFrom(...values);

test("a judge's chance to wound with one attack is that of the exact odds", () =>
  fc.assert(
    fc.property(
      anyOf("d4", "d8", "d12"),
      anyOf("2d6", "d8+3", "3d4"),
      anyOf(3, 6, 9),
      anyOf(4, 7, 10),
      fc.boolean(),
      (die, damage, parry, toughness, wildCard) => {
        const characters = {
          hero: {
            wildCard,
            skills: { fighting: die },
            weapons: [{ name: "blade", damage }],
            tactics: { actions: ["attack"] },
          },
          foe: { parry, toughness, weapons: ["club"] },
        };
        const [hero, foe] = compiled({ characters, sides: { a: ["hero"], b: ["foe"] } }).battle.fighters;
        const [exact] = askOdds("attack", {
          die,
          damage,
          parry,
          toughness,
          rules: "swade",
          extra: !wildCard,
          targetExtra: true,
        }).rows;
        expect(hero.judge.usualPairing(foe).usualBlowsAt(0).wounding).toBeCloseTo(exact.down, 6);
      },
    ),
    { seed: 1, numRuns: 30 },
  ));

// A judge keeps what it has worked out, which would be a leak if it depended on more than the situation.
test("a trial does not depend on which trials came before it", () => {
  const fight = (maxRounds) => ({
    maxRounds,
    distance: 12,
    sides: {
      heroes: ["reaver", "ranger", "hedge mage", "commando"],
      foes: { members: { bandit: 4, "cinder drake": 1 }, tactics: "ruthless" },
    },
  });
  // Another round limit makes other profiles, so the two fights share no judge's work.
  const [forward, backward] = [100, 101].map((maxRounds) => compiled(fight(maxRounds)));
  const outcomeOf = (one, trial) => {
    one.play(new TrialKey(1, trial));
    return one.outcome.join();
  };
  const trials = Array.from({ length: 150 }, (_, trial) => trial);
  expect(
    trials
      .toReversed()
      .map((trial) => outcomeOf(backward, trial))
      .reverse(),
  ).toEqual(trials.map((trial) => outcomeOf(forward, trial)));
});

test("a crowd that looks its targets up fights as well as one that scans for them", () => {
  // Forty fighters are scanned, and one more makes a crowd. The straggler is too far gone to matter.
  const chance = (stragglers) => {
    const characters = { straggler: { attributes: { vigor: "d4" }, size: -4, tactics: { actions: ["flee"] } } };
    const wins = winsOf(
      { characters, sides: { a: { orc: 20 }, b: { members: { orc: 20, straggler: stragglers } } } },
      1_500,
    );
    return wins.reduce((sum, win) => sum + win) / wins.length;
  };
  for (const stragglers of [0, 1]) expect(Math.abs(chance(stragglers) - 0.5)).toBeLessThan(0.07);
});
