import { inclusive } from "../fields.js";
import type { System } from "../system.js";
import { SavageFight } from "./compile/fight.js";
import { notesOn } from "./notes.js";
import { resolve } from "./resolve/resolve.js";
import { describeRules, rulesInForce } from "./rules/rules.js";
import { shapes } from "./schema/shapes.js";
import type { SavageSetup } from "./setup.js";
import { sheetLines } from "./sheet-lines.js";
import { dieAtStep, parseTraitDie, stepOf, writeTraitDie } from "./traits.js";
import { upgradesOf } from "./upgrades.js";

export const savage: System<SavageSetup> = {
  name: "savage",
  title: "Savage Worlds",
  shapes,
  resolve,
  compile: (setup) => new SavageFight(setup),
  describeRules: ({ rules }) => describeRules(rules),
  rules: rulesInForce,
  notes: notesOn,
  dieSteps: (from, to) =>
    inclusive(stepOf(parseTraitDie(from)), stepOf(parseTraitDie(to)), (step) => writeTraitDie(dieAtStep(step))),
  upgrades: upgradesOf,
  sheet: sheetLines,
};
