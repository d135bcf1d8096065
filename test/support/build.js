// The command line and the pool's workers run from dist/, so tests need a current build.
export const setup = () => import("../../build.js").then(() => undefined);
