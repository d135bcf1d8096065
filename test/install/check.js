// Installs the package as a stranger would, from a tarball and from a git URL. It needs the npm registry, so it is
// not part of `npm test`: run it with `npm run test:install`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const root = mkdtempSync(join(tmpdir(), "wilddie-install-"));
const inFolder =
  (cwd) =>
  (program, ...args) =>
    execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

function repositoryUrl() {
  const folder = join(root, "repository");
  cpSync(".", folder, { recursive: true, filter: (path) => !/^(node_modules|dist|\.git)$/.test(path) });
  const git = (...args) => inFolder(folder)("git", "-c", "user.name=wilddie", "-c", "user.email=", ...args);
  git("init");
  git("add", ".");
  git("commit", "-m", "Install check");
  return `git+${pathToFileURL(folder)}`;
}

const tarball = () => join(root, inFolder(".")("npm", "pack", "--pack-destination", root).trim().split("\n").at(-1));

function check(source) {
  const folder = mkdtempSync(join(root, "user-"));
  const run = inFolder(folder);
  const wilddie = (...args) => run(join(folder, "node_modules/.bin/wilddie"), ...args);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);

  assert.equal(wilddie("--version").trim(), JSON.parse(readFileSync("package.json", "utf8")).version);
  wilddie("init");
  assert.match(wilddie("run", "scenario.yaml", "--workers", "2", "--trials", "300000"), /300,000 trials/);
  assert.match(readFileSync(join(folder, "reports/my-first-fight.html"), "utf8"), /<svg/);
  wilddie("web");
  assert.ok(readFileSync(join(folder, "wilddie.html"), "utf8").includes("Make it fair"), "The page has no builder.");

  cpSync("test/install/program.ts", join(folder, "program.ts"));
  run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2023", "program.ts");
  const checks = JSON.parse(run(process.execPath, "program.js"));
  assert.ok(Object.keys(checks).length > 0);
  for (const [name, holds] of Object.entries(checks)) assert.ok(holds, `The typed program's "${name}" is wrong.`);
  console.log(`Installs and works: ${source}`);
}

try {
  for (const source of [tarball(), repositoryUrl()]) check(source);
} finally {
  rmSync(root, { recursive: true });
}
