import { grouped } from "../../../../common/format.js";
import { doesSomething } from "../../catalog/grimoire.js";
import type { Casting } from "../../effects/casting.js";
import { castingOf, usualOrdersOf } from "../../effects/casting.js";
import type { Power, PowerFigures } from "../../model/power.js";
import { isHostile } from "../../model/power.js";
import { isRay } from "../../model/setup.js";

/** A caster weighs every way in every turn. All the powers of the catalogue together have under 200. */
const MOST_WAYS = 1_000;

const NEEDS: readonly (readonly [keyof PowerFigures, keyof PowerFigures])[] = [
  ["ap", "damage"],
  ["heavy", "damage"],
  ["missiles", "damage"],
  ["opposed", "resist"],
  ["regardless", "resist"],
  ["deviates", "template"],
  ["selective", "template"],
  ["shakeOff", "effects"],
  ["by", "does"],
  ["ends", "does"],
];

const EXCLUDES: readonly (readonly [keyof PowerFigures, keyof PowerFigures])[] = [
  ["missiles", "template"],
  ["missiles", "resist"],
  ["missiles", "effects"],
  ["missiles", "inflicts"],
  ["sure", "opposed"],
  ["template", "targets"],
];

/** What in one choice of a power could have no effect, or contradicts the rest. */
function faultsIn({ plain, raised }: Casting): string[] {
  const has = (key: keyof PowerFigures): boolean => [plain[key], raised[key]].some(Boolean);
  const lasts = has("effects") || has("repeats") || plain.does === "summon";
  return [
    plain.cost === undefined && 'A power needs a "cost" in Power Points.',
    ...NEEDS.map(([key, other]) => has(key) && !has(other) && `"${key}" needs "${other}" too.`),
    ...EXCLUDES.map(([key, other]) => has(key) && has(other) && `A power cannot have both "${key}" and "${other}".`),
    has("resistBy") && !has("resist") && !has("shakeOff") && '"resistBy" needs "resist" or "shakeOff".',
    (has("lasts") || has("upkeep")) && !lasts && 'Only a power with "effects" has anything that lasts.',
    !isHostile(plain) && (has("resist") || has("damage")) && 'A power for an ally takes no "resist" or "damage".',
    !isHostile(plain) && has("template") && 'A power for an ally takes no "template". Give it "targets" or "more".',
    isHostile(plain) && plain.range === "self" && 'A power for a foe cannot have the range "self".',
    isRay(plain.template) && has("range") && 'A cone or a stream starts at the caster, so it takes no "range".',
  ].filter((fault) => typeof fault === "string");
}

export function powerFaults(power: Power): string[] {
  if (!doesSomething(power))
    return power.omits
      ? []
      : ['A power needs "damage", "inflicts", "effects" or "does", or a "base" from the catalogue.'];
  const choices = power.choices ? Object.keys(power.choices) : [undefined];
  return [...new Set(choices.flatMap((choice) => faultsIn(castingOf(power, { choice }))))];
}

/** Powers, choices and modifiers multiply, so the limits on each are not enough. */
export function tooManyWays(powers: readonly Power[]): string | undefined {
  let ways = 0;
  for (const power of powers) {
    ways += usualOrdersOf(power).length;
    if (ways > MOST_WAYS)
      return `A caster is limited to ${grouped(MOST_WAYS)} ways to cast. Each choice of a power is one, and another with each modifier. Give it fewer powers, choices or modifiers.`;
  }
  return undefined;
}
