// The tables give each entry rows of [what is measured, a gauge, its figure in swade, and in Deluxe if that differs].
// `reference` has Deluxe's catalogue, and both borrow an entry that only swade has.
import { describe, expect, test } from "vitest";
import { CATALOG, findTalent } from "../../../src/systems/savage/catalog/lookup.js";
import { ABILITIES } from "./amounts/abilities.js";
import { ARCANE_EDGES } from "./amounts/arcane-edges.js";
import { EDGES } from "./amounts/edges.js";
import { HINDRANCES } from "./amounts/hindrances.js";
import { HUNTING_ABILITIES } from "./amounts/hunting-abilities.js";
import { SUPPORT_EDGES } from "./amounts/support-edges.js";

const TABLES = {
  edges: { ...EDGES, ...ARCANE_EDGES, ...SUPPORT_EDGES },
  hindrances: HINDRANCES,
  abilities: { ...ABILITIES, ...HUNTING_ABILITIES },
};

describe.each(Object.entries(TABLES))("%s", (kind, table) => {
  test("every entry of the catalogue has its amounts here", () => {
    const measured = Object.keys(table).filter((name) => table[name].length > 0);
    const names = new Set(measured.map((name) => findTalent(name, {}, kind).name));
    expect(Object.keys(CATALOG[kind]).filter((name) => !names.has(name))).toEqual([]);
  });

  for (const [name, rows] of Object.entries(table)) {
    for (const [what, gauge, swade, deluxe = swade] of rows) {
      test.each(Object.entries({ swade, deluxe, reference: deluxe }))(`${name}: ${what} (%s)`, (preset, amount) => {
        expect(gauge({ [kind]: name }, preset)).toEqual(amount);
      });
    }
  }
});
