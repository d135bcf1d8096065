// Cells share checked and compiled characters through caches. None of that may show in the results.
import { expect, test, vi } from "vitest";

/** The library with empty caches. */
function freshLibrary() {
  vi.resetModules();
  return import("../../src/index.js");
}

const run = ({ readScenario, runScenario }, text, options) => runScenario(readScenario(text, options), { workers: 1 });

const FIGHT = `
trials: 200
edges: { Stubborn: { effects: [{ change: toughness, by: 1 }] } }
characters:
  hunter: { wildCard: true, skills: { fighting: d10 }, weapons: [long sword], tactics: { target: weakest } }
  orc: { skills: { fighting: d8 }, armor: 2, edges: [Stubborn], weapons: [hand axe] }
  goblin: { skills: { fighting: d4 }, armor: 0, weapons: [dagger] }
sides: { heroes: [hunter], foes: [orc, goblin] }
`;

const VARIANTS = {
  "the goblin is the tougher": { "characters.goblin.armor": 6 },
  "an Edge is stronger": { "edges.Stubborn.effects.0.by": 4 },
  "other rules": { rules: "deluxe" },
  "open ground": { distance: 12 },
  "the foes start hurt": { "sides.foes.orc.fatigue": 1 },
  "the foes are helped": { "sides.foes.effects": [{ change: "parry", by: 2 }] },
};

test("each variant plays as it does alone, in a program that has seen no other fight", async () => {
  const variants = Object.entries(VARIANTS).map(([name, set]) => ({ name, set }));
  const { cells } = await run(await freshLibrary(), `${FIGHT}variants: ${JSON.stringify(variants)}`);
  for (const [i, set] of [{}, ...Object.values(VARIANTS)].entries()) {
    const alone = await run(await freshLibrary(), FIGHT, { set });
    expect(cells[i].fighters).toEqual(alone.cells[0].fighters);
    if (i > 0) expect(cells[i].fighters).not.toEqual(cells[0].fighters);
  }
});

test("two characters that are written alike still frighten each other", async () => {
  const library = await freshLibrary();
  const fearTests = (foe) => {
    const text = `
characters: { ghoul: &ghoul { skills: { fighting: d6 }, abilities: [Fear] }, ghast: *ghoul }
sides: { a: [ghoul], b: [${foe}] }`;
    return library.replay(library.readScenario(text), 0).events.filter(({ text }) => /fear/i.test(text));
  };
  expect(fearTests("ghoul")).toEqual([]);
  expect(new Set(fearTests("ghast").map(({ actor }) => actor))).toEqual(new Set(["ghoul", "ghast"]));
});

test("a program that overwrites a scenario and its results does not change a later run", async () => {
  const library = await freshLibrary();
  const text = `${FIGHT}rules: { preset: swade, coverPenalties: -1/-2/-3/-4 }\ncover: light\nsweep: { characters.orc.armor: [1, 2] }`;
  const overwrite = (value) => {
    for (const [key, part] of Object.entries(value)) {
      if (part && typeof part === "object") overwrite(part);
      else value[key] = 9;
    }
  };
  const results = await run(library, text);
  const before = JSON.stringify(results);
  overwrite(results);
  expect(JSON.stringify(await run(library, text))).toBe(before);
});
