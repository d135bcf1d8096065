import { AIMED } from "../../model/flags.js";
import { isRay, TEMPLATES, type Template } from "../../model/setup.js";
import type { Rules } from "../../rules/rules.js";
import { apart, areAdjacent, INCH, lengthOf, SLACK, within } from "../movement/geometry.js";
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

/** A cone or a stream is so narrow that a fighter's width has to count. */
const HALF_A_FIGHTER = INCH / 2;

/** In inches. A round template has a length of 0. */
export function sizeOf(template: Template, rules: Rules): readonly number[] {
  if (template === "strafe") return rules.strafeInches;
  if (isRay(template)) return template === "cone" ? rules.coneInches : rules.streamInches;
  return [0, rules.templateInches[TEMPLATES.indexOf(template)]];
}

/** A template, and where it was last put down. A fighter is under a wide one if the point where it stands is, or with `catchesPart` if any of it is. */
export class Area {
  x = 0;
  y = 0;
  /** The direction of a long template, an inch long. */
  private alongX = 0;
  private alongY = 0;
  private readonly radius: number;
  /** 0 for a round template. */
  private readonly length: number;
  /** It starts at whoever makes it. */
  readonly isRay: boolean;
  readonly sparesAllies: boolean;
  /** The foes that it catches in a fight with no positions. */
  readonly usualCatch: number;
  /** Foes who close in all stop on one side of a fighter, where real ones would surround it. So a ray gets only the first few. */
  private readonly beside: (Fighter | null)[];
  private maker: Fighter | null = null;
  /** For the same reason, a round template that misses a fighter gets only a few of those who surround it. The rest are the first `farCount` of these. */
  private readonly farSide: Fighter[] = [];
  private farCount = 0;

  constructor(
    readonly template: Template,
    rules: Rules,
    { sparesAllies = false, catchesPart = false } = {},
  ) {
    this.sparesAllies = sparesAllies;
    const [length, width] = sizeOf(template, rules);
    this.radius = within(width / 2) + (catchesPart && length === 0 ? HALF_A_FIGHTER - 2 * SLACK : 0);
    this.length = length * INCH;
    this.isRay = isRay(template);
    this.usualCatch = rules.templateTargets[Math.min(TEMPLATES.indexOf(template), rules.templateTargets.length - 1)];
    this.beside = Array.from({ length: rules.rayCatchesBeside[template === "stream" ? 1 : 0] }, () => null);
  }

  covers(one: Fighter): boolean {
    if (!this.liesOver(one)) return false;
    for (let i = 0; i < this.farCount; i++) if (this.farSide[i] === one) return false;
    return !this.isBesideMaker(one) || this.beside.includes(one);
  }

  /** It must be called whenever a round template has been moved. */
  settleAmong(fighters: readonly Fighter[]): void {
    this.farCount = 0;
    for (let i = 0; i < fighters.length && this.length === 0; i++) {
      const centre = fighters[i];
      if (centre.attackerCount <= this.usualCatch || this.liesOver(centre)) continue;
      for (let at = 0, room = this.usualCatch; at < fighters.length; at++) {
        const one = fighters[at];
        if (one.engagedWith === centre && this.liesOver(one) && room-- <= 0) this.farSide[this.farCount++] = one;
      }
    }
  }

  private isBesideMaker(one: Fighter): boolean {
    return this.maker !== null && one.team !== this.maker.team && areAdjacent(this.maker, one);
  }

  private liesOver({ x, y, isStanding }: Fighter): boolean {
    const dx = x - this.x;
    const dy = y - this.y;
    const { length, radius } = this;
    if (!isStanding || length === 0) return isStanding && lengthOf(dx, dy) <= radius;
    const along = ((dx * this.alongX + dy * this.alongY) / INCH) | 0;
    const across = Math.abs(((dx * this.alongY - dy * this.alongX) / INCH) | 0);
    if (!this.isRay) return Math.abs(along) <= length / 2 + SLACK && across <= radius;
    if (along < HALF_A_FIGHTER) return false;
    if (this.template === "stream") return along <= length + HALF_A_FIGHTER && across <= radius + HALF_A_FIGHTER;
    const toRoundEnd = length - radius;
    return along <= toRoundEnd
      ? across <= (along * radius) / toRoundEnd + HALF_A_FIGHTER
      : lengthOf(along - toRoundEnd, across) <= radius + HALF_A_FIGHTER;
  }

  /** Puts it where it is worth most, by a foe in range and over no friend, and returns that foe. */
  place(self: Fighter, attack: Attack): Fighter | null {
    const { fighters, dice, onGround } = self.battle;
    if (!onGround) return self.target;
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
    const { onGround, standing } = self.battle;
    if (!onGround) return Math.min(this.usualCatch, standing - self.team.standing);
    return this.layOverMost(self, attack) === null ? 0 : this.catchOf(self, false);
  }

  /** As `place`, but with no dice to break ties. */
  layOverMost(self: Fighter, attack: Attack): Fighter | null {
    const { fighters } = self.battle;
    let best: Fighter | null = null;
    let bestWay = 0;
    for (let i = 0, most = 0; i < fighters.length; i++) {
      const foe = fighters[i];
      if (foe.team === self.team || !foe.isStanding || apart(self, foe) > attack.reach) continue;
      for (let way = 0; way < this.ways; way++) {
        this.lay(self, foe, way);
        const caught = this.covers(foe) ? this.catchOf(self, false) : SPOILT;
        if (caught <= most) continue;
        most = caught;
        best = foe;
        bestWay = way;
      }
    }
    if (best !== null) this.lay(self, best, bestWay);
    return best;
  }

  private get ways(): number {
    return this.template === "strafe" ? 6 : 2;
  }

  /** A strafe template is tried along the line of fire, across it, and along the rank that the foe began in. */
  private lay(self: Fighter, foe: Fighter, way: number): void {
    if (this.isRay) {
      this.aim(self, foe, way & BETWEEN ? neighbourOf(foe) : foe);
      return;
    }
    const turn = way >> 1;
    const dx = turn === 2 ? foe.placement.facingX : foe.x - self.x;
    const dy = turn === 2 ? foe.placement.facingY : foe.y - self.y;
    const length = Math.max(1, lengthOf(dx, dy));
    const other = way & BETWEEN ? neighbourOf(foe) : foe;
    this.x = ((foe.x + other.x) / 2) | 0;
    this.y = ((foe.y + other.y) / 2) | 0;
    this.alongX = (((turn === 0 ? dx : 0 - dy) * INCH) / length) | 0;
    this.alongY = (((turn === 0 ? dy : dx) * INCH) / length) | 0;
    this.settleAmong(self.battle.fighters);
  }

  /** Points a ray between two foes, who may be the same one. */
  private aim(self: Fighter, foe: Fighter, other: Fighter): void {
    const dx = ((foe.x + other.x) >> 1) - self.x;
    const dy = ((foe.y + other.y) >> 1) - self.y;
    const length = Math.max(1, lengthOf(dx, dy));
    this.x = self.x;
    this.y = self.y;
    this.alongX = ((dx * INCH) / length) | 0;
    this.alongY = ((dy * INCH) / length) | 0;
    this.maker = self;
    this.pickBeside(foe);
  }

  private pickBeside(first: Fighter): void {
    const { beside } = this;
    const { fighters } = first.battle;
    let count = 0;
    if (this.isBesideMaker(first) && this.liesOver(first)) beside[count++] = first;
    for (let i = 0; i < fighters.length && count < beside.length; i++) {
      const one = fighters[i];
      if (one !== first && one.isStanding && this.isBesideMaker(one) && this.liesOver(one)) beside[count++] = one;
    }
    while (count < beside.length) beside[count++] = null;
  }

  /** The foes under it. If the fighter `insists` on its target, that one counts for more than all the rest. */
  private catchOf(self: Fighter, insists: boolean): number {
    const { fighters } = self.battle;
    let caught = 0;
    for (let i = 0; i < fighters.length; i++) {
      if ((this.sparesAllies && fighters[i].team === self.team) || !this.covers(fighters[i])) continue;
      if (fighters[i].team === self.team) return SPOILT;
      caught += insists && fighters[i] === self.target ? fighters.length : 1;
    }
    return caught;
  }
}
