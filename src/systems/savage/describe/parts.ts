import { sideNames, sidesOf } from "../../../common/side-order.js";
import { fightsOf, partyOf } from "../../encounters.js";
import type { Part } from "../../system.js";
import type { Book, WrittenCharacter, WrittenSetup } from "../catalog/entries.js";
import { TALENT_KINDS } from "../catalog/entries.js";
import { editionOf, equipped } from "../catalog/equip.js";
import { doesSomething, powersOf } from "../catalog/grimoire.js";
import { findTalent } from "../catalog/lookup.js";
import { talentsOf } from "../catalog/talents.js";
import type { Entry } from "../compile/roster.js";
import { rosterOf } from "../compile/roster.js";
import type { Effect } from "../model/effect.js";
import { withFallbacks } from "../model/tactics.js";
import type { RuleName } from "../rules/rules.js";
import { RULE_NAMES, writeRule } from "../rules/rules.js";
import { neverCasts } from "./casters.js";
import { whyEffectsAreIdle, whyPowerIsIdle, whyRuleIsIdle, whyWeaponIsIdle } from "./why-idle.js";

type SavagePart = Part<WrittenSetup>;

/** The round limit has a note of its own when it is reached, and is meant never to be. */
const UNWATCHED_RULES: readonly RuleName[] = ["maxRounds"];

const withoutItem = <Item>(items: readonly Item[], index: number): Item[] => items.filter((_, i) => i !== index);

/** Each effect, with a name that tells it from the others, and the list without it. */
function eachOf(effects: readonly Effect[] = []): [name: string, effect: Effect, rest: Effect[]][] {
  return effects.map((effect, i) => {
    const isUnique = effect.name !== undefined && effects.filter(({ name }) => name === effect.name).length === 1;
    const place = `${effect.name ?? "effect"}${effects.length > 1 ? ` ${i + 1}` : ""} (${effect.change})`;
    return [isUnique ? String(effect.name) : place, effect, withoutItem(effects, i)];
  });
}

/** A shield's cover is called "shield" among the modifiers of a roll, which reads badly beside the shield's own name. */
function ofWeapon(label: string, weapon: string): string {
  if (label === "shield") return `cover from its ${weapon}`;
  return `${label.toLowerCase() === weapon.toLowerCase() ? "effect" : label} of its ${weapon}`;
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
      const isSimulated =
        talent && [talent.effects, talent.weapons, talent.actions, talent.powers].some((list) => list?.length);
      return isSimulated ? part(typed, { [kind]: withoutItem(all, i) }, why(talent.effects ?? [])) : [];
    }),
  );
  const effects = eachOf(character.effects).map(([label, effect, rest]) =>
    part(label, { effects: rest }, why([effect])),
  );
  const weapons = character.weapons.flatMap((weapon, i, all) => [
    ...eachOf(weapon.effects).map(([label, effect, rest]) =>
      part(ofWeapon(label, weapon.name), { weapons: all.with(i, { ...weapon, effects: rest }) }, why([effect])),
    ),
    part(weapon.name, { weapons: withoutItem(all, i) }, () => whyWeaponIsIdle(character)),
  ]);
  const tactics = withFallbacks(character.tactics, setup.sides[side].tactics, setup.tactics);
  // One who never casts has a note of its own.
  const powers = (neverCasts(tactics) ? [] : (character.powers ?? [])).flatMap((power, i, all) => {
    const isSimulated = powersOf(power, character, setup, editionOf(setup)).some(doesSomething);
    return isSimulated
      ? part(power.name ?? power.base ?? "power", { powers: withoutItem(all, i) }, () =>
          whyPowerIsIdle({ ...character, tactics }),
        )
      : [];
  });
  return [...talents, ...effects, ...weapons, ...powers];
}

function sideParts(setup: WrittenSetup, name: string): SavagePart[] {
  const side = setup.sides[name];
  return eachOf(side.effects).map(([label, effect, effects]) => ({
    owner: name,
    name: label,
    without: () => ({ ...setup, sides: { ...setup.sides, [name]: { ...side, effects } } }),
    whyIdle: () => whyEffectsAreIdle([effect], rosterOf(equipped(setup)), name, undefined, setup),
  }));
}

/** The single effects of the scenario's own Edges, gear and states, since one may be idle while the rest of its entry works. */
function bookParts(setup: WrittenSetup): SavagePart[] {
  const roster = rosterOf(equipped(setup));
  const bearerOf = (kind: Exclude<keyof Book, "powers">, name: string): Entry | undefined =>
    roster.find(({ member, granted }) => {
      const character = setup.characters[member.character];
      if (kind === "states") return granted.some(({ partOf }) => partOf === name);
      if (kind === "gear") return [character.armor, ...character.weapons.map(({ base }) => base)].includes(name);
      return character[kind]?.some((typed) => findTalent(typed, setup, kind)?.name === name);
    });
  return ([...TALENT_KINDS, "gear", "states"] as const).flatMap((kind) =>
    Object.entries<{ effects?: Effect[] }>(setup[kind] ?? {}).flatMap(([name, entry]) => {
      const bearer = bearerOf(kind, name);
      if (bearer === undefined) return [];
      const others = kind === "states" ? roster : [bearer];
      return eachOf(entry.effects).map(([label, effect, effects]) => {
        const reasons = (): (string | undefined)[] =>
          others.map(({ side, member }) => whyEffectsAreIdle([effect], roster, side, member.name, setup));
        return {
          owner: name,
          name: label,
          without: () => ({ ...setup, [kind]: { ...setup[kind], [name]: { ...entry, effects } } }),
          whyIdle: () =>
            reasons().every(Boolean) && !JSON.stringify(effect).includes('*"') ? reasons()[0] : undefined,
        };
      });
    }),
  );
}

const houseRules = (setup: WrittenSetup): SavagePart[] =>
  RULE_NAMES.filter((rule) => setup.rules[rule] !== undefined && !UNWATCHED_RULES.includes(rule)).map((rule) => ({
    name: `${rule}=${writeRule(setup.rules[rule])}`,
    without: () => ({ ...setup, rules: { ...setup.rules, [rule]: undefined } }),
    whyIdle: () => whyRuleIsIdle(rule, setup, rosterOf(equipped(setup))),
  }));

/** A part comes before any whole that it is in. A character who serves several members is looked at once, under the name of the first. */
function partsOfFight(setup: WrittenSetup): SavagePart[] {
  const members = sidesOf(setup).flatMap(([side, { members }]) =>
    members.filter(({ count }) => count > 0).map((member) => ({ side, ...member })),
  );
  const firsts = members.filter(
    (member, i) => members.findIndex(({ character }) => character === member.character) === i,
  );
  return [
    ...houseRules(setup),
    ...bookParts(setup),
    ...sideNames(setup).flatMap((side) => sideParts(setup, side)),
    ...firsts.flatMap(({ character, name, side }) => characterParts(setup, character, name, side)),
  ];
}

/** The entries of a map that differ from those of the map that it was made from. */
const changesTo = <Whole extends object>(before: Whole, after: Whole): Partial<Whole> =>
  Object.fromEntries(
    Object.entries(after).filter(([key, value]) => value !== before[key as keyof Whole]),
  ) as Partial<Whole>;

/** Makes in a whole evening the change that took a part out of `fight`, its encounter at `index`. */
function withoutIn(setup: WrittenSetup, index: number, fight: WrittenSetup, less: WrittenSetup): WrittenSetup {
  const [side] = Object.keys(changesTo(fight.sides, less.sides));
  const characters = {
    ...setup.characters,
    ...changesTo(fight.characters, less.characters),
  } as WrittenSetup["characters"];
  if (side === undefined) return { ...setup, ...changesTo(fight, less), characters };
  if (side === partyOf(setup))
    return { ...setup, sides: { [side]: { ...setup.sides[side], effects: less.sides[side].effects } } };
  const encounters = setup.encounters?.map((one, i) =>
    i === index ? { ...one, sides: { ...one.sides, [side]: less.sides[side] } } : one,
  );
  return { ...setup, encounters };
}

/** Among fights in a row, a part is idle for a reason only if that reason holds in every fight that has it. */
export function partsOf(setup: WrittenSetup): SavagePart[] {
  if (!setup.encounters) return partsOfFight(setup);
  const all = fightsOf(setup).flatMap((fight, index) => partsOfFight(fight).map((part) => ({ part, index, fight })));
  const keyOf = ({ owner, name }: SavagePart): string => JSON.stringify([owner, name]);
  return [...new Set(all.map(({ part }) => keyOf(part)))].map((key) => {
    const found = all.filter(({ part }) => keyOf(part) === key);
    return {
      ...found[0].part,
      without: () =>
        found.reduce((sofar, { part, index, fight }) => withoutIn(sofar, index, fight, part.without()), setup),
      whyIdle() {
        const [reason, ...others] = new Set(found.map((one) => one.part.whyIdle()));
        return others.length === 0 ? reason : undefined;
      },
    };
  });
}
