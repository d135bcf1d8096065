import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { TrialKey } from "../../src/dice/trial-key.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { injured } from "../../src/systems/savage/compile/injuries.js";
import { carry } from "../../src/systems/savage/evening/carry.js";
import { Hero } from "../../src/systems/savage/evening/hero.js";
import { takeRest } from "../../src/systems/savage/evening/rest.js";
import { incapacitate, knockOut } from "../../src/systems/savage/fight/harm/casualties.js";
import { inflict } from "../../src/systems/savage/fight/harm/conditions.js";
import { faceTerrors } from "../../src/systems/savage/fight/harm/fear.js";
import { injure } from "../../src/systems/savage/fight/harm/injuries.js";
import { reset } from "../../src/systems/savage/fight/play.js";
import { withInjury } from "../../src/systems/savage/rules/injuries.js";
import { parseRest } from "../../src/systems/savage/rules/rests.js";
import { savage } from "../../src/systems/savage/system.js";
import { study } from "../support/study.js";
import { face, trait } from "./fight/stage.js";

const KEY = new TrialKey(1, 0);
const D8S = { agility: "d8", smarts: "d8", spirit: "d8", strength: "d8", vigor: "d8" };
const FIGHTER = { wildCard: true, attributes: D8S, skills: { fighting: "d8" }, weapons: ["short sword"] };
const MEDIC = { ...FIGHTER, skills: { fighting: "d8", healing: "d8" } };
/** A raise on the Incapacitation roll, and a 2 on the Injury Table. */
const BRUISED = [trait(15), face(1), face(1), face(1)];

/** The party just after its first fight, on scripted dice. `rests` come before the second encounter, the third, and so on. */
function camp(characters, rests, rules = "swade") {
  const encounters = [undefined, ...rests].map((rest) => ({ rest, sides: { foes: ["foe"] } }));
  const sides = { party: Object.keys(characters) };
  const text = JSON.stringify({
    rules,
    tactics: "plain",
    distance: 6,
    characters: { ...characters, foe: {} },
    sides,
    encounters,
  });
  const { stages } = savage.compile(readScenario(text));
  const heroes = sides.party.map(() => new Hero(stages.length, sides.party.length));
  const queue = [];
  const dice = { rekey() {}, roll: () => queue.shift().rolled, below: () => queue.shift().below };
  for (const { party } of stages) for (const fighter of party.fighters) fighter.dice = dice;
  let index = 0;
  reset(stages[0].battle, KEY);
  const evening = {
    of: (name) => stages[index].party.fighters[sides.party.indexOf(name)],
    with(rolls, step) {
      queue.push(...rolls);
      step();
      expect(queue).toEqual([]);
    },
    hurt(name, wounds) {
      const fighter = evening.of(name);
      fighter.wounds = wounds;
      fighter.updatePenalty();
      if (wounds > 3) evening.with(BRUISED, () => incapacitate(fighter));
    },
    /** Rests, and goes on to the start of the next encounter. */
    travel(...rolls) {
      const { party, rest } = stages[index++];
      evening.with(rolls, () => takeRest(party, heroes, rest));
      const next = stages[index];
      reset(next.battle, KEY);
      for (const fighter of next.party.fighters) {
        carry(party.fighters[fighter.place], fighter, next.kept[fighter.place]);
        heroes[fighter.place].woundsBefore[index] = fighter.wounds;
      }
    },
    /** The same, to the end of that encounter, in which nothing happens. */
    rest(...rolls) {
      evening.travel(...rolls);
      for (const fighter of stages[index].party.fighters) fighter.isDead = false;
    },
  };
  return evening;
}

test.each([
  ["none", 0],
  ["10 minutes", 10],
  ["10min", 10],
  ["an hour", 60],
  ["half an hour", 30],
  ["1 hour and 30 minutes", 90],
  ["2.5 hours", 150],
  ["a night", 480],
])("a rest of %s is %i minutes", (text, minutes) => expect(parseRest(text)).toBe(minutes));

describe("the Healing skill in a rest", () => {
  const FUMBLE = trait(1, 1);
  test.each([
    ["a success heals one Wound", "swade", "1 hour", 3, [trait(4)], 2],
    ["a raise heals two", "swade", "1 hour", 3, [trait(9)], 1],
    ["two raises heal no more", "swade", "1 hour", 3, [trait(13)], 1],
    ["a failure is the healer's one try", "swade", "a night", 3, [trait(3)], 3],
    ["a critical failure adds a Wound", "swade", "1 hour", 2, [FUMBLE], 3],
    ["but not in Deluxe", "deluxe", "1 hour", 2, [FUMBLE], 2],
    ["ten minutes are enough for one Wound", "swade", "10 minutes", 1, [trait(4)], 0],
    ["and too few for two", "swade", "10 minutes", 2, [], 2],
    ["but enough in Deluxe, where they put the roll at -2", "deluxe", "10 minutes", 2, [trait(6)], 1],
    ["so that a 5 fails", "deluxe", "10 minutes", 2, [trait(5)], 2],
    ["with no rest there is no roll", "swade", "none", 1, [], 1],
    ["one who is down has three Wounds to heal", "swade", "30 minutes", 4, [trait(4)], 2],
    ["and stays down after a failure", "swade", "30 minutes", 4, [trait(3)], 4],
    ["in Deluxe one roll revives, and a second heals", "deluxe", "20 minutes", 4, [trait(7), trait(7)], 2],
    ["if there is time for it", "deluxe", "10 minutes", 4, [trait(7)], 3],
  ])("%s", (_, rules, rest, wounds, rolls, left) => {
    const evening = camp({ hero: FIGHTER, medic: MEDIC }, [rest], rules);
    evening.hurt("hero", wounds);
    evening.rest(...rolls);
    expect([evening.of("hero").wounds, evening.of("hero").isStanding]).toEqual([left, left <= 3]);
    expect(evening.of("hero").team.standing).toBe(left <= 3 ? 2 : 1);
  });

  test("a critical failure on one with three Wounds Incapacitates it", () => {
    const evening = camp({ hero: FIGHTER, medic: MEDIC }, ["1 hour"]);
    evening.hurt("hero", 3);
    evening.rest(FUMBLE, ...BRUISED);
    expect(evening.of("hero").isStanding).toBe(false);
  });

  test("nobody tries unskilled", () => {
    const evening = camp({ hero: FIGHTER, ally: FIGHTER }, ["1 hour"]);
    evening.hurt("hero", 1);
    evening.rest();
    expect(evening.of("hero").wounds).toBe(1);
  });

  test("the worst hurt comes first, and takes the healer's time", () => {
    const evening = camp({ hero: FIGHTER, ally: FIGHTER, medic: MEDIC }, ["20 minutes"]);
    evening.hurt("hero", 1);
    evening.hurt("ally", 2);
    evening.rest(trait(4));
    expect([evening.of("hero").wounds, evening.of("ally").wounds]).toEqual([1, 1]);
  });

  test("each healer has one try, and another only after new Wounds", () => {
    const evening = camp({ hero: FIGHTER, medic: MEDIC, nurse: MEDIC }, ["20 minutes", "20 minutes", "20 minutes"]);
    evening.hurt("hero", 1);
    evening.rest(trait(3), trait(3));
    evening.rest();
    evening.hurt("hero", 2);
    evening.rest(trait(9));
    expect(evening.of("hero").wounds).toBe(0);
  });

  test("Wounds that are an hour old are past healing", () => {
    const evening = camp({ hero: FIGHTER, medic: MEDIC }, ["1 hour", "1 hour"]);
    evening.hurt("hero", 2);
    evening.rest(trait(3));
    evening.hurt("hero", 3);
    evening.rest(trait(9));
    expect(evening.of("hero").wounds).toBe(2);
  });
});

describe("time", () => {
  test.each([
    ["50 minutes", 2, 0],
    ["1 hour", 1, 1],
    ["1 hour 59 minutes", 1, 1],
    ["a night", 0, 8],
  ])("%s leaves %i levels of Fatigue, and gives %i hours' Power Points", (rest, fatigue, hours) => {
    const evening = camp({ hero: { ...FIGHTER, powerPoints: 20 } }, [rest]);
    Object.assign(evening.of("hero"), { fatigue: 2, powerPoints: 3, bennies: 1 });
    evening.rest();
    const powerPoints = Math.min(20, 3 + 5 * hours);
    expect(evening.of("hero")).toMatchObject({ fatigue, penalty: 0 - fatigue, powerPoints, bennies: 1 });
  });

  test("one who is down from Fatigue is up, and Exhausted, after an hour", () => {
    const evening = camp({ hero: FIGHTER, medic: MEDIC }, ["30 minutes", "1 hour"]);
    evening.of("hero").fatigue = 2;
    evening.with(BRUISED, () => inflict(evening.of("hero"), "fatigued"));
    evening.rest();
    expect(evening.of("hero").isStanding).toBe(false);
    evening.rest();
    expect(evening.of("hero")).toMatchObject({ isStanding: true, fatigue: 2 });
  });

  test("a knockout lasts d6 hours", () => {
    const evening = camp({ hero: FIGHTER, ally: FIGHTER }, ["2 hours", "1 hour"]);
    knockOut(evening.of("hero"));
    evening.rest(face(3));
    expect(evening.of("hero").isStanding).toBe(false);
    evening.rest();
    expect(evening.of("hero").isStanding).toBe(true);
  });

  test("Fast Regeneration heals all that it can", () => {
    const evening = camp({ hero: { ...FIGHTER, abilities: ["Fast Regeneration (fire)"] } }, ["5 minutes"]);
    evening.hurt("hero", 3);
    evening.of("hero").lastingWounds = 1;
    evening.rest();
    expect(evening.of("hero").wounds).toBe(1);
  });
});

test("a gun is reloaded from what is left, a grenade is gone, and a knife and uses come back", () => {
  const weapons = [
    { name: "gun", damage: "2d6", range: "12/24/48", shots: 6, ammo: 4 },
    { name: "grenade", damage: "3d6", range: "5/10/20", thrown: true, template: "medium", ammo: 2 },
    { name: "knife", damage: "Str+d4", range: "3/6/12", thrown: true, melee: true },
    { name: "spit", damage: "2d6", range: "3/6/12", uses: 3 },
  ];
  const evening = camp({ hero: { ...FIGHTER, weapons } }, ["none"]);
  evening.of("hero").loaded.set([3, 1, 0, 0]);
  evening.rest();
  expect([...evening.of("hero").loaded.slice(0, 4), evening.of("hero").spare[0]]).toEqual([6, 1, 1, 3, 1]);
});

test.each([
  ["one who is there frightens the foes", 0, 1],
  ["one who stays out does not", 4, 0],
])("%s", (_, wounds, rolls) => {
  const evening = camp({ hero: { ...FIGHTER, abilities: ["Fear"] }, ally: FIGHTER }, ["none"]);
  evening.hurt("hero", wounds);
  evening.travel();
  const foe = evening.of("hero").battle.fighters.at(-1);
  foe.dice = { roll: vi.fn(() => trait(5).rolled) };
  faceTerrors(foe.team);
  expect(foe.dice.roll).toHaveBeenCalledTimes(rolls);
});

describe("injuries", () => {
  const GUTS = (detail) => [face(3), face(4), face(detail)];
  const [ARM, LEG, BRAIN] = [
    [1, 2, 1],
    [5, 5, 1],
    [6, 6, 6],
  ].map((faces) => faces.map(face));
  const sides = (name) => (hero) => hero.profile.sheet.dieOf(name).sides;
  const pace = (hero) => hero.profile.sheet.pace;
  test.each([
    ["Agility drops a die", "swade", [GUTS(1)], sides("agility"), 6],
    ["Vigor drops a die, and Toughness with it", "swade", [GUTS(3)], (hero) => hero.profile.baseToughness, 5],
    ["Strength stops at d4", "swade", [GUTS(5), GUTS(5), GUTS(5)], sides("strength"), 4],
    ["Smarts drops a die", "swade", [BRAIN], sides("smarts"), 6],
    ["a leg is Slow", "swade", [LEG], pace, 5],
    ["a second is Slow (Major)", "swade", [LEG, LEG], pace, 4],
    ["in Deluxe it is Lame", "deluxe", [LEG], pace, 4],
    ["an arm loses its shield", "swade", [ARM], (hero) => hero.offHeld, null],
  ])("%s, at once and in the next fight", (_, rules, injuries, gauge, figure) => {
    const evening = camp({ hero: { ...FIGHTER, weapons: ["short sword", "small shield"] } }, ["none"], rules);
    expect(gauge(evening.of("hero"))).not.toBe(figure);
    evening.hurt("hero", 1);
    for (const rolls of injuries) evening.with(rolls, () => injure(evening.of("hero"), 0));
    expect(gauge(evening.of("hero"))).toBe(figure);
    evening.rest();
    expect(gauge(evening.of("hero"))).toBe(figure);
  });

  test("a Hindrance counts as an earlier injury", () => {
    const effects = [{ name: "One Eye", change: "roll", by: -2 }];
    expect(injured({ effects }, withInjury(0, "eye"), { catalog: "swade" }).effects).toMatchObject([{ by: -6 }]);
  });

  test.each([
    ["a success heals with the Wounds", 7, 6],
    ["a failure is for good", 5, 5],
  ])("that of %s", (_, vigor, toughness) => {
    const evening = camp({ hero: FIGHTER, medic: MEDIC, nurse: MEDIC }, ["1 hour"]);
    const hero = evening.of("hero");
    hero.wounds = 4;
    hero.updatePenalty();
    evening.with([trait(vigor), ...GUTS(3)], () => incapacitate(hero));
    evening.rest(trait(9), trait(4));
    expect([evening.of("hero").wounds, evening.of("hero").profile.baseToughness]).toEqual([0, toughness]);
  });
});

describe("whole evenings", () => {
  const CAST = `rules: { preset: swade, jokerBennies: none }
characters:
  guard: { skills: { fighting: d8 }, weapons: [short sword] }
`;
  const ALIKE = `${CAST}sides: { party: guard }\nencounters: [${Array(3).fill("{ sides: { foes: guard } }")}]`;

  test("an Extra who has won is unhurt, so three even fights on dice of their own are cleared 1/2, 1/4 and 1/8 of the time", async () => {
    const [{ encounters, sides, fighters }] = (await study(ALIKE, { trials: 20_000 })).cells;
    for (const [i, { cleared, reached, trials, sides, left }] of encounters.entries()) {
      expect(Math.abs(cleared.value - 0.5 ** (i + 1))).toBeLessThan(0.012);
      expect(reached.value).toBe(encounters[i - 1]?.cleared.value ?? 1);
      expect(sides.party.win.value * trials).toBeCloseTo(cleared.value * 20_000, 6);
      expect([left.standing.value, left.wounds.value]).toEqual([1, 0]);
    }
    expect(sides.party.win).toEqual(encounters[2].cleared);
    expect(fighters.party.guard.down.value).toBeCloseTo(1 - sides.party.win.value, 9);
    const felled = encounters.reduce((sum, { cleared }) => sum + cleared.value, 0);
    expect(fighters.party.guard.woundsDealt.value).toBeCloseTo(felled, 9);
  });

  test("the first encounter is the very fight that it would be alone", async () => {
    const heading = "rules: swade\ninclude: starter\ndistance: 8\ntrials: 300\n";
    const [party, foes] = ["party: [knight, ranger]", "foes: { orc: 4, orc chief: 1 }"];
    const [alone] = (await study(`${heading}sides: { ${party}, ${foes} }`)).cells;
    const [{ encounters }] = (await study(`${heading}sides: { ${party} }\nencounters: [{ sides: { ${foes} } }]`)).cells;
    expect(encounters[0]).toMatchObject({
      sides: alone.sides,
      fighters: alone.fighters,
      rounds: { mean: alone.rounds.mean },
    });
  });

  test("the side's pool carries over, and each fight knows how many are to come", () => {
    const hero = "  hero: { wildCard: true, bennies: 0, weapons: [short sword], tactics: { pool: true } }\n";
    const fight = savage.compile(
      readScenario(ALIKE.replace("sides: { party: guard }", `${hero}sides: { party: { members: hero, bennies: 9 } }`)),
    );
    const at = (path) => fight.measures.findIndex((measure) => measure.path.join(".") === path);
    const [spent, left, won] = [
      "fighters.party.hero.benniesSpent",
      "encounters.encounter 3.left.bennies",
      "sides.party.win",
    ].map(at);
    const spending = [];
    for (let trial = 0; trial < 200; trial++) {
      fight.play(new TrialKey(1, trial));
      if (fight.outcome[won] === 0) continue;
      expect(fight.outcome[spent] + fight.outcome[left]).toBe(9);
      spending.push(fight.outcome[spent]);
    }
    expect(Math.max(...spending)).toBeGreaterThan(3);
    expect(fight.stages.map(({ battle }) => battle.encountersToCome)).toEqual([2, 1, 0]);
  });

  const DUNGEON = readFileSync("scenarios/can-the-party-clear-the-dungeon.yaml", "utf8");
  test.each([
    ["on open ground", {}],
    ["hand to hand in Deluxe", { rules: "deluxe", distance: 0, "encounters.gate.distance": 0 }],
  ])("%s, a trial is the same recorded or not, whatever came before, and those who stay out never act", (_, set) => {
    const scenario = readScenario(DUNGEON, { set });
    const [forward, backward] = [savage.compile(scenario), savage.compile(scenario)];
    const outcomes = Array.from({ length: 150 }, (_, trial) => {
      forward.play(new TrialKey(1, trial));
      return [...forward.outcome];
    });
    let absences = 0;
    for (let trial = outcomes.length - 1; trial >= 0; trial--) {
      const events = backward.record(new TrialKey(1, trial));
      expect([...backward.outcome]).toEqual(outcomes[trial]);
      for (const { actor, encounter } of events.filter(
        ({ kind, text }) => kind === "arrive" && !text.includes("arrives"),
      )) {
        const during = events.filter(
          (event) => event.encounter === encounter && !event.resting && event.kind !== "arrive",
        );
        expect(during.filter((event) => event.actor === actor || event.target === actor)).toEqual([]);
        absences++;
      }
    }
    expect(absences).toBeGreaterThan(10);
  });
});

describe("the healing power in a rest", () => {
  const PRIEST = { ...FIGHTER, skills: { faith: "d8" }, powerPoints: 10, powers: ["healing"] };

  test("is cast until the Wounds are gone, at 3 points a success and 1 a failure", () => {
    const evening = camp({ hero: FIGHTER, priest: PRIEST }, ["10 minutes"]);
    evening.hurt("hero", 2);
    evening.travel(trait(2, 2), trait(9, 2));
    expect([evening.of("hero").wounds, evening.of("priest").powerPoints]).toEqual([0, 6]);
  });

  test("is not cast with no rest, or on Wounds that are an hour old", () => {
    const evening = camp({ hero: FIGHTER, priest: { ...PRIEST, powerPoints: 3 } }, ["none", "1 hour", "10 minutes"]);
    evening.hurt("hero", 2);
    evening.rest();
    evening.rest(trait(2, 2));
    evening.rest();
    expect([evening.of("hero").wounds, evening.of("priest").powerPoints]).toEqual([2, 3]);
  });
});

describe("setting rules over an evening", () => {
  function told(rules, hero, pattern) {
    const encounters = ["first", "last"].map((name) => ({ name, sides: { foes: ["foe"] } }));
    const characters = { hero: { ...FIGHTER, ...hero }, foe: { wildCard: true, tactics: { actions: ["wait"] } } };
    const scenario = {
      rules: { preset: "swade", jokerBennies: "none", ...rules },
      characters,
      sides: { party: ["hero"] },
      encounters,
    };
    const events = savage.compile(readScenario(JSON.stringify(scenario))).record(KEY);
    const arrival = events.findIndex(({ kind }) => kind === "arrive");
    return [events.slice(0, arrival), events.slice(arrival)].map(
      (part) => part.filter(({ text }) => pattern.test(text)).length,
    );
  }

  test("a token of Conviction is kept for the last fight", () => {
    expect(told({ conviction: true }, {}, /spends its Conviction/)).toEqual([0, 1]);
  });

  test("under Hard Choices the GM's pool goes on to the next fight", () => {
    const encounters = [1, 2].map(() => ({ sides: { foes: ["foe"] } }));
    const effects = [{ change: "count", counter: "spent", by: 1, on: "turn-start", spend: "benny" }];
    const characters = { hero: { ...FIGHTER, effects }, foe: { tactics: { actions: ["wait"] } } };
    const rules = { preset: "swade", jokerBennies: "none", hardChoices: true };
    const evening = savage.compile(
      readScenario(JSON.stringify({ rules, characters, sides: { party: ["hero"] }, encounters })),
    );
    evening.play(KEY);
    const [party, foes] = evening.stages[1].battle.teams;
    expect(foes.pool).toBe(3 - party.fighters[0].bennies);
    expect(evening.stages[0].battle.teams[1].pool).toBeGreaterThan(0);
  });
});
