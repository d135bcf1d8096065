// Bundled, because loading a hundred small modules would cost an odds command more time than its answer does.
// Rolldown keeps `const` as it is written, which lets V8 fold the kernel's constants: `var` costs a third of its speed.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";

/** What most commands load. The other dependencies stay outside, and load when they are needed. */
const BUNDLED = [
  "cli-progress",
  "commander",
  "entities",
  "fastest-levenshtein",
  "pure-rand",
  "simple-statistics",
  "yaml",
  "zod",
];

const read = (...path) => readFileSync(join(...path), "utf8");

/** The licences of the packages in a bundle, which have to travel with them. */
function licencesOf({ output }) {
  const modules = output.flatMap(({ moduleIds = [] }) => moduleIds);
  const folders = new Set(modules.flatMap((id) => id.match(/^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/) ?? []));
  const texts = [...folders].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `${JSON.parse(read(folder, "package.json")).name}\n\n${read(folder, file)}`),
  );
  return texts.join("\n\n");
}

/**
 * At the top of a module, V8 assumes that any function may be replaced, and checks at each call. Inside a function it
 * knows better, so the chunk with the fight kernel is wrapped in one.
 */
const kernelInAFunction = {
  name: "kernel-in-a-function",
  renderChunk(code, { moduleIds }) {
    if (!moduleIds.some((id) => /savage.fight.play\.ts$/.test(id))) return null;
    const [, imports, body, exported] = /^((?:import [^;]*;\s*)*)(.*)export \{([^}]*)\};\s*$/s.exec(code);
    const names = exported.split(",").map((name) => name.split(" as ")[0]);
    return `${imports}const [${names}] = (function () {${body}\nreturn [${names}];})();\nexport {${exported}};`;
  },
};

/** Runs in the browser: loads one chunk, and those that it requires. */
function start(chunks, entry) {
  const loaded = {};
  function require(name) {
    if (!loaded[name]) {
      loaded[name] = {};
      chunks[name](loaded[name], require);
    }
    return loaded[name];
  }
  require(entry);
}

/**
 * The page and its workers share the engine. So that the file holds it once, each chunk is a function, and a worker's source is put
 * together from the text of those that it needs.
 */
function pageScript({ output }) {
  const needs = (name) => [name, ...output.find(({ fileName }) => fileName === name).imports.flatMap(needs)];
  const ofWorker = [...new Set(needs("worker.js"))].map((name) => `"./${name}": \${CHUNKS["./${name}"]}`);
  return `(() => {
const CHUNKS = {${output.map(({ fileName, code }) => `"./${fileName}": function (exports, require) {"use strict";${code}}`)}};
${start}
const WORKER_SOURCE = \`(\${start})({${ofWorker}}, "./worker.js")\`;
start(CHUNKS, "./main.js");
})();`;
}

rmSync("dist/chunks", { recursive: true, force: true });
const forNode = await build({
  input: {
    wilddie: "src/cli/main.ts",
    program: "src/cli/program.ts",
    index: "src/index.ts",
    worker: "src/pool/worker.ts",
  },
  platform: "node",
  external: Object.keys(JSON.parse(read("package.json")).dependencies).filter((name) => !BUNDLED.includes(name)),
  plugins: [kernelInAFunction],
  optimization: { inlineConst: { mode: "all", pass: 3 } },
  output: {
    dir: "dist",
    chunkFileNames: "chunks/[name].js",
    comments: false,
    minify: { compress: false, mangle: false },
  },
});
writeFileSync("dist/licences.txt", licencesOf(forNode));

const examples = readdirSync("scenarios", { recursive: true }).filter((file) => file.endsWith(".yaml"));
export const EXAMPLES = Object.fromEntries(
  examples.sort().map((file) => [file.replaceAll("\\", "/"), read("scenarios", file)]),
);
const page = await build({
  input: { main: "src/web/main.tsx", worker: "src/web/threads/worker.ts" },
  platform: "browser",
  write: false,
  transform: { define: { EXAMPLES: JSON.stringify(EXAMPLES) } },
  output: { format: "cjs", minify: true, comments: false },
});
writeFileSync("dist/page.js", `${pageScript(page)}\n/*\n${licencesOf(page).replaceAll("*/", "")}*/\n`);
