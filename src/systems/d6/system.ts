import { capitalised, plural } from "../../common/format.js";
import { attempting } from "../../common/input-error.js";
import { houseRulesOf } from "../skirmish/parts.js";
import { charactersInFight } from "../skirmish/setup.js";
import { describeTactics, searchTargets } from "../skirmish/tactics.js";
import type { Complain, SheetLine, System, Upgrade } from "../system.js";
import { BLOW_TYPES } from "./armor.js";
import { rowOf } from "./chart.js";
import { codeSteps, MOST_DICE, parseCode, writeCode, writePenalty } from "./code.js";
import { D6Fight } from "./fight.js";
import { penaltyOn, profileOf, skillOf } from "./profile.js";
import { RULES } from "./rules.js";
import type { D6Setup } from "./setup.js";
import { shapes } from "./shapes.js";

function resolve(setup: D6Setup, complain: Complain): D6Setup {
  const attempt = attempting(complain);
  for (const [name, character] of Object.entries(setup.characters)) {
    attempt(["characters", name, "skills"], () => skillOf(character));
    attempt(["characters", name, "armor"], () => penaltyOn(character));
    if (character.weapon.twoHanded && character.shield !== "none")
      complain(["characters", name, "shield"], "A two-handed weapon leaves no hand for a shield.");
  }
  return setup;
}

function notes(setup: D6Setup): string[] {
  const { criticalDice, pickUpTurns, regripTurns } = RULES.of(setup.rules);
  const characters = charactersInFight(setup);
  return [
    "The text says nothing of death or of positions. A fighter is down at 0 hit points, and everyone can reach everyone.",
    criticalDice === 0 &&
      "The text has no critical chart, so criticals are counted and add nothing. See the rule criticalDice.",
    `A dropped weapon takes ${plural(pickUpTurns, "turn")} to pick up, and cannot parry meanwhile.`,
    characters.some(({ weapon }) => weapon.twoHanded) &&
      `Losing a hand from a two-handed weapon costs ${regripTurns > 0 ? `that attack and ${plural(regripTurns, "more turn")}` : "only that attack"}. The text does not say.`,
    characters.some(({ shield }) => shield !== "none") &&
      "A shield's parries are rolled with its bearer's weapon skill.",
  ].filter((note) => note !== false);
}

function upgrades({ characters }: D6Setup, name: string): Upgrade[] {
  const character = characters[name];
  const skill = skillOf(character);
  const codes = [
    ["Dexterity", "dexterity", character.dexterity],
    ["Constitution", "constitution", character.constitution],
    [capitalised(skill), `skills.${JSON.stringify(skill)}`, character.skills[skill]],
    ["Damage", "weapon.damage", character.weapon.damage],
  ];
  return [
    ...codes.flatMap(([label, path, written]) => {
      const { dice, pips } = parseCode(written);
      return dice < MOST_DICE
        ? { label: `${label} +1D`, changes: { [path]: writeCode({ dice: dice + 1, pips }) } }
        : [];
    }),
    { label: "+1 hit point", changes: { hitPoints: character.hitPoints + 1 } },
    { label: "+1 free action", changes: { freeActions: character.freeActions + 1 } },
  ];
}

function sheet({ characters, rules }: D6Setup, name: string): SheetLine[] {
  const character = characters[name];
  const { weapon, armor, shield, hitPoints, freeActions } = character;
  const { offence, defence, protections, penalty, shieldParries } = profileOf(character, RULES.of(rules));
  const counted = writePenalty(penalty) === "0" ? "" : `. Its penalty of ${writePenalty(penalty)} is counted above`;
  const against = BLOW_TYPES.map((type, i) => `${writeCode(protections[i])} ${type}`).join(", ");
  return [
    ["Dexterity", `${writeCode(defence.dexterity)}, on the chart's row ${rowOf(defence.dexterity.dice)}D`],
    ["Constitution", writeCode(defence.constitution)],
    ["Hit points", String(hitPoints)],
    ["Attack and parry", `${writeCode(offence.skill)} (${skillOf(character)})`],
    ["Weapon", `${weapon.name}: ${weapon.damage} ${weapon.type}${weapon.twoHanded ? ", two-handed" : ""}`],
    ["Armour", armor === "none" ? armor : `${armor}: ${against}${counted}`],
    [
      "Parries a round",
      `${freeActions}${shield === "none" ? "" : `, and ${shieldParries} for the shield (${shield})`}`,
    ],
  ];
}

export const d6: System<D6Setup> = {
  name: "d6",
  shapes,
  resolve,
  // Its fights last many rounds.
  costPerFighter: () => 3,
  compile: (setup) => new D6Fight(setup),
  describeRules: ({ rules }) => RULES.describe(rules),
  rules: (rules) => RULES.inForce(rules),
  notes,
  dieSteps: codeSteps,
  describeTactics,
  partsOf: houseRulesOf,
  searchTactics: searchTargets,
  upgrades,
  sheet,
};
