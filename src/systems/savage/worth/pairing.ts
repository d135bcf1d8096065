import { areAdjacent } from "../fight/movement/geometry.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Phase } from "../fight/state/judge.js";
import type { Profile } from "../fight/state/profile.js";
import { Appeals } from "./appeal.js";
import type { Decision } from "./chooser.js";
import { Chooser } from "./chooser.js";
import { Duel } from "./duel.js";
import { gamblesIn } from "./gambles.js";
import type { HeadCount } from "./head-count.js";
import type { Outlook } from "./outlook.js";
import { isScripted, repertoireOf, scriptOf } from "./repertoire.js";
import type { Rerolls } from "./rerolls.js";
import { rerollsIn } from "./rerolls.js";
import type { Blows } from "./scene.js";
import { BySituation, gearIn } from "./situation.js";
import { SituationReader } from "./situation-reader.js";
import { usualHandsOf } from "./stand-ins.js";

/** All that one kind of fighter has worked out about one kind of foe. Fights share it, as they do profiles. */
export class Pairing {
  readonly duel: Duel;
  readonly chooser: Chooser;
  readonly appeals: Appeals;
  /** The outlook at the start, with the attacks that its tactics have it make. */
  readonly habits: Outlook;
  readonly canHarm: boolean;
  readonly rerolls: Rerolls;
  /** With only one way to fight hand to hand, that way, and the loadout that it takes. Nothing need then be looked at. */
  readonly onlyWay: { readonly decision: Decision; readonly loadout: number } | null;
  private readonly reader: SituationReader;
  private readonly decisions = new BySituation((situation) => this.chooser.decide(situation));
  private readonly escapes = [false, true].map(
    (isHeldByAFoe) => new BySituation((situation) => this.chooser.breaksFree(situation, isHeldByAFoe)),
  );

  constructor(
    readonly profile: Profile,
    readonly foeProfile: Profile,
    count: HeadCount,
    onGround: boolean,
  ) {
    const duel = new Duel(profile, foeProfile, count, onGround);
    // One whose tactics say how it attacks weighs its options only when those cannot be followed.
    const gambles = isScripted(profile) ? "none" : gamblesIn(duel);
    this.duel = duel;
    this.chooser = new Chooser(duel, repertoireOf(profile, onGround, gambles));
    const habits = isScripted(profile) ? new Chooser(duel, scriptOf(profile)) : this.chooser;
    this.habits = habits.outlookFor(habits.repertoire.atFirst, 0, false);
    this.appeals = new Appeals(duel, this.habits);
    this.reader = new SituationReader(duel, this.chooser.repertoire, gambles !== "none");
    this.canHarm = duel.bands.ends.slice(0, 2).some((inches) => (this.usualBlowsAt(inches)?.theirs.harm ?? 0) > 0);
    this.rerolls = rerollsIn(duel, this.habits);
    this.onlyWay = this.findOnlyWay();
  }

  usualBlowsAt(inches: number): Blows | null {
    return this.appeals.bestBlows(this.duel.usualSituation({ inches }));
  }

  decide(self: Fighter, target: Fighter, phase: Phase): Decision | null {
    const { onlyWay } = this;
    const isPlain = onlyWay !== null && self.loadout === onlyWay.loadout;
    if (isPlain && (!self.battle.onGround || areAdjacent(self, target))) return onlyWay.decision;
    return this.decisions.get(this.reader.read(self, target, phase));
  }

  breaksFree(self: Fighter, target: Fighter): boolean {
    return this.escapes[self.heldBy === null ? 0 : 1].get(this.reader.read(self, target, "move and act"));
  }

  private findOnlyWay(): Pairing["onlyWay"] {
    const { duel, chooser, profile } = this;
    const { options, atFirst } = chooser.repertoire;
    const inches = duel.bands.ends[0];
    // A weapon that is thrown is no rival, since it cannot be thrown at an adjacent foe.
    const ways = options.filter(({ attacks, isMelee }) => isMelee || !attacks[0].attack.gear.thrown);
    const armed = ways.filter(({ attacks }) => !attacks[0].attack.gear.unarmed);
    const [way, another] = armed.length > 0 ? armed : ways;
    const hasOneWay = another === undefined && ways.length <= 2;
    if (!hasOneWay || !way.isMelee || way.load !== 0 || way.catcher >= 0) return null;
    const hands = duel.sceneOf(duel.usualSituation()).handsFor(way, usualHandsOf(profile));
    const decision = chooser.decide(duel.usualSituation({ hands, inches, met: atFirst, canMove: false }));
    return decision?.chosen.option === way
      ? { decision, loadout: profile.loadoutWith(...gearIn(hands, profile)) }
      : null;
  }
}
