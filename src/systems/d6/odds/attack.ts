import { fixed, percent } from "../../../common/format.js";
import { InputError } from "../../../common/input-error.js";
import { type Share, sharesOf, uncertain } from "../../../dice/shares.js";
import type { Question } from "../../question.js";
import { choiceField, type InputOf, optional, switchField, wholeField } from "../../shared/fields.js";
import { chance, mean, trialsOf } from "../../shared/trials.js";
import type { Metric } from "../../simulation.js";
import { asParts } from "../../splits.js";
import { ARMORS, BLOW_TYPES, penaltyOf, protectionOf } from "../armor.js";
import { DISARMED, LOSES_A_HAND } from "../attack-rules.js";
import { GLANCING, HIT, rowOf, SOLID } from "../chart.js";
import { type Code, NOTHING, parsePenalty, reduced, writeCode, writePenalty } from "../code.js";
import { type Defence, Exchange, type Offence, offenceOf } from "../exchange.js";
import { MOST_CRITICAL_DICE, RULES } from "../rules.js";
import { harmOdds, type Landing, strikeOdds } from "./attack-odds.js";
import { codeField } from "./code-field.js";

const fields = {
  skill: codeField("the attacker's skill, such as 5D", "argument"),
  dex: codeField("the defender's Dexterity, before its armour's penalty"),
  parry: optional(codeField("the defender's weapon skill, before that penalty, if it parries")),
  armor: { ...choiceField(`the defender's armour: ${ARMORS.join(", ")}`, ARMORS, "none"), placeholder: "NAME" },
  dexPenalty: optional({
    ...codeField("the armour's penalty, in place of the table's"),
    parse: parsePenalty,
    steps: undefined,
  }),
  type: optional(choiceField("the type of blow", BLOW_TYPES)),
  damage: optional(codeField("the weapon's damage")),
  con: optional(codeField("the defender's Constitution")),
  twoHanded: switchField("the attacker's weapon is two-handed"),
  criticalDice: wholeField("dice that a critical adds to its damage", 0, MOST_CRITICAL_DICE, 0),
  armorTurnsGlancing: switchField("any armour turns a glancing blow entirely"),
};

type Input = InputOf<typeof fields>;

interface Answer extends Record<"miss" | "glancing" | "hit" | "solid" | "critical" | "disarmed", number> {
  losesAHand?: number;
  meanDamage?: number;
  damage?: Share[];
}

interface Matchup {
  offence: Offence;
  defence: Defence;
  parry: Code;
  protection: Code;
  penalty: Code;
}

function matchupOf(input: Input): Matchup {
  const { skill, dex, parry = NOTHING, armor, type, damage, con } = input;
  if (damage && armor !== "none" && !type)
    throw new InputError(`Armour protects by the type of blow. Give --type: ${BLOW_TYPES.join(", ")}.`);
  const penalty = penaltyOf(armor, input.dexPenalty, "--dex-penalty");
  return {
    offence: offenceOf(skill, input.twoHanded, damage ?? NOTHING, input.criticalDice),
    defence: {
      dexterity: reduced(dex, penalty),
      constitution: con ?? NOTHING,
      turnsGlancing: input.armorTurnsGlancing && armor !== "none",
    },
    parry: reduced(parry, penalty),
    protection: protectionOf(armor, type),
    penalty,
  };
}

function answer(input: Input): Answer {
  const { offence, defence, parry, protection } = matchupOf(input);
  const { landings, disarmed, losesAHand } = strikeOdds(offence, defence, parry);
  const chanceOf = (counts: (landing: Landing) => boolean): number =>
    landings.reduce((sum, landing) => sum + (counts(landing) ? landing.chance : 0), 0);
  const [glancing, hit, solid] = [GLANCING, HIT, SOLID].map((wanted) => chanceOf(({ blow }) => blow === wanted));
  const lands = glancing + hit + solid;
  const harm = input.damage && harmOdds(landings, offence, defence, protection);
  return {
    miss: lands === 0 ? 1 : uncertain(1 - lands),
    glancing,
    hit,
    solid,
    critical: chanceOf(({ isCritical }) => isCritical),
    disarmed,
    ...(input.twoHanded && { losesAHand }),
    ...(harm && { meanDamage: harm.mean, damage: sharesOf(harm) }),
  };
}

function describe(input: Input, { miss, meanDamage }: Answer): string[] {
  const { skill, dex, armor, type, damage, con, criticalDice, armorTurnsGlancing } = input;
  const { defence, parry, penalty } = matchupOf(input);
  const parried = input.parry ? ` and a parry of ${writeCode(input.parry)}` : "";
  const lands = miss === 1 ? 0 : uncertain(1 - miss);
  const harm = meanDamage === undefined ? "" : `, and costs ${fixed(meanDamage, 2)} hit points an attack on average`;
  const lowered = `Dexterity is ${writeCode(defence.dexterity)}${input.parry ? ` and the parry ${writeCode(parry)}` : ""}`;
  return [
    `${writeCode(skill)} against Dexterity ${writeCode(dex)}${parried} lands ${percent(lands)} of the time${harm}.`,
    writePenalty(penalty) !== "0" &&
      `After a penalty of ${writePenalty(penalty)}, ${lowered}. The chart's row is ${rowOf(defence.dexterity.dice)}D.`,
    damage && criticalDice === 0 && "The text has no critical chart, so a critical adds nothing. See --critical-dice.",
    damage && !con && "No Constitution is given, so none is taken off the damage.",
    damage &&
      armor === "none" &&
      (type || armorTurnsGlancing) &&
      "With no armour, the type of blow and turning it do not count.",
    !damage &&
      (con || type || criticalDice > 0 || armorTurnsGlancing) &&
      "Give --damage for the flags about damage to count.",
  ].filter((line) => typeof line === "string");
}

/** The four kinds of blow are listed together, in the chart's order. */
const metrics = ({ damage, twoHanded }: Input): Metric[] => [
  ...(damage ? [mean("meanDamage", "Hit points lost")] : []),
  chance("miss", "Miss"),
  chance("glancing", "Glancing blow"),
  chance("hit", "Hit"),
  chance("solid", "Solid hit"),
  chance("critical", "Critical"),
  chance("disarmed", "Attacker disarmed"),
  ...(twoHanded ? [chance("losesAHand", "Attacker loses a hand")] : []),
];

export const attack: Question<Input, Answer> = {
  name: "d6 attack",
  summary: "What one attack does on the D6 chart",
  example: "wilddie d6 attack 5D --dex 4D --armor 'chain mail' --type slashing --damage 5D --con 2D",
  fields,
  answer,
  describe,
  metrics,
  splits: () => [{ title: "The blow", parts: asParts(["miss", "glancing", "hit", "solid"]) }],
  rules: ({ criticalDice, armorTurnsGlancing }) => RULES.describe({ criticalDice, armorTurnsGlancing }),
  simulate(input) {
    const { offence, defence, parry, protection } = matchupOf(input);
    const all = metrics(input);
    const [miss, critical, disarmed, losesAHand] = ["miss", "critical", "disarmed", "losesAHand"].map((key) =>
      all.findIndex(({ path }) => path[0] === key),
    );
    const exchange = new Exchange();
    return trialsOf(all, (dice, outcome) => {
      outcome[miss + exchange.strike(dice, offence, dice, defence, parry)] = 1;
      if (exchange.isCritical) outcome[critical] = 1;
      if (exchange.grip === DISARMED) outcome[disarmed] = 1;
      if (exchange.grip === LOSES_A_HAND) outcome[losesAHand] = 1;
      if (input.damage) outcome[0] = exchange.harm(dice, offence, dice, defence, protection);
    });
  },
};
