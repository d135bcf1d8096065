import { CROUCHING, HELD, PRONE, STUNNED } from "../../model/flags.js";
import type { Fighter } from "../state/fighter.js";
import { INCH } from "./geometry.js";

/** How far a fighter gets in a turn that it ends in this posture, with `running` more inches from the running die. */
export function distanceOf(self: Fighter, posture: number, running: number): number {
  const { rules } = self.battle;
  const { sheet, memberSetup } = self.profile;
  if (sheet.pace === 0 || self.is(HELD | STUNNED)) return 0;
  const pace = Math.max(1, sheet.pace + self.woundPenalty);
  const crawls = self.is(PRONE) && posture === PRONE;
  const upright = Math.max(0, pace + running - (self.is(PRONE) ? rules.standingCost : 0));
  const distance = (INCH / 100) * self.profile.movement * (crawls ? Math.min(pace, rules.crawlPace) : upright);
  return (
    distance >>
    ((posture === CROUCHING ? 1 : 0) + (memberSetup.difficultGround && !self.profile.special.surefooted ? 1 : 0))
  );
}

export const walkOf = (self: Fighter): number => distanceOf(self, 0, 0);
