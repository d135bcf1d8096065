// Answers worked out apart from this code: single rolls with icepool, and fights as exact Markov chains, which are
// given a tolerance of 4.5 standard errors. A case is { args, expect: { "dotted.path": [value, tolerance] } }.
// The cases of `sense` give bounds, as [">=", value].
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { onOneThread, wilddieJson } from "../support/cli.js";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

const TOPICS = ["odds", "dice", "fights", "studies", "statblocks", "pasted-blocks", "other-games", "sense"];

describe.each(TOPICS)("%s", (topic) => {
  const cases = JSON.parse(readFileSync(beside(`${topic}.json`), "utf8"));

  test.each(cases.map((one) => [one.args.join(" "), one]))("wilddie %s", async (_, { args, expect: figures }) => {
    const words = args.map((word) => (word.startsWith("@") ? beside(word.slice(1)) : word));
    const answer = await wilddieJson(onOneThread(words));
    for (const [path, [wanted, tolerance]] of Object.entries(figures)) {
      const found = path.split(".").reduce((value, key) => value?.[key], answer);
      if (typeof wanted === "number") {
        expect(found, path).toBeTypeOf("number");
        expect(Math.abs(found - wanted), `${path} is ${found}, not ${wanted}`).toBeLessThanOrEqual(tolerance);
      } else if (wanted === ">=") expect(found, path).toBeGreaterThanOrEqual(tolerance);
      else if (wanted === "<=") expect(found, path).toBeLessThanOrEqual(tolerance);
      else expect(found, path).toBe(wanted);
    }
  });
});
