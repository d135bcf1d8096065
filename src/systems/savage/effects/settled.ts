// A change such as a die or Size is worked into a character's sheet. One that depends on named states gives the
// character another sheet for each mix of those states.

import { CHANGES } from "../model/changes.js";
import type { Effect } from "../model/effect.js";
import { splitNegated } from "../model/when.js";

/** The named states that the settled changes among these ask about. */
export const shapingStates = (effects: readonly Effect[]): string[] => [
  ...new Set(effects.flatMap(({ change, when }) => (CHANGES[change].settled ? splitNegated(when?.states).flat() : []))),
];

/** The effects of a character in these named states. A settled change stays only if its states hold, and then drops that condition. */
export const settledIn = (effects: readonly Effect[], states: readonly string[]): Effect[] =>
  effects.flatMap((effect) => {
    if (!effect.when?.states || !CHANGES[effect.change].settled) return effect;
    const { states: asked, ...rest } = effect.when;
    const [wanted, barred] = splitNegated(asked);
    const holds = wanted.every((name) => states.includes(name)) && !barred.some((name) => states.includes(name));
    return holds ? { ...effect, when: Object.keys(rest).length > 0 ? rest : undefined } : [];
  });
