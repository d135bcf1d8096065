import { sideNames, sidesOf } from "../../../common/side-order.js";
import type { Part } from "../../system.js";
import type { WrittenCharacter, WrittenSetup } from "../catalog/entries.js";
import { TALENT_KINDS } from "../catalog/entries.js";
import { editionOf, equipped } from "../catalog/equip.js";
import { findTalent } from "../catalog/lookup.js";
import { talentsOf } from "../catalog/talents.js";
import { rosterOf } from "../compile/roster.js";
import type { Effect } from "../model/effect.js";
import type { RuleName } from "../rules/rules.js";
import { RULE_NAMES, writeRule } from "../rules/rules.js";
import { whyEffectsAreIdle, whyRuleIsIdle, whyWeaponIsIdle } from "./why-idle.js";

type SavagePart = Part<WrittenSetup>;

/** The round limit has a note of its own when it is reached, and is meant never to be. */
const UNWATCHED_RULES: readonly RuleName[] = ["maxRounds"];

const withoutItem = <Item>(items: readonly Item[], index: number): Item[] => items.filter((_, i) => i !== index);

/** Effects that share a name are one part. Those with none are told apart by what they change. */
function byName(effects: readonly Effect[]): [name: string, effects: Effect[]][] {
  const nameOf = ({ name, change }: Effect): string => name ?? `effect on ${change}`;
  return [...new Set(effects.map(nameOf))].map((name) => [name, effects.filter((effect) => nameOf(effect) === name)]);
}

function characterParts(setup: WrittenSetup, name: string, owner: string, side: string): SavagePart[] {
  const character = setup.characters[name];
  const part = (label: string, changes: Partial<WrittenCharacter>, whyIdle: () => string | undefined): SavagePart => ({
    owner,
    name: label,
    without: () => ({ ...setup, characters: { ...setup.characters, [name]: { ...character, ...changes } } }),
    whyIdle,
  });
  const why = (effects: readonly Effect[]) => () =>
    whyEffectsAreIdle(effects, rosterOf(equipped(setup)), side, owner, setup);
  const owned = talentsOf(character, setup, editionOf(setup));
  const talents = TALENT_KINDS.flatMap((kind) =>
    (character[kind] ?? []).flatMap((typed, i, all) => {
      const talent = owned.find((one) => one.name === findTalent(typed, setup, kind)?.name);
      const isSimulated = talent && [talent.effects, talent.weapons, talent.actions].some((list) => list?.length);
      return isSimulated ? part(typed, { [kind]: withoutItem(all, i) }, why(talent.effects ?? [])) : [];
    }),
  );
  const effects = byName(character.effects).map(([label, own]) =>
    part(label, { effects: character.effects.filter((effect) => !own.includes(effect)) }, why(own)),
  );
  const weapons = character.weapons.flatMap((weapon, i, all) => [
    part(weapon.name, { weapons: withoutItem(all, i) }, () => whyWeaponIsIdle(character)),
    ...byName(weapon.effects ?? []).map(([label, own]) => {
      const rest = { ...weapon, effects: weapon.effects?.filter((effect) => !own.includes(effect)) };
      return part(`${label} of its ${weapon.name}`, { weapons: all.with(i, rest) }, why(own));
    }),
  ]);
  return [...talents, ...effects, ...weapons];
}

function sideParts(setup: WrittenSetup, name: string): SavagePart[] {
  const side = setup.sides[name];
  const { effects = [] } = side;
  return byName(effects).map(([label, own]) => ({
    owner: name,
    name: label,
    without: () => ({
      ...setup,
      sides: { ...setup.sides, [name]: { ...side, effects: effects.filter((one) => !own.includes(one)) } },
    }),
    whyIdle: () => whyEffectsAreIdle(own, rosterOf(equipped(setup)), name, undefined, setup),
  }));
}

const houseRules = (setup: WrittenSetup): SavagePart[] =>
  RULE_NAMES.filter((rule) => setup.rules[rule] !== undefined && !UNWATCHED_RULES.includes(rule)).map((rule) => ({
    name: `${rule}=${writeRule(setup.rules[rule])}`,
    without: () => ({ ...setup, rules: { ...setup.rules, [rule]: undefined } }),
    whyIdle: () => whyRuleIsIdle(rule, setup, rosterOf(equipped(setup))),
  }));

/** A character who serves several members is looked at once, under the name of the first. */
export function partsOf(setup: WrittenSetup): SavagePart[] {
  const members = sidesOf(setup).flatMap(([side, { members }]) =>
    members.filter(({ count }) => count > 0).map((member) => ({ side, ...member })),
  );
  const firsts = members.filter(
    (member, i) => members.findIndex(({ character }) => character === member.character) === i,
  );
  return [
    ...houseRules(setup),
    ...sideNames(setup).flatMap((side) => sideParts(setup, side)),
    ...firsts.flatMap(({ character, name, side }) => characterParts(setup, character, name, side)),
  ];
}
