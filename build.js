// Bundled, because loading a hundred small modules would cost an odds command more time than its answer does.
// Rolldown keeps `const` as it is written, which lets V8 fold the kernel's constants: `var` costs a third of its speed.
import { readFileSync, rmSync } from "node:fs";
import { build } from "rolldown";

/** What every command loads. The other dependencies stay outside, and load when they are needed. */
const BUNDLED = ["commander", "fastest-levenshtein", "pure-rand"];

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist/chunks", { recursive: true, force: true });
await build({
  input: { wilddie: "src/cli/main.ts", index: "src/index.ts", worker: "src/pool/worker.ts" },
  platform: "node",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  output: { dir: "dist", chunkFileNames: "chunks/[name].js", comments: false },
});
