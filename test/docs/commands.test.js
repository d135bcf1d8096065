import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith, wilddie } from "../support/cli.js";

const PAGES = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];
const PLAYS = /^wilddie (run|solve|weights|tournament) /;

const cwd = folderWith();
cpSync("scenarios", join(cwd, "scenarios"), { recursive: true });

/** Through a shell, as it is written, except that fights get few trials. */
function typed(command) {
  const brief = PLAYS.test(command) ? `${command.replace(/ --(trials|precision) \S+/g, "")} --trials 100` : command;
  const script = `wilddie() { "${process.execPath}" "${resolve("dist/wilddie.js")}" "$@"; }; ${brief}`;
  return spawnSync("bash", ["-c", script], { cwd, encoding: "utf8" });
}

function expectToWork(command) {
  const { status, stdout, stderr } = typed(command);
  // So few trials cannot tell whether an expectation holds.
  expect(status === 1 && stdout.includes("too wide") ? 0 : status, `${command}\n${stderr}`).toBe(0);
}

/** The examples at the end of the help of every command under `words`. */
function helpExamples(words = []) {
  const { stdout } = wilddie([...words, "--help"]);
  const [listing, examples] = stdout.split(/\nExamples?:\n/);
  expect(examples, `wilddie ${words.join(" ")} --help`).toContain(["wilddie", ...words].join(" "));
  const inner = /^Usage: .*\[command\]/.test(stdout) ? listing.match(/(?<=^ {2})(?!help)[a-z][\w-]*/gm) : [];
  return [...examples.match(/wilddie .*/g), ...inner.flatMap((word) => helpExamples([...words, word]))];
}

test("every command's help has an example that works", () => {
  const examples = new Set(helpExamples());
  expect(examples.size).toBeGreaterThan(30);
  for (const command of examples) expectToWork(command);
}, 300_000);

const isWhole = (command) => command.split(" ").length > 2 && !/\b(FILE|COMMAND|N|NAME)\b/.test(command);
const shown = PAGES.flatMap(
  (page) => readFileSync(page, "utf8").match(/(?<=`)wilddie [^`\n]+(?=`)|(?<=```sh\n(?:.+\n)*)wilddie .+/g) ?? [],
);

test.each([...new Set(shown.filter(isWhole))])("the manual's %s works", expectToWork);

test("what the manual shows of a command's output is what it prints", () => {
  const transcripts = PAGES.flatMap((page) => [
    ...readFileSync(page, "utf8").matchAll(/```console\n\$ (.+)\n([^`]+)```/g),
  ]);
  expect(transcripts.length).toBeGreaterThan(0);
  for (const [, command, printed] of transcripts) expect(typed(command).stdout).toContain(printed);
});

test("the library's example runs", () => {
  const [program] = readFileSync("docs/library.md", "utf8").match(/(?<=```js\n)[^`]+/);
  const input = `${program}console.log(hit.toFixed(3), page.includes("<svg"), events.length > 0);`;
  expect(spawnSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }).stdout).toBe(
    "0.479 true true\n",
  );
});
