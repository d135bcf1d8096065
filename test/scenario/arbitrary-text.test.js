import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { InputError } from "../../src/common/input-error.js";
import { withChange } from "../../src/scenario/change.js";
import { parsePath, pathText } from "../../src/scenario/path.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { replay } from "../../src/study/fights/replay.js";
import { parseCode, writeCode } from "../../src/systems/d6/code.js";
import { scenarioOf } from "../../src/systems/savage/input/statblock/scenario.js";
import { MIRROR } from "../support/scenarios.js";
import { readStatBlocks } from "../support/stat-blocks.js";

/** Undefined for a clear refusal. Any other error fails the test. */
function attempt(step) {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

const madeOf = (words, maxLength) =>
  fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 9 }, fc.string({ unit: "binary", maxLength: 3 })), {
      maxLength,
      size: "max",
    })
    .map((parts) => parts.join(""));

const holds = (arbitrary, check, numRuns) => fc.assert(fc.property(arbitrary, check), { seed: 8, numRuns });

test("any text is a dice code that can be written back, or is refused", () =>
  holds(
    madeOf([..."0139Dd+-− ", "40", "1e9"], 5),
    (text) => {
      const code = attempt(() => parseCode(text));
      if (code) expect(parseCode(writeCode(code))).toEqual(code);
    },
    3000,
  ));

test("any text is a path that can be written back, and changes no prototype", () => {
  const scenario = readScenario(MIRROR);
  const words = [
    ...'....[]"\\+0 ',
    "sides",
    "red",
    "characters",
    "knight",
    "weapons",
    "__proto__",
    "constructor",
    "prototype",
  ];
  holds(
    madeOf(words, 8),
    (text) => {
      const path = attempt(() => parsePath(text));
      if (path) expect(parsePath(pathText(path))).toEqual(path);
      attempt(() => withChange(scenario, text, { polluted: true }));
      expect({}.polluted).toBeUndefined();
    },
    3000,
  );
});

const BLOCKS = readdirSync("test/acceptance/statblocks").map((file) =>
  readFileSync(`test/acceptance/statblocks/${file}`, "utf8"),
);

test("a damaged stat block gives a scenario that plays, or is refused", () => {
  const scraps = madeOf([...BLOCKS.join(" ").split(/(?=[\s(),:;])/), "__proto__", "constructor", "999999", "d0"], 6);
  holds(
    fc.tuple(fc.constantFrom(...BLOCKS), fc.nat(400), fc.nat(30), scraps),
    ([block, at, cut, scrap]) => {
      const creatures = attempt(() => readStatBlocks(block.slice(0, at) + scrap + block.slice(at + cut)));
      if (!creatures) return;
      const scenario = readScenario(JSON.stringify(scenarioOf(creatures)));
      expect(replay(scenario, 0).events.length).toBeGreaterThan(0);
    },
    500,
  );
});

test.each(["(", " ", "a", "Attributes: ", "d6 ", "• ", ": ", "-\n", "Gear: axe (", ", ", "1"])(
  "a stat block that is drowned in %j is read or refused",
  (filler) => {
    const flood = filler.repeat(200_000 / filler.length);
    for (const text of [flood + BLOCKS[0], BLOCKS[0] + flood, BLOCKS[2] + flood])
      expect(attempt(() => readStatBlocks(text).length) ?? 1).toBeGreaterThan(0);
  },
);

const leavesOf = (node, path = []) =>
  typeof node === "object" && node !== null
    ? [path, ...Object.keys(node).flatMap((key) => leavesOf(node[key], [...path, key]))]
    : [path];

test.each(["d6-shield-or-two-hander", "conditions-what-is-held-worth", "what-is-my-edge-worth"])(
  "%s with any value replaced plays, or is refused",
  (name) => {
    const text = readFileSync(`scenarios/${name}.yaml`, "utf8");
    const values = fc.constantFrom(null, 0, -1, 1e9, "", "d6", "3D", "constructor", true, [], {}, [null], { a: 1 }, [
      "held",
    ]);
    holds(
      fc.tuple(fc.constantFrom(...leavesOf(parse(text)).slice(1)), values),
      ([path, value]) => {
        const scenario = parse(text);
        path.slice(0, -1).reduce((node, key) => node[key], scenario)[path.at(-1)] = value;
        const read = attempt(() => readScenario(JSON.stringify(scenario)));
        if (read) expect(replay(read, 0).events.length).toBeGreaterThan(0);
      },
      400,
    );
  },
);
