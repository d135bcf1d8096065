import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { COMPILED } from "./test/support/build.js";

/** Until it has timed them, Vitest starts with the largest files. These are small and slow, and would end the run alone. */
const isSlow = ({ moduleId }) => /\/(acceptance|examples|commands|pool|limits)\.test\.js$/.test(moduleId);

class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    globalSetup: "test/support/build.js",
    setupFiles: "test/support/setup.js",
    // Node loads the source itself. Vitest would put a getter in front of each import, which slows a fight severalfold.
    alias: [{ find: /^(\.\.\/)+src(?=\/)/, replacement: COMPILED }],
    server: { deps: { external: [/\/\.compiled\//] } },
    // Files share their process, so that the source is loaded and optimised once. A test must undo what it changes.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    // Reading scenarios makes much short-lived garbage.
    execArgv: ["--min-semi-space-size=32"],
    sequence: { sequencer: SlowFirst },
    testTimeout: 120_000,
    maxWorkers: "100%",
  },
});
