// The questions that one press asks. Each is the fight with a study added, so it can be downloaded and run again.
import { pathText } from "../../scenario/path.js";
import { STUDY_KEYS } from "../../scenario/scenario.js";
import { findTalent } from "../../systems/savage/catalog/lookup.js";
import { castOf } from "./cast.js";
import type { Entry, LineUp, Outline } from "./outline.js";
import { lineUpsOf } from "./outline.js";
import { setIn, treeOf } from "./yaml-edits.js";

export const withoutStudies = (text: string): string =>
  STUDY_KEYS.reduce((sofar, key) => setIn(sofar, [key], undefined), text);

const asking = (text: string, keys: object): string =>
  Object.entries({ precision: undefined, ...keys }).reduce(
    (sofar, [key, value]) => setIn(sofar, [key], value),
    withoutStudies(text),
  );

export interface Foe {
  label: string;
  lineUp: LineUp;
  entry: Entry;
  /** Its count, as a study names it. */
  path: string;
}

/** The last encounter's come first, and of those the most numerous. */
export const foesIn = (outline: Outline): Foe[] =>
  outline.encounters.toReversed().flatMap(({ name, foes }) =>
    foes
      .flatMap((lineUp) =>
        lineUp.members.map((entry) => ({
          label: name ? `${entry.name} at ${name}` : entry.name,
          lineUp,
          entry,
          path: pathText([...(name ? ["encounters", name] : []), "sides", lineUp.side, entry.name]),
        })),
      )
      .sort((one, other) => other.entry.count - one.entry.count),
  );

/** The party's come first. */
export const charactersIn = (outline: Outline): string[] => [
  ...new Set(lineUpsOf(outline).flatMap(({ members }) => members.map(({ character }) => character))),
];

/** Percentages. */
export interface Fairness {
  wins: number;
  deaths: number;
}

export const fairQuestion = (
  text: string,
  { path }: Foe,
  { wins, deaths }: Fairness,
  from: number,
  to: number,
): string =>
  asking(text, {
    name: "How many make a fair fight?",
    trials: 4_000,
    solve: { vary: path, from, to, limits: [`wins>=${wins}%`, `deaths<=${deaths}%`] },
  });

export const advanceQuestion = (text: string, character: string, rank: string): string =>
  asking(text, {
    name: `What is the best next Advance for ${character}?`,
    trials: 4_000,
    weights: { for: character, rank },
  });

export const tacticsQuestion = (text: string, character: string): string =>
  asking(text, { name: `How should ${character} fight?`, trials: 10_000, findTactics: character });

export const BENEFITS: Record<string, object> = {
  "Attack rolls": { change: "roll", of: "attack" },
  Damage: { change: "damage" },
  "Armour piercing": { change: "ap" },
  Parry: { change: "parry" },
  Toughness: { change: "toughness" },
  "Soak rolls": { change: "roll", of: "soak" },
  "Rolls to recover from Shaken": { change: "roll", of: "unshake" },
  "All Trait rolls": { change: "roll" },
};

export const OCCASIONS: Record<string, object> = {
  Always: {},
  "In melee": { when: { attack: "melee" } },
  "At range": { when: { attack: "ranged" } },
  "While wounded": { when: { wounds: ">= 1" } },
  "Against two or more foes": { when: { engaged: ">= 2" } },
  "Once a round": { per: "round" },
  "Once a fight": { per: "fight" },
};

export interface HomeMade {
  name: string;
  effects: { benefit: string; by: number; occasion: string }[];
}

export const withEdge = (text: string, { name, effects }: HomeMade): string =>
  setIn(text, ["edges", name], {
    effects: effects.map(({ benefit, by, occasion }) => ({ ...BENEFITS[benefit], by, ...OCCASIONS[occasion] })),
  });

/** `yardsticks` are known Edges to set beside it. */
export function edgeQuestion(text: string, character: string, edge: HomeMade, yardsticks: string[]): string {
  // It would take that one's place for everyone who has it, and so change the fight that it is measured against.
  if (findTalent(edge.name, castOf(treeOf(text))))
    throw new Error(`There is an Edge, Hindrance or ability called ${edge.name} already. Give yours another name.`);
  const giving = (name: string): [string, object] => [
    name,
    { [`${pathText(["characters", character, "edges"])}+`]: [name] },
  ];
  return asking(withEdge(text, edge), {
    name: `What is ${edge.name} worth to ${character}?`,
    trials: 20_000,
    variants: Object.fromEntries([edge.name, ...yardsticks].map(giving)),
  });
}
