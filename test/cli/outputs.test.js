import { spawnSync } from "node:child_process";
import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bin, folderWith, wilddie, wilddieProcess } from "../support/cli.js";
import { MIRROR } from "../support/scenarios.js";

const rolling = (name, dice = "d6") => `name: ${JSON.stringify(name)}\nodds: { ask: roll, dice: ${dice} }\n`;
/** So many trials that a test would time out if they were played. */
const ENDLESS = `${MIRROR}trials: 10000000000\n`;
const MINE = "My own work\n";

/** A folder with these files, and ways to run commands in it and to look at it. */
function project(files) {
  const cwd = folderWith(files);
  const at = (path) => join(cwd, path);
  const read = (path) => readFileSync(at(path), "utf8");
  const attempt = (line, options) => wilddie(line.split(" "), { cwd, ...options });
  return {
    cwd,
    at,
    read,
    attempt,
    list: (folder = "reports") => readdirSync(at(folder)).sort(),
    links: (index = "reports/index.html") => read(index).match(/(?<=<h2><a href=")[^"]+/g),
    diceIn: (path) => JSON.parse(read(path)).scenarios[0].odds[0].rows[0].params.dice,
    async run(line, options) {
      const result = await attempt(line, options);
      expect(result.status, result.stderr).toBe(0);
      return result;
    },
  };
}

const results = (await wilddie(["run", "a.yaml", "--json"], { cwd: folderWith({ "a.yaml": rolling("a") }) })).stdout;

describe("an input or a YAML file is never an output", () => {
  const FILES = {
    "a.yaml": ENDLESS,
    "b.YML": rolling("b"),
    "c.yaml": "include: cast.json\nsides: { a: orc, b: orc }",
    "d.yaml": "include: cast.txt",
    "cast.json": '{ "characters": { "orc": { "skills": { "fighting": "d6" } } } }',
    "cast.txt": "include: cast.json",
    "broken.txt": "sides: [",
    "x.json": results,
    "y.json": results,
  };

  test.each([
    "run --csv b.YML a.yaml",
    "run a.yaml --csv new.yaml",
    "run a.yaml --csv to-yaml.csv",
    "run c.yaml --csv cast.json",
    "run c.yaml --csv same-as-cast.csv",
    "run a.yaml broken.txt --csv broken.txt",
    "run . --csv cast.txt",
    "run --csv cast.json a.yaml",
    "solve c.yaml --vary sides.b.orc --from 1 --to 2 --win 0.5 --csv same-as-cast.csv",
    "weights c.yaml --for orc --csv b.YML",
    "tournament a.yaml --among knight --csv a.yaml",
    "report x.json --csv x.json",
    "report --csv x.json y.json",
    "hit orc --target orc --file cast.json --chart cast.json",
    "hit orc --target orc --file d.yaml --chart ./cast.json",
    "roll d6 --chart to-yaml.html",
    "web --out to-yaml.html",
  ])("%s", async (line) => {
    const { at, read, list, attempt } = project(FILES);
    symlinkSync("b.YML", at("to-yaml.csv"));
    symlinkSync("b.YML", at("to-yaml.html"));
    linkSync(at("cast.json"), at("same-as-cast.csv"));
    const before = list(".");
    expect(await attempt(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("a file of its own") });
    expect(Object.keys(FILES).map(read)).toEqual(Object.values(FILES));
    expect(list(".")).toEqual(before);
  });

  test("nor is the file behind standard input", () => {
    const { cwd, read } = project({ "x.txt": results });
    const line = `"${process.execPath}" "${bin}" report - --csv x.txt < x.txt`;
    expect([spawnSync("bash", ["-c", line], { cwd }).status, read("x.txt")]).toEqual([2, results]);
  });
});

describe("a file whose name wilddie chose", () => {
  test("replaces that of the same scenario, after an edit and after the project has moved", async () => {
    const { at, run, list, diceIn } = project({ "old/a.yaml": rolling("Duel") });
    await run("run old/a.yaml --out old/reports");
    renameSync(at("old"), at("new"));
    writeFileSync(at("new/a.yaml"), rolling("Duel!", "d8"));
    expect((await run("run .", { cwd: at("new") })).stderr).toBe("");
    expect(list("new/reports")).toEqual(["duel.html", "duel.json", "index.html"]);
    expect(diceIn("new/reports/duel.json")).toBe("d8");
  });

  test("spares another scenario of the same name, in whatever order they are run", async () => {
    const { run, links, diceIn } = project({ "a.yaml": rolling("Duel"), "b.yaml": rolling("Duel", "d8") });
    await run("run a.yaml");
    expect((await run("run b.yaml")).stderr).toBe(
      "The name reports/duel is taken, so this is saved as reports/duel-2.html.\n",
    );
    await run("run b.yaml a.yaml");
    expect(links()).toEqual(["duel.html", "duel-2.html"]);
    expect(["reports/duel.json", "reports/duel-2.json"].map(diceIn)).toEqual(["d6", "d8"]);
  });

  test("spares results whose page is gone, unless they are of this very scenario", async () => {
    const { at, run } = project({ "a.yaml": rolling("Duel"), "b.yaml": rolling("Duel", "d8") });
    await run("run a.yaml");
    rmSync(at("reports/duel.html"));
    expect((await run("run b.yaml")).stdout).toContain("reports/duel-2.html");
    expect((await run("run a.yaml")).stdout).toContain("reports/duel.html");
  });

  test("spares the user's page, manifest and index, and keeps to its free names on the next run", async () => {
    const mine = { "index.html": MINE, "package.json": '{ "name": "package" }', "notes.html": MINE };
    const { run, read, list, links } = project({ ...mine, "a.yaml": rolling("package"), "b.yaml": rolling("notes") });
    const { stdout, stderr } = await run("run . --out .");
    expect(stderr.match(/(?<=saved as )\S+html/g)).toEqual(["package-2.html", "index-2.html", "notes-2.html"]);
    expect(stdout).toContain("Index: index-2.html");
    const once = list(".");
    await run("run . --out .");
    expect(list(".")).toEqual(once);
    expect(Object.keys(mine).map(read)).toEqual(Object.values(mine));
    expect(links("index-2.html")).toEqual(["notes-2.html", "package-2.html"]);
  });

  test("spares a file that the user has put in place of the results", async () => {
    const { at, run, read } = project({ "a.yaml": rolling("a") });
    await run("run a.yaml");
    writeFileSync(at("reports/a.json"), MINE);
    await run("run a.yaml");
    expect(read("reports/a.json")).toBe(MINE);
  });

  test("passes over links, folders and the file of --csv", async () => {
    const { at, run, read, list, links } = project({ "a.yaml": rolling("a"), mine: MINE, "reports/a-3.json/x": "" });
    symlinkSync("../mine", at("reports/a.html"));
    symlinkSync("../nothing", at("reports/a-2.json"));
    await run("run a.yaml --csv reports/a-4.json");
    expect(links()).toEqual(["a-5.html"]);
    expect([read("mine"), list(".")]).toEqual([MINE, ["a.yaml", "mine", "reports"]]);
    expect(read("reports/a-4.json")).toMatch(/^scenario,/);
  });

  test("keeps a study apart from its fight, and report redraws each where it is", async () => {
    const { at, run, read, links } = project({ "a.yaml": `${MIRROR}trials: 50` });
    await run("run a.yaml");
    await run("solve a.yaml --vary sides.blue.knight --from 1 --to 2 --win 0.5");
    const pages = ["mirror.html", "mirror-solve.html"];
    const before = pages.map((page) => read(`reports/${page}`));
    writeFileSync(at("copy.json"), read("reports/mirror.json"));
    expect((await run("report reports/mirror-solve.json")).stdout).toBe("Report: reports/mirror-solve.html\n");
    expect((await run("report copy.json")).stdout).toBe("Report: reports/mirror.html\n");
    expect(pages.map((page, i) => read(`reports/${page}`) === before[i])).toEqual([true, true]);
    expect(links()).toEqual(pages);
  });

  test("report gives other results a page of their own, and replaces that page the next time", async () => {
    const { cwd, at, run, read, links } = project({ "a.yaml": rolling("Duel"), "b.yaml": rolling("Duel", "d8") });
    await run("run a.yaml");
    writeFileSync(at("saved.json"), (await run("run b.yaml --json")).stdout);
    await run("report saved.json");
    await run("report saved.json");
    const input = read("saved.json").replaceAll("d8", "d10");
    expect(wilddieProcess(["report", "-"], { cwd, input }).status).toBe(0);
    expect(links()).toEqual(["duel.html", "duel-2.html", "duel-3.html"]);
    expect(read("reports/duel.html")).toContain("d6 averages 3.5");
  });

  test("web replaces only its own page", async () => {
    const { run, read, list } = project({ "site/index.html": MINE, "wilddie.html": MINE, "a.yaml": rolling("a") });
    for (const line of ["web --out site", "web --out site", "web", "web"])
      expect((await run(line)).stderr).toContain("-2.html");
    expect(list("site")).toEqual(["index-2.html", "index.html"]);
    expect([read("site/index.html"), read("wilddie.html")]).toEqual([MINE, MINE]);
    expect((await run("run a.yaml --out site")).stdout).toContain("Index: site/index-3.html");
  });

  test("init replaces only its own schema, and points the scenario at the one that it wrote", async () => {
    const { run, read, list } = project({ "wilddie.schema.json": '{ "title": "mine" }' });
    expect((await run("init")).stderr).toContain("wilddie-2.schema.json");
    await run("init second.yaml");
    expect(list(".")).toEqual(["scenario.yaml", "second.yaml", "wilddie-2.schema.json", "wilddie.schema.json"]);
    expect(read("wilddie.schema.json")).toBe('{ "title": "mine" }');
    expect(read("second.yaml")).toMatch(/^# yaml-language-server: \$schema=wilddie-2.schema.json\n/);
  });
});

describe("a file that the user named", () => {
  test.each([
    ["run a.yaml --csv", "out.csv", /^scenario,/],
    ["roll d6 --chart", "out.svg", /^<svg/],
    ["web --out", "out.html", /^<!doctype/],
  ])("%s writes through a link, and keeps the permissions", async (line, name, start) => {
    const { at, run, read } = project({ "a.yaml": rolling("a"), target: MINE });
    chmodSync(at("target"), 0o600);
    symlinkSync("target", at(name));
    await run(`${line} ${name}`);
    expect(read("target")).toMatch(start);
    expect([lstatSync(at(name)).isSymbolicLink(), lstatSync(at("target")).mode & 0o777]).toEqual([true, 0o600]);
  });

  test("may be a link to a file that is not there yet", async () => {
    const { at, run, read } = project({ "a.yaml": rolling("a") });
    symlinkSync("later.csv", at("out.csv"));
    await run("run a.yaml --json --csv out.csv");
    expect(read("later.csv")).toMatch(/^scenario,/);
  });

  test("may be a pipe", () => {
    const { cwd } = project({ "a.yaml": rolling("a") });
    const line = `"${process.execPath}" "${bin}" run a.yaml --csv >(cat) >/dev/null`;
    expect(spawnSync("bash", ["-c", line], { cwd, encoding: "utf8" }).stdout).toMatch(/^scenario,/);
  });

  test.each([
    ["run a.yaml --csv folder", "it is a folder"],
    ["run a.yaml --csv reports", "it is a folder"],
    ["run a.yaml --csv a.yaml/out.csv", "not a directory"],
    ["run a.yaml --csv ", "Expected the name of a file"],
    ["run a.yaml --csv --json", "Expected the name of a file"],
    ["run a.yaml --out --json", "Expected the name of a file"],
    [`run a.yaml --csv ${"x".repeat(300)}`, "too long"],
    ["run a.yaml --out a.yaml", "not a directory"],
    ["roll d6 --trials 10000000000 --chart a.yaml/out.svg", "not a directory"],
    ["web --out a.yaml", "not a directory"],
    ["init a.yaml/b.yaml", "not a directory"],
  ])("is checked before any trial: %s", async (line, reason) => {
    const { attempt } = project({ "a.yaml": ENDLESS, "folder/x": "" });
    expect(await attempt(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
  });
});

test("a run in a folder that has been deleted says that it cannot write there", () => {
  const { cwd, at } = project({ "a.yaml": ENDLESS });
  const line = `mkdir gone; cd gone; rmdir ../gone; exec "${process.execPath}" "${bin}" run "${at("a.yaml")}"`;
  const result = spawnSync("bash", ["-c", line], { cwd, encoding: "utf8", timeout: 60_000 });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('Cannot write to "reports"') });
});

describe("the index", () => {
  test("lists the reports of every run that are still there, with names as text", async () => {
    const name = "--><b>$&";
    const { at, run, read, links } = project({
      "a.yaml": rolling(name),
      "b.yaml": rolling("c"),
      "c.yaml": rolling("d"),
    });
    await run("run a.yaml b.yaml");
    rmSync(at("reports/c.html"));
    rmSync(at("reports/index.html"));
    await run("run c.yaml");
    expect(links()).toEqual(["b.html", "d.html"]);
    expect(read("reports/index.html")).toContain("--&gt;&lt;b&gt;$&amp;</a></h2>\n<p>d6 averages 3.5");
    expect(read("reports/b.html")).not.toContain(name);
  });

  test("lists a report of version 0.1.0, which its scenario then replaces, and no other does", async () => {
    const old = readdirSync("test/cli/reports-0.1.0").map((name) => [
      `reports/${name.replace(/\.txt$/, "")}`,
      readFileSync(join("test/cli/reports-0.1.0", name), "utf8"),
    ]);
    const { run, read, links, diceIn } = project({
      ...Object.fromEntries(old),
      "same.yaml": rolling("Tom & <Jerry>"),
      "other.yaml": rolling("Tom, Jerry", "d8"),
    });
    await run("run other.yaml");
    expect(read("reports/index.html")).toMatch(/Tom &amp; &lt;Jerry&gt;<\/a><\/h2>\n<p>[^<]*81\.3%/);
    expect((await run("report reports/tom-jerry.json")).stderr).toBe("");
    expect((await run("run same.yaml")).stderr).toBe("");
    expect(links()).toEqual(["tom-jerry.html", "tom-jerry-2.html"]);
    expect(diceIn("reports/tom-jerry.json")).toBe("d6");
  });
});
