import type { Question } from "../../question.js";
import { attrition } from "./attrition.js";
import { confusion } from "./confusion.js";
import { staggered, unconscious } from "./durations.js";
import { coma, dying } from "./survival.js";

export const CONDITIONS_QUESTIONS: readonly Question[] = [dying, coma, unconscious, staggered, attrition, confusion];
