import { listed } from "../../common/format.js";
import { InputError } from "../../common/input-error.js";
import { sidesOf } from "../../common/side-order.js";
import type { Subject, TacticsSearch, WrittenTactics } from "../system.js";
import { TARGETING, type Targeting } from "./combatant.js";
import type { SkirmishSetup } from "./setup.js";

const WORDS: Readonly<Record<Targeting, string>> = {
  focus: "attacks one foe at a time",
  spread: "spreads its attacks",
};

export const describeTactics = (setup: SkirmishSetup): string =>
  sidesOf(setup)
    .map(([side, { members }]) => {
      const ways = members
        .filter(({ count }) => count > 0)
        .map(({ character }) => setup.characters[character].tactics.target);
      return `side ${side} ${listed([...new Set(ways)].map((way) => WORDS[way]))}`;
    })
    .join("; ");

/** `more` gives any other tactics of the game's own. */
export function searchTargets(
  { characters }: SkirmishSetup,
  { character }: Subject,
  more: WrittenTactics[] = [],
): TacticsSearch {
  if (character === undefined)
    throw new InputError("In this game only a character has tactics. Name one of the side's characters.");
  const targets = TARGETING.map((target) => ({ target }));
  const stages = [targets, more].map(
    (changes) => (best: WrittenTactics) => changes.map((change) => ({ ...best, ...change })),
  );
  return { present: characters[character].tactics, stages, notes: [] };
}
