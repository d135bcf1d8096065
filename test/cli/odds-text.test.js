import { expect, test } from "vitest";
import { oddsText } from "../../src/cli/output/odds-text.js";

test("a table's notes say which rows they are about", () => {
  const notesOf = (die, parry) => [
    "Always.",
    ...(die === "d4" ? ["Small."] : []),
    ...((die === "d4") === (parry === 5) ? ["Diagonal."] : []),
  ];
  const rows = ["d4", "d6"].flatMap((die) =>
    [5, 6].map((parry) => ({ params: { die, parry }, summary: ["The answer.", ...notesOf(die, parry)] })),
  );
  const text = oddsText({ title: "Hit", ask: "hit", axes: ["die", "parry"], metrics: [], rows });
  expect(text).toContain("\nAlways.\nWith die d4: Small.\nIn some rows: Diagonal.\n");
});
