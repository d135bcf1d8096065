import { AIMED } from "../../model/flags.js";
import { TEMPLATES, type Template } from "../../model/setup.js";
import type { Rules } from "../../rules/rules.js";
import { apart, INCH, lengthOf, within } from "../movement/geometry.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { bandOf, EXTREME } from "./modifiers.js";

const SPOILT = -1;

/** The bit of a way to lay a template that centres it between a foe and its neighbour, not on the foe. */
const BETWEEN = 1;

/** The nearest standing ally, and of equals the next in the rank, so that every gap is tried. Itself if it is alone. */
function neighbourOf(self: Fighter): Fighter {
  const { fighters } = self.team;
  let nearest = self;
  for (let i = 1; i < fighters.length; i++) {
    const other = fighters[(self.place + i) % fighters.length];
    if (other.isStanding && (nearest === self || apart(self, other) < apart(self, nearest))) nearest = other;
  }
  return nearest;
}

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

  /** Puts it where it is worth most, by a foe in range and over no friend, and returns that foe. */
  place(self: Fighter, attack: Attack): Fighter | null {
    const { fighters, dice } = self.battle;
    const insists = self.is(AIMED) || self.target?.profile.memberSetup.name === self.profile.preference.wanted;
    let best: Fighter | null = null;
    let bestWay = 0;
    for (let i = 0, most = 1, ties = 0; i < fighters.length; i++) {
      const foe = fighters[i];
      if (foe.team === self.team || !foe.isStanding || apart(self, foe) > attack.reach) continue;
      const ease = 4 * (EXTREME - bandOf(self, attack, foe)) + (foe === self.target ? 1 : 0);
      for (let way = 0; way < this.ways; way++) {
        this.lay(self, foe, way);
        const caught = this.covers(foe) ? this.catchOf(self, insists) : SPOILT;
        const worth = 16 * caught + ease + (way & BETWEEN ? 0 : 2);
        if (worth < most) continue;
        ties = worth > most ? 1 : ties + 1;
        most = worth;
        if (ties > 1 && dice.below(ties) !== 0) continue;
        best = foe;
        bestWay = way;
      }
    }
    if (best !== null) this.lay(self, best, bestWay);
    return best;
  }

  /** The most foes that it can be put over, with no friend. */
  mostCaught(self: Fighter, attack: Attack): number {
    const { fighters } = self.battle;
    let most = 0;
    for (let i = 0; i < fighters.length; i++) {
      const foe = fighters[i];
      if (foe.team === self.team || !foe.isStanding || apart(self, foe) > attack.reach) continue;
      for (let way = 0; way < this.ways; way++) {
        this.lay(self, foe, way);
        if (this.covers(foe)) most = Math.max(most, this.catchOf(self, false));
      }
    }
    return most;
  }

  private get ways(): number {
    return this.halfLength === 0 ? 2 : 6;
  }

  /** A strafe template is tried along the line of fire, across it, and along the rank that the foe began in. */
  private lay(self: Fighter, foe: Fighter, way: number): void {
    const turn = way >> 1;
    const dx = turn === 2 ? foe.placement.facingX : foe.x - self.x;
    const dy = turn === 2 ? foe.placement.facingY : foe.y - self.y;
    const length = Math.max(1, lengthOf(dx, dy));
    const other = way & BETWEEN ? neighbourOf(foe) : foe;
    this.x = ((foe.x + other.x) / 2) | 0;
    this.y = ((foe.y + other.y) / 2) | 0;
    this.alongX = (((turn === 0 ? dx : 0 - dy) * INCH) / length) | 0;
    this.alongY = (((turn === 0 ? dy : dx) * INCH) / length) | 0;
  }

  /** The foes under it. If the fighter `insists` on its target, that one counts for more than all the rest. */
  private catchOf(self: Fighter, insists: boolean): number {
    const { fighters } = self.battle;
    let caught = 0;
    for (let i = 0; i < fighters.length; i++) {
      if (!this.covers(fighters[i])) continue;
      if (fighters[i].team === self.team) return SPOILT;
      caught += insists && fighters[i] === self.target ? fighters.length : 1;
    }
    return caught;
  }
}
