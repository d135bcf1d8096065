import { expect, test } from "vitest";
import { nearName } from "../../src/common/suggest.js";

test.each([
  ["heal", undefined],
  ["faer", "fear"],
  ["fead", "fear"],
  ["trails", "trials"],
  ["Frenzzey", "Frenzy"],
  ["fury", undefined],
  ["", undefined],
])("%j is taken for %s", (typed, meant) => expect(nearName(typed, ["fear", "trials", "Frenzy"])).toBe(meant));
