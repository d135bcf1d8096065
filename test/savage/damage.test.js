import { expect, test } from "vitest";
import { parseDamage, writeDamage } from "../../src/systems/savage/rules/damage.js";
import { study } from "../support/study.js";
import { ask } from "./odds/ask.js";

test.each([
  ["1d6+@str", "Str+d6"],
  ["@agi + 1d8x= − 1", "Agi+d8-1"],
  ["Strength d6", "Str+d6"],
  ["Smarts+Vigor+e4", "Sma+Vig+d4"],
  ["@spi", "Spi"],
])("the damage %s is %s", (typed, plain) => {
  expect(writeDamage(parseDamage(typed))).toBe(plain);
});

test.each(["d6-Str", "Str*2", "-(1+Str)", "2d6*2", "3d6k2", "2d6ro1", "d6!>=5", "3d6cs>=4", "4dF", "s8", "@str+d6q"])(
  "the damage %s is refused, and quoted whole",
  (typed) => {
    expect(() => parseDamage(typed)).toThrow(`"${typed}"`);
  },
);

const attack = (given) => ask("attack", { die: "d8", parry: 5, toughness: 8, ...given });

test.each(["agility", "smarts", "spirit", "vigor"])("%s adds its die and bonus to exact odds", (name) => {
  const damage = `@${name.slice(0, 3)}+d8`;
  expect(attack({ damage, [name]: "d12+1" }).wounds).toEqual(attack({ damage: "d12+d8+1" }).wounds);
  expect(() => attack({ damage })).toThrow(`needs the attacker's --${name}`);
  expect(() => attack({ damage: "2d6", [name]: "d8" })).toThrow("bears only on damage that adds it");
});

const duel = (damage, more = "") =>
  study(`trials: 300
characters:
  fencer:
    attributes: { agility: d10, strength: d4 }
    skills: { fighting: d8 }
    weapons: [{ name: foil, damage: "${damage}" }]
    ${more}
  lout: { skills: { fighting: d6 }, armor: 4, weapons: [{ name: club, damage: Str+d4 }] }
sides: { a: fencer, b: lout }`).then(({ cells }) => cells[0].sides);

test("a fighter rolls its own Agility as it stands, and a weak arm does not cut the weapon's die", async () => {
  expect(await duel("Agi+d8")).toEqual(await duel("d10+d8"));
  const nimbler = "effects: [{ change: die, of: agility, by: 2 }]";
  expect(await duel("@agi+d8", nimbler)).toEqual(await duel("d12+d8+1", nimbler));
});
