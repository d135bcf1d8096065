import { sidesOf } from "../../../common/side-order.js";
import { narrowest } from "../effects/circumstances.js";
import { type Sheet, sheetOf } from "../effects/sheet.js";
import type { MemberSetup } from "../fight/state/profile.js";
import type { Preference } from "../fight/tactics/preference.js";
import type { Effect } from "../model/effect.js";
import type { SavageMember, SavageSetup, SavageSide } from "../model/setup.js";
import { TARGETING } from "../model/tactics.js";
import { type Rules, rulesOf } from "../rules/rules.js";

/** A member of a side, with all that the scenario says of it in one place. */
export interface Entry {
  readonly side: string;
  readonly member: SavageMember;
  readonly sheet: Sheet;
  readonly memberSetup: MemberSetup;
}

export const rulesIn = ({ rules }: Pick<SavageSetup, "rules">): Rules => rulesOf(rules);

function preferenceOf(target: string): Preference {
  const policy = TARGETING.find((name) => name === target);
  return { policy: policy ?? "focus", wanted: policy ? null : target };
}

/** The same aura from several bearers counts once. */
function aurasOf({ characters }: SavageSetup, { members }: SavageSide): Effect[] {
  const given = new Map<string, Effect>();
  for (const { character, name } of members.filter((member) => Object.hasOwn(characters, member.character))) {
    for (const effect of characters[character].effects.filter(({ aura }) => aura)) {
      const key = JSON.stringify(effect);
      given.set(key, { ...effect, from: [...(given.get(key)?.from ?? []), name] });
    }
  }
  return [...given.values()];
}

export function entryOf(setup: SavageSetup, rules: Rules, sideName: string, member: SavageMember): Entry {
  const side = setup.sides[sideName];
  const character = setup.characters[member.character];
  const sheet = sheetOf(character, rules, [
    ...(side.effects ?? []),
    ...(character.wildCard ? [] : aurasOf(setup, side)),
  ]);
  const usual = !character.wildCard ? 0 : sideName === setup.players ? rules.playerBennies : rules.npcBennies;
  const memberSetup: MemberSetup = {
    ...narrowest(member, side, setup),
    surprised: member.surprised ?? side.surprised,
    drop: member.drop ?? side.drop,
    name: member.name,
    bennies: Math.max(0, (character.bennies ?? usual) + sheet.extraBennies),
    wounds: member.wounds ?? 0,
    fatigue: member.fatigue ?? 0,
    preference: preferenceOf(character.tactics.target),
  };
  return { side: sideName, member, sheet, memberSetup };
}

/** Every member that has anyone in the fight. */
export const rosterOf = (setup: SavageSetup, rules: Rules = rulesIn(setup)): Entry[] =>
  sidesOf(setup).flatMap(([side, { members }]) =>
    members.filter(({ count }) => count > 0).map((member) => entryOf(setup, rules, side, member)),
  );
