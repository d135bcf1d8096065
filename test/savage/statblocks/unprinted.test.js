import { describe, expect, test } from "vitest";
import { folderWith, wilddie } from "../../support/cli.js";
import { readStatBlocks } from "../../support/stat-blocks.js";

const BLOCK = `Thing
Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6
Skills: Athletics d6, Fighting d6, Shooting d6`;

const withGear = (gear) => readStatBlocks(`${BLOCK}\nGear: ${gear}`)[0];

async function weaponsLine(gear) {
  const cwd = folderWith({ "a.txt": `${BLOCK}\nGear: ${gear}` });
  const { stdout: scenario } = await wilddie(["import", "a.txt"], { cwd });
  const { stdout } = await wilddie(["check", "a.yaml"], { cwd: folderWith({ "a.yaml": scenario }) });
  return /Weapons +(.*)/.exec(stdout)[1];
}

describe("a printed weapon with a name from the catalogue", () => {
  test.each([
    ["Crossbow (Range 10/20/40, Damage 2d6, AP 2)", "Crossbow (2d6, range 10/20/40, AP 2, 1 shot, 1 action to reload)"],
    ["Crossbow (5/10/20, 2d8, AP 0, Reload 2)", "Crossbow (2d8, range 5/10/20, 1 shot, 2 actions to reload)"],
    ["Flintlock pistol (5/10/20, 2d6+1)", "Flintlock pistol (2d6+1, range 5/10/20, 1 shot, 3 actions to reload)"],
    [
      "Flintlock pistol (5/10/20, 2d6+1, 2 actions to reload)",
      "Flintlock pistol (2d6+1, range 5/10/20, 1 shot, 2 actions to reload)",
    ],
    ["MP5 (12/24/48, 2d6, RoF 1, Shots 9)", "MP5 (2d6, range 12/24/48, AP 1, 9 shots, 1 action to reload)"],
    ["3 daggers (3/6/12, Str+d4)", "daggers (d8+d4, range 3/6/12, 3 throws)"],
    ["Staff (Str+d4)", "Staff (d8+d4, Parry +1, Reach 1)"],
    ["Bow (12/24/48, 2d6)", "Bow (2d6, range 12/24/48)"],
  ])("%s keeps its figures, and takes the rest", async (gear, line) => {
    expect(await weaponsLine(gear)).toBe(line);
  });

  test("says what it took", () => {
    expect(withGear("Crossbow (10/20/40, 2d6, AP 2)").assumed).toEqual([
      "For Crossbow, the catalogue's Crossbow gives what the block does not print: 1 shot before it reloads, two hands and minimum Strength d6.",
    ]);
  });

  test.each([
    "Staff (12/24/48, 2d6)",
    "Great axe (Str+d6)",
    "Long sword (Str+d8)",
    "Crossbow (10/20/40, 2d6, once per day)",
    "Pump shotgun (Cone, 2d6)",
  ])("%s takes nothing, being another thing or complete", (gear) => {
    const { character, assumed } = withGear(gear);
    expect(character.weapons).toHaveLength(1);
    expect([character.weapons[0].base, assumed]).toEqual([undefined, []]);
  });
});

test("a crossbow that the catalogue lacks is said to fire every round", () => {
  expect(withGear("Siege crossbow (15/30/60, 2d8)").assumed).toEqual([expect.stringContaining("fires every round")]);
  expect(withGear("Siege crossbow (15/30/60, 2d8, Reload 2)").assumed).toEqual([]);
});

// Fighting d6 gives Parry 5.
test.each([
  [6, "Dagger (Str+d4), rapier (Str+d4)", "rapier"],
  [6, "Club (Str+d4), foil (Str+d4, Parry +1)", "foil"],
  [4, "Dagger (Str+d4), great axe (Str+d10)", "great axe"],
  [5, "Dagger (Str+d4), rapier (Str+d4)", "Dagger"],
])("a printed Parry of %i with %s has the %s in hand, and is not counted twice", (parry, gear, first) => {
  const [{ character, warnings }] = readStatBlocks(`${BLOCK}\nParry: ${parry}\nGear: ${gear}`);
  expect([character.weapons[0].name, warnings]).toEqual([first, []]);
});

test("a shield that prints only its Parry guards against missiles as the catalogue's, and one that prints its cover as printed", () => {
  const [bare, covering] = ["medium shield (+1 Parry)", "medium shield (+1 Parry, -1 cover)"].map(
    (gear) => withGear(gear).character.weapons[0],
  );
  expect(bare).toEqual({ name: "medium shield", base: "Medium shield", parry: 1 });
  expect([covering.base, covering.effects.map(({ by }) => by)]).toEqual([undefined, [-1]]);
});
