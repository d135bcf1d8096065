import { InputError } from "../../../common/input-error.js";
import { Condition } from "../effects/condition.js";
import { WeaponAction } from "../fight/actions/attacking.js";
import { Cast } from "../fight/actions/cast.js";
import { Aim, Reload } from "../fight/actions/gun-handling.js";
import { armedStates } from "../fight/attack/weapons.js";
import { ADJACENT } from "../fight/movement/geometry.js";
import type { Attack } from "../fight/state/attack.js";
import { type Action, ANY_DISTANCE, type Heading, type Plan, planOf } from "../fight/state/plan.js";
import type { Profile } from "../fight/state/profile.js";
import { CROUCHING, PRONE, TWO_WEAPONS } from "../model/flags.js";
import type { Gear } from "../model/gear.js";
import type { Posture } from "../model/setup.js";
import { type ActionName, isAttack, type Move, type Step, type WrittenPlan } from "../model/tactics.js";
import type { When } from "../model/when.js";
import { penaltyOn } from "../rules/rule.js";
import type { Rules } from "../rules/rules.js";
import { unarmedAction, weaponAction } from "./actions.js";
import { type AttackOption, needsRoom } from "./attack-option.js";
import { offHandItem } from "./gear.js";
import { castAction } from "./spells.js";
import { type WeaponChoice, weaponChoicesOf } from "./weapon-choice.js";

const WHOLE_TURN: readonly ActionName[] = ["defend", "full-defense", "aim", "hold", "flee", "wait"];
const STILL: readonly ActionName[] = ["full-defense", "aim"];
/** Steps that need no weapon, and leave the hands free to hold one. */
const GUARDED: readonly ActionName[] = ["defend", "full-defense", "taunt", "intimidate", "trick", "test", "support"];
/** Steps that say how the fighter moves. Running has a penalty of its own. */
const MOVING: readonly ActionName[] = ["run", "retreat"];

const HEADINGS: Record<Move, Heading> = {
  run: "into-reach",
  walk: "into-reach",
  stay: "nowhere",
  advance: "toward",
  "back-away": "away",
};

export const postureBits = (posture: Posture | undefined): number =>
  posture === "prone" ? PRONE : posture === "crouching" ? CROUCHING : 0;

export const attacksOf = ({ actions }: Pick<Plan, "actions">): Attack[] =>
  actions.flatMap((action) => (action instanceof WeaponAction ? [action.attack] : []));

function objectionToTurn({ do: steps, move }: WrittenPlan, rules: Rules, onGround: boolean): string | undefined {
  const names = steps.map((step) => step.do);
  const counted = names.filter((name) => !MOVING.includes(name));
  const whole = names.find((name) => WHOLE_TURN.includes(name));
  const still = names.find((name) => STILL.includes(name));
  const repeated = counted.find((name, i) => !isAttack(name) && name !== "reload" && counted.indexOf(name) < i);
  if (whole && names.length > 1) return `"${whole}" takes the whole turn`;
  if (still && (move ?? "stay") !== "stay") return `"${still}" allows no movement`;
  if (whole === "defend" && move === "run") return '"defend" allows walking, but not running';
  if (names.length - counted.length + (move ? 1 : 0) > 1) return "it is told to move in two ways";
  if (move && move !== "stay" && !onGround) return `"move: ${move}" needs a "distance" above 0`;
  if (repeated && !rules.repeatActions)
    return `these rules allow "${repeated}" once in a turn (see the rule repeatActions)`;
  if (rules.maxActions !== "off" && counted.length > rules.maxActions)
    return `these rules allow ${rules.maxActions} actions in a turn`;
  return undefined;
}

/** The actions after the first that count toward the multi-action penalty. */
function furtherActionsOf(steps: readonly Step[], attacks: readonly Attack[], { clauses }: Profile): number {
  const waived = clauses.filter(({ change, condition, gear }) => {
    if (change !== "freeActions") return false;
    const suited = attacks.filter((attack) => condition.suits(attack) && (gear ?? attack.gear) === attack.gear);
    return (!condition.asksOfAttack && gear === null) || suited.length >= Math.max(1, Math.min(2, attacks.length));
  });
  const further = steps.filter((step) => !MOVING.includes(step.do)).length - 1;
  return Math.max(0, further - waived.reduce((sum, { by }) => sum + by, 0));
}

function armedAction(step: Step, option: AttackOption, written: WrittenPlan, profile: Profile): Action {
  if (step.do === "reload")
    return new Reload(option.gear, written.if?.ammo === undefined ? 1 : option.gear.capacity, needsRoom(option));
  return step.do === "aim" ? new Aim(weaponAction(option, profile)) : weaponAction(option, profile);
}

/** Two-Fisted and the like count the weapons that a fighter can draw, and not only those in its hands. */
function conditionOf(when: When | undefined, fillsBothHands: boolean): Condition | null {
  if (!when) return null;
  return new Condition(fillsBothHands && when.twoWeapons ? { ...when, twoWeapons: undefined } : when);
}

const firstMeleeWeapon = (gear: readonly Gear[]): Gear | null =>
  gear.find(({ melee, natural, weapon }) => melee && !natural && !weapon.offHand) ?? null;

function assemble(written: WrittenPlan, choice: WeaponChoice, profile: Profile, onGround: boolean): Plan {
  const { do: steps, move } = written;
  const has = (name: ActionName): boolean => steps.some((step) => step.do === name);
  const actions = steps.map((step, i) => {
    const option = choice[i];
    if (step.do === "cast") return castAction(step, written.if?.target, profile, onGround);
    return option ? armedAction(step, option, written, profile) : unarmedAction(step, profile, onGround);
  });
  // What a plan asks of the target of a helpful power, it asks of the ally.
  const helps = actions.some((action) => action instanceof Cast && !action.spell.isHostile);
  const when = helps && written.if ? { ...written.if, target: undefined } : written.if;
  const nearness = actions.map(({ fixedReach }) => fixedReach);
  const nearest = Math.min(...nearness);
  const held = choice.flatMap((option) => (option && !option.gear.natural ? [option] : []));
  const attacks = attacksOf({ actions });
  const reloadAt = steps.findIndex((step) => step.do === "reload");
  const handToHand = nearest <= ADJACENT || attacks.some(({ melee }) => melee);
  const runs = move === "run" || MOVING.some(has);
  const charges = has("run") || (move === "run" && nearest === ANY_DISTANCE);
  const further = furtherActionsOf(steps, attacks, profile);
  const { multiActionPenalty } = profile.sheet.rules;
  const multiPenalty = penaltyOn(multiActionPenalty, further);
  // With no attack to make, drawing is worth it only where it is free.
  const readiesArms = !profile.sheet.rules.drawIsAction && steps.every((step) => GUARDED.includes(step.do));
  const mainHand = held.find(({ offHand }) => !offHand)?.gear ?? (readiesArms ? firstMeleeWeapon(profile.gear) : null);
  const offHand = held.find(({ offHand }) => offHand)?.gear ?? null;
  const isPaired = choice.some((option) => option?.paired);
  const hasFreeHand = !offHand && !isPaired && !mainHand?.twoHanded && (readiesArms || choice.some(Boolean));
  const spare = hasFreeHand ? offHandItem(profile.gear, profile.sheet) : null;
  const hasTwoWeapons = armedStates(mainHand, offHand ?? spare, false) === TWO_WEAPONS;
  return planOf({
    condition: conditionOf(when, hasTwoWeapons || (isPaired && multiPenalty === 0)),
    actions,
    needed: reloadAt < 0 ? actions : actions.slice(0, reloadAt + 1),
    lead: actions[nearness.indexOf(nearest)],
    needsRoom: actions.some((action) => action.needsRoom),
    multiPenalty,
    drawPenalty: penaltyOn(multiActionPenalty, further + 1) - multiPenalty,
    mainHand,
    offHand,
    spare,
    baresOffHand: offHand === null && choice.some((option) => option?.offHand && option.gear.unarmed),
    attacks: choice.some(Boolean),
    meleeWeapon: attacks.filter(({ melee }) => melee).sort((a, b) => b.reach - a.reach)[0]?.gear ?? null,
    heading: has("retreat") ? "away" : charges ? "toward" : STILL.some(has) ? "nowhere" : HEADINGS[move ?? "walk"],
    stopsAt: 0,
    runs,
    closesIn: runs || move === "advance" || (has("first-aid") && move !== "stay"),
    posture: postureBits(written.posture ?? (handToHand || runs ? "standing" : profile.memberSetup.posture)),
    holds: has("hold"),
    takesWholeTurn: WHOLE_TURN.some(has),
    isStill: STILL.some(has),
  });
}

/** An entry of a priority list, once for each weapon that it can use. Throws, with the reason, if there is none. */
export function compilePlan(written: WrittenPlan, profile: Profile, onGround: boolean): Plan[] {
  const objection = objectionToTurn(written, profile.sheet.rules, onGround);
  if (objection) throw new InputError(objection);
  const plans = weaponChoicesOf(written.do, profile, onGround)
    .map((choice) => assemble(written, choice, profile, onGround))
    .filter(({ heading, lead }) => heading !== "away" || lead.fixedReach > ADJACENT);
  if (plans.length === 0) throw new InputError("a fighter moves before it acts, so moving away leaves it out of reach");
  return plans;
}
