import { expect, test } from "vitest";
import { TrialKey } from "../../../src/dice/trial-key.js";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { equipped } from "../../../src/systems/savage/catalog/equip.js";
import { POWER_CATALOG } from "../../../src/systems/savage/catalog/grimoire.js";
import { compileBattle } from "../../../src/systems/savage/compile/battle.js";
import { play, setUp } from "../../../src/systems/savage/fight/play.js";
import { Recorder } from "../../../src/systems/savage/fight/recorder.js";
import { addJudges } from "../../../src/systems/savage/worth/judges.js";

function battleOf(powers, foes, { caster, ...scenario } = {}) {
  const fight = {
    rules: "swade",
    include: "starter",
    characters: { caster: { extends: "mage", powers, ...caster } },
    sides: { party: ["knight", "caster"], foes },
    ...scenario,
  };
  return compileBattle(equipped(readScenario(JSON.stringify(fight))), undefined, addJudges);
}

/** The power that the caster would cast once `arrange` has had its way, and on whom. */
function choiceIn(battle, arrange = () => {}) {
  setUp(battle, new TrialKey(1, 0));
  const [knight, caster] = battle.fighters;
  arrange(knight, caster);
  const spell = caster.judge.choose(caster, caster.target, "move and act")?.spell;
  return spell ? `${spell.power} on ${caster.picked.profile.memberSetup.name}` : "none";
}

function winsOf(battle, trials) {
  let wins = 0;
  for (let trial = 0; trial < trials; trial++) {
    play(battle, new TrialKey(1, trial));
    wins += battle.outcome[battle.teams[0].scores.win];
  }
  return wins / trials;
}

test("it heals the badly hurt, and not a scratch", () => {
  const battle = battleOf(["bolt", "healing"], { orc: 5 });
  const withWounds = (wounds) => choiceIn(battle, (knight) => Object.assign(knight, { wounds }).updatePenalty());
  expect([1, 3].map(withWounds)).toEqual(["bolt on orc", "healing on knight"]);
});

test("it buffs for a long fight, and not when the fight is all but over", () => {
  expect(choiceIn(battleOf(["smite"], { ogre: 2 }))).toBe("smite on knight");
  expect(choiceIn(battleOf(["smite"], { goblin: 1 }))).toBe("none");
});

test("it blasts a crowd, and bolts one foe", () => {
  expect([6, 1].map((orc) => choiceIn(battleOf(["bolt", "blast"], { orc }, { distance: 12 })))).toEqual([
    "blast on orc",
    "bolt on orc",
  ]);
});

test.each([
  ["the last fight", 2, [], "bolt on orc"],
  ["a fight to come", 2, [0], "none"],
  ["a fight to come, and this one in doubt", 12, [0], "bolt on orc"],
  ["an hour's rest before the next", 2, [1], "bolt on orc"],
  ["an hour's rest only after the next", 2, [0, 1], "none"],
])("its last 5 points, with %s", (_, orc, hoursOfRest, choice) => {
  const battle = Object.assign(battleOf(["bolt"], { orc }), { encountersToCome: hoursOfRest.length, hoursOfRest });
  expect(choiceIn(battle, (_, caster) => Object.assign(caster, { powerPoints: 5 }))).toBe(choice);
});

test("it puts no damage field where friends will stand", () => {
  const choiceAt = (distance) => choiceIn(battleOf(["damage field"], { orc: 4 }, { distance }));
  expect([0, 3].map(choiceAt)).toEqual([expect.stringMatching(/^damage field/), "none"]);
});

test("no blast of its own ever lands on a friend", () => {
  const battle = battleOf(["blast", "burst"], { orc: 6 }, { distance: 8 });
  battle.startRecording(new Recorder(battle));
  winsOf(battle, 40);
  const victims = battle.recorder.events
    .filter(({ kind, actor }) => kind === "damage" && actor === "caster")
    .map(({ target }) => target);
  expect(victims.length).toBeGreaterThan(40);
  expect(victims.filter((name) => !name.startsWith("orc"))).toEqual([]);
});

const TRIALS = 400;
/** Three standard errors of the difference of two unpaired chances, at their widest. */
const NOISE = 3 * Math.sqrt(0.5 / TRIALS);

test.each([
  ["swade", 0],
  ["swade", 10],
  ["deluxe", 10],
])(
  "in %s at distance %i, no further power lowers a caster's chance",
  (rules, distance) => {
    const winsWith = (powers) => winsOf(battleOf(powers, { orc: 3, "orc chief": 1 }, { rules, distance }), TRIALS);
    const base = winsWith(["bolt"]);
    const losers = Object.keys(POWER_CATALOG[rules]).filter((power) => winsWith(["bolt", power]) < base - NOISE);
    expect(losers).toEqual([]);
  },
  120_000,
);

test("a recorded fight comes out as an unrecorded one does", () => {
  const [quiet, recorded] = [0, 1].map(() =>
    battleOf(["bolt", "burst", "summon ally", "boost trait", "healing"], { orc: 5, shaman: 1 }, { distance: 10 }),
  );
  recorded.startRecording(new Recorder(recorded));
  for (let trial = 0; trial < 30; trial++) {
    for (const battle of [quiet, recorded]) play(battle, new TrialKey(1, trial));
    expect(recorded.outcome).toEqual(quiet.outcome);
  }
});

// Both fights of a pair meet the same dice, so a ward that is never cast changes nothing.
test.each([
  ["deflection", { bandit: 6 }, 12],
  ["protection", { bandit: 6 }, 12],
  ["deflection", { goblin: 8 }, 0],
])("knowing %s is no loss to a caster who has a bolt, against %j", (ward, foes, distance) => {
  const [without, knowing] = [["bolt"], ["bolt", ward]].map((powers) =>
    winsOf(battleOf(powers, foes, { distance, caster: { powerPoints: 10 } }), 2_000),
  );
  expect(knowing).toBeGreaterThan(without - 0.015);
});

test("one with no attack of its own wards a friend against many foes", () => {
  expect(choiceIn(battleOf(["protection"], { orc: 5 }, { distance: 12 }))).toMatch(/^protection on/);
});
