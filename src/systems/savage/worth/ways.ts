import { FIRED_ONLY } from "../compile/attack-option.js";
import { attacksOf } from "../compile/plan.js";
import { isWeighable, plansIfPossible } from "../compile/priorities.js";
import { grants } from "../effects/sheet.js";
import { standardEffects } from "../effects/standard.js";
import { type Plan, planOf } from "../fight/state/plan.js";
import type { Profile } from "../fight/state/profile.js";
import { DEFENCES } from "../model/changes.js";
import type { Step } from "../model/tactics.js";
import { BY_WORTH } from "../model/tactics.js";

// The ways to spend a turn that a judge weighs. Each is written as tactics would write it, and compiled in the same way.

/** The risks that a player must choose to take. */
const GAMBLES = ["wild", "desperate", "rapid", "head", "limb", "tiny", "multi-action"] as const;
type Gamble = (typeof GAMBLES)[number];

export const isGamble = (plan: Plan): boolean =>
  attacksOf(plan).some(
    ({ kinds }) =>
      plan.multiPenalty < 0 || [...kinds].some((kind) => kind === "all-out" || GAMBLES.some((one) => one === kind)),
  );

type Variation = readonly [gambles: readonly Gamble[], particulars: Partial<Step>];

const USUAL: Variation = [[], {}];

const MANNERS: readonly Variation[] = [
  USUAL,
  ...(["throw", "sweep", "double-tap", "burst", "both-barrels"] as const).map(
    (name): Variation => [[], { and: [name] }],
  ),
  [["wild"], { and: ["wild-attack"] }],
  [["wild"], { and: ["sweep", "wild-attack"] }],
  [["desperate"], { and: ["desperate-attack"] }],
  [["desperate"], { and: ["all-out-desperate-attack"] }],
  [["rapid"], { and: ["rapid-attack"] }],
];

const AIMS: readonly Variation[] = [
  USUAL,
  ...(["head", "limb", "tiny"] as const).map((at): Variation => [[at], { at }]),
];

const MOST_ATTACKS = 3;

/** The gambles that one of a fighter's own effects rewards, or makes cheaper. */
function askedFor({ clauses, sheet }: Profile): Gamble[] {
  const standard = standardEffects(sheet.rules);
  return clauses.flatMap(({ effect, change, of, by, condition }): Gamble[] => {
    if (standard.includes(effect) || (DEFENCES.includes(change) && !effect.when?.exposed) || by < 0) return [];
    if (effect.when?.exposed) return ["wild"];
    if (change === "ignore" && of.length === 1 && of[0] === "called shot") return ["head", "limb", "tiny"];
    if (change === "ignore" && of.length === 1 && of[0] === "multi-action") return ["multi-action"];
    return GAMBLES.filter((gamble) => condition.kinds.some((kind) => kind === gamble));
  });
}

/** Whether it is worth asking the compiler: most of these need an Edge or a kind of weapon that most fighters lack. */
function mayServe({ and = [] }: Partial<Step>, { gear, sheet }: Profile, onGround: boolean): boolean {
  const fires = gear.some(({ melee, thrown }) => !melee && !thrown);
  return and.every((name) => {
    if (name === "throw") return onGround && gear.some(({ melee, thrown }) => melee && thrown);
    return name === "sweep" ? grants(sheet.effects, "sweep") : !FIRED_ONLY.includes(name) || fires;
  });
}

function stepsOf(profile: Profile, onGround: boolean, allowed: readonly Gamble[]): Step[] {
  const isAllowed = ([gambles]: Variation): boolean => gambles.every((gamble) => allowed.includes(gamble));
  const optional = new Set(profile.clauses.flatMap(({ effect, name }) => (effect.optional ? name : [])));
  const steps = MANNERS.filter((manner) => isAllowed(manner) && mayServe(manner[1], profile, onGround)).flatMap(
    ([, manner]) => AIMS.filter(isAllowed).map(([, aim]): Step => ({ do: "attack", ...manner, ...aim })),
  );
  return [...steps, ...[...optional].flatMap((without) => steps.map((step) => ({ ...step, without })))];
}

const throwsSeveralDice = (plan: Plan): boolean =>
  attacksOf(plan).some(({ dice, extraDice }) => dice + extraDice.base > 1 || extraDice.conditionals.length > 0);

function attackPlansOf(profile: Profile, onGround: boolean, allowed: readonly Gamble[]): Plan[] {
  const compiled = (steps: Step[]): Plan[] => plansIfPossible({ do: steps }, profile, onGround);
  const withSplits = (steps: Step[]): Plan[] => {
    const whole = compiled(steps);
    const split = whole.some(throwsSeveralDice) ? compiled(steps.map((step) => ({ ...step, split: BY_WORTH }))) : [];
    return [...whole, ...split.filter(throwsSeveralDice)];
  };
  const takesPenalty = allowed.includes("multi-action");
  const most = takesPenalty || profile.clauses.some(({ change }) => change === "freeActions") ? MOST_ATTACKS : 1;
  const fists: Step = { do: "attack", with: profile.fists.name };
  // Bare hands are worth a gamble only to one who has nothing better, or has trained them.
  const punches =
    profile.gear.length > 1
      ? [fists, ...(profile.alwaysArmed && allowed.includes("wild") ? [{ ...fists, do: "wild-attack" as const }] : [])]
      : [];
  return [...stepsOf(profile, onGround, allowed), ...punches]
    .flatMap((step) => Array.from({ length: most }, (_, more) => withSplits(Array<Step>(1 + more).fill(step))).flat())
    .filter(({ multiPenalty }) => takesPenalty || multiPenalty === 0);
}

/** The attacks that its Edges suggest, where they are more than it would weigh anyway. */
function suggestedPlansOf(profile: Profile, onGround: boolean, known: readonly Plan[]): Plan[] {
  const { defaultActions = [] } = profile.sheet.character;
  const pairsFreely = profile.clauses.some(({ change }) => change === "freeActions");
  const isKnown = ({ actions }: Plan): boolean =>
    known.some((plan) => plan.actions.length === actions.length && plan.actions.every((one, i) => one === actions[i]));
  return defaultActions
    .filter(isWeighable)
    .flatMap((written) => plansIfPossible(written, profile, onGround))
    .filter((plan) => !isKnown(plan) && !(pairsFreely && plan.multiPenalty < 0));
}

/** Reloading takes no roll, so several actions of it cost nothing. */
function gunHandlingOf(profile: Profile, onGround: boolean, takesPenalty: boolean): Plan[] {
  const { rules } = profile.sheet;
  const most = rules.repeatActions ? (rules.maxActions === "off" ? MOST_ATTACKS : rules.maxActions) : 1;
  const compiled = (steps: Step[]): Plan[] => plansIfPossible({ do: steps }, profile, onGround).slice(0, 1);
  return profile.gear.flatMap(({ name, melee, spare, reloadActions, weapon }) => {
    if (melee) return [];
    const reloads = Array<Step>(Math.min(most, reloadActions)).fill({ do: "reload", with: name });
    return [
      ...(weapon.template ? [] : compiled([{ do: "aim", with: name }])),
      ...(spare > 0 ? compiled(reloads) : []),
      ...(spare > 0 && takesPenalty && reloadActions === 1 ? compiled([...reloads, { do: "attack", with: name }]) : []),
    ];
  });
}

/** The same plan with each other thing that it could hold in its free hand, and with nothing there if an effect rewards that. */
function withOtherSpares(plan: Plan, { gear, clauses }: Profile): Plan[] {
  if (plan.spare === null) return [];
  const others = gear
    .filter((spare) => spare.weapon.offHand && spare !== plan.spare)
    .map((spare) => planOf(plan, { spare }));
  const gainsByAnEmptyHand = clauses.some(
    ({ effect: { when }, by }) => by > 0 && (when?.twoWeapons === false || when?.tags?.includes("not shield")),
  );
  return gainsByAnEmptyHand ? [...others, planOf(plan, { spare: null, baresOffHand: true })] : others;
}

/** Which attacks may be gambles: those that can be made on an adjacent foe, those that cannot, all, or none. */
export type Gambles = "none" | "close" | "far" | "all";

function plansWith(profile: Profile, onGround: boolean, allowed: readonly Gamble[]): Plan[] {
  const attacks = attackPlansOf(profile, onGround, allowed);
  const plans = [
    ...attacks,
    ...suggestedPlansOf(profile, onGround, attacks),
    ...gunHandlingOf(profile, onGround, allowed.includes("multi-action")),
  ];
  return [...plans, ...plans.flatMap((plan) => withOtherSpares(plan, profile))];
}

/** The gambles that its Edges ask for are always among them. */
export function plansToWeigh(profile: Profile, onGround: boolean, gambles: Gambles): Plan[] {
  if (gambles === "all") return plansWith(profile, onGround, GAMBLES);
  const usual = plansWith(profile, onGround, askedFor(profile));
  if (gambles === "none") return usual;
  const isDaring = ({ needsRoom }: Plan): boolean => needsRoom === (gambles === "far");
  return [...usual.filter((plan) => !isDaring(plan)), ...plansWith(profile, onGround, GAMBLES).filter(isDaring)];
}
