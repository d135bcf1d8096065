// Bundled, because loading a hundred small modules would cost an odds command more time than its answer does.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** What every command loads. The other dependencies stay outside, and load when they are needed. */
const BUNDLED = ["commander", "fastest-levenshtein", "pure-rand"];
const CHUNKS = "dist/chunks";
/** A command that is running may yet load a chunk of the build that it started from. */
const KEEP_OLD_CHUNKS_MS = 10 * 60_000;

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const { outputFiles } = await build({
  entryPoints: { wilddie: "src/cli/main.ts", index: "src/index.ts", worker: "src/pool/worker.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // Commander is CommonJS, and requires Node's own modules.
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  write: false,
  logLevel: "warning",
});

// Each file appears whole, and chunks before the entry points that import them.
mkdirSync(CHUNKS, { recursive: true });
const isChunk = ({ path }) => /chunks[\\/][^\\/]+$/.test(path);
for (const { path, text } of outputFiles.toSorted((one, other) => isChunk(other) - isChunk(one))) {
  const partial = `${path}.${process.pid}.tmp`;
  writeFileSync(partial, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  renameSync(partial, path);
}

for (const name of readdirSync(CHUNKS)) {
  const path = join(CHUNKS, name);
  const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  if (Date.now() - written > KEEP_OLD_CHUNKS_MS) rmSync(path, { force: true });
}
