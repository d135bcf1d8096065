import type { Effect } from "../model/effect.js";
import type { Sheet } from "./sheet.js";

/** The named state of one who has spent Conviction. No scenario can name it, since the names that it writes are put in lower case. */
export const CONVICTION = "Conviction";

function conviction({ rules, character }: Sheet): Effect[] {
  if (!rules.conviction || !character.wildCard) return [];
  const shared = { name: CONVICTION, dice: rules.convictionDie, when: { states: [CONVICTION] } };
  return [
    { ...shared, change: "rollDice" },
    { ...shared, change: "damageDice" },
  ];
}

function unarmoredHero({ rules, character }: Sheet): Effect[] {
  const { armor, underArmor, armorAt, offsets, wildCard } = character;
  const by = rules.unarmoredSoak[wildCard ? 0 : 1];
  const isArmored = [armor, underArmor, armorAt?.head, armorAt?.limbs, offsets?.armor].some((points = 0) => points > 0);
  return rules.unarmoredHero && !isArmored && by !== 0
    ? [{ name: "Unarmored Hero", change: "roll", of: ["soak"], by }]
    : [];
}

/** What the setting rules add to one character's rolls. */
export const settingEffects = (sheet: Sheet): Effect[] => [...conviction(sheet), ...unarmoredHero(sheet)];
