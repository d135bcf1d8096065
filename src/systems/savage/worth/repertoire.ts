import { cachedByObject } from "../../../common/cache.js";
import { attacksOf } from "../compile/plan.js";
import { AreaAttack } from "../fight/actions/area-attack.js";
import { WeaponAction } from "../fight/actions/attacking.js";
import { Aim, Reload } from "../fight/actions/gun-handling.js";
import { Sweep } from "../fight/actions/sweep.js";
import { inchesAt } from "../fight/movement/geometry.js";
import { type Plan, planOf } from "../fight/state/plan.js";
import type { Profile } from "../fight/state/profile.js";
import type { Gear } from "../model/gear.js";
import type { Rules } from "../rules/rules.js";
import { Needs } from "./needs.js";
import { handsOf } from "./situation.js";
import type { Gambles } from "./ways.js";
import { plansToWeigh } from "./ways.js";

/** The chance that a fight goes on for another turn, as far as reloading and aiming are concerned. */
const GOES_ON = 0.8;
const FEW_ATTACKS = 8;
/** A `Situation` has room for the catch of this many sweeps and templates. */
const MOST_CATCHERS = 6;

/** One way to spend a turn. */
export interface Option {
  /** No other option of its profile has the same. */
  readonly id: number;
  /** As it is carried out on the spot. */
  readonly plan: Plan;
  readonly kind: "attack" | "aim" | "reload";
  /** The attacks that it makes, or that it aims or reloads for. */
  readonly attacks: readonly WeaponAction[];
  readonly isMelee: boolean;
  /** In inches: the farthest that it can be used from, and as near as it gains by coming. */
  readonly reach: number;
  readonly bestAt: number;
  /** Bits of `Needs`: those that it must meet now, that it must not, and that it must meet to be used again and again. */
  readonly needs: number;
  readonly lacks: number;
  readonly lasts: number;
  /** The bits that are lost when its weapon is empty, and that reloading gives back. */
  readonly load: number;
  /** The share of turns in which it attacks, when it is kept up. The rest go on reloading or aiming. */
  readonly rate: number;
  /** Whether it has so few attacks for the whole fight that a poor shot wastes one. */
  readonly isScarce: boolean;
  /** Its place in `Repertoire.catchers`, or -1 if it strikes one foe with each die. */
  readonly catcher: number;
}

const weaponActionsOf = ({ actions }: Plan): WeaponAction[] =>
  actions.filter((action) => action instanceof WeaponAction);

export const reloadTurnsOf = ({ reloadActions }: Gear, { repeatActions, maxActions }: Rules): number =>
  repeatActions ? Math.ceil(reloadActions / (maxActions === "off" ? 3 : maxActions)) : reloadActions;

/** A cycle starts with its attacks, and the fight may be over before the turns that follow them. */
const rateOf = (attacking: number, idle: number): number =>
  (1 - GOES_ON ** attacking) / (1 - GOES_ON ** (attacking + idle));

/** A fighter's options, and what must be looked at in each turn to tell which are open. */
export class Repertoire {
  readonly needs = new Needs();
  /** One sweep or template of each reach. */
  readonly catchers: WeaponAction[] = [];
  readonly options: readonly Option[];
  /** The needs that are met at the start of a fight. */
  readonly atFirst: number;
  /** Whether any option has dice or actions that could go to a second foe. */
  readonly spreads: boolean;

  constructor(
    private readonly profile: Profile,
    plans: readonly Plan[],
    firstId: number,
  ) {
    const drafts = plans.map((plan, i) => this.optionOf(plan, firstId + i, plans));
    const loadOf = ({ attacks }: Option): number =>
      attacks.reduce((bits, { attack }) => bits | (attack.ammo > 0 ? this.needs.ofLoad(attack.gear) : 0), 0);
    this.options = drafts.map((option) => ({ ...option, load: loadOf(option) }));
    this.atFirst = this.needs.atFirst(profile.gear);
    this.spreads = plans.some((plan) => attacksOf(plan).some(({ splits }, i) => splits || i > 0));
  }

  private optionOf(plan: Plan, id: number, all: readonly Plan[]): Option {
    const { needs } = this;
    const { rules } = this.profile.sheet;
    const [first] = plan.actions;
    const reloaded = first instanceof Reload ? first.gear : null;
    const own = first instanceof Aim ? [first.shot] : weaponActionsOf(plan);
    const kind = first instanceof Aim ? "aim" : own.length === 0 ? "reload" : "attack";
    const attacks =
      own.length > 0
        ? own
        : all
            .flatMap(weaponActionsOf)
            .filter(({ attack }) => attack.gear === reloaded)
            .slice(0, 1);
    const rounds = new Map<Gear, number>();
    for (const { attack } of attacks) rounds.set(attack.gear, (rounds.get(attack.gear) ?? 0) + attack.ammo);
    let [now, lacks, lasts, rate] = [needs.holds(plan.condition), 0, 0, kind === "aim" ? GOES_ON * rateOf(1, 1) : 1];
    for (const [gear, used] of rounds) {
      if (gear === reloaded) {
        now |= needs.spare(gear);
        lacks |= needs.loaded(gear, 1);
        continue;
      }
      now |= needs.loaded(gear, Math.max(1, used));
      if (used > 0) lasts |= needs.inAll(gear, 2 * used);
      if (used > 0 && gear.spare > 0)
        rate *= rateOf(Math.max(1, Math.floor(gear.capacity / used)), reloadTurnsOf(gear, rules));
    }
    const isMelee = attacks.some(({ attack }) => attack.melee);
    const reach = inchesAt(Math.min(...attacks.map(({ attack }) => attack.reach)));
    return {
      id,
      plan: planOf(plan, { heading: "nowhere", runs: false }),
      kind,
      attacks,
      isMelee,
      reach,
      bestAt: isMelee ? reach : Math.min(reach, ...attacks.map(({ attack }) => Math.max(2, attack.gear.ranges[0]))),
      needs: now,
      lacks,
      lasts,
      load: 0,
      rate,
      isScarce:
        !isMelee && [...rounds].some(([gear, used]) => used > 0 && gear.capacity + gear.spare <= FEW_ATTACKS * used),
      catcher: this.catcherOf(attacks[0]),
    };
  }

  private catcherOf(action: WeaponAction | undefined): number {
    if (!(action instanceof Sweep || action instanceof AreaAttack)) return -1;
    const { catchers } = this;
    const found = catchers.findIndex(
      ({ attack }) => attack.gear === action.attack.gear && attack.area === action.attack.area,
    );
    return found >= 0 || catchers.length === MOST_CATCHERS ? found : catchers.push(action) - 1;
  }
}

export const isOpen = ({ needs, lacks }: Option, met: number): boolean =>
  (met & needs) === needs && (met & lacks) === 0;

/** Whether it is an attack that can be kept up, turn after turn. */
export const isSustained = (option: Option, met: number): boolean =>
  option.kind !== "reload" && isOpen(option, met) && (met & option.lasts) === option.lasts;

export const servesAt = ({ reach, plan }: Option, inches: number): boolean =>
  inches <= reach && !(plan.needsRoom && inches <= 1);

const repertoiresOf = cachedByObject((_: Profile) => new Map<string, Repertoire>());

function remembered(profile: Profile, key: string, plans: () => readonly Plan[]): Repertoire {
  const known = repertoiresOf(profile);
  const taken = (): number => [...known.values()].reduce((sum, { options }) => sum + options.length, 0);
  const repertoire = known.get(key) ?? new Repertoire(profile, plans(), taken());
  known.set(key, repertoire);
  return repertoire;
}

/** What a judge chooses from. A profile is made for one distance, so `onGround` is the same each time. */
export const repertoireOf = (profile: Profile, onGround: boolean, gambles: Gambles): Repertoire =>
  remembered(profile, gambles, () => plansToWeigh(profile, onGround, gambles));

const isAttacking = (plan: Plan): boolean => attacksOf(plan).length > 0 && plan.condition === null;

/** Whether its tactics, and no judge, say how it attacks. */
export const isScripted = (profile: Profile): boolean =>
  profile.sheet.character.tactics.style === "plain" || profile.givenPlans.some(isAttacking);

/** The attacks that a scripted fighter is seen to make. */
export const scriptOf = (profile: Profile): Repertoire =>
  remembered(profile, "script", () =>
    profile.plans.filter((plan) => isAttacking(plan) && plan.actions.every((action) => !(action instanceof Reload))),
  );

/** Groups options by what they have a fighter hold, and by whether they are for melee. */
export function byWeapons(options: readonly Option[]): Option[][] {
  const kinds = new Map<number, Option[]>();
  for (const option of options) {
    const { mainHand, offHand, spare } = option.plan;
    const key = 2 * handsOf(mainHand, offHand ?? spare) + (option.isMelee ? 1 : 0);
    kinds.set(key, [...(kinds.get(key) ?? []), option]);
  }
  return [...kinds.values()];
}
