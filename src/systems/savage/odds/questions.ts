import type { Question } from "../../question.js";
import { attack, attacksUntil, hit } from "./attack/questions.js";
import { casting } from "./cast/question.js";
import { cooperative } from "./cooperative.js";
import { fear } from "./fear.js";
import { healing } from "./healing.js";
import { incapacitation } from "./incapacitation.js";
import { jump, running } from "./movement.js";
import { naturalHealing } from "./natural-healing.js";
import { opposed } from "./opposed.js";
import { task } from "./task/question.js";
import { group, trait } from "./trait.js";

export const SAVAGE_QUESTIONS: readonly Question[] = [
  trait,
  hit,
  attack,
  attacksUntil,
  casting,
  opposed,
  cooperative,
  group,
  task,
  fear,
  incapacitation,
  healing,
  naturalHealing,
  running,
  jump,
];
