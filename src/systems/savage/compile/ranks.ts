import { sideNames } from "../../../common/side-order.js";
import { INCH } from "../fight/movement/geometry.js";
import type { Spot } from "../fight/state/fighter.js";
import type { SavageSetup } from "../model/setup.js";

/**
 * Where each fighter of a side starts, in the order of its members. The sides stand evenly round a circle, each
 * `distance` from the next, and those with the same `behind` make one rank, centred on their side's place.
 */
export function spotsOf({ sides, sideOrder, distance = 0, spacing = 1 }: SavageSetup, side: string): Spot[] {
  const names = sideNames({ sides, sideOrder });
  const angle = (2 * Math.PI * names.indexOf(side)) / names.length;
  const radius = distance / (2 * Math.sin(Math.PI / names.length));
  const depths = sides[side].members.flatMap(({ count, behind = 0 }) => Array<number>(count).fill(behind));
  const rankOf = (depth: number, among: number[]): number => among.filter((other) => other === depth).length;
  // `| 0` also turns -0, which would be stored as a fraction, into 0.
  const whole = (inches: number): number => (distance === 0 ? 0 : Math.round(inches * INCH) | 0);
  return depths.map((depth, i) => {
    const aside = (rankOf(depth, depths.slice(0, i)) - (rankOf(depth, depths) - 1) / 2) * spacing;
    const [facingX, facingY] = [Math.cos(angle), Math.sin(angle)];
    return {
      x: whole(-(radius + depth) * facingX - aside * facingY),
      y: whole(-(radius + depth) * facingY + aside * facingX),
      facingX: whole(facingX),
      facingY: whole(facingY),
    };
  });
}
