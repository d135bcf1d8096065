import { InputError } from "../../../common/input-error.js";
import { requireName } from "../../../common/names.js";
import type { Clause } from "../effects/clause.js";
import { grants, sumOf } from "../effects/sheet.js";
import type { Profile } from "../fight/state/profile.js";
import type { AttackFacts } from "../model/attack-kinds.js";
import type { Gear } from "../model/gear.js";
import { isShield } from "../model/shield.js";
import { isAttack, type Step } from "../model/tactics.js";
import { type AttackOption, needsRoom, objectionTo, optionsOf } from "./attack-option.js";

/** For each step of a plan, the attack that it makes or prepares, if any. */
export type WeaponChoice = readonly (AttackOption | null)[];

const usesWeapon = (step: Step): boolean => isAttack(step.do) || step.do === "aim" || step.do === "reload";

function objectionIn(step: Step, option: AttackOption, { sheet }: Profile, onGround: boolean): string | undefined {
  if (step.do === "aim" && option.melee) return '"aim" needs a ranged weapon';
  if (step.do === "reload" && option.gear.spare === 0) return '"reload" needs a weapon with "shots" and spare rounds';
  const cramped = !onGround && needsRoom(option);
  return (
    objectionTo(option, sheet) ?? (cramped ? `this use of "${option.gear.name}" needs a "distance" above 0` : undefined)
  );
}

/** The attack options for a step, in the order of the weapons. Fists count only where no weapon will do. */
function usableOptions(step: Step, profile: Profile, onGround: boolean, isAlone: boolean): AttackOption[] {
  const names = profile.gear.map(({ name }) => name);
  const gear =
    step.with === undefined
      ? profile.gear.filter(({ weapon }) => !isShield(weapon))
      : [profile.gear[names.indexOf(requireName(step.with, names, "weapon"))]];
  const options = gear.flatMap((one) => optionsOf(step, one));
  const objections = options.map((option) =>
    option.gear.weapon.wholeTurn && !isAlone
      ? `"${option.gear.name}" takes the whole turn`
      : objectionIn(step, option, profile, onGround),
  );
  const usable = options.filter((_, i) => objections[i] === undefined);
  // The weapon that comes nearest to serving explains the most.
  if (usable.length === 0)
    throw new InputError(
      objections[
        Math.max(
          0,
          options.findIndex(({ melee }) => !melee),
        )
      ],
    );
  const armed = usable.filter((option) => !option.gear.unarmed);
  return (armed.length > 0 ? armed : usable).toSorted(
    (a, b) => Number(a.offHand ?? false) - Number(b.offHand ?? false),
  );
}

/** Whether an Edge such as Two-Fisted makes an attack with each hand cheaper than two with the same one. */
function pairsFreely({ melee }: AttackOption, { clauses, sheet }: Profile): boolean {
  const paired: AttackFacts = { kinds: new Set(["paired", melee ? "melee" : "ranged"]), tags: [] };
  const waives = ({ change, condition }: Clause): boolean =>
    change === "freeActions" && condition.kinds.includes("paired") && condition.suits(paired);
  return !grants(sheet.effects, "oneArm") && clauses.some(waives);
}

/** The attack option for a later step, which has to share two hands with the earlier ones. */
function followUp(
  step: Step,
  options: AttackOption[],
  earlier: AttackOption[],
  attacked: Gear[],
  profile: Profile,
): AttackOption | undefined {
  const repeats = profile.sheet.rules.repeatActions;
  const hands = grants(profile.sheet.effects, "oneArm") ? 1 : 2;
  const [lead] = earlier;
  const inHand = new Set(earlier.map(({ gear }) => gear).filter(({ natural }) => !natural));
  const timesUsed = (gear: Gear): number => attacked.filter((other) => other === gear).length;
  const fitsHands = (gear: Gear): boolean =>
    gear.natural ||
    inHand.has(gear) ||
    (inHand.size < hands && (step.with !== undefined || ![gear, ...inHand].some(({ twoHanded }) => twoHanded)));
  const isFresh = (gear: Gear): boolean =>
    !isAttack(step.do) || repeats || timesUsed(gear) < (gear.unarmed ? hands : 1);
  const open = options.filter(
    ({ gear, melee }) => fitsHands(gear) && isFresh(gear) && (step.with !== undefined || melee === lead.melee),
  );
  return (
    open.find(({ gear, offHand }) => offHand && attacked.length > 0 && timesUsed(gear) === 0) ??
    open.find(
      ({ gear }) =>
        pairsFreely(lead, profile) &&
        attacked.length === 1 &&
        !gear.natural &&
        !attacked[0].natural &&
        timesUsed(gear) === 0,
    ) ??
    open.find(({ gear, rof }) => gear === lead.gear && rof <= lead.rof) ??
    open[0]
  );
}

/** Marks the second of two weapons, or of two fists, as in the off hand. */
function shareHands(steps: readonly Step[], choice: WeaponChoice, profile: Profile): WeaponChoice {
  const attacks = choice.flatMap((option, i) => (option && isAttack(steps[i].do) ? [option] : []));
  const held = [...new Set(attacks.map(({ gear }) => gear).filter(({ natural }) => !natural))];
  const usesBothFists = (option: AttackOption): boolean =>
    !profile.sheet.rules.repeatActions || pairsFreely(option, profile);
  const punches = attacks.filter((option) => option.gear.unarmed && usesBothFists(option));
  const offHand = held.find(({ weapon }) => weapon.offHand) ?? held[1];
  return choice.map((option) => {
    if (option && punches.length > 1 && option.gear.unarmed)
      return { ...option, paired: true, offHand: option === punches[1] };
    return option && held.length > 1 && !option.gear.natural
      ? { ...option, paired: true, offHand: option.gear === offHand }
      : option;
  });
}

const isHurried = ({ rof, gear }: AttackOption): boolean => rof > (gear.weapon.rof ?? 1);

/** Every way to arm a plan: one for each attack option of its first step that uses a weapon. */
export function weaponChoicesOf(steps: readonly Step[], profile: Profile, onGround: boolean): WeaponChoice[] {
  const repeats = profile.sheet.rules.repeatActions;
  const first = steps.findIndex(usesWeapon);
  if (first < 0) return [steps.map(() => null)];
  const isAlone = steps.filter((step) => step.do !== "run" && step.do !== "retreat").length === 1;
  const arm = (lead: AttackOption): WeaponChoice[] => {
    const choice: (AttackOption | null)[] = [];
    for (const [i, step] of steps.entries()) {
      const earlier = choice.filter((option) => option !== null);
      const attacked = choice.flatMap((option, j) => (option && isAttack(steps[j].do) ? [option.gear] : []));
      const mayHurry = earlier.filter(isHurried).length < sumOf(profile.sheet.effects, "fasterFire");
      const option = !usesWeapon(step)
        ? null
        : i === first
          ? lead
          : followUp(
              step,
              usableOptions(step, profile, onGround, isAlone).filter((one) => mayHurry || !isHurried(one)),
              earlier,
              attacked,
              profile,
            );
      if (option === undefined) return [];
      choice.push(option);
    }
    return [shareHands(steps, choice, profile)];
  };
  const choices = usableOptions(steps[first], profile, onGround, isAlone).flatMap(arm);
  if (choices.length > 0) return choices;
  throw new InputError(
    repeats
      ? "it has too few hands"
      : "in these rules each attack of a turn needs a weapon of its own, and a hand to hold it (see the rule repeatActions)",
  );
}
