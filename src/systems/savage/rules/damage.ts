import { InputError } from "../../../common/input-error.js";
import { plainMinus } from "../../../common/typed-values.js";
import { Distribution } from "../../../dice/distribution.js";
import { type Expression, parseDice } from "../../../dice/notation.js";
import type { Cap } from "./rule.js";
import type { TraitDie } from "./traits.js";

/** A damage roll, in which every die aces. */
export interface Damage {
  readonly addsStrength: boolean;
  /** The sides of each die. */
  readonly dice: readonly number[];
  readonly bonus: number;
}

const MAX_DICE = 30;
const MAX_SIDES = 20;
const MAX_BONUS = 1_000;

const STRENGTH = /(^|\+)\s*str(ength)?\b/i;

export function parseDamage(typed: string): Damage {
  const text = plainMinus(typed).trim();
  const addsStrength = STRENGTH.test(text);
  const rest = text.replace(STRENGTH, "").trim();
  const terms = addsStrength && rest === "" ? [] : termsOf(parseDice(rest));
  const dice = terms.flatMap((term) => (term.kind === "dice" ? Array<number>(term.count).fill(term.sides) : []));
  const bonus = terms.reduce((sum, term) => sum + (term.kind === "constant" ? term.value : 0), 0);
  if (!terms.every((term) => term.kind === "constant" || (term.kind === "dice" && term.keep === term.count))) {
    throw new InputError(`Damage is a sum of dice and numbers, such as Str+d8 or 2d6+1, and "${typed}" is not.`);
  }
  if (dice.length > MAX_DICE || dice.some((sides) => sides > MAX_SIDES) || Math.abs(bonus) > MAX_BONUS) {
    throw new InputError(`Damage is limited to ${MAX_DICE} dice of ${MAX_SIDES} sides, and a bonus of ${MAX_BONUS}.`);
  }
  return { addsStrength, dice, bonus };
}

const termsOf = (expression: Expression): readonly Expression[] =>
  expression.kind === "sum" ? expression.terms.flatMap(termsOf) : [expression];

/** One damage for every range, or three with `/` between for short, medium and long. */
export function parseDamageByRange(typed: string): Damage[] {
  const bands = typed.split("/").map(parseDamage);
  if (bands.length === 1 || bands.length === 3) return bands;
  throw new InputError(`Expected one damage, or three for the range bands such as 3d6/2d6/1d6, not "${typed}".`);
}

/** Whether the weapon's die is larger than the Strength die that it is added to. */
export const outweighs = (damage: Damage, strength: TraitDie): boolean =>
  damage.addsStrength && damage.dice.some((sides) => sides > strength.sides);

/** The dice that this wielder rolls. One who is too weak rolls no die above its Strength, and loses the bonus. */
export function wielded(damage: Damage, strength: TraitDie, tooWeak: boolean): Damage {
  if (!damage.addsStrength) return damage;
  const dice = tooWeak ? damage.dice.map((sides) => Math.min(sides, strength.sides)) : damage.dice;
  const bonus = tooWeak ? Math.min(0, damage.bonus) : damage.bonus;
  return { addsStrength: false, dice: [strength.sides, ...dice], bonus: bonus + strength.bonus };
}

export function writeDamage({ addsStrength, dice, bonus }: Damage): string {
  const pools = [...new Set(dice)].map((sides) => {
    const count = dice.filter((other) => other === sides).length;
    return `${count > 1 ? count : ""}d${sides}`;
  });
  const terms = [...(addsStrength ? ["Str"] : []), ...pools, ...(bonus === 0 ? [] : [bonus])];
  return terms.join("+").replace("+-", "-") || "0";
}

export const damageTotals = (dice: readonly number[], aces: Cap): Distribution =>
  dice.reduce(
    (sum, sides) => sum.plus(Distribution.exploding(sides, aces === "off" ? undefined : aces)),
    Distribution.constant(0),
  );

/** The Wounds from damage that is `over` Toughness by 0 or more. `reshakes`: being Shaken again costs a Wound. */
export const woundsFrom = (over: number, reshakes: boolean, raiseSize: number, cap: number): number =>
  over < raiseSize ? (reshakes ? 1 : 0) : Math.min((over / raiseSize) | 0, cap);

/** A printed Toughness such as "8 (2)": 8 in all, of which 2 are armour. */
export function parseToughness(typed: string): { total: number; armor: number | undefined } {
  const match = /^(\d{1,3})\s*(?:\(\s*\+?(\d{1,3})\s*\))?$/.exec(typed.trim());
  if (!match) throw new InputError(`Expected a Toughness such as 8, or "8 (2)" with its armour, not "${typed}".`);
  const [total, armor] = [Number(match[1]), match[2] === undefined ? undefined : Number(match[2])];
  if ((armor ?? 0) > total) throw new InputError(`In "${typed}", the armour in brackets must be part of the total.`);
  return { total, armor };
}
