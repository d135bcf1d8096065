import type { Question } from "../../systems/question.js";
import { fieldsOf } from "./fields.js";
import { openingOf } from "./openings.js";

const TO_HIT = ["die", "mod", "parry", "range"];
const TO_HARM = ["damage", "strength", "toughness", "targetWounds", "extra", "targetExtra"];

/** The long forms say which of their fields are always in view. */
const MAIN: Record<string, string[]> = {
  hit: [...TO_HIT, "extra"],
  attack: [...TO_HIT, ...TO_HARM],
  "attacks-until": [...TO_HIT, ...TO_HARM, "until"],
  cast: ["die", "power", "mod", "modifiers", "toughness", "resist", "targetExtra"],
};

const HEADINGS: Record<string, string> = {
  "": "More about the roll",
  Rules: "House rules",
  "Characters from --file": "Ready-made characters",
};

/** The names of a form's fields: those that are always in view, and the rest under the headings that fold them. */
export function groupsOf(question: Question): { main: string[]; folds: [heading: string, names: string[]][] } {
  const fields = fieldsOf(question);
  const names = Object.keys(fields);
  const opening = openingOf(question);
  const usual = MAIN[question.name] ?? names.filter((name) => !fields[name].heading || name in opening);
  const main = [...new Set([...usual, "rules"])].filter((name) => name in fields);
  const folded = names.filter((name) => !main.includes(name));
  const headingOf = (name: string): string => fields[name].heading ?? "";
  const folds = [...new Set(folded.map(headingOf))].map((heading): [string, string[]] => [
    HEADINGS[heading] ?? heading,
    folded.filter((name) => headingOf(name) === heading),
  ]);
  return { main, folds };
}
