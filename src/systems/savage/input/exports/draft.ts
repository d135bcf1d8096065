// From an export of either kind to a draft.
import { listed } from "../../../../common/format.js";
import { InputError } from "../../../../common/input-error.js";
import { findName } from "../../../../common/names.js";
import type { WrittenWeapon } from "../../catalog/entries.js";
import { findTalent } from "../../catalog/lookup.js";
import { sizeWoundsOf } from "../../effects/sheet.js";
import type { Effect } from "../../model/effect.js";
import { type Rules, rulesOf } from "../../rules/rules.js";
import type { TraitDie } from "../../rules/traits.js";
import { ARCANE_SKILLS, ATTRIBUTES, SKILLS, writeTraitDie } from "../../rules/traits.js";
import { readAbilities } from "../statblock/abilities.js";
import type { ReadingOptions } from "../statblock/drafts.js";
import { Findings } from "../statblock/findings.js";
import type { Draft, DraftCharacter } from "../statblock/roster.js";
import { BULLET } from "../statblock/text.js";
import { ByName } from "./by-name.js";
import type { Exported, ExportedTalent, Figure } from "./exported.js";
import { addBonuses, addGear, parryOnDrawing, specialArmor } from "./gear.js";
import { plainText } from "./plain-text.js";
import { DIE } from "./weapon.js";

const WHAT = { edges: "Edge", hindrances: "Hindrance", abilities: "Ability" };
const UNARMED = /^(unarmed( attack| strike)?|fists?|punch)$/i;
const FROM_SHEET: Partial<Record<Effect["change"], string>> = {
  roll: "sheet's bonus",
  woundPenalty: "sheet's Wound penalty",
  woundLimit: "sheet's Wounds",
  bennies: "sheet's Bennies",
  runningDie: "sheet's running die",
  running: "sheet's running bonus",
};

const orNone = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? [...new Set(items)] : undefined);

/** Returns the name that the catalogue gives it, if it has one. */
function addTalent({ kind, names, description, isMajor }: ExportedTalent, findings: Findings): string | undefined {
  const shown = names[names.length - 1];
  const found = names
    .flatMap((name) => findTalent(name, findings.book, kind) ?? [])
    .map((named) => (isMajor && named.talent && findTalent(`${named.name} (Major)`, findings.book, kind)) || named);
  // The shown name may say more than the key does, as "Trademark Weapon (axe)" does.
  const named = found.findLast(({ name }) => name === found[0].name);
  if (kind === "abilities") {
    const name = named && !findTalent(shown, findings.book, kind) ? named.name : shown;
    readAbilities(`${BULLET} ${[name, plainText(description)].filter(Boolean).join(": ")}`, findings);
  } else if (!(named && findings.addTalent(named))) findings.leave(WHAT[kind], shown);
  return named?.name;
}

/** Everyone has fists, so a sheet's own entry for them stays only if it does more. An ability may repeat a weapon. */
function withoutRepeats(weapons: WrittenWeapon[], fromAbilities: number, byName: ByName): WrittenWeapon[] {
  return weapons.filter(({ name, damage }, i) => {
    if (UNARMED.test(name) && (damage === "Str" || byName.has("fists"))) return false;
    return (
      i < fromAbilities ||
      !findName(
        name,
        weapons.slice(0, fromAbilities).map((one) => one.name),
      )
    );
  });
}

function traitsOf(
  exported: Exported,
  byName: ByName,
  findings: Findings,
): Pick<DraftCharacter, "attributes"> & { skills: Record<string, string> } {
  const written = ([typed, die]: [string, TraitDie | undefined]): [string, string][] => {
    const name = typed.toLowerCase();
    if (!die || !DIE.test(`d${die.sides}`)) return [];
    return [[name, writeTraitDie({ ...die, bonus: byName.beyond(die.bonus, "roll", name) })]];
  };
  const attributes = new Map(exported.attributes.flatMap(written));
  const missing = ATTRIBUTES.filter((name) => !attributes.has(name));
  if (missing.length === ATTRIBUTES.length) throw new InputError("The export has no dice for its attributes.");
  findings.leave("Missing, and taken as d6", missing.join(", "));
  findings.leave(
    "Skills with no die",
    exported.skills.flatMap((one) => (written(one).length > 0 ? [] : one[0])).join(", "),
  );
  return {
    attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, attributes.get(name) ?? "d6"])),
    skills: Object.fromEntries(exported.skills.flatMap(written)),
  };
}

/** The sheet's finished figures, with what its bare Edges and abilities add to those that nobody changed by hand. */
function figuresOf(exported: Exported, bare: ByName, drawn: number, findings: Findings): Partial<DraftCharacter> {
  const { armor, stored = {} } = exported;
  const more = (figure: Figure, amount = 0): number =>
    exported.untouched.includes(figure) ? bare.sum(figure, undefined, findings.weapons[0]?.name) + amount : 0;
  const growth = more("size", exported.size === 0 ? findings.size : 0);
  const hide = armor.torso < findings.hide ? findings.hide : 0;
  const parry = exported.parry && exported.parry + more("parry") + drawn;
  const toughness = exported.toughness && exported.toughness + more("toughness", growth + hide);
  for (const [name, saved, shown, now] of [
    ["Parry", stored.parry, exported.parry, parry],
    ["Toughness", stored.toughness, exported.toughness, toughness],
  ] as const) {
    if (saved !== undefined && saved !== shown)
      findings.assumed.push(`${name} is saved as ${saved}, but the sheet is set to work it out, which gives ${shown}.`);
    const lacking = name === "Parry" && drawn !== 0 ? "its first weapon in hand" : "all its Edges and abilities";
    if (shown !== now) findings.assumed.push(`${name} is ${shown} on the sheet, and ${now} with ${lacking}.`);
  }
  const torso = armor.torso + hide;
  const places = (["head", "limbs"] as const).flatMap((place) =>
    (armor[place] ?? armor.torso) === armor.torso ? [] : [[place, (armor[place] ?? 0) + hide]],
  );
  const [heaviest] = armor.minStrengths
    .filter((die) => DIE.test(die))
    .sort((one, other) => Number(other.slice(1)) - Number(one.slice(1)));
  return {
    pace: exported.pace && exported.pace + more("pace"),
    parry,
    toughness: toughness && torso > 0 ? `${toughness} (${torso})` : toughness,
    size: exported.size + growth || undefined,
    armor: specialArmor(armor, torso, findings) ?? (torso || undefined),
    armorAt: places.length > 0 ? Object.fromEntries(places) : undefined,
    armorMinStrength: heaviest,
    heavyArmor: armor.isHeavy || findings.heavyArmor,
  };
}

function bonusesOf(exported: Exported, size: number, byName: ByName, rules: Rules): Pick<DraftCharacter, "effects"> {
  const { wildCard, isPlayers, runningDie = 6, bennies, wounds = 0 } = exported;
  const usualWounds = rules.wildCardWounds + Math.max(sizeWoundsOf(size, rules), byName.sum("sizeWounds"));
  const bonuses = {
    ...exported.bonuses,
    runningDie: DIE.test(`d${runningDie}`) ? (runningDie - 6) / 2 : 0,
    bennies: wildCard && bennies ? bennies - (isPlayers ? rules.playerBennies : rules.npcBennies) : 0,
    woundLimit: wildCard ? Math.max(0, wounds - usualWounds) : 0,
  };
  const rolls = (["unshake", "unstun", "soak"] as const).map(
    (roll): Effect => ({ change: "roll", of: [roll], by: byName.beyond(bonuses[roll] ?? 0, "roll", roll) }),
  );
  const others = (["woundPenalty", "woundLimit", "bennies", "runningDie", "running"] as const).map(
    (change): Effect => ({ change, by: byName.beyond(bonuses[change] ?? 0, change) }),
  );
  return {
    effects: orNone(
      [...rolls, ...others].flatMap((effect) => (effect.by ? { name: FROM_SHEET[effect.change], ...effect } : [])),
    ),
  };
}

function arcanaOf(exported: Exported, skills: Record<string, string>, findings: Findings): Partial<DraftCharacter> {
  for (const power of exported.powers) findings.arcana.read(power);
  const { powers, names, points } = findings.arcana;
  if (powers.length === 0) return {};
  const usual = ARCANE_SKILLS.filter((skill) => skills[skill]);
  const skill = findName(exported.arcaneSkill, Object.keys(skills)) ?? usual[0];
  if (skill !== undefined)
    return {
      powers,
      powerPoints: exported.powerPoints ?? points,
      arcaneSkill: String(usual) === skill ? undefined : skill,
    };
  findings.leave("Powers, since it has no arcane skill to cast them with", names.join(", "));
  return {};
}

export function draftOf(exported: Exported, { book = {}, edition = exported.edition }: ReadingOptions): Draft {
  const findings = new Findings(book, edition);
  const rules = rulesOf({ preset: edition });
  const sources = addGear(exported, findings);
  const carried = findings.weapons.length;
  const bareNames = exported.talents.flatMap((talent) => {
    const name = addTalent(talent, findings);
    return talent.isBare ? name : [];
  });
  const { talents, notes, assumed } = findings;
  const owner = { ...talents, weapons: findings.weapons, skills: {}, wildCard: exported.wildCard };
  const byName = new ByName(owner, book, edition);
  for (const [weapon, given] of sources) addBonuses(weapon, given, byName, findings, rules);
  const { attributes, skills } = traitsOf(exported, byName, findings);
  const bare = new ByName(owner, book, edition, (name) => bareNames.includes(name));
  const drawn = exported.isParryWorkedOut ? parryOnDrawing(exported, sources, findings) : 0;
  const figures = figuresOf(exported, bare, drawn, findings);
  // A penalty that the sheet's Agility shows already must not come again from the armour.
  if (exported.armor.isPenaltyCounted && attributes.agility.includes("-")) figures.armorMinStrength = undefined;
  const arcana = arcanaOf(exported, skills, findings);
  for (const [what, text] of exported.left) findings.leave(what, text);
  findings.leave(
    "Skills",
    Object.keys(skills)
      .filter((skill) => !SKILLS.has(skill))
      .join(", "),
    findings.idle,
  );
  findings.leave("Other gear", exported.carried.join(", "), notes);
  if (exported.harms.length > 0)
    assumed.push(`It starts fresh, without the sheet's ${listed([...new Set(exported.harms)])}.`);
  const character: DraftCharacter = {
    wildCard: exported.wildCard,
    attributes,
    skills,
    ...figures,
    fear: findings.fear,
    weapons: withoutRepeats(findings.weapons, carried, byName),
    ...arcana,
    edges: [...new Set(talents.edges)],
    hindrances: orNone(talents.hindrances),
    abilities: orNone(talents.abilities),
    ...bonusesOf(exported, figures.size ?? 0, byName, rules),
    printed: true,
    unmodelled: orNone(findings.unmodelled),
  };
  const hint = { edition: exported.edition, because: "was exported for that edition" };
  return {
    name: exported.name,
    character,
    notes,
    idle: findings.idle,
    assumed,
    hint,
    isPlayers: exported.isPlayers,
    isHandKnown: true,
  };
}
