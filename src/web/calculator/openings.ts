import { findName } from "../../common/names.js";
import type { Question } from "../../systems/question.js";
import type { Inputs } from "./fields.js";

const OPENINGS: Record<string, Inputs> = {
  attack: { die: "d8", parry: "6", damage: "d8+d6", toughness: "8(2)" },
  hit: { die: "d8", parry: "6" },
  trait: { die: "d8" },
  roll: { dice: "2d6!, d12!, 3d4" },
};

/** The inputs that a form starts with. Most are those of the question's example. */
export function openingOf({ name, example, fields }: Question): Inputs {
  if (name in OPENINGS) return OPENINGS[name];
  const [positional, ...flags] = example.slice(`wilddie ${name}`.length).replaceAll("'", "").split(" --");
  const positions = Object.keys(fields).filter((key) => fields[key].kind === "argument");
  return Object.fromEntries([
    ...positional
      .split(" ")
      .slice(1)
      .map((text, i) => [positions[i], text]),
    ...flags.map((flag) => {
      const [key, ...words] = flag.split(" ");
      return [findName(key, Object.keys(fields)), words.join(" ") || "true"];
    }),
  ]);
}
