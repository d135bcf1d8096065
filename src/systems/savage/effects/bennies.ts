import { cachedByObject } from "../../../common/cache.js";
import type { BennyUse } from "../model/tactics.js";
import { BY_STYLE, styleOf } from "../model/tactics.js";
import type { Sheet } from "./sheet.js";
import { grants, sumOf } from "./sheet.js";
/** What a fighter spends its Bennies on. */
export interface BennyHabits {
  readonly uses: readonly BennyUse[];
  /** Those of the uses that it makes only in an attack, and only where that is worth more than a Soak roll. */
  readonly weighed: readonly BennyUse[];
  /** The Bennies that it keeps for Soak and to survive. */
  readonly reserve: number;
  /** Of those, the ones that it keeps to survive. */
  readonly lifeline: number;
}

/** What the character's effects add to a Benny's reroll of a roll with these subjects. */
const rerollBonus = ({ effects }: Sheet, subjects: readonly string[]): number =>
  sumOf(
    effects.filter(({ of }) => of?.some((subject) => subjects.includes(subject)) ?? true),
    "bennyReroll",
  );

function usesByStyle(sheet: Sheet): { always: BennyUse[]; weighed: BennyUse[] } {
  const { character, effects, rules } = sheet;
  const style = styleOf(character.tactics);
  const always: BennyUse[] = [];
  const weighed: BennyUse[] = [];
  if (style === "plain") return { always, weighed };
  const gambles = style === "ruthless";
  if (character.wildCard) always.push("survive");
  if (character.wildCard && rules.conviction) always.push("conviction");
  if (rerollBonus(sheet, ["vigor", "soak"]) > 0) always.push("reroll-soak");
  if (gambles || rerollBonus(sheet, ["action", "attack", ...Object.keys(character.skills)]) > 0) weighed.push("reroll");
  if ((gambles && rules.damageRerolls) || grants(effects, "damageReroll")) weighed.push("reroll-damage");
  return { always, weighed };
}

export const bennyHabitsOf = cachedByObject((sheet: Sheet): BennyHabits => {
  const { tactics, wildCard } = sheet.character;
  const written = tactics.bennies.filter((use) => use !== BY_STYLE);
  const isUnsaid = written.length < tactics.bennies.length;
  const { always, weighed } = isUnsaid ? usesByStyle(sheet) : { always: [], weighed: [] };
  const lifeline = isUnsaid && wildCard && tactics.style === "cautious" ? 1 : 0;
  return {
    uses: [...new Set([...always, ...weighed, ...written])],
    weighed: weighed.filter((use) => !written.includes(use)),
    reserve: Math.max(lifeline, tactics.reserve ?? 0),
    lifeline,
  };
});
