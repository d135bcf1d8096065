import { expect, test } from "vitest";
import { tacticsInWords } from "../../src/systems/savage/describe/tactics-words.js";

const AXE = { do: "attack", with: "axe" };

test.each([
  [{}, "Fight by the default tactics."],
  [
    { actions: [{ do: "wild-attack", if: { target: { shaken: true } } }, { do: [AXE, AXE] }], target: "half-orc" },
    "Wild Attack when the foe is Shaken. Otherwise, attack with the axe twice. Go for half-orc.",
  ],
  [
    { style: "cautious", actions: [{ do: "defend", if: { engaged: ">= 2", range: "8..12" } }], escape: false },
    "Fight cautiously. Defend when it has 2 or more foes in reach and the foe is 8 to 12 inches away. When held, fight on.",
  ],
  [
    { actions: [{ do: ["taunt", "attack"] }], bennies: ["soak", "survive"] },
    "Taunt and then attack whenever possible. Spend Bennies to Soak and stay alive.",
  ],
])("the tactics %j are told in words", (tactics, words) => expect(tacticsInWords(tactics)).toBe(words));
