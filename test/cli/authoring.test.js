import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { folderWith, wilddie, wilddieJson } from "../support/cli.js";

test("init writes a scenario that runs, and never overwrites one", async () => {
  const cwd = folderWith();
  expect((await wilddie(["init"], { cwd })).status).toBe(0);
  expect((await wilddieJson(["run", "scenario.yaml", "--trials", "100"], { cwd })).scenarios[0].name).toBe(
    "My first fight",
  );
  expect((await wilddie(["init"], { cwd })).stderr).toContain("already exists");
  // Parry is 2 + 4 + Block, and Toughness is 2 + 4 + chain.
  expect((await wilddie(["check", "scenario.yaml"], { cwd })).stdout).toMatch(/Parry +7.*Toughness +9 \(3\)/s);
});

test("the JSON Schema takes every example and every listing, and refuses mistakes", async () => {
  const isValid = new Ajv({ strict: false }).compile(JSON.parse((await wilddie(["schema"])).stdout));
  const examples = readdirSync("scenarios", { recursive: true }).filter((name) => name.endsWith(".yaml"));
  const texts = examples.map((name) => readFileSync(join("scenarios", name), "utf8"));
  for (const kind of ["edges", "hindrances", "abilities", "gear", "powers", "characters"])
    texts.push((await wilddie(["list", kind])).stdout);
  expect(texts.filter((text) => !isValid(parse(text))).map((text) => text.slice(0, 60))).toEqual([]);
  const caster = (actions) => ({
    powers: { spark: { base: "bolt", cost: 2 } },
    characters: { mage: { powerPoints: 15, powers: ["spark", { base: "burst", name: "fan" }], tactics: { actions } } },
  });
  expect(isValid(caster([{ cast: "spark", modifiers: ["damage"] }, { do: [{ cast: "fan" }, "attack"] }]))).toBe(true);
  expect(isValid(caster([{ modifiers: ["damage"] }]))).toBe(false);
  expect(isValid({ characters: { orc: { armour: 1 } } })).toBe(false);
  expect(isValid({ rules: { preset: "swade", woundCaps: 4 } })).toBe(false);
});

test("show finds an entry however it is named", async () => {
  for (const name of ["frenzy (imp)", "IMPROVED FRENZY"])
    expect(Object.keys(parse((await wilddie(["show", name])).stdout).edges)).toEqual(["Improved Frenzy"]);
});

const CAST = `characters:
  hero: { wildCard: true, attributes: { strength: d8 }, skills: { fighting: d8 }, weapons: [short sword], edges: [Trademark Weapon] }
  brute: { extends: hero, edges: [Frenzy] }
  guard: { skills: { fighting: d6 }, armor: 2, weapons: [club], edges: [Block] }
`;

test("hit and attack apply the Edges of characters from a file", async () => {
  const ask = (words) => wilddieJson(words.split(" "), { cwd: folderWith({ "cast.yaml": CAST }) });
  // +1 against Parry 6 needs a 5: half of a d8's faces, or a third of a d6's.
  expect((await ask("hit hero --target guard --file cast.yaml")).hit).toBeCloseTo(1 - (1 / 2) * (2 / 3), 12);
  expect((await ask("attack hero --target guard --file cast.yaml")).wounds).toEqual(
    (await ask("attack d8 --mod 1 --parry 6 --damage d8+d6 --toughness 7(2)")).wounds,
  );
  const { hit, simulated } = await ask("hit brute --target guard --file cast.yaml --rules swade --trials 100000");
  // One of three dice needs a 6, unless the other two show 1 and the Wild Die is among them.
  expect(hit).toBeCloseTo(1 - (5 / 8) ** 2 * (5 / 6) - 2 * (3 / 8) * (1 / 8) * (1 / 6), 12);
  expect(Math.abs(simulated.hit.value - hit)).toBeLessThan(0.007);
});

test("show prints both entries of a name that two kinds share", async () => {
  expect(Object.keys(parse((await wilddie(["show", "small"])).stdout))).toEqual(["hindrances", "abilities"]);
});
