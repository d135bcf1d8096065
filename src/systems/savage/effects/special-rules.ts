import { grants, type Sheet, sumOf } from "./sheet.js";

/** What a character does differently in grapples, Tests, Support and the like. */
export interface SpecialRules {
  readonly surefooted: boolean;
  /** The template that it fills, from 1 for a small one. 0 for one who is no swarm. */
  readonly swarm: number;
  readonly shrinks: boolean;
  readonly defenceless: boolean;
  readonly firmGrip: boolean;
  /** Inches, or 0. */
  readonly inspires: number;
  readonly commandsAll: boolean;
  readonly supportDice: number;
  readonly bolsters: boolean;
  readonly feints: boolean;
  readonly isBrute: boolean;
  readonly provokes: boolean;
  readonly retorts: boolean;
  readonly rouses: boolean;
}

export const specialRulesOf = ({ effects }: Sheet): SpecialRules => ({
  surefooted: grants(effects, "surefooted"),
  swarm: Math.min(3, sumOf(effects, "swarm")),
  shrinks: grants(effects, "shrinks"),
  defenceless: grants(effects, "defenceless"),
  firmGrip: grants(effects, "firmGrip"),
  inspires: grants(effects, "inspire") ? sumOf(effects, "inspire") + sumOf(effects, "commandRange") : 0,
  commandsAll: grants(effects, "commandsAll"),
  supportDice: sumOf(effects, "supportDice"),
  bolsters: grants(effects, "bolster"),
  feints: grants(effects, "feint"),
  isBrute: grants(effects, "brute"),
  provokes: grants(effects, "provoke"),
  retorts: grants(effects, "retort"),
  rouses: grants(effects, "rouse"),
});
