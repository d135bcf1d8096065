import type { Effect } from "../model/effect.js";
import type { Talent } from "./entries.js";
import { plus, rolls } from "./shorthand.js";

const RANGE = 5;
const EVERYWHERE = 1_000;

/** Leaders whose ranges differ give different auras, and `word` keeps those from adding up. */
const inCommand = (word: string, effect: Effect): Effect => ({ ...effect, aura: RANGE, exclusive: word });

/** It keeps its last Benny. */
const LENDS: Effect = plus("borrowBennies", 1);

const tactician = (cards: number): Talent => ({
  description: `Allied Extras within 5" keep the best of ${1 + cards} Action Cards.`,
  effects: [inCommand("tactician", plus("cards", cards))],
  omits: "that a spare card serves only one group of Extras, since every group in range draws its own",
});

export const LEADERSHIP_EDGES: Record<string, Talent> = {
  Command: {
    description: 'Allied Extras within 5" add 1 to recover from being Shaken or Stunned.',
    effects: [inCommand("command", rolls(["unshake", "unstun"], 1))],
    deluxe: {
      description: 'Allied Extras within 5" add 1 to recover from being Shaken.',
      effects: [inCommand("command", rolls(["unshake"], 1))],
    },
  },
  "Command Presence": { description: 'Its Leadership Edges reach 10".', effects: [plus("commandRange", RANGE)] },
  "Common Bond": {
    description: "It hands all but its last Benny to allies who have none.",
    effects: [{ ...LENDS, aura: EVERYWHERE, auraOn: "allies" }],
  },
  Fervor: {
    description: 'Allied Extras within 5" add 1 to melee damage.',
    effects: [inCommand("fervor", plus("damage", 1, { attack: ["melee"] }))],
  },
  "Hold the Line": {
    description: 'Allied Extras within 5" add 1 to Toughness.',
    effects: [inCommand("hold the line", plus("toughness", 1))],
  },
  Inspire: {
    description: 'Its Support with Battle goes to all allied Extras within 5".',
    effects: [plus("inspire", RANGE)],
    omits: "that the bonus is for one kind of roll only",
    deluxe: {
      description: 'Allied Extras within 5" add 2 to recover from being Shaken, in place of the 1 from Command.',
      effects: [inCommand("command", rolls(["unshake"], 2))],
      omits: undefined,
    },
  },
  "Natural Leader": {
    description: "Its Leadership Edges reach Wild Cards too.",
    effects: [{ change: "commandsAll" }],
    deluxe: {
      description: 'It hands all but its last Benny to allied Extras within 5".',
      effects: [{ ...LENDS, aura: RANGE }],
    },
  },
  Tactician: {
    ...tactician(1),
    deluxe: {
      description: 'Once a fight, allied Extras within 5" keep the better of two Action Cards.',
      effects: [inCommand("tactician", { ...plus("cards", 1), per: "fight" })],
      omits: "the Battle roll, which is taken to win one card for each group of Extras in range",
    },
  },
  "Master Tactician": { ...tactician(2), replaces: ["Tactician"], deluxe: "none" },
};
