import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { askOdds } from "../../../src/study/odds/ask-odds.js";
import { equip } from "../../../src/systems/savage/catalog/equip.js";
import { POWER_CATALOG } from "../../../src/systems/savage/catalog/grimoire.js";
import { ask, expectSimulationToAgree, near } from "./ask.js";

const swade = (given) => ask("cast", { die: "d8", rules: "swade", ...given });
const deluxe = (given) => ask("cast", { die: "d8", rules: "deluxe", ...given });

/** The chance that an acing die shows `least` or more. */
const reach = (sides, least) =>
  least <= 1 ? 1 : least <= sides ? (sides - least + 1) / sides : reach(sides, least - sides) / sides;

/** The same for a Wild Card's d8. */
const d8 = (least) => 1 - (1 - reach(8, least)) * (1 - reach(6, least));

describe("by arithmetic", () => {
  test("a helpful power costs one point on a failure, or all of them in Deluxe", () => {
    expect(swade({ power: "healing" })).toMatchObject(
      near({ activates: d8(4), raise: d8(8), backlash: 1 / 48, powerPoints: 3 * d8(4) + (1 - d8(4)) }),
    );
    expect(deluxe({ power: "healing" })).toMatchObject(near({ activates: d8(4), backlash: 1 / 8, powerPoints: 3 }));
  });

  test("in Deluxe the patient's Wounds count, and Faith has no Backlash", () => {
    expect(deluxe({ power: "healing", targetWounds: 2, arcaneSkill: "faith" })).toMatchObject(
      near({ activates: d8(6), backlash: 0 }),
    );
  });

  test("the target's modifiers settle the hit, and not the activation", () => {
    expect(swade({ power: "bolt", cover: "light", light: "dim" })).toMatchObject(
      near({ activates: d8(4), affected: d8(8), raise: d8(12) }),
    );
    expect(swade({ power: "bolt", targetEdges: "Arcane Resistance" }).affected).toBeCloseTo(d8(6), 10);
    expect(swade({ power: "bolt", parry: 7 })).toMatchObject(near({ activates: d8(4), affected: d8(7) }));
    expect(swade({ power: "bolt", targetVulnerable: true })).toMatchObject(near({ affected: d8(4), raise: d8(6) }));
    expect(deluxe({ power: "bolt", range: "long" }).affected).toBeCloseTo(d8(8), 10);
  });

  test("the caster's own modifiers settle the activation", () => {
    expect(swade({ power: "smite", wounds: 1, actions: 2, mod: 1, tn: 5 }).activates).toBeCloseTo(d8(7), 10);
  });

  test("any failure of a shorted casting is Backlash", () => {
    expect(swade({ power: "healing", short: 2 })).toMatchObject(
      near({ activates: d8(6), backlash: 1 - d8(6), powerPoints: 1 }),
    );
  });

  test("Channeling saves a point on a raise, and the Edge Extra Effort buys up to 2", () => {
    expect(swade({ power: "bolt", edges: "Channeling" }).powerPoints).toBeCloseTo(1 - d8(8), 10);
    expect(swade({ power: "bolt", edges: "Extra Effort" })).toMatchObject(near({ activates: 47 / 48, raise: d8(6) }));
  });

  test("with No Power Points, half the cost comes off the roll", () => {
    expect(swade({ power: "healing", rule: "noPowerPoints=on" })).toMatchObject(
      near({ activates: d8(6), powerPoints: 0 }),
    );
    expect(deluxe({ power: "healing", rule: "noPowerPoints=on" }).activates).toBeCloseTo(d8(5), 10);
  });

  test("Dynamic Backlash gives the power for nothing on a 12, and takes its cost and a d6 on a 4 or 5", () => {
    const [backlash, gift] = [1 / 48, 1 / 48 / 36];
    const lost = (7 / 36) * (3 + 3.5) + 28 / 36;
    expect(swade({ power: "healing", rule: "backlash=dynamic" })).toMatchObject(
      near({
        activates: d8(4) + gift,
        raise: d8(8) + gift,
        backlash,
        powerPoints: 3 * d8(4) + (1 - d8(4) - backlash) + backlash * lost,
      }),
    );
  });

  test("that loss is the same in Deluxe, where a failure has cost it all already", () => {
    const change = (7 / 36) * 3.5 - (1 / 36) * 3;
    expect(deluxe({ power: "healing", rule: "backlash=dynamic" })).toMatchObject(
      near({ powerPoints: 3 + change / 48 }),
    );
  });

  test("--ap adds to that of the modifier, and costs nothing", () => {
    const { wounded } = swade({ power: "bolt", toughness: 6 });
    expect(swade({ power: "bolt", toughness: "9(4)", ap: 1, modifiers: "ap" })).toMatchObject(
      near({ wounded, cost: 2 }),
    );
  });

  test("a raise makes a power harder to resist", () => {
    expect(swade({ power: "stun", resist: "d6", targetExtra: true }).affected).toBeCloseTo(
      (d8(4) - d8(8)) * (3 / 6) + d8(8) * (5 / 6),
      10,
    );
  });

  test("an opposed power must beat the target's total", () => {
    let affected = 0;
    for (let total = 4; total < 200; total++) affected += (d8(total) - d8(total + 1)) * (1 - reach(6, total));
    expect(swade({ power: "puppet", resist: "d6", targetExtra: true }).affected).toBeCloseTo(affected, 10);
  });

  test("any of several missiles can bring Backlash", () => {
    const row = deluxe({ power: "bolt", modifiers: "three", extra: true });
    expect(row).toMatchObject(near({ affected: 1 - (3 / 8) ** 3, backlash: 1 - (7 / 8) ** 3, powerPoints: 3 }));
    expect(row.activates).toBeUndefined();
  });

  test("a bolt harms as a shot of 2d6 does", () => {
    const target = { toughness: "7(2)", soak: "d8", rerolls: 1 };
    const { wounded, shaken, down } = ask("attack", {
      die: "d8",
      rules: "swade",
      range: "short",
      damage: "2d6",
      ap: 2,
      ...target,
    });
    expect(swade({ power: "bolt", modifiers: "ap", ...target })).toMatchObject(near({ wounded, shaken, down }));
  });
});

describe("the kernel's own casting bears out the exact odds", () => {
  test.each([
    ["swade", { power: "bolt", toughness: 6, cover: "light", rerolls: 2, damageRerolls: 1, soak: "d6", mod: "-d4" }],
    ["swade", { power: "bolt", toughness: 6, parry: 6, edges: "Extra Effort/Channeling", shaken: true }],
    ["swade", { power: "blast", toughness: 6, modifiers: "large/damage", short: 2, targetEdges: "Arcane Resistance" }],
    ["swade", { power: "burst", toughness: 5, light: "dim", extra: true, targetExtra: true, joker: true }],
    ["swade", { power: "telekinesis", toughness: 8, resist: "d6", targetEdges: "Iron Will" }],
    ["swade", { power: "puppet", resist: "d8", arcaneSkill: "psionics", edges: "Mentalist", mod: "d6" }],
    ["swade", { power: "dispel", resist: "d6", rival: true }],
    ["swade", { power: "drain power points", resist: "d4" }],
    ["swade", { power: "banish", resist: "d4", targetWounds: 1 }],
    ["swade", { power: "fear", resist: "d6", targetEdges: "Brave" }],
    ["swade", { power: "havoc", resist: "d8", modifiers: "strong" }],
    ["swade", { power: "boost trait", choice: "vigor", targets: 3, rule: "noPowerPoints=on" }],
    ["swade", { power: "summon ally", choice: "sentinel" }],
    ["swade", { power: "healing", short: 2, mod: -3, rule: "backlash=dynamic" }],
    ["swade", { power: "bolt", parry: 4, toughness: 4, short: 1, mod: -6, rule: "backlash=dynamic" }],
    ["swade", { power: "stun", resist: "d6", short: 1, mod: -6, rule: "backlash=dynamic" }],
    ["swade", { power: "blast", die: "d4", rerolls: 2, rule: ["backlash=dynamic", "noPowerPoints=on"] }],
    ["deluxe", { power: "bolt", die: "d4", toughness: "6(2)", ap: 1, unstable: true, rule: "backlash=dynamic" }],
    ["deluxe", { power: "healing", short: 1, rule: "shorting=on" }],
    ["swade", { power: "stun", resist: "d6", rule: ["conviction=on", "dynamicBacklash=on"] }],
    ["deluxe", { power: "armor", arcaneSkill: "faith", rule: "noPowerPoints=on" }],
    ["deluxe", { power: "bolt", modifiers: "three", toughness: 6, range: "medium", mod: "d4" }],
    ["deluxe", { power: "burst", resist: "d6", toughness: 9, edges: "Wizard", rerolls: 2 }],
    ["deluxe", { power: "healing", targetWounds: 2, edges: "Healer", arcaneSkill: "weird science" }],
    ["deluxe", { power: "repel evil", resist: "d6", die: undefined }],
    ["reference", { power: "stun", resist: "d6", extraEffort: true, mod: -2 }],
  ])("%s %j", (rules, given) => expectSimulationToAgree("cast", { die: "d8", rules, ...given }));
});

test.each(["swade", "deluxe"])("every power of %s is answered, and can be played", (rules) => {
  for (const [power, { resist, sure }] of Object.entries(POWER_CATALOG[rules])) {
    if (power === "barrier") continue;
    const given = { rules, power, die: sure ? undefined : "d8", resist: resist && "d6" };
    const [row] = askOdds("cast", given, { trials: 300 }).rows;
    expect(row.activates, power).toBeCloseTo(sure ? 1 : d8(4), row.method ? 0.5 : 10);
    expect(Math.abs(row.simulated.raise.value - row.raise), power).toBeLessThan(0.12);
  }
});

test.each([
  [{ rules: "deluxe", power: "blast", toughness: 6 }, /deviate/],
  [{ rules: "swade", power: "bolt", edges: "Elan", rerolls: 1 }, /Elan/],
])("%j is simulated, and says why", (given, reason) => {
  const [row] = askOdds("cast", { die: "d8", ...given }, { trials: 200 }).rows;
  expect(row).toMatchObject({ method: "simulated", reason: expect.stringMatching(reason) });
});

test.each([
  [{ power: "blot" }, /not a known power/],
  [{ power: "barrier" }, /not simulated/],
  [{ power: "sloth/speed" }, /one of the pair/],
  [{ power: "stun" }, /Give that die with --resist/],
  [{ power: "bolt", resist: "d6" }, /not resisted/],
  [{ power: "smite", toughness: 6 }, /rolls no damage/],
  [{ power: "smite", light: "dark" }, /--light has no bearing/],
  [{ power: "stun", resist: "d6", cover: "heavy" }, /--cover has no bearing/],
  [{ power: "bolt", range: "long" }, /--range has no bearing/],
  [{ power: "bolt", edges: "Block" }, /Block has no bearing/],
  [{ power: "bolt", edges: "Elan/Block", rerolls: 1 }, /Block has no bearing/],
  [{ power: "blast", rules: "deluxe", edges: "Block" }, /Block has no bearing/],
  [{ power: "bolt", soak: "d6" }, /needs --toughness/],
  [{ power: "bolt", modifiers: "touch only" }, /Give its --parry/],
  [{ power: "blast", parry: 5 }, /never cast against Parry/],
  [{ power: "blast", short: 1, rerolls: 1 }, /No Benny/],
  [{ power: "sloth", rules: "deluxe" }, /only the swade rules/],
  [{ power: "bolt", modifiers: "selective" }, /selective/],
  [{ power: "bolt", modifiers: "ap", rules: "deluxe" }, /not a known modifier of bolt/],
  [{ power: "bolt", short: 1, rule: "noPowerPoints=on" }, /nothing to short/],
  [{ power: "bolt", edges: "Extra Effort", rule: "noPowerPoints=on" }, /Extra Effort has no bearing/],
])("%j is refused", (given, message) => expect(() => swade(given)).toThrow(message));

test("lists make a table", () => {
  const given = { die: "d8", rules: "swade", power: "bolt", modifiers: "none,damage/ap", cover: "none..light" };
  expect(askOdds("cast", given).rows.map(({ cost }) => cost)).toEqual([1, 1, 4, 4]);
});

describe("characters from the library's option cast", () => {
  const LUCKY = [{ name: "Luck", change: "rollDice", dice: "d6" }];
  const priest = { wildCard: true, skills: { faith: "d8", fighting: "d8" }, powers: ["smite", "stun"] };
  const characters = { priest, saint: { ...priest, effects: LUCKY }, imp: { effects: LUCKY } };
  const setup = readScenario(JSON.stringify({ rules: "swade", characters }), { orRoster: true });
  const equipped = Object.entries(setup.characters).map(([name, one]) => [name, equip(one, setup, "swade")]);
  const options = { cast: { swade: Object.fromEntries(equipped) }, trials: 100 };
  const asked = (name, given) => askOdds(name, { rules: "swade", ...given }, options).rows[0];

  test("serve a casting as they do an attack", () => {
    expect(asked("cast", { attacker: "priest", power: "smite" }).activates).toBeCloseTo(d8(4), 10);
    expect(asked("hit", { attacker: "priest", parry: 6 }).hit).toBeCloseTo(d8(6), 10);
  });

  test.each([
    ["hit", { attacker: "saint", parry: 6 }],
    ["cast", { attacker: "saint", power: "smite" }],
    ["cast", { attacker: "priest", power: "stun", target: "imp" }],
  ])("make %s %j simulated, if an effect adds dice to a roll", (name, given) =>
    expect(asked(name, given)).toMatchObject({ method: "simulated", reason: expect.stringMatching(/Luck/) }),
  );
});

test("under Dumb Luck, a critical failure that is rerolled still has its Backlash", () => {
  const given = { die: "d4", rules: "swade", power: "smite", mod: 2, rerolls: 1, rule: "dumbLuck=on" };
  // At +2 only a critical failure fails, which is 1 roll in 24.
  const [row] = askOdds("cast", given, { trials: 20_000 }).rows;
  expect(row).toMatchObject({ activates: expect.closeTo(1 - 1 / 24 ** 2, 2), backlash: expect.closeTo(1 / 24, 2) });
});
