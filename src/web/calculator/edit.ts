import type { Question } from "../../systems/question.js";
import type { Inputs } from "./fields.js";

/** The inputs that each of these stands in place of, in the questions about attacks and powers. */
const REPLACES: Record<string, string[]> = {
  parry: ["range"],
  range: ["parry"],
  attacker: ["die", "damage", "strength", "extra"],
  target: ["parry", "toughness", "resist", "soak", "targetExtra"],
};

/** The inputs after one has changed, and the names of any that it cleared. */
export function edited(
  question: Question,
  inputs: Inputs,
  name: string,
  text: string,
): { inputs: Inputs; cleared: string[] } {
  const replaced = text.trim() && "attacker" in question.fields ? (REPLACES[name] ?? []) : [];
  const cleared = replaced.filter((one) => one in inputs);
  const kept = Object.entries({ ...inputs, [name]: text }).filter(([one, its]) => its && !cleared.includes(one));
  return { inputs: Object.fromEntries(kept), cleared };
}
