import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { build } from "rolldown";
import { median } from "simple-statistics";

const SCRATCH = "node_modules/.cache/wilddie-bench";
mkdirSync(SCRATCH, { recursive: true });

export const scratch = (name) => `${SCRATCH}/${name}`;

// As in the product's own build, the constants are inlined and the kernel is inside a function.
await build({
  input: "bench/probe.js",
  platform: "node",
  external: ["yaml", "zod"],
  optimization: { inlineConst: { mode: "all", pass: 3 } },
  output: { file: scratch("probe.cjs"), format: "cjs" },
});

export const output = (program, ...args) =>
  execFileSync(program, args.map(String), { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"], maxBuffer: 2 ** 28 });

export const node = (...args) => output(process.execPath, ...args);

export const wilddie = (...args) => node("dist/wilddie.js", ...args);

export const probe = (...args) => JSON.parse(node("--expose-gc", scratch("probe.cjs"), ...args));

export function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1_000;
}

/** Takes the two measurements in turn, several times, so that a busy moment costs both alike. */
export function sideBySide(times, ours, theirs) {
  const pairs = Array.from({ length: times }, () => [ours(), theirs()]);
  return {
    ratio: median(pairs.map(([one, other]) => one / other)),
    ours: median(pairs.map(([one]) => one)),
    theirs: median(pairs.map(([, other]) => other)),
  };
}
