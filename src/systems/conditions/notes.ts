import { plural } from "../../common/format.js";
import { charactersInFight } from "../skirmish/setup.js";
import { QUIETEST_TO_WAKE } from "./checks.js";
import { tableWith } from "./confusion.js";
import { RULES } from "./rules.js";
import { type Condition, type ConditionsSetup, MOBILITY_SKILLS } from "./setup.js";

function noiseNote(noise: number | null): string {
  if (noise === null) return "The noise of the fight is not simulated: see the rule noise.";
  const tooQuiet = noise > QUIETEST_TO_WAKE ? `, which wakes nobody: that takes DC ${QUIETEST_TO_WAKE} or lower` : "";
  return `The fight is heard at DC ${noise}${tooQuiet}.`;
}

/** For each condition that can come up, says what the game's text leaves open and what is assumed instead. */
export function notes(setup: ConditionsSetup): string[] {
  const { undefended, fleeDistance, noise, confusionTable } = RULES.of(setup.rules);
  const characters = charactersInFight(setup);
  const afflictions = [
    ...characters.flatMap(({ conditions, attacks }) => [
      ...conditions,
      ...attacks.flatMap(({ inflict }) => inflict ?? []),
    ]),
    ...Object.values(setup.sides).flatMap(({ members }) => members.flatMap(({ conditions }) => conditions ?? [])),
  ];
  const any = (...names: Condition[]): boolean => afflictions.some(({ condition }) => names.includes(condition));
  const isOpen = characters.some(({ defences }) => !defences.dodge) && any("held");
  return [
    "The text has no attack procedure. Turns go in a random order, a blow lands when the attack beats the best defence left, and everyone can reach everyone.",
    "Deaths are counted only until the fight ends. For what follows, ask: wilddie conditions dying.",
    afflictions.some(({ rounds }) => rounds) &&
      "A condition's rounds are counted off at the ends of its victim's turns.",
    (any("flat-footed", "sleeping", "helpless") ||
      isOpen ||
      characters.some(({ defences }) => !Object.values(defences).some(Boolean))) &&
      `With no defence roll left, an attack must beat ${undefended}. The text gives no figure.`,
    any("flat-footed", "sleeping") && "Sneak Attacks are not simulated: their rule is not in the text.",
    any("sleeping") && `A sleeper wakes when its time is up or it is hit for damage. ${noiseNote(noise)}`,
    any("panicked", "confused") &&
      `A Panicked fighter has fled after ${plural(fleeDistance, "square")}, and nobody bars its way. If the panic ends first, it is back in the fight.`,
    any("confused") &&
      "A Confused fighter's nearest creature is its target. Throwing, dropping, wandering, phantoms, falling and sitting cost only the turn.",
    any("confused") &&
      tableWith(confusionTable).includes("unspecified") &&
      "Rows 16 and 17 of the Confusion table are blank in the text, and cost the turn. See the rule confusionTable.",
    any("disabled") &&
      "A Disabled fighter has 3 seconds a turn, and uses only light attacks that fit in them and are no combo.",
    any("mobility-penalty") &&
      `Mobility penalties slow a fighter's flight, and lower only the rolls whose skill is one of ${MOBILITY_SKILLS.join(", ")}.`,
  ].filter((note) => note !== false);
}
