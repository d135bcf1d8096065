import { cachedByObject } from "../../../../common/cache.js";
import { plansIfPossible } from "../../compile/priorities.js";
import { usualOrdersOf } from "../../effects/casting.js";
import { Cast } from "../../fight/actions/cast.js";
import type { Choice } from "../../fight/state/judge.js";
import type { Profile } from "../../fight/state/profile.js";
import type { Spell } from "../../fight/state/spell.js";
import { AS_PICKED } from "../../model/tactics.js";
/** One way to cast that a default caster weighs. */
export interface SpellChoice extends Choice {
  readonly spell: Spell;
  readonly modifiers: readonly string[];
  /** The same for castings that do the same to each recipient, and differ only in how many they go on. */
  readonly family: string;
}

const known = cachedByObject((_: Profile) => new Map<boolean, SpellChoice[]>());

function compileBook(profile: Profile, onGround: boolean): SpellChoice[] {
  const { powers = [] } = profile.sheet.character;
  return powers
    .flatMap(usualOrdersOf)
    .flatMap((order) =>
      plansIfPossible({ do: [{ do: "cast", ...order, on: AS_PICKED }] }, profile, onGround).flatMap((plan) => {
        if (!(plan.lead instanceof Cast)) return [];
        const { spell } = plan.lead;
        return {
          plan,
          routine: null,
          spell,
          modifiers: order.modifiers ?? [],
          family: JSON.stringify([spell.name, spell.penalty]),
        };
      }),
    )
    .filter(({ spell }) => onGround || !spell.area?.sparesAllies);
}

export function spellbookOf(profile: Profile, onGround: boolean): readonly SpellChoice[] {
  const book = known(profile).get(onGround) ?? compileBook(profile, onGround);
  known(profile).set(onGround, book);
  return book;
}
