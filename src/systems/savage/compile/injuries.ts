import { HINDRANCES } from "../catalog/hindrances.js";
import { inEdition } from "../catalog/lookup.js";
import type { Effect } from "../model/effect.js";
import type { Character } from "../model/setup.js";
import { injuriesIn, timesInjured } from "../rules/injuries.js";
import type { Rules } from "../rules/rules.js";

const LOWERED_DICE = { agility: "agility", vigor: "vigor", strength: "strength", brain: "smarts" } as const;

const BLIND: Effect = { name: "Blind", change: "roll", of: ["attack"], by: -6 };

/** The Hindrances of a first and a second injury to one place. */
const LADDERS = { arm: ["One Arm"], leg: ["Slow", "Slow (Major)"], eye: ["One Eye", "Blind"] } as const;

function hindrance(name: string, { catalog }: Rules): Effect[] {
  if (name === BLIND.name) return [BLIND];
  return (inEdition(HINDRANCES[name], catalog).entry.effects ?? []).map((effect) => ({ name, ...effect }));
}

/** A Hindrance that it has already counts as an earlier injury, and gives way to the worse one. */
function hindered(effects: readonly Effect[], ladder: readonly string[], times: number, rules: Rules): Effect[] {
  const rungOf = ({ name = "" }: Effect): number => 1 + ladder.indexOf(name === "Lame" ? "Slow" : name);
  const rung = Math.min(ladder.length, times + Math.max(0, ...effects.map(rungOf)));
  return [...effects.filter((effect) => rungOf(effect) === 0), ...hindrance(ladder[rung - 1], rules)];
}

/** The character as a set of injuries leaves it. */
export function injured(character: Character, injuries: number, rules: Rules): Character {
  let { effects } = character;
  for (const injury of injuriesIn(injuries)) {
    const times = timesInjured(injuries, injury);
    if (injury === "arm" || injury === "leg" || injury === "eye") {
      effects = hindered(effects, LADDERS[injury], times, rules);
    } else if (injury !== "groin" && injury !== "scar") {
      effects = [...effects, { name: "injury", change: "die", of: [LOWERED_DICE[injury]], by: -times }];
    }
  }
  return { ...character, effects };
}
