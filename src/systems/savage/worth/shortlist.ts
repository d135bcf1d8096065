import type { Duel } from "./duel.js";
import { highest } from "./highest.js";
import type { Option } from "./repertoire.js";
import { byWeapons, type Repertoire } from "./repertoire.js";
import type { Blows } from "./scene.js";
import { MOST_OTHERS } from "./situation.js";
import { isGamble } from "./ways.js";

const EDGES = [-2, 0, 3];

/**
 * A fighter who gambles has a hundred options or so, and most are never the best. This keeps every plain one, and each
 * gamble that does most, or most for its risk, among those with the same weapons in some typical situation.
 */
export function shortlistOf(duel: Duel, { options }: Repertoire): readonly Option[] {
  const isDoubtful = (option: Option): boolean => option.catcher < 0 && isGamble(option.plan);
  if (!options.some(isDoubtful)) return options;
  const kept = new Set(options.filter((option) => !isDoubtful(option)));
  const scenes = EDGES.flatMap((edge) =>
    [0, MOST_OTHERS].map((others) => duel.sceneOf(duel.usualSituation({ edge, others }))),
  );
  for (const kind of byWeapons(options.filter((option) => option.kind === "attack" && option.catcher < 0))) {
    const [{ bestAt, reach, plan }] = kind;
    const distances = duel.onGround ? new Set([plan.needsRoom ? bestAt : 1, bestAt, reach]) : [0];
    for (const scene of scenes) {
      for (const inches of distances) {
        const blowsOf = (option: Option): Blows => scene.readyBlowsOf(option, 0, inches);
        const harmOf = (option: Option): number => option.rate * blowsOf(option).theirs.harm;
        const riskOf = (option: Option): number =>
          duel.threat.harmAt(inches, duel.stanceAfter(option, blowsOf(option), 0, "stay"));
        const worthOf = (option: Option): number => duel.worthForGood(blowsOf(option), option.rate, riskOf(option));
        for (const scoreOf of [harmOf, worthOf]) kept.add(highest(kind, scoreOf) as Option);
      }
    }
  }
  return options.filter((option) => kept.has(option));
}
