import type { Effect } from "../model/effect.js";
import type { Talent } from "./entries.js";
import { plus, rolls } from "./shorthand.js";

const surge = (amount: Partial<Effect>): Effect[] => [
  { change: "regain", on: "turn-start", when: { joker: true }, per: "round", ...amount },
];

const rapidRecharge = (more: number, inDeluxe: number): Talent => ({
  description: `${more} more Power Points from an hour of rest.`,
  effects: [plus("recharge", more)],
  deluxe: { description: `${inDeluxe} more from an hour of rest.`, effects: [plus("recharge", inDeluxe)] },
});

export const ARCANE_EDGES: Record<string, Talent> = {
  Channeling: {
    description: "A raise on a casting roll saves a Power Point.",
    effects: [plus("refund", 1)],
    deluxe: "none",
  },
  Concentration: {
    description: "Its powers last twice as long.",
    effects: [plus("powerDuration", 100)],
    deluxe: "none",
  },
  "Extra Effort": {
    description: "After a casting roll, +1 for a Power Point or +2 for three.",
    effects: [{ change: "pushCasting" }],
    deluxe: "none",
  },
  Healer: { description: "+2 to Healing, and to the healing power.", effects: [rolls(["healing", "cast-healing"], 2)] },
  "Holy Warrior": {
    description: "After a Soak roll, +1 for each Power Point, up to +4.",
    effects: [plus("pushSoak", 4)],
    deluxe: { description: "It has the power repel evil.", effects: [], powers: ["repel evil"] },
  },
  "Iron Will": {
    description: "+2 to resist powers, and to shake them off.",
    effects: [plus("resist", 2, { attack: ["power"] }), rolls(["shake-off"], 2)],
    deluxe: "none",
  },
  Mentalist: {
    description: "+2 to opposed Psionics rolls.",
    effects: [rolls(["psionics"], 2, { attack: ["opposed"] })],
  },
  "Power Points": {
    description: "5 more Power Points, each time that it is taken.",
    repeats: true,
    effects: [plus("powerPoints", 5)],
  },
  "Power Surge": {
    description: "A Joker gives back 10 Power Points.",
    effects: surge({ by: 10 }),
    deluxe: { description: "A Joker gives back 2d6 Power Points.", effects: surge({ dice: "2d6" }) },
  },
  "Rapid Recharge": rapidRecharge(5, 1),
  "Improved Rapid Recharge": { ...rapidRecharge(15, 3), replaces: ["Rapid Recharge"] },
  "Soul Drain": {
    description: "When it is short of Power Points, a level of Fatigue buys 5, down to Exhausted.",
    effects: [{ change: "soulDrain" }],
    deluxe: { description: "When it is short of Power Points, a Spirit roll at -1 a point stands in for them." },
  },
  Wizard: {
    description: "Nothing in a fight.",
    effects: [],
    deluxe: { description: "Each raise on a casting roll saves a Power Point.", effects: [plus("refund", 10)] },
  },
};
