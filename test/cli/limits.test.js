import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { bin, folderWith, wilddie } from "../support/cli.js";
import { MIRROR } from "../support/scenarios.js";

/** With 20 seconds of a processor and a heap of 150 MB: far less than any of these would need, if it were not refused. */
const capped = (args, cwd) =>
  spawnSync("bash", ["-c", 'ulimit -t 20; exec "$0" --max-old-space-size=150 "$@"', process.execPath, bin, ...args], {
    cwd,
    encoding: "utf8",
    timeout: 120_000,
  });

const laughs = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join("\n");
const withKnights = (count) => MIRROR.replace("red: { knight: 1 }", `red: { knight: ${count} }`);
const extending = (...links) => MIRROR.replace("sides:", `${links.map((link) => `  ${link}\n`).join("")}sides:`);

test.each([
  ["an alias bomb", `a0: &a0 [x]\n${laughs}`, /alias|200,000 values/i],
  ["an alias inside itself", "characters: &a { orc: *a }", /alias|deep/i],
  ["deep brackets", `characters: ${"[".repeat(100_000)}`, /40 levels/],
  ["a large file", "#".repeat(1_000_001), /1,000,000 bytes/],
  ["a file that includes itself", `include: a.yaml\n${MIRROR}`, /include each other/],
  ["an endless file", `include: /dev/zero\n${MIRROR}`, /1,000,000 bytes/],
  ["characters who extend each other", extending("a: { extends: b }", "b: { extends: a }"), /a → b → a/],
  [
    "a list that doubles down a line of heirs",
    extending(
      "c0: { effects: &e [{ change: parry, by: 1 }] }",
      ...Array.from({ length: 5000 }, (_, i) => `c${i + 1}: { extends: c${i}, effects+: *e }`),
    ),
    /limited|alias/i,
  ],
  [
    "more exclusive words than can be told apart",
    MIRROR.replace(
      "armor: 2",
      `effects: ${JSON.stringify(Array.from({ length: 33 }, (_, i) => ({ change: "parry", by: 1, exclusive: `w${i}` })))}`,
    ),
    /32 "exclusive" words/,
  ],
  ["501 fighters", withKnights(500), /500 fighters/],
  ["a billion fighters", withKnights(1e9), /500 fighters/],
  ["10,001 rounds", `${MIRROR}maxRounds: 10001`, /10,000/],
  ["too many trials", `${MIRROR}trials: 1e11`, /10,000,000,000/],
  ["too many in all", `${MIRROR}trials: 1e10\nsweep: { maxRounds: [1, 2] }`, /10,000,000,000/],
  ["a long range", `${MIRROR}sweep: { maxRounds: { from: 1, to: 1e9 } }`, /10,000 cases/],
  ["ranges that multiply", `${MIRROR}sweep: { maxRounds: 1..9999, distance: 1..9999, speed: 1..9999 }`, /10,000 cases/],
  ["__proto__ as a name", MIRROR.replaceAll("knight", "__proto__"), /__proto__/],
  ["__proto__ in a path", `${MIRROR}sweep: { __proto__.polluted: [1] }`, /__proto__/],
  ["a path through constructor", `${MIRROR}variants: { a: { constructor.prototype.polluted: 1 } }`, /not a known key/],
  ["huge damage dice", MIRROR.replace("Str+d8", "1000000d1000000"), /limited|expected/i],
  ["a huge D6 pool", "system: d6\ncharacters: { a: { dexterity: 1000000D } }", /40D/],
  ["a huge attack roll", "system: conditions\ncharacters: { a: { attacks: { roll: 100d1000!, damage: 1 } } }", /1,000/],
])("%s is refused at once", (_, text, cause) => {
  const { status, stderr } = capped(["run", "a.yaml", "--json"], folderWith({ "a.yaml": text }));
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(cause) });
});

test.each([
  ["roll 1000000d1000000!", /100 dice|1,000 sides/],
  [`roll ${"(".repeat(21)}d6${")".repeat(21)}`, /20 levels/],
  ["roll min(30d1000,1)..min(30d1000,10000)", /a table is limited/],
  ["roll d6 --trials 1e11", /10,000,000,000/],
  ["hit d4..d12 --parry 0..50 --mod -20..20", /10,000 rows/],
  ["d6 roll 41D", /40D/],
  ["conditions attrition --toughness 100 --damage d2!", /20,000 hits/],
])("wilddie %s is refused at once", (words, cause) => {
  const { status, stderr } = capped(words.split(" "));
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(cause) });
});

test("a fight in which nobody can be hurt ends in timeouts, and says why", async () => {
  const cwd = folderWith({ "a.yaml": MIRROR.replace("armor: 2", "heavyArmor: true") });
  const [{ cells, notes }] = JSON.parse(
    (await wilddie(["run", "a.yaml", "--trials", "200", "--json"], { cwd })).stdout,
  ).scenarios;
  expect([cells[0].timeout.value, notes.join(" ")]).toEqual([1, expect.stringContaining("no side can hurt another")]);
});

test("a closed pipe is quiet", () => {
  const command = `"${process.execPath}" "${bin}" roll 100d100 --json | head -c 1`;
  expect(spawnSync("bash", ["-o", "pipefail", "-c", command], { encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: "",
  });
});
