import { Cache } from "../../../common/cache.js";
import { capitalised } from "../../../common/format.js";
import { InputError } from "../../../common/input-error.js";
import { Distribution } from "../../../dice/distribution.js";
import { dropsAny, type Expression } from "../../../dice/expression.js";
import { parseDice } from "../../../dice/notation.js";
import type { Cap } from "./rule.js";
import { ATTRIBUTES, type Attribute, type TraitDie } from "./traits.js";

/** A damage roll, in which every die aces. */
export interface Damage {
  /** The attributes whose die and bonus the wielder adds. */
  readonly attributes: readonly Attribute[];
  /** The sides of each die. */
  readonly dice: readonly number[];
  readonly bonus: number;
}

const MAX_DICE = 30;
const MAX_ATTRIBUTES = 3;
const MAX_SIDES = 20;
const MAX_BONUS = 1_000;

/** An attribute as books write it, or as Foundry does: Str, Agility, @vig. */
const ATTRIBUTE = /@?\b(?:agi|agility|sma|smarts|spi|spirit|str|strength|vig|vigou?r)\b/gi;

const shortName = (attribute: string): string => capitalised(attribute.slice(0, 3).toLowerCase());

function readDamage(typed: string): Damage {
  const text = typed.trim();
  const notASum = (): InputError =>
    new InputError(`Damage is a sum of acing dice and numbers, such as Str+d8 or 2d6+1, and "${typed}" is not.`);
  const attributes: Attribute[] = [];
  // Each attribute gives way to a 0 of the same length, so that a refusal can point into the text as it was typed.
  const plain = text.replace(ATTRIBUTE, (word, start: number) => {
    if (!/(^|\+)\s*$/.test(text.slice(0, start))) throw notASum();
    attributes.push(...ATTRIBUTES.filter((name) => shortName(name) === shortName(word.replace("@", ""))));
    const lacksPlus = /^\s*[\dd(]/i.test(text.slice(start + word.length));
    return (lacksPlus ? "0+" : "0").padEnd(word.length);
  });
  const terms = termsOf(parseDice(plain, text));
  if (!terms.every((term) => term.kind === "constant" || isPlainDice(term))) throw notASum();
  const dice = terms.flatMap((term) => (term.kind === "dice" ? Array<number>(term.count).fill(term.faces.max) : []));
  const bonus = terms.reduce((sum, term) => sum + (term.kind === "constant" ? term.value : 0), 0);
  if (dice.length > MAX_DICE || dice.some((sides) => sides > MAX_SIDES) || Math.abs(bonus) > MAX_BONUS) {
    throw new InputError(`Damage is limited to ${MAX_DICE} dice of ${MAX_SIDES} sides, and a bonus of ${MAX_BONUS}.`);
  }
  if (attributes.length > MAX_ATTRIBUTES) throw new InputError(`Damage is limited to ${MAX_ATTRIBUTES} attributes.`);
  return { attributes, dice, bonus };
}

const damages = new Cache<Damage>();

/** A few rolls serve most weapons, so callers share what is read, and must not change it. */
export const parseDamage = (typed: string): Damage => damages.get(typed, () => readDamage(typed));

/** Dice that are all added up, and that ace on their top face or have no mark. */
function isPlainDice(term: Expression): boolean {
  if (term.kind !== "dice") return false;
  const { faces, explodesOn, reroll, counting, drop } = term;
  return faces.min === 1 && (explodesOn?.min ?? faces.max) === faces.max && !reroll && !counting && !dropsAny(drop);
}

const termsOf = (expression: Expression): readonly Expression[] =>
  expression.kind === "sum" ? expression.terms.flatMap(termsOf) : [expression];

/** One damage for every range, or three with `/` between for short, medium and long. */
export function parseDamageByRange(typed: string): Damage[] {
  const bands = typed.split("/");
  if (bands.length === 1 || bands.length === 3) return bands.map(parseDamage);
  throw new InputError(
    `Expected one damage, or three for the range bands such as 3d6/2d6/1d6, not "${typed}". In damage, / does not divide.`,
  );
}

export const addsStrength = ({ attributes }: Damage): boolean => attributes.includes("strength");

/** Whether the weapon's die is larger than the Strength die that it is added to. */
export const outweighs = (damage: Damage, strength: TraitDie): boolean =>
  addsStrength(damage) && damage.dice.some((sides) => sides > strength.sides);

/**
 * The dice that this wielder rolls. If they include its Strength and it is too weak, it rolls no weapon die above that,
 * and loses the bonus.
 */
export function wielded(damage: Damage, wielder: Readonly<Record<Attribute, TraitDie>>, tooWeak: boolean): Damage {
  const isCapped = tooWeak && addsStrength(damage);
  const own = damage.attributes.map((attribute) => wielder[attribute]);
  const dice = isCapped ? damage.dice.map((sides) => Math.min(sides, wielder.strength.sides)) : damage.dice;
  const bonus = own.reduce((sum, die) => sum + die.bonus, isCapped ? Math.min(0, damage.bonus) : damage.bonus);
  return { attributes: [], dice: [...own.map(({ sides }) => sides), ...dice], bonus };
}

export function writeDamage({ attributes, dice, bonus }: Damage): string {
  const pools = [...new Set(dice)].map((sides) => {
    const count = dice.filter((other) => other === sides).length;
    return `${count > 1 ? count : ""}d${sides}`;
  });
  const terms = [...attributes.map(shortName), ...pools, ...(bonus === 0 ? [] : [bonus])];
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
