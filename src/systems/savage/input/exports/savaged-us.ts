// Reads the generic export of savaged.us.
import { sum } from "simple-statistics";
import type { TraitDie } from "../../rules/traits.js";
import type { Exported, ExportedTalent, ExportedWeapon } from "./exported.js";
import type { Fields } from "./fields.js";

/** The site's entries for having no skill and no armour are in brackets. */
const isReal = (entry: Fields): boolean => !entry.text("name").startsWith("(");

function dieIn(text: string): TraitDie | undefined {
  const [, sides, bonus = "0"] = /^1?d(\d{1,2}) ?([+-] ?\d{1,2})?/i.exec(text) ?? [];
  return sides ? { sides: Number(sides), bonus: Number(bonus.replace(" ", "")) } : undefined;
}

/** An attribute's `value` leaves out its `mod`, though not the steps past a d12. A skill's has it all. */
function attributeDie(attribute: Fields): TraitDie | undefined {
  const written = dieIn(attribute.text("value"));
  const value = attribute.number("dieValue") ?? written?.sides;
  if (!value) return undefined;
  const bonus = attribute.number("mod") ?? 0;
  const steps = value > 12 ? value - 12 : value === 12 && bonus !== written?.bonus ? (written?.bonus ?? 0) : 0;
  return { sides: Math.min(value, 12), bonus: bonus + steps };
}

function weaponOf(weapon: Fields): ExportedWeapon {
  const profiles = weapon.list("profiles");
  const profile = profiles[weapon.number("activeProfile") ?? 0] ?? profiles[0] ?? weapon;
  const range = weapon.text("range") || profile.text("range");
  const isMelee = (one: Fields): boolean => /^melee$/i.test(one.text("range"));
  const damage = weapon.text("damage") || profile.text("damage");
  // A spear has a profile for each way to use it.
  const throwing = profiles.find((one) => /\d\/\d/.test(one.text("range")) && /^str/i.test(one.text("damage")));
  const hurled = isMelee(weapon)
    ? weapon.isOn("thrown")
      ? profiles.find((one) => !isMelee(one))
      : throwing
    : undefined;
  const thrown = weapon.isOn("thrown") || hurled !== undefined;
  const inMelee = isMelee(profile) ? profile : profiles.find(isMelee);
  const others = profiles.filter((one) => ![profile, hurled, inMelee].includes(one));
  const more = profile.text("additionalDamage");
  return {
    name: weapon.text("name"),
    damage,
    range: hurled?.text("range") || range,
    notes: weapon.text("notes"),
    // Unarmed is exported with Shooting as its skill.
    skill: isMelee(weapon) ? "" : profile.text("skillName"),
    melee: [weapon, ...profiles].some(isMelee) || undefined,
    toHit: profile.number("toHitMod"),
    isReadied: weapon.isOn("equipped"),
    left: [
      ...(/[1-9]/.test(more) && !damage.includes(more) ? [`${more} more damage`] : []),
      ...others.map((one) => `the mode ${one.text("name") || one.text("damage")}`),
    ],
    ap: weapon.number("ap"),
    rof: weapon.number("rof"),
    shots: weapon.number("shots"),
    reach: weapon.number("reach"),
    parry: profile.number("parry_modifier"),
    quantity: weapon.number("quantity"),
    minStrength: weapon.text("minStr"),
    heavy: profile.isOn("heavy_weapon"),
    twoHanded: profile.isOn("requires_2_hands"),
    thrown,
    natural: weapon.isOn("innate"),
    offHand: weapon.isOn("equipped") && /^(secondary|off)/i.test(weapon.text("equippedAs")),
  };
}

/** The total is the torso's. Elsewhere there is natural armour, and the best piece that covers the place. */
function armorOf(sheet: Fields, worn: Fields[]): Exported["armor"] {
  const torso = sheet.number("armorValue") ?? 0;
  const bestOn = (place: string): number =>
    worn.reduce((best, piece) => Math.max(best, piece.isOn(`covers${place}`) ? (piece.number("armor") ?? 0) : 0), 0);
  const natural = sum(sheet.list("naturalArmor").map((one) => one.number("armor", "armorValue") ?? 0));
  const at = (...places: string[]): number | undefined =>
    worn.length > 0 ? natural + Math.min(...places.map(bestOn)) : undefined;
  return {
    torso,
    head: at("Head"),
    limbs: at("Arms", "Legs"),
    pieces: worn.map((piece) => piece.text("name")),
    isPenaltyCounted: true,
    minStrengths: worn.map((piece) => piece.text("minStr")),
    isHeavy: sheet.isOn("heavyArmor"),
  };
}

function readOne(sheet: Fields, isPlayers: boolean): Exported {
  const isEquipped = (item: Fields): boolean => item.isOn("equipped");
  const names = (items: Fields[]): string => items.map((item) => item.text("name")).join(", ");
  const packed = (kind: string): Fields[] => sheet.list("gear").flatMap((bag) => bag.list(`contains.${kind}`));
  const [armor, shields] = ["armor", "shields"].map((kind) => [...sheet.list(kind), ...packed(kind)].filter(isReal));
  // Damaging powers are listed among the weapons too.
  const weapons = [...sheet.list("weapons"), ...packed("weapons"), ...sheet.list("otherAttacks")]
    .filter((weapon) => !/^power, power points:/i.test(weapon.text("notes")))
    .sort((one, other) => Number(isEquipped(other)) - Number(isEquipped(one)));
  const talents = (["edges", "hindrances", "abilities"] as const).flatMap((kind) =>
    sheet.list(kind).map(
      (one): ExportedTalent => ({
        kind,
        names: [one.text("name")],
        description: one.text("description"),
        isMajor: one.isOn("major"),
      }),
    ),
  );
  const backgrounds = sheet.list("abs");
  const running = dieIn(sheet.text("runningDie"));
  return {
    name: sheet.text("name"),
    wildCard: sheet.isOn("wildcard"),
    isPlayers,
    edition: sheet.has("swade") && !sheet.isOn("swade") ? "deluxe" : "swade",
    attributes: sheet.list("attributes").map((one) => [one.text("name", "label"), attributeDie(one)]),
    skills: sheet
      .list("skills")
      .filter(isReal)
      .map((one) => [one.text("name"), dieIn(one.text("value"))]),
    talents,
    weapons: weapons.map(weaponOf),
    shields: shields
      .filter(isEquipped)
      .map((one) => ({ name: one.text("name"), parry: one.number("parry") ?? 0, cover: one.number("cover") ?? 0 })),
    armor: armorOf(sheet, armor.filter(isEquipped)),
    size: sheet.number("size") ?? 0,
    pace: sheet.number("paceTotal"),
    // A setting with no skill called Fighting leaves this at 0.
    parry: sheet.number("parryTotal") || undefined,
    isParryWorkedOut: true,
    toughness: sheet.number("toughnessTotal") || undefined,
    untouched: [],
    bonuses: { running: running?.bonus },
    runningDie: running?.sides,
    bennies: sheet.number("benniesMax"),
    wounds: sheet.number("woundsMax"),
    powers: backgrounds.flatMap((one) => one.list("powers").map((power) => power.text("originalName", "name"))),
    powerPoints: Math.max(0, ...backgrounds.slice(0, 100).map((one) => one.number("powerPointsMax") ?? 0)) || undefined,
    arcaneSkill: backgrounds.map((one) => one.text("arcaneSkill")).find(Boolean) ?? "",
    carried: [...sheet.list("gear"), ...packed("gear")].map((item) => item.text("name")),
    left: [
      ["Shields not readied", names(shields.filter((one) => !isEquipped(one)))],
      [
        "A second arcane skill and store of Power Points",
        backgrounds
          .filter((one) => one.list("powers").length > 0)
          .slice(1)
          .map((one) => one.text("arcaneSkill"))
          .join(", "),
      ],
      ["Armour not worn", names(armor.filter((one) => !isEquipped(one)))],
    ],
    harms: [...(sheet.number("wounds") ? ["Wounds"] : []), ...(sheet.number("fatigue") ? ["Fatigue"] : [])],
  };
}

/** The character, and then its allied Extras, who are on its side. */
export const readSavagedUs = (sheet: Fields): Exported[] =>
  [sheet, ...sheet.list("alliedExtras")].map((one) => readOne(one, sheet.isOn("playerCharacter")));
