/** The questions in plain words, the usual ones first. */
export const MENU: Record<string, Record<string, string>> = {
  "The usual questions": {
    attack: "What does an attack do?",
    trait: "Does a Trait roll succeed?",
    roll: "What do these dice roll?",
    hit: "Does an attack hit?",
    cast: "Does a power work?",
    opposed: "Who wins an opposed roll?",
    "attacks-until": "How many attacks does it take?",
  },
  "More Savage Worlds": {
    task: "Is a Dramatic Task done in time?",
    cooperative: "How much does Support help?",
    group: "Does a group of Extras succeed?",
    fear: "What does a Fear test do?",
    incapacitation: "Does a downed character die?",
    healing: "What does the Healing skill do?",
    "natural-healing": "How long do Wounds take to heal?",
    running: "How far does a character run?",
    jump: "How far does a character jump?",
  },
  "The D6 game": {
    "d6 roll": "What does a D6 dice code roll?",
    "d6 attack": "What does a D6 attack do?",
  },
  "The conditions game": {
    "conditions dying": "How long does Dying last?",
    "conditions coma": "How long does a Soul Coma last?",
    "conditions unconscious": "How long is a character Unconscious?",
    "conditions staggered": "What does being Staggered cost?",
    "conditions attrition": "How many hits wear a character down?",
    "conditions confusion": "What does a Confused character do?",
  },
};

export const plainNameOf = (ask: string): string | undefined =>
  Object.values(MENU).find((group) => Object.hasOwn(group, ask))?.[ask];
