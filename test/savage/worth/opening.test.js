import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { replay } from "../../../src/study/fights/replay.js";

test("one who opens with a grenade against a bunched squad has it in hand", () => {
  const scenario = readScenario(readFileSync("scenarios/grenade-into-a-squad.yaml", "utf8"));
  const told = [0, 1, 2, 3, 4, 5].flatMap((trial) => replay(scenario, trial).events.map(({ text }) => text)).join("\n");
  expect(told).toContain("with grenade");
  expect(told).not.toContain("draws its grenade");
});
