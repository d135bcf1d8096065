import type { Question } from "../../question.js";
import { cooperative } from "./cooperative.js";
import { healing } from "./healing.js";
import { jump, running } from "./movement.js";
import { naturalHealing } from "./natural-healing.js";
import { opposed } from "./opposed.js";
import { task } from "./task.js";
import { group, trait } from "./trait.js";

export const SAVAGE_QUESTIONS: readonly Question[] = [
  trait,
  opposed,
  cooperative,
  group,
  task,
  healing,
  naturalHealing,
  running,
  jump,
];
