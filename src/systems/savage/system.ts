import { fightsOf } from "../encounters.js";
import { inclusive } from "../shared/fields.js";
import type { System } from "../system.js";
import type { WrittenSetup } from "./catalog/entries.js";
import { equipped } from "./catalog/equip.js";
import type { Rank } from "./catalog/requirement.js";
import { RANKS } from "./catalog/requirement.js";
import { STARTER_ROSTER } from "./catalog/starter-roster.js";
import { advancesOf } from "./describe/advances.js";
import { assumptionNotes, catalogNotes } from "./describe/catalog-notes.js";
import { combatRating } from "./describe/combat-rating.js";
import { describeTactics } from "./describe/conduct.js";
import { costPerFighter } from "./describe/cost.js";
import { notesOn } from "./describe/notes.js";
import { partsOf } from "./describe/parts.js";
import { powerNotes } from "./describe/power-notes.js";
import { sheetLines } from "./describe/sheet-lines.js";
import { searchTactics } from "./describe/tactics-search.js";
import { tacticsInWords } from "./describe/tactics-words.js";
import { upgradesOf } from "./describe/upgrades.js";
import { Evening } from "./evening/evening.js";
import { eveningNotes } from "./evening/notes.js";
import { resolve } from "./input/resolve/resolve.js";
import { BOOK_SHAPE } from "./input/schema/book.js";
import { shapes } from "./input/schema/shapes.js";
import { fromStatBlock, statBlocksIn } from "./input/statblock/creatures.js";
import { describeRules, rulesInForce } from "./rules/rules.js";
import { dieAtStep, parseTraitDie, stepOf, writeTraitDie } from "./rules/traits.js";
import { SavageFight } from "./savage-fight.js";

const notesOfFight = (fight: WrittenSetup): string[] => [
  ...new Set([...catalogNotes(fight), ...powerNotes(fight), ...notesOn(equipped(fight))]),
];

export const savage: System<WrittenSetup> = {
  name: "savage",
  shapes,
  shared: Object.keys(BOOK_SHAPE),
  rosters: { starter: STARTER_ROSTER },
  fromStatBlock,
  statBlocksIn,
  combatRating,
  costPerFighter,
  resolve,
  compile: (setup) =>
    setup.encounters ? new Evening(setup.encounters, fightsOf(setup).map(equipped)) : new SavageFight(equipped(setup)),
  describeRules: ({ rules }) => describeRules(rules),
  rules: rulesInForce,
  assumptions: assumptionNotes,
  notes: (setup) => (setup.encounters ? eveningNotes(setup, fightsOf(setup).map(notesOfFight)) : notesOfFight(setup)),
  dieSteps: (from, to) =>
    inclusive(stepOf(parseTraitDie(from)), stepOf(parseTraitDie(to)), (step) => writeTraitDie(dieAtStep(step))),
  describeTactics: (setup, isWatched) => describeTactics(fightsOf(setup).map(equipped), isWatched),
  searchTactics,
  tacticsInWords,
  partsOf,
  ranks: RANKS,
  rankOf: ({ characters }, name) => characters[name].rank,
  upgrades: (setup, name, rank) => (rank ? advancesOf(setup, name, rank as Rank) : upgradesOf(setup, name)),
  sheet: sheetLines,
};
