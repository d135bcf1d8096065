import { inclusive } from "../fields.js";
import type { System } from "../system.js";
import type { WrittenSetup } from "./catalog/entries.js";
import { equipped } from "./catalog/equip.js";
import { catalogNotes } from "./catalog/notes.js";
import { STARTER_ROSTER } from "./catalog/starter-roster.js";
import { SavageFight } from "./compile/fight.js";
import { notesOn } from "./notes.js";
import { resolve } from "./resolve/resolve.js";
import { describeRules, rulesInForce } from "./rules/rules.js";
import { BOOK_SHAPE } from "./schema/book.js";
import { shapes } from "./schema/shapes.js";
import { sheetLines } from "./sheet-lines.js";
import { fromStatBlock } from "./statblock/creatures.js";
import { dieAtStep, parseTraitDie, stepOf, writeTraitDie } from "./traits.js";
import { upgradesOf } from "./upgrades.js";

export const savage: System<WrittenSetup> = {
  name: "savage",
  shapes,
  shared: Object.keys(BOOK_SHAPE),
  rosters: { starter: STARTER_ROSTER },
  fromStatBlock,
  resolve,
  compile: (setup) => new SavageFight(equipped(setup)),
  describeRules: ({ rules }) => describeRules(rules),
  rules: rulesInForce,
  notes: (setup) => [...new Set([...catalogNotes(setup), ...notesOn(equipped(setup))])],
  dieSteps: (from, to) =>
    inclusive(stepOf(parseTraitDie(from)), stepOf(parseTraitDie(to)), (step) => writeTraitDie(dieAtStep(step))),
  upgrades: upgradesOf,
  sheet: sheetLines,
};
