import { bennyHabitsOf } from "./bennies.js";
import type { Sheet } from "./sheet.js";
import { grants, sumOf } from "./sheet.js";
/** What a character's Edges and tactics do to all its castings. */
export interface CasterTraits {
  readonly skill: string;
  /** The most Power Points that raises save it. */
  readonly refund: number;
  readonly pushes: boolean;
  readonly drainsSoul: boolean;
  readonly buysPoints: boolean;
  readonly maintains: boolean;
}

const WELL_STOCKED: readonly string[] = ["focus", "weird science"];

export function powerPointsOf({ character, effects, rules }: Sheet): number {
  const { powerPoints, powers = [], arcaneSkill = "" } = character;
  const usual = powers.length === 0 ? 0 : rules.powerPoints[WELL_STOCKED.includes(arcaneSkill) ? 0 : 1];
  const base = powerPoints ?? usual;
  return powerPoints === undefined && usual === 0 ? 0 : Math.max(0, base + sumOf(effects, "powerPoints"));
}

export function casterTraitsOf(sheet: Sheet): CasterTraits | null {
  const { character, effects, rules } = sheet;
  if (!character.powers?.length) return null;
  return {
    skill: character.arcaneSkill ?? "faith",
    refund: sumOf(effects, "refund"),
    pushes: grants(effects, "pushCasting"),
    drainsSoul: grants(effects, "soulDrain"),
    buysPoints: rules.bennyPowerPoints > 0 && bennyHabitsOf(sheet).uses.includes("power-points"),
    maintains: character.tactics.maintain !== false,
  };
}
