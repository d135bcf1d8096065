import { capitalised, plural, signed } from "../../common/format.js";
import { diceSteps } from "../shared/dice-field.js";
import { houseRulesOf } from "../skirmish/parts.js";
import { describeTactics, searchTargets } from "../skirmish/tactics.js";
import type { Complain, SheetLine, System, Upgrade } from "../system.js";
import { minimumOf } from "./checks.js";
import { ConditionsFight } from "./fight/fight.js";
import { notes } from "./notes.js";
import { RULES } from "./rules.js";
import { type Affliction, type Attack, type ConditionsSetup, timeOf } from "./setup.js";
import { shapes } from "./shapes.js";

function resolve(setup: ConditionsSetup, complain: Complain): ConditionsSetup {
  for (const [side, { members }] of Object.entries(setup.sides)) {
    for (const [i, { character, conditions = [] }] of members.entries()) {
      const { will, conditions: own = [] } = setup.characters[character] ?? {};
      if ([...own, ...conditions].filter(({ condition }) => condition === "morale-penalty").length >= will)
        complain(["sides", side, "members", i], "Its morale penalties leave it no Will, so it would start Broken.");
    }
  }
  return setup;
}

function upgrades({ characters }: ConditionsSetup, name: string): Upgrade[] {
  const { toughness, will, attacks, defences } = characters[name];
  const plusOne = (label: string, path: string, dice?: string): Upgrade[] =>
    dice === undefined ? [] : [{ label: `+1 ${label}`, changes: { [path]: `${dice}+1` } }];
  return [
    { label: "+1 Toughness", changes: { toughness: toughness + 1 } },
    { label: "+1 Will", changes: { will: will + 1 } },
    ...Object.entries(defences).flatMap(([key, guard]) => plusOne(key, `defences.${key}.roll`, guard?.roll)),
    ...attacks.flatMap(({ name, roll, damage, morale }, i) => {
      const called = attacks.findIndex((other) => other.name === name) === i ? name : `${name} ${i + 1}`;
      return [
        ...plusOne(`to hit with ${called}`, `attacks.${i}.roll`, roll),
        ...plusOne(`damage with ${called}`, `attacks.${i}.damage`, damage),
        ...plusOne(`morale damage with ${called}`, `attacks.${i}.morale`, morale),
      ];
    }),
  ];
}

function afflictionText(affliction: Affliction): string {
  const { condition, seconds } = affliction;
  const time = timeOf(affliction);
  return time ? `${condition} for ${time} ${seconds ? "second" : "round"}${time === "1" ? "" : "s"}` : condition;
}

const attackText = ({ roll, seconds, damage, morale, inflict, uses, ranged, light, combo }: Attack): string =>
  [
    `${roll} to hit`,
    plural(seconds, "second"),
    damage && `damage ${damage}`,
    morale && `morale damage ${morale}`,
    inflict && afflictionText(inflict),
    uses && plural(uses, "use"),
    ranged && "ranged",
    light && "light",
    combo && "a combo",
  ]
    .filter(Boolean)
    .join(", ");

function sheet({ characters }: ConditionsSetup, name: string): SheetLine[] {
  const { toughness, will, endurance, perception, speed, attacks, defences, conditions } = characters[name];
  return [
    ["Toughness", `${toughness}, with a minimum of ${minimumOf(toughness)}`],
    ["Will", `${will}, with a minimum of ${minimumOf(will)}`],
    ["Checks", `Endurance ${signed(endurance)}, Perception ${signed(perception)}`],
    ["Speed", `${plural(speed, "square")} a turn`],
    [
      "Defences",
      Object.entries(defences)
        .flatMap(([key, guard]) => (guard ? `${key} ${guard.roll}` : []))
        .join(", ") || "none",
    ],
    ...attacks.map((attack): SheetLine => [capitalised(attack.name), attackText(attack)]),
    ["Conditions", conditions.map(afflictionText).join(", ") || "none"],
  ];
}

export const conditions: System<ConditionsSetup> = {
  name: "conditions",
  shapes,
  resolve,
  compile: (setup) => new ConditionsFight(setup),
  describeRules: ({ rules }) => RULES.describe(rules),
  rules: (rules) => RULES.inForce(rules),
  notes,
  describeTactics,
  partsOf: houseRulesOf,
  searchTactics: (setup, subject) => searchTargets(setup, subject, [{ finish: true }, { finish: false }]),
  dieSteps: diceSteps,
  upgrades,
  sheet,
};
