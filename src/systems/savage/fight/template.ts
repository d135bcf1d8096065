import type { Rules } from "../rules/rules.js";
import { TEMPLATES, type Template } from "../setup.js";
import type { Fighter } from "./fighter.js";
import { apart, INCH, lengthOf, within } from "./geometry.js";

const SPOILT = -1;

/** A template, and where it was last put down. A fighter is under it if the point where it stands is. */
export class Area {
  x = 0;
  y = 0;
  /** The direction of a strafe template's long side, an inch long. */
  private alongX = 0;
  private alongY = 0;
  private readonly radius: number;
  /** 0 for a round template. */
  private readonly halfLength: number;

  constructor(template: Template, { templateInches, strafeInches }: Rules) {
    const strafes = template === "strafe";
    this.radius = within((strafes ? strafeInches[1] : templateInches[TEMPLATES.indexOf(template)]) / 2);
    this.halfLength = strafes ? within(strafeInches[0] / 2) : 0;
  }

  covers({ x, y, isStanding }: Fighter): boolean {
    const dx = x - this.x;
    const dy = y - this.y;
    if (!isStanding || this.halfLength === 0) return isStanding && lengthOf(dx, dy) <= this.radius;
    const along = Math.abs(dx * this.alongX + dy * this.alongY);
    const across = Math.abs(dx * this.alongY - dy * this.alongX);
    return along <= this.halfLength * INCH && across <= this.radius * INCH;
  }

  /** Centres it on the foe within `reach` who brings the most foes and no friend under it, and returns that foe. */
  place(self: Fighter, reach: number): Fighter | null {
    const { fighters, dice } = self.battle;
    const turns = this.halfLength === 0 ? 1 : 3;
    let best: Fighter | null = null;
    let bestTurn = 0;
    for (let i = 0, most = 1, ties = 0; i < fighters.length; i++) {
      const foe = fighters[i];
      if (foe.team === self.team || !foe.isStanding || apart(self, foe) > reach) continue;
      for (let turn = 0; turn < turns; turn++) {
        this.centre(self, foe, turn);
        const caught = this.catchOf(self);
        if (caught < most) continue;
        ties = caught > most ? 1 : ties + 1;
        most = caught;
        if (ties > 1 && dice.below(ties) !== 0) continue;
        best = foe;
        bestTurn = turn;
      }
    }
    if (best !== null) this.centre(self, best, bestTurn);
    return best;
  }

  /** A strafe template is tried along the line of fire, across it, and along the rank that the foe began in. */
  private centre(self: Fighter, foe: Fighter, turn: number): void {
    const dx = turn === 2 ? foe.post.facingX : foe.x - self.x;
    const dy = turn === 2 ? foe.post.facingY : foe.y - self.y;
    const length = Math.max(1, lengthOf(dx, dy));
    this.x = foe.x;
    this.y = foe.y;
    this.alongX = (((turn === 0 ? dx : 0 - dy) * INCH) / length) | 0;
    this.alongY = (((turn === 0 ? dy : dx) * INCH) / length) | 0;
  }

  private catchOf(self: Fighter): number {
    const { fighters } = self.battle;
    let caught = 0;
    for (let i = 0; i < fighters.length; i++) {
      if (!this.covers(fighters[i])) continue;
      if (fighters[i].team === self.team) return SPOILT;
      caught++;
    }
    return caught;
  }
}
