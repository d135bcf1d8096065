import { grants, sumOf } from "../effects/sheet.js";
import { PARALYSED } from "../model/effect.js";

// The effects that a member has from outside its own character: from its side, from auras, and from named states.

import { type AuraBearer, BERSERK, type Effect } from "../model/effect.js";
import type { Character, SavageMember } from "../model/setup.js";

/** A member whose character is known, with its place among the members of all the sides. */
export interface Placed {
  readonly id: number;
  readonly side: string;
  readonly member: SavageMember;
  readonly character: Character;
  readonly sideEffects: readonly Effect[];
}

export const weaponEffects = ({ weapons }: Character): Effect[] => weapons.flatMap(({ effects = [] }) => effects);

/** The effects of every named state that someone in the fight can give. Any other state costs the fight nothing. */
function stateEffects(members: readonly Placed[]): Effect[] {
  const defined = new Map(members.flatMap(({ character }) => Object.entries(character.states ?? {})));
  defined.set(PARALYSED, [{ name: "paralysis", change: "helpless" }]);
  const reached = new Map<string, Effect[]>();
  const follow = ({ change, state: given, timed }: Effect): void => {
    const state = change === "rage" ? BERSERK : change === "paralyse" ? PARALYSED : given;
    if (state === undefined || change === "end" || reached.has(state)) return;
    const effects = timed ? [timed] : (defined.get(state) ?? []);
    reached.set(
      state,
      effects.map((effect) => ({ ...effect, partOf: state })),
    );
    effects.forEach(follow);
  };
  for (const { character, sideEffects } of members) {
    [...character.effects, ...sideEffects, ...weaponEffects(character)].forEach(follow);
  }
  return [...reached.values()].flat();
}

/** Anyone may be put in a state, so everyone has its effects, on the condition of being in it. */
const whileInState = (effect: Effect): Effect => ({
  ...effect,
  when: { ...effect.when, states: [effect.partOf ?? "", ...(effect.when?.states ?? [])] },
});

interface Aura {
  readonly effect: Effect;
  readonly side: string;
  readonly bearer: AuraBearer;
}

/** An aura on allied Extras, as far as this leader's Edges carry it. */
function asLed(effect: Effect, own: readonly Effect[]): Effect {
  const { aura, auraOn = "extras" } = effect;
  if (!aura || auraOn !== "extras") return effect;
  return {
    ...effect,
    aura: aura + sumOf(own, "commandRange"),
    ...(grants(own, "commandsAll") && { auraOn: "allies" }),
  };
}

function aurasOf({ id: member, side, character, sideEffects }: Placed, ofStates: readonly Effect[]): Aura[] {
  const borne = (effects: readonly Effect[], weapon?: number): Aura[] =>
    effects
      .filter(({ aura }) => aura)
      .map(({ partOf: state, ...effect }) => ({ effect, side, bearer: { member, weapon, state } }));
  return [
    ...borne([...character.effects.map((effect) => asLed(effect, character.effects)), ...sideEffects, ...ofStates]),
    ...character.weapons.flatMap(({ effects = [] }, weapon) => borne(effects, weapon)),
  ];
}

/** The same aura from several bearers counts once. */
function aurasOn({ side, character }: Placed, auras: readonly Aura[]): Effect[] {
  const given = new Map<string, Effect>();
  for (const aura of auras) {
    const { auraOn = "extras" } = aura.effect;
    if ((aura.side === side) === (auraOn === "foes") || (auraOn === "extras" && character.wildCard)) continue;
    const key = JSON.stringify(aura.effect);
    given.set(key, { ...aura.effect, from: [...(given.get(key)?.from ?? []), aura.bearer] });
  }
  return [...given.values()];
}

/** One list for each of the members. */
export function grantedEffects(members: readonly Placed[]): Effect[][] {
  const ofStates = stateEffects(members);
  const auras = members.flatMap((member) => aurasOf(member, ofStates));
  const inStates = ofStates.filter(({ aura }) => !aura).map(whileInState);
  return members.map((member) => [...member.sideEffects, ...aurasOn(member, auras), ...inStates]);
}
