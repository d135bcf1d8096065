import type { System } from "../system.js";
import { SavageFight } from "./compile/fight.js";
import { notesOn } from "./notes.js";
import { resolve } from "./resolve/resolve.js";
import { describeRules } from "./rules/rules.js";
import { shapes } from "./schema/shapes.js";
import type { SavageSetup } from "./setup.js";

export const savage: System<SavageSetup> = {
  name: "savage",
  title: "Savage Worlds",
  shapes,
  resolve,
  compile: (setup) => new SavageFight(setup),
  describeRules: ({ rules }) => describeRules(rules),
  notes: notesOn,
};
