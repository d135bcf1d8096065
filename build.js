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

/** The licences of the packages in some bundles, which have to travel with them. */
function licencesOf(...bundles) {
  const modules = bundles.flatMap(({ output }) => output.flatMap(({ moduleIds = [] }) => moduleIds));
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

const forBrowsers = (input, constants) =>
  build({
    input,
    write: false,
    transform: {
      define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    },
    output: { format: "iife", minify: true, comments: false },
  });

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
const EXAMPLES = Object.fromEntries(
  examples.sort().map((file) => [file.replaceAll("\\", "/"), read("scenarios", file)]),
);
const worker = await forBrowsers("src/web/threads/worker.ts", { EXAMPLES });
const page = await forBrowsers("src/web/main.tsx", { EXAMPLES, WORKER_SOURCE: worker.output[0].code });
writeFileSync("dist/page.js", `${page.output[0].code}\n/*\n${licencesOf(worker, page).replaceAll("*/", "")}*/\n`);
