import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bin, folderWith, onOneThread, wilddie } from "../support/cli.js";
import { PAGES } from "./pages.js";

const PLAYS = /^wilddie (run|solve|weights|tactics|tournament|rate) /;

const cwd = folderWith();
cpSync("scenarios", join(cwd, "scenarios"), { recursive: true });
for (const page of PAGES)
  for (const [, file, text] of readFileSync(page, "utf8").matchAll(/Save this as `(.+)`:\n\n```\w+\n([^`]+)```/g))
    writeFileSync(join(cwd, file), text);

/** As it is written, except that fights get few trials unless it `isInFull`. A shell splits its words, and runs it if it has a pipe or such. */
async function typed(command, isInFull) {
  const brief =
    !isInFull && PLAYS.test(command) ? `${command.replace(/ --(trials|precision) \S+/g, "")} --trials 100` : command;
  const shell = (body) => spawnSync("bash", ["-c", `wilddie() { ${body} "$@"; }; ${brief}`], { cwd, encoding: "utf8" });
  if (/[|<>;&]/.test(brief)) return shell(`"${process.execPath}" "${bin}"`);
  const { status, stdout, stderr } = shell("printf '%s\\0'");
  expect(status, `${command}\n${stderr}`).toBe(0);
  return wilddie(onOneThread(stdout.split("\0").slice(0, -1)), { cwd });
}

/** Many commands are in both the help and the manual, and are run once. */
const outcomes = new Map();

async function expectToWork(command) {
  if (!outcomes.has(command)) outcomes.set(command, await typed(command));
  const { status, stdout, stderr } = outcomes.get(command);
  // So few trials cannot tell whether an expectation holds.
  expect(status === 1 && stdout.includes("too wide") ? 0 : status, `${command}\n${stderr}`).toBe(0);
}

/** The examples at the end of the help of every command under `words`. */
async function helpExamples(words = []) {
  const { stdout } = await wilddie([...words, "--help"]);
  const [listing, examples] = stdout.split(/\nExamples?:\n/);
  expect(examples, `wilddie ${words.join(" ")} --help`).toContain(["wilddie", ...words].join(" "));
  const inner = /^Usage: .*\[command\]/.test(stdout) ? listing.match(/(?<=^ {2})(?!help)[a-z][\w-]*/gm) : [];
  const found = examples.match(/wilddie .*/g);
  for (const word of inner) found.push(...(await helpExamples([...words, word])));
  return found;
}

test("every command's help has an example that works", async () => {
  const examples = new Set(await helpExamples());
  expect(examples.size).toBeGreaterThan(30);
  for (const command of examples) await expectToWork(command);
});

/** Two words only name a command, unless it needs nothing more. */
const isWhole = (command) =>
  (command.split(" ").length > 2 || /^wilddie (init|schema|web|rules|running)$/.test(command)) &&
  !/\b(FILE|COMMAND|N|NAME)\b/.test(command);
const shown = PAGES.flatMap(
  (page) =>
    readFileSync(page, "utf8").match(
      /(?<=`(?:npm ci && )?(?:npx )?)wilddie [^`\n]+(?=`)|(?<=```sh\n(?:.+\n)*)wilddie .+/g,
    ) ?? [],
);

test.each([...new Set(shown.filter(isWhole))])("the manual's %s works", expectToWork);

const transcripts = PAGES.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/```console\n\$ (.+)\n([^`]+)```/g)].map((match) => match.slice(1)),
);

// They run in the manual's order, since one may use a file that another wrote. A line of "…" stands for any lines.
test.each(transcripts)("%s prints what the manual shows", async (command, printed) => {
  const { stdout, stderr } = await typed(command, true);
  const parts = printed.split("…\n").filter(Boolean);
  expect(parts).not.toEqual([]);
  for (const part of parts) expect(stdout + stderr).toContain(part.trimEnd());
});
