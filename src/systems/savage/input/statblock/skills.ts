import { SKILLS } from "../../rules/traits.js";

const names = (text: string): string[] => text.split(/,\s+/);

/** The skills that only one edition has. */
export const SKILLS_OF = {
  swade: names(`athletics, common knowledge, academics, battle, electronics, focus, hacking, language, occult,
    performance, research, science, thievery`),
  deluxe: names("throwing, climbing, swimming, guts, knowledge, investigation, lockpicking, streetwise, tracking"),
};

const PRINTED = new Set([
  ...SKILLS.keys(),
  ...SKILLS_OF.swade,
  ...SKILLS_OF.deluxe,
  ...names("boating, driving, gambling, piloting, repair, riding, survival"),
]);

/** Without its speciality, as in Knowledge (Nature). */
const generalSkill = (typed: string): string => typed.toLowerCase().replace(/ ?\([^()]*\)$/, "");

/** Whether either edition has this skill. */
export const isSkill = (typed: string): boolean => PRINTED.has(generalSkill(typed));
