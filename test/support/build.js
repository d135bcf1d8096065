import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "rolldown";

/** The modules of src/ as JavaScript, in the same folders. A test that imports from src/ gets these. */
export const COMPILED = resolve(".compiled");

export async function setup() {
  // The command line and the pool's workers run from dist/.
  const { EXAMPLES } = await import("../../build.js");
  const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const modules = readdirSync("src", { recursive: true }).filter((file) => /(?<!\.d)\.ts$/.test(file));
  await build({
    input: modules.map((file) => join("src", file)),
    platform: "node",
    external: [...Object.keys({ ...dependencies, ...devDependencies }), /^pure-rand\//],
    transform: { define: { EXAMPLES: JSON.stringify(EXAMPLES) } },
    treeshake: false,
    output: { dir: COMPILED, cleanDir: true, preserveModules: true, preserveModulesRoot: "src", sourcemap: true },
  });
}
