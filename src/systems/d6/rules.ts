import { HouseRules } from "../skirmish/house-rules.js";

export interface Rules {
  criticalDice: number;
  armorTurnsGlancing: boolean;
  pickUpTurns: number;
  regripTurns: number;
}

export const MOST_CRITICAL_DICE = 20;

export const RULES = new HouseRules<Rules>(
  "the D6 attack chart",
  { criticalDice: 0, armorTurnsGlancing: false, pickUpTurns: 1, regripTurns: 0 },
  {
    criticalDice: "Dice that a critical adds to its damage. The text has no critical chart.",
    armorTurnsGlancing: "Any armour turns a glancing blow entirely.",
    pickUpTurns: "Turns that it takes to pick up a dropped weapon.",
    regripTurns: "Turns that it takes to put a hand back on a two-handed weapon.",
  },
);
