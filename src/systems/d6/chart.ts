export const MISS = 0;
export const GLANCING = 1;
export const HIT = 2;
export const SOLID = 3;
export type Blow = typeof MISS | typeof GLANCING | typeof HIT | typeof SOLID;

export const BLOW_NAMES = ["miss", "glancing blow", "hit", "solid hit"] as const;

/** For each column of the chart, the least margin of the attack over the parry. */
const STEPS = [1, 6, 11, 20, 36, 50, 70, 96, 126];

/** One row for each Dexterity of the defender, from 1D to 8D. The letters are Miss, Glancing, Hit and Solid. */
const ROWS: readonly (readonly Blow[])[] = [
  "MHHHSSSSS",
  "MGHHHSSSS",
  "MGGHHHSSS",
  "MMGHHHSSS",
  "MMGGHHHSS",
  "MMMGHHHSS",
  "MMMGGHHHS",
  "MMMMGHHHS",
].map((row) => [...row].map((letter) => "MGHS".indexOf(letter) as Blow));

export const rowOf = (dexterityDice: number): number => Math.min(Math.max(dexterityDice, 1), ROWS.length);

export function blowOf(margin: number, dexterityDice: number): Blow {
  let reached = 0;
  while (reached < STEPS.length && margin >= STEPS[reached]) reached++;
  return reached === 0 ? MISS : ROWS[rowOf(dexterityDice) - 1][reached - 1];
}

/** What a plain damage die counts as. A glancing blow turns a 6 into a 1, and a solid hit turns a 1 into a 6. */
export function faceIn(blow: Blow, face: number): number {
  if (blow === GLANCING && face === 6) return 1;
  return blow === SOLID && face === 1 ? 6 : face;
}
