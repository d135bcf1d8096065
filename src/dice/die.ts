import { Distribution, NEGLIGIBLE } from "./distribution.js";
import { type DicePool, isWithin, lengthOf, scoreOf } from "./expression.js";

type Face = readonly [face: number, chance: number];

/** One throw of a pool's die, after any rerolls, split by whether it is thrown again. */
export interface Throw {
  readonly exploding: readonly Face[];
  readonly final: readonly Face[];
  /** How many explosions are followed. A longer chain has a negligible chance. */
  readonly depth: number;
}

type Die = Pick<DicePool, "faces" | "reroll" | "explodesOn">;

function facesOf({ faces, reroll }: Die): Face[] {
  const sides = lengthOf(faces);
  const all = Array.from({ length: sides }, (_, i) => faces.min + i);
  const staying = all.filter((face) => !isWithin(face, reroll?.on));
  if (!reroll?.once) return staying.map((face) => [face, 1 / staying.length]);
  const afterReroll = (sides - staying.length) / sides ** 2;
  return all.map((face) => [face, afterReroll + (isWithin(face, reroll.on) ? 0 : 1 / sides)]);
}

export const chanceOfAny = (faces: readonly Face[]): number => faces.reduce((sum, [, chance]) => sum + chance, 0);

export function throwOf(die: Die): Throw {
  const faces = facesOf(die);
  const exploding = faces.filter(([face]) => isWithin(face, die.explodesOn));
  const final = faces.filter(([face]) => !isWithin(face, die.explodesOn));
  const depth = exploding.length === 0 ? 0 : Math.ceil(Math.log(NEGLIGIBLE) / Math.log(chanceOfAny(exploding)));
  return { exploding, final, depth };
}

/** The highest total of a chain that is followed. */
export const topOfChain = ({ exploding, final, depth }: Throw): number =>
  depth === 0 ? final[final.length - 1][0] : (depth + 1) * Math.max(...[...exploding, ...final].map(([face]) => face));

/** The total of one die's chain of throws. A total is a final face, or an exploding face on top of a smaller total. */
export function chainOdds(one: Throw): Distribution {
  const { exploding, final } = one;
  const [[min]] = final;
  const chances = new Float64Array(topOfChain(one) - min + 1);
  for (const [face, chance] of final) chances[face - min] = chance;
  const faces = Int32Array.from(exploding, ([face]) => face);
  const weights = Float64Array.from(exploding, ([, chance]) => chance);
  for (let total = 0; total < chances.length; total++) {
    for (let i = 0; i < faces.length && faces[i] <= total; i++)
      chances[total] += weights[i] * chances[total - faces[i]];
  }
  return new Distribution(min, chances);
}

/** The successes of one die's chain, where each throw is counted by itself. */
export function chainCountOdds({ exploding, final, depth }: Throw, { counting }: DicePool): Distribution {
  const scored = (faces: readonly Face[]): Distribution =>
    Distribution.of(faces.map(([face, chance]) => [scoreOf(face, counting), chance]));
  const [again, last] = [scored(exploding), scored(final)];
  let chain = last;
  for (let explosions = 0; explosions < depth; explosions++) {
    chain = Distribution.mixture([
      [last, 1],
      [again.plus(chain), 1],
    ]);
  }
  return chain;
}
