import { ROSTER } from "./cast.js";
import { setIn, valueAt } from "./yaml-edits.js";

const fightOf = (name: string, party: string, foes: string): string =>
  `name: ${name}\nrules: swade\ntrials: 20000\nsides:\n  party: ${party}\n  foes: ${foes}\n`;

export const NEW_FIGHT = fightOf("A new fight", "{}", "{}");

/** What a first visit opens on. */
export const FIRST_FIGHT = ["knight", "reaver", "orc"].reduce(
  (text, name) => setIn(text, ["characters", name], valueAt(ROSTER, "characters", name)),
  fightOf("Knight and reaver against 5 orcs", "{ knight: 1, reaver: 1 }", "{ orc: 5 }"),
);
