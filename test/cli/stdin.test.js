import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { bin, folderWith, wilddie, wilddieProcess } from "../support/cli.js";
import { MIRROR } from "../support/scenarios.js";
import { hasTerminal, inTerminal } from "../support/terminal.js";

const BLOCK = `Bog Épéeist
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8
Skills: Fighting d8
Pace: 6; Parry: 6; Toughness: 6
`;
const { stdout: RESULTS } = await wilddie(["run", "a.yaml", "--json"], {
  cwd: folderWith({ "a.yaml": "odds: { ask: roll, dice: d4 }" }),
});
const CTRL_D = "\x04";

/** Each command that reads standard input, what it is given, and what it then prints. */
const READERS = [
  ["import", BLOCK, "fighting: d8"],
  ["report -", RESULTS, "Report: reports/a.html"],
  ["replay - --trial 0", MIRROR, "Mirror: trial 0"],
  ["hit knight --target knight --file -", MIRROR, "47.9%"],
];

test.each(READERS)("%s waits for a slow pipe, even one that is set not to wait", async (line, input, printed) => {
  // To touch process.stdin is what sets a pipe so.
  const touch = "data:text/javascript,process.stdin";
  const child = spawn(process.execPath, ["--import", touch, bin, ...line.split(" ")], { cwd: folderWith() });
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  // The cut falls within the stat block's É.
  const bytes = Buffer.from(input);
  child.stdin.write(bytes.subarray(0, 5));
  await setTimeout(1000);
  child.stdin.end(bytes.subarray(5));
  const remarks = line === "import" ? expect.stringMatching(/^Assumed:/) : "";
  expect(await ended).toEqual([[0, null], expect.stringContaining(printed), remarks]);
});

test("a mistake in standard input is said to be there", () => {
  expect(wilddieProcess(["import"], { input: "x".repeat(10_000_001) }).stderr).toContain(
    "standard input: A file is limited",
  );
});

describe.skipIf(!hasTerminal)("on a terminal", () => {
  test.each(READERS)("%s asks for a paste, and reads it up to Ctrl-D", async (line, input, printed) => {
    const terminal = inTerminal(line.split(" "), { cwd: folderWith() });
    await terminal.shows("press Enter and Ctrl-D");
    terminal.type(input + CTRL_D);
    expect(await terminal.ended).toEqual({ status: 0, screen: expect.stringContaining(printed) });
  });

  test("Ctrl-C leaves the prompt", async () => {
    const terminal = inTerminal(["import"]);
    await terminal.shows("Paste a stat block");
    terminal.type("\x03");
    // Python gives -2 for SIGINT, and an exit status is a byte.
    expect((await terminal.ended).status).toBe(256 - 2);
  });

  test.runIf(process.platform === "linux")("a line that the terminal has cut short is refused", async () => {
    const terminal = inTerminal(["import"]);
    await terminal.shows("Paste");
    terminal.type(`${BLOCK}Gear: ${"rope, ".repeat(700)}plate armor\n${CTRL_D}`);
    expect(await terminal.ended).toEqual({ status: 2, screen: expect.stringContaining("too long for the terminal") });
  });
});
