import { expect, test, vi } from "vitest";
import { readScenario } from "../../src/scenario/read-scenario.js";

// The examples are put into the page when it is built.
vi.stubGlobal("EXAMPLES", {});
const { addCharacters, sidesIn } = await import("../../src/web/add-characters.js");

test("adding a character keeps the names that look like numbers", () => {
  const text = "characters: { 007: {}, 7: {} }\nsides: { 1.10: [007], 1.1: [7] }";
  expect(sidesIn(text)).toEqual(["1.10", "1.1"]);
  const { sides } = readScenario(addCharacters(text, new Map([["orc", {}]]), "1.10", 1));
  expect(sides["1.10"].members.map(({ name }) => name)).toEqual(["007", "orc"]);
});
