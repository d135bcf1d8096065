import { expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { replay } from "../../../src/study/fights/replay.js";

test("a small template that spares a fighter catches only two of the six who surround it", () => {
  const scenario = readScenario(`
rules: swade
tactics: plain
distance: 4
maxRounds: 3
characters:
  post: { heavyArmor: true, pace: 0, tactics: { actions: [wait] } }
  lobber:
    skills: { shooting: d12+8 }
    weapons: [{ name: pot, damage: d4, range: 50/100/200, template: small }]
    tactics: { actions: [{ do: attack, if: { round: 3 } }, wait] }
  rat: { toughness: 40, weapons: [{ name: pole, damage: Str, reach: 1 }], skills: { fighting: d4 }, tactics: { target: post } }
sides: { ours: { members: [post, { character: lobber, behind: 30 }] }, theirs: { rat: 6 } }
`);
  const caught = Array.from({ length: 20 }, (_, trial) => {
    const { events } = replay(scenario, trial);
    const last = events.filter(({ round }) => round === 3).map(({ text }) => text);
    return last.filter((text) => /^lobber rolls .* for damage/.test(text)).length;
  });
  expect(Math.max(...caught)).toBe(2);
});
