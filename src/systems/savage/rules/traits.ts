import { InputError } from "../../../common/input-error.js";
import { plainMinus } from "../../../common/typed-values.js";

/** A Trait's rating, such as d8 or d12+2. The bonus goes to the Wild Die too. */
export interface TraitDie {
  readonly sides: number;
  readonly bonus: number;
}

export const ATTRIBUTES = ["agility", "smarts", "spirit", "strength", "vigor"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The skills that a fight can call for, with the attribute that each is linked to. */
export const SKILLS: ReadonlyMap<string, Attribute> = new Map([
  ["athletics", "agility"],
  ["fighting", "agility"],
  ["shooting", "agility"],
  ["stealth", "agility"],
  ["throwing", "agility"],
  ["healing", "smarts"],
  ["notice", "smarts"],
  ["taunt", "smarts"],
  ["intimidation", "spirit"],
  ["persuasion", "spirit"],
  ["faith", "spirit"],
  ["focus", "spirit"],
  ["psionics", "smarts"],
  ["spellcasting", "smarts"],
  ["weird science", "smarts"],
]);

export const ARCANE_SKILLS = ["faith", "focus", "psionics", "spellcasting", "weird science"] as const;

export const skillsLinkedTo = (attribute: Attribute): string[] =>
  [...SKILLS].filter(([, linked]) => linked === attribute).map(([skill]) => skill);

export const isAttribute = (name: string): name is Attribute => ATTRIBUTES.some((attribute) => attribute === name);

export const UNSKILLED: TraitDie = { sides: 4, bonus: -2 };

const TRAIT_DIE = /^1?d(4|6|8|10|12)([+-]\d{1,2})?$/;

export function parseTraitDie(typed: string): TraitDie {
  const text = plainMinus(typed).toLowerCase().replace(/\s/g, "");
  if (text === "unskilled") return UNSKILLED;
  const match = TRAIT_DIE.exec(text);
  if (!match) {
    throw new InputError(`Expected d4, d6, d8, d10 or d12, or one with a bonus such as d12+2, not "${typed}".`);
  }
  return { sides: Number(match[1]), bonus: Number(match[2] ?? 0) };
}

export const writeTraitDie = ({ sides, bonus }: TraitDie): string =>
  `d${sides}${bonus > 0 ? "+" : ""}${bonus === 0 ? "" : bonus}`;

/** d4 is step 0, d12 is step 4 and d12+1 is step 5. */
export const stepOf = ({ sides, bonus }: TraitDie): number => (sides - 4) / 2 + (sides === 12 ? Math.max(0, bonus) : 0);

export const dieAtStep = (step: number): TraitDie => ({
  sides: 4 + 2 * Math.min(Math.max(step, 0), 4),
  bonus: Math.max(0, step - 4),
});

/** Never below d4. A bonus that is not part of the ladder, as in d6+1, is kept. */
export function stepped(die: TraitDie, steps: number): TraitDie {
  const { sides, bonus } = dieAtStep(stepOf(die) + steps);
  return { sides, bonus: bonus + die.bonus - dieAtStep(stepOf(die)).bonus };
}

/** What Fighting adds to Parry, and Vigor to Toughness. */
export const half = ({ sides, bonus }: TraitDie): number =>
  sides / 2 + (sides === 12 ? Math.floor(Math.max(0, bonus) / 2) : 0);
