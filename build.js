// Bundled, because loading a hundred small modules would cost an odds command more time than its answer does.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  entryPoints: { wilddie: "src/cli/main.ts", index: "src/index.ts", worker: "src/pool/worker.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies),
  logLevel: "warning",
});
