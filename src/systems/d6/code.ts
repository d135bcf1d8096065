import { InputError } from "../../common/input-error.js";
import { plainMinus } from "../../common/typed-values.js";
import { inclusive } from "../shared/fields.js";

/** A dice code, such as 3D+1. One of its dice is the wild die. */
export interface Code {
  readonly dice: number;
  readonly pips: number;
}

export const MOST_DICE = 40;
const MOST_PIPS = 1_000;
const PIPS_IN_A_DIE = 3;

export const NOTHING: Code = { dice: 0, pips: 0 };

export function parseCode(typed: string): Code {
  const text = plainMinus(typed).trim();
  const [matched, dice = "0", pips, flat] = /^(?:(\d+) *d6?(?: *\+ *(\d+))?|\+? *(\d+))$/i.exec(text) ?? [];
  if (!matched) {
    const hint = /d *-/i.test(text) ? " Three pips make a die, so 3D-1 is written 2D+2." : "";
    throw new InputError(`Expected a dice code such as 3D, 3D+1 or +2, not "${typed}".${hint}`);
  }
  const code = { dice: Number(dice), pips: Number(pips ?? flat ?? 0) };
  if (code.dice > MOST_DICE) throw new InputError(`A dice code is limited to ${MOST_DICE}D, and this is ${text}.`);
  if (code.pips > MOST_PIPS) throw new InputError(`A dice code is limited to 1,000 pips, and this is ${text}.`);
  return code;
}

export const writeCode = ({ dice, pips }: Code): string =>
  dice === 0 ? `+${pips}` : pips === 0 ? `${dice}D` : `${dice}D+${pips}`;

const pipsIn = ({ dice, pips }: Code): number => dice * PIPS_IN_A_DIE + pips;

const codeOf = (pips: number): Code => ({ dice: Math.floor(pips / PIPS_IN_A_DIE), pips: pips % PIPS_IN_A_DIE });

/** Reads a penalty. Its minus applies to the whole code, so -1D+1 takes away four pips. */
export const parsePenalty = (typed: string): Code => parseCode(plainMinus(typed).replace(/^\s*-/, ""));

export const writePenalty = (code: Code): string =>
  pipsIn(code) === 0 ? "0" : `-${writeCode(code).replace(/^\+/, "")}`;

/** Takes a penalty from a code. A die is broken into pips only when the pips run out, and the result is at least +0. */
export function reduced(code: Code, penalty: Code): Code {
  const left = Math.max(0, pipsIn(code) - pipsIn(penalty));
  const dice = Math.max(0, Math.min(codeOf(left).dice, code.dice - codeOf(pipsIn(penalty)).dice));
  return { dice, pips: left - dice * PIPS_IN_A_DIE };
}

/** The codes of a range. It steps by whole dice if both ends have the same pips, and otherwise pip by pip. */
export function codeSteps(from: string, to: string): string[] {
  const [first, last] = [from, to].map(parseCode);
  if (first.pips === last.pips) return inclusive(first.dice, last.dice, (dice) => writeCode({ ...first, dice }));
  return inclusive(pipsIn(first), pipsIn(last), (pips) => writeCode(codeOf(pips)));
}
