import { Distribution } from "../../../dice/distribution.js";
import { keepOfPool } from "../../../dice/keep.js";
import { inclusive } from "../../shared/fields.js";
import { type Blow, faceIn, HIT } from "../chart.js";
import type { Code } from "../code.js";

/** A net further from 0 than this has a chance below 1e-15. */
const NETS = inclusive(-20, 20, (net) => net);

export const CLOSING_FACE = Distribution.die(4).shift(1);

/**
 * The chance of each net. The wild die is a random walk: it steps up or down with chance 1/6 each, and otherwise stops.
 */
export const chanceOfNet = (net: number): number => (3 - 2 * Math.SQRT2) ** Math.abs(net) / Math.SQRT2;

export interface Branch {
  readonly net: number;
  readonly chance: number;
  readonly total: Distribution;
}

/** Splits a roll into one distribution for each net of the wild die. */
export function branchesOf({ dice, pips }: Code, blow: Blow = HIT): Branch[] {
  if (dice === 0) return [{ net: 0, chance: 1, total: Distribution.constant(pips) }];
  const die = Distribution.die(6).map((face) => faceIn(blow, face));
  const plain = dice - 1;
  const whole = die.times(plain).plus(CLOSING_FACE);
  const botched = (kept: number): Distribution =>
    kept > 0 ? keepOfPool(die, plain, { drop: { lowest: 0, highest: plain - kept } }) : Distribution.constant(0);
  return NETS.map((net) => ({
    net,
    chance: chanceOfNet(net),
    total: (net >= 0 ? whole.shift(6 * net) : botched(plain + net)).shift(pips),
  }));
}

export const mixed = (branches: readonly Branch[]): Distribution =>
  Distribution.mixture(branches.map(({ total, chance }) => [total, chance]));

export const oddsOf = (code: Code, blow?: Blow): Distribution => mixed(branchesOf(code, blow));
