import type { Solution } from "../../study/results/results.js";
import type { Subject } from "./metric-words.js";
import { axisName, paramLabel } from "./metric-words.js";
import { estimateText, figureText } from "./values.js";

export function solveFinding({ vary, target, best, inReach }: Solution, { kind, name }: Subject): string {
  const [aim, choice] = [figureText(target, kind), `${axisName(vary)} at ${paramLabel(best.value)}`];
  const found = estimateText(best.estimate, kind);
  if (inReach) return `With ${choice}, the ${name} comes nearest to ${aim}: it is ${found}.`;
  return `${aim} is out of reach of these values. The ${name} comes nearest with ${choice}, where it is ${found}.`;
}
