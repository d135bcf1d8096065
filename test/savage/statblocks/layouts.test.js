import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/common/input-error.js";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { statBlocksIn } from "../../../src/systems/savage/input/statblock/creatures.js";
import { draftsIn } from "../../../src/systems/savage/input/statblock/drafts.js";
import { rosterOf } from "../../../src/systems/savage/input/statblock/roster.js";
import { scenarioOf } from "../../../src/systems/savage/input/statblock/scenario.js";
import { readStatBlocks } from "../../support/stat-blocks.js";
import { bestiaries, expected, layouts, printed } from "./printing.js";

const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 16, numRuns });

/** A printed Parry may bring a weapon to the front, and these Parries are random. */
const withWeaponsSorted = ({ weapons, ...rest }) => ({
  ...rest,
  weapons: weapons?.toSorted((one, other) => one.name.localeCompare(other.name)),
});
const figuresOf = ({ character: { printed, ...figures } }) => withWeaponsSorted(figures);
const expectedOf = (creature) => [creature.name, withWeaponsSorted(expected(creature))];

test("characters are read back from any layout", () => {
  holds(600, bestiaries, layouts, (creatures, layout) => {
    const text = printed(creatures, layout);
    const read = readStatBlocks(text).map((one) => [one.name, figuresOf(one)]);
    expect(read, text).toEqual(creatures.map(expectedOf));
  });
});

test("a block that is cut out of a bestiary reads as it did there", () => {
  holds(150, bestiaries, layouts, (creatures, layout) => {
    const blocks = [...statBlocksIn(printed(creatures, layout))];
    const read = blocks.map(([name, text]) => [name, ...readStatBlocks(text).map(figuresOf)]);
    expect(read).toEqual(creatures.map(expectedOf));
  });
});

function rosterIfAny(text) {
  try {
    return rosterOf(draftsIn(text));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

test("a strange word is shown, wherever it falls", () => {
  holds(400, bestiaries, layouts, fc.nat(), fc.constantFrom("zorble", "Zorble"), (creatures, layout, at, word) => {
    const clean = printed(creatures, layout);
    const gaps = [...clean.matchAll(/\s(?![^<>]*>)/g)];
    const { index } = gaps[at % gaps.length];
    const text = `${clean.slice(0, index)} ${word}${clean.slice(index)}`;
    const roster = rosterIfAny(text);
    // A block that the word has spoilt is reported whole.
    if (roster?.skipped.length === 0) expect(JSON.stringify(roster), text).toMatch(/zorble/i);
  });
});

test("a mangled text gives a scenario that is accepted, or a clear error", () => {
  const scraps = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 8 }),
    fc.constantFrom(
      ..."():;,|•#*<>&\n",
      "\n\n",
      "Attributes:",
      "Pace: 99",
      "Size -9",
      "(99)",
      "__proto__",
      "9/1/1",
      "&#0;",
    ),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), scraps), { minLength: 1, maxLength: 8 });
  holds(400, bestiaries, layouts, edits, (creatures, layout, changes) => {
    let text = printed(creatures, layout);
    for (const [at, cut, scrap] of changes)
      text = text.slice(0, at % (text.length + 1)) + scrap + text.slice((at % (text.length + 1)) + cut);
    const roster = rosterIfAny(text);
    if (!roster) return;
    const scenario = { rules: roster.rules, ...scenarioOf(roster.creatures) };
    expect(Object.keys(readScenario(JSON.stringify(scenario)).characters)).toHaveLength(roster.creatures.length);
  });
});
