import { defineConfig } from "vitest/config";
import { COMPILED } from "./test/support/build.js";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    globalSetup: "test/support/build.js",
    // Node loads the source itself. Vitest would put a getter in front of each import, which slows a fight severalfold.
    alias: [{ find: /^(\.\.\/)+src(?=\/)/, replacement: COMPILED }],
    server: { deps: { external: [/\/\.compiled\//] } },
    // Files share their process, so that the source is loaded and optimised once. A test must undo what it changes.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    // Reading scenarios makes much short-lived garbage.
    execArgv: ["--min-semi-space-size=32"],
    testTimeout: 120_000,
    maxWorkers: "100%",
  },
});
