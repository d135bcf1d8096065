import { InputError } from "../../../common/input-error.js";
import { requireName } from "../../../common/names.js";
import { kindBits } from "../effects/attack-kinds.js";
import type { Clause } from "../effects/clause.js";
import type { Gear } from "../fight/attack.js";
import type { Profile } from "../fight/profile.js";
import { grants, sumOf } from "../sheet.js";
import { isShield } from "../shield.js";
import { isAttack, type Step } from "../tactics.js";
import { type Form, formsOf, needsRoom, objectionTo } from "./form.js";

/** For each step of a plan, the attack that it makes or prepares, if any. */
export type Armament = readonly (Form | null)[];

const usesWeapon = (step: Step): boolean => isAttack(step.do) || step.do === "aim" || step.do === "reload";

function objectionIn(step: Step, form: Form, { sheet }: Profile, onGround: boolean): string | undefined {
  if (step.do === "aim" && form.melee) return '"aim" needs a ranged weapon';
  if (step.do === "reload" && form.gear.spare === 0) return '"reload" needs a weapon with "shots" and spare rounds';
  const cramped = !onGround && needsRoom(form);
  return (
    objectionTo(form, sheet) ?? (cramped ? `this use of "${form.gear.name}" needs a "distance" above 0` : undefined)
  );
}

/** The forms that a step can take, in the order of the weapons. Fists count only where no weapon will do. */
function usableForms(step: Step, profile: Profile, onGround: boolean): Form[] {
  const names = profile.gear.map(({ name }) => name);
  const gear =
    step.with === undefined
      ? profile.gear.filter(({ weapon }) => !isShield(weapon))
      : [profile.gear[names.indexOf(requireName(step.with, names, "weapon"))]];
  const forms = gear.flatMap((one) => formsOf(step, one));
  const objections = forms.map((form) => objectionIn(step, form, profile, onGround));
  const usable = forms.filter((_, i) => objections[i] === undefined);
  // The weapon that comes nearest to serving explains the most.
  if (usable.length === 0)
    throw new InputError(
      objections[
        Math.max(
          0,
          forms.findIndex(({ melee }) => !melee),
        )
      ],
    );
  const armed = usable.filter((form) => !form.gear.unarmed);
  return (armed.length > 0 ? armed : usable).toSorted(
    (a, b) => Number(a.offHand ?? false) - Number(b.offHand ?? false),
  );
}

/** Whether an Edge such as Two-Fisted makes an attack with each hand cheaper than two with the same one. */
function pairsFreely({ melee }: Form, { clauses, sheet }: Profile): boolean {
  const paired = { kinds: kindBits(["paired", melee ? "melee" : "ranged"]), tags: [] };
  const waives = ({ change, condition }: Clause): boolean =>
    change === "freeActions" && (condition.kinds & kindBits(["paired"])) !== 0 && condition.suits(paired);
  return !grants(sheet.effects, "oneArm") && clauses.some(waives);
}

/** The form of a later step, which has to share two hands with the earlier ones. */
function followUp(step: Step, forms: Form[], earlier: Form[], attacked: Gear[], profile: Profile): Form | undefined {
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
  const open = forms.filter(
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
function shareHands(steps: readonly Step[], armament: Armament, profile: Profile): Armament {
  const attacks = armament.flatMap((form, i) => (form && isAttack(steps[i].do) ? [form] : []));
  const held = [...new Set(attacks.map(({ gear }) => gear).filter(({ natural }) => !natural))];
  const usesBothFists = (form: Form): boolean => !profile.sheet.rules.repeatActions || pairsFreely(form, profile);
  const punches = attacks.filter((form) => form.gear.unarmed && usesBothFists(form));
  const offHand = held.find(({ weapon }) => weapon.offHand) ?? held[1];
  return armament.map((form) => {
    if (form && punches.length > 1 && form.gear.unarmed) return { ...form, paired: true, offHand: form === punches[1] };
    return form && held.length > 1 && !form.gear.natural
      ? { ...form, paired: true, offHand: form.gear === offHand }
      : form;
  });
}

const isHurried = ({ rof, gear }: Form): boolean => rof > (gear.weapon.rof ?? 1);

/** Every way to arm a plan: one for each form of its first step that uses a weapon. */
export function armamentsOf(steps: readonly Step[], profile: Profile, onGround: boolean): Armament[] {
  const repeats = profile.sheet.rules.repeatActions;
  const first = steps.findIndex(usesWeapon);
  if (first < 0) return [steps.map(() => null)];
  const arm = (lead: Form): Armament[] => {
    const armament: (Form | null)[] = [];
    for (const [i, step] of steps.entries()) {
      const earlier = armament.filter((form) => form !== null);
      const attacked = armament.flatMap((form, j) => (form && isAttack(steps[j].do) ? [form.gear] : []));
      const mayHurry = earlier.filter(isHurried).length < sumOf(profile.sheet.effects, "fasterFire");
      const form = !usesWeapon(step)
        ? null
        : i === first
          ? lead
          : followUp(
              step,
              usableForms(step, profile, onGround).filter((one) => mayHurry || !isHurried(one)),
              earlier,
              attacked,
              profile,
            );
      if (form === undefined) return [];
      armament.push(form);
    }
    return [shareHands(steps, armament, profile)];
  };
  const armaments = usableForms(steps[first], profile, onGround).flatMap(arm);
  if (armaments.length > 0) return armaments;
  throw new InputError(
    repeats
      ? "it has too few hands"
      : "in these rules each attack of a turn needs a weapon of its own, and a hand to hold it (see the rule repeatActions)",
  );
}
