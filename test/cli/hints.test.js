import { describe, expect, test } from "vitest";
import { folderWith, onOneThread, wilddie } from "../support/cli.js";

const HERO = "Brann Ironhand";
const armed = { skills: { fighting: "d8" }, attributes: { strength: "d8" }, weapons: ["Long sword"] };

const fight = (hero, more) =>
  JSON.stringify({
    rules: "swade",
    trials: 200,
    characters: { [HERO]: { ...armed, wildCard: true, ...hero }, orc: armed },
    sides: { party: [HERO], foes: { orc: 2 } },
    ...more,
  });

/** All that a command prints, with the scenario as a.yaml. */
async function told(command, scenario = fight(), files = {}) {
  const args = Array.isArray(command) ? command : command.split(" ");
  const { stdout, stderr } = await wilddie(onOneThread(args), { cwd: folderWith({ "a.yaml": scenario, ...files }) });
  return stdout + stderr;
}

describe("a bestiary that the scenario includes", () => {
  const files = {
    "m.yaml": "characters: { asp: { parry: 5, toughness: 5, abilities: [Poison] }, imp: { toughness: 4 } }",
  };
  const rate = "rate a.yaml --foes m.yaml --most 2";

  test("does not differ from itself, and its heroes are known as such", async () => {
    const text = await told(rate, fight({}, { include: "m.yaml", sides: { party: [HERO, "imp"] } }), files);
    expect(text).toContain("The party's own characters are not rated: imp.");
    expect(text).not.toContain("differ from");
  });

  test("differs where the scenario overrides it", async () => {
    const characters = { [HERO]: armed, orc: armed, imp: { toughness: 9 } };
    expect(await told(rate, fight({}, { include: "m.yaml", characters }), files)).toContain("this file's own imp.");
  });
});

describe("a replay names the Edge that calls for a roll", () => {
  test("on that roll alone", async () => {
    const effects = [{ change: "inflict", state: "prone", on: "fight-start", to: "foes", resist: "strength" }];
    const text = await told(
      "replay a.yaml --trial 1",
      fight({ edges: ["Topple"] }, { edges: { Topple: { effects } } }),
    );
    expect(text.match(/rolls \w+ to resist Topple:/g)).toEqual(Array(2).fill("rolls Strength to resist Topple:"));
  });

  test("that paralyses", async () => {
    const effects = [{ change: "paralyse", dice: "d4", on: "hit", resist: "vigor" }];
    const characters = { [HERO]: { ...armed, edges: ["Numb"] }, orc: { toughness: 40 } };
    const text = await told("replay a.yaml --trial 1", fight({}, { characters, edges: { Numb: { effects } } }));
    expect(text).toContain("rolls Vigor to resist Numb:");
  });
});

describe("an unknown rule", () => {
  test("outside the rules is matched by its words too", async () => {
    const text = await told("check a.yaml --set maxWounds=3");
    expect(text).toContain('Did you mean "rules.woundCap"');
    expect(text).not.toContain("maxRounds");
  });

  test.each(["check a.yaml --set rules.maxWounds=3", "hit d8 --parry 5 --rule maxWounds=3"])(
    "in %s is matched by its words",
    async (command) => {
      const text = await told(command);
      expect(text).toMatch(/not a known rule \(see: wilddie rules\)\. Did you mean "woundCap", .*"wildCardWounds"/);
      expect(text).not.toContain("maxRounds");
    },
  );

  test.each([[{ gangUpCap: 2 }], [{ variants: { few: { gangUpCap: 2 } } }], [{ sweep: { gangUpCap: [1, 2] } }]])(
    "in %j belongs under rules",
    async (more) => {
      expect(await told("check a.yaml", fight({}, more))).toContain('under "rules". Its path is rules.gangUpCap.');
    },
  );

  test("of a smaller game points to that game's list", async () => {
    expect(await told("check a.yaml", "system: d6\nrules: { critcalDice: 1 }")).toContain(
      '(see: wilddie rules d6). Did you mean "criticalDice"?',
    );
  });
});

test.each([
  [{ change: "freeAttack", on: "parry" }, /not a known event\. The choices are fight-start, .*missed/],
  [{ change: "knockdown" }, /not a known change\. The common ones are .*inflict.*prone/],
  [{ change: "prone" }, /Write "change: inflict" and "state: prone"/],
  [{ change: "damge" }, /Did you mean "damage"\?/],
])("the effect %j is refused with choices", async (effect, message) => {
  expect(await told("check a.yaml", fight({ effects: [effect] }))).toMatch(message);
});

describe("a name with a space", () => {
  test.each(["Brann", "ironhand"])("is suggested for %s", async (word) => {
    expect(await told(`weights a.yaml --for ${word}`)).toContain(`Did you mean "${HERO}"?`);
  });

  test.each([
    [`weights a.yaml --for ${HERO}`, `--for "${HERO}"`],
    [`weights --for=${HERO} a.yaml`, `--for "${HERO}"`],
    [`hit --file a.yaml --attacker ${HERO} --target orc`, `--attacker "${HERO}"`],
    [`run a.yaml --set characters.${HERO}.pace=3`, `--set "characters.${HERO}.pace=3"`],
    ["replay my a.yaml --trial 1", "put it in quotes"],
  ])("in %s is said to need quotes", async (command, hint) => expect(await told(command)).toContain(hint));

  test.each(["weights --for nobody a.yaml", "weights --for orc missing.yaml", "hit --file a.yaml --target nobody d8"])(
    "is not suspected in %s",
    async (command) => {
      const text = await told(command);
      expect(text).toContain("error:");
      expect(text).not.toContain("quotes");
    },
  );
});

describe("notes", () => {
  test.each(["First Strike", "Improved First Strike"])("tell once that %s needs a distance", async (edge) => {
    const text = await told("run a.yaml", fight({ edges: [edge] }));
    expect(text.match(/Note: .*(First Strike|moves).*/g)).toEqual([
      `Note: ${HERO} cannot use ${edge} at distance 0, since nobody moves.`,
    ]);
  });

  test("call a shield's idle effect its cover", async () => {
    const statblock = `Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6
Skills: Athletics d6, Fighting d8
Gear: Long sword (Str+d8), medium shield (+2 Parry, -2 Cover)`;
    const text = await told("run a.yaml", fight({}, { characters: { [HERO]: { statblock }, orc: armed } }));
    expect(text).toContain(`${HERO}'s cover from its medium shield`);
  });
});

test.each([
  [["Own", "Block", "Frenzy", "Dodge", "Brawny"], true],
  [["Own", "Other", "Frenzy", "Dodge", "Brawny"], true],
  [["Own", "Block", "Frenzy", "Dodge"], false],
])("a headline on %j says if it leaves one out", async (names, isShort) => {
  const edge = { effects: [{ change: "parry", by: 4 }] };
  const variants = Object.fromEntries(names.map((name) => [name, { [`characters."${HERO}".edges+`]: name }]));
  const text = await told("run a.yaml", fight({}, { edges: { Own: edge, Other: edge }, variants }));
  expect(text.split("\n")[1].endsWith(" 1 more variant is not named here.")).toBe(isShort);
});

test.each([
  '// Brann\n{ "name": "Brann" }',
  '/* Brann,\nthe smith */ [{ "name": "Brann" }]',
  '# Brann\n{\n"name": "Brann" }',
  '{ // Brann\n"name": "Brann" }',
])("the export %j is refused for its comment", async (text) => {
  expect(await told("import c.json", "", { "c.json": text })).toContain("starts with a comment");
});
