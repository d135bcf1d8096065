import { cachedByObject } from "../../../common/cache.js";
import { findName } from "../../../common/names.js";
import { stepsShort } from "../effects/encumbrance.js";
import { settledIn } from "../effects/settled.js";
import { grants, type Sheet, sumOf } from "../effects/sheet.js";
import { sizeOf } from "../fight/attack/template.js";
import type { Change } from "../model/changes.js";
import type { Effect } from "../model/effect.js";
import { type Gear, PLENTY } from "../model/gear.js";
import type { Weapon } from "../model/setup.js";
import { isRay } from "../model/setup.js";
import { isShield } from "../model/shield.js";
import { outweighs, parseDamageByRange } from "../rules/damage.js";
import { dieAtStep, writeTraitDie } from "../rules/traits.js";

function fistsOf({ effects }: Sheet): Weapon {
  const steps = sumOf(effects, "fists");
  return {
    name: "fists",
    damage: steps > 0 ? `Str+${writeTraitDie(dieAtStep(steps - 1))}` : "Str",
    natural: true,
    blunt: true,
  };
}

const LIGHT_THROW = [6, 12, 24];
const HEAVY_THROW = [3, 6, 12];

/** What a wielder who is too weak gains nothing from. */
const INHERENT: readonly Change[] = ["roll", "damage", "parry", "ap"];

function rangesOf({ range, weight, template }: Weapon, { loadLimit, rules }: Sheet): readonly number[] {
  if (template && isRay(template) && range === undefined) return Array<number>(3).fill(sizeOf(template, rules)[0]);
  if (range !== undefined) return range.split("/").map(Number);
  if (weight === undefined) return [];
  return 2 * weight < loadLimit ? LIGHT_THROW : HEAVY_THROW;
}

/** A gun that holds more than one round. Nothing else tells it from a bow, so it needs one of a gun's keys. */
export function isRepeater({
  semiAuto,
  rof = 1,
  shots,
  reload,
  pistol,
  shotgun,
  burst,
  thrown,
  tags,
}: Weapon): boolean {
  if (semiAuto || rof > 1) return true;
  if (thrown || shots !== undefined || reload) return !thrown && (shots ?? 1) > 1;
  return Boolean(pistol || shotgun || burst || tags?.includes("bullet"));
}

function magazineOf({ uses, shots, ammo, reload }: Weapon, thrown: boolean): Pick<Gear, "capacity" | "spare"> {
  if (uses !== undefined) return { capacity: uses, spare: 0 };
  if (shots === undefined && !reload) return { capacity: ammo ?? (thrown ? 1 : PLENTY), spare: 0 };
  const [capacity, spare] = [shots ?? 1, ammo ?? PLENTY];
  return reload === 0 ? { capacity: Math.min(capacity + spare, PLENTY), spare: 0 } : { capacity, spare };
}

/** A weapon as someone with one arm has to hold it. */
function inOneHand(weapon: Weapon): Weapon {
  if (weapon.versatile) return { ...weapon, twoHanded: false, parry: 0 };
  return { ...weapon, offHand: false, oneHand: weapon.twoHanded };
}

export function gearOf(given: Weapon, index: number, sheet: Sheet): Gear {
  const weapon = grants(sheet.effects, "oneArm") ? inOneHand(given) : given;
  const thrown = weapon.thrown === true || weapon.weight !== undefined;
  const further = thrown ? sumOf(sheet.effects, "throwRange") : 0;
  const ranges = rangesOf(weapon, sheet).map((inches, band) => inches + further * 2 ** band);
  const damage = weapon.damage === undefined ? [] : parseDamageByRange(weapon.damage);
  const natural = weapon.natural === true;
  const melee = ranges.length === 0 || weapon.melee === true;
  const tooWeak =
    damage.some((band) => outweighs(band, sheet.carrying)) ||
    (melee && stepsShort(sheet.carrying, weapon.minStrength) > 0);

  const tooHeavy = tooWeak && !natural;
  return {
    name: weapon.name,
    index,
    weapon: isShield(weapon) ? { ...weapon, offHand: true } : weapon,
    natural,
    unarmed: index === sheet.character.weapons.length,
    melee,
    thrown,
    twoHanded: weapon.twoHanded === true && weapon.oneHand !== true,
    tooHeavy,
    reach: tooHeavy ? 0 : (weapon.reach ?? 0),
    ranges,
    rof: (weapon.rof ?? 1) + (isRepeater(weapon) && grants(sheet.effects, "fasterFire") ? 1 : 0),
    damage,
    ...magazineOf(weapon, thrown),
    reloadActions: weapon.reload ?? 1,
  };
}

/** A character's weapons, and last of all its fists. */
export const arsenalOf = cachedByObject((sheet: Sheet): readonly Gear[] =>
  [...sheet.character.weapons, fistsOf(sheet)].map((weapon, index) => gearOf(weapon, index, sheet)),
);

/** The shield or second weapon for a hand that is free. */
export const offHandItem = (arsenal: readonly Gear[], { effects }: Sheet): Gear | null =>
  (!grants(effects, "oneArm") && arsenal.find(({ weapon }) => weapon.offHand)) || null;

function shortOfStrength({ weapon, melee, natural }: Gear, { carrying, rules }: Sheet): Effect {
  const by = melee || natural ? 0 : -stepsShort(carrying, weapon.minStrength);
  const braced = weapon.bipod && rules.bipodWaivesStrength;
  return { name: "minimum Strength", change: "roll", of: ["attack"], by, ...(braced && { when: { moved: true } }) };
}

/** What a weapon's figures and qualities do while it is in hand. */
export function gearEffects(gear: Gear, sheet: Sheet): Effect[] {
  const { parry = 0, ap = 0, improvised, effects = [] } = gear.weapon;
  const adds = isShield(gear.weapon) || grants(sheet.effects, "bothParries");
  const tied = sheet.effects.filter((effect) => effect.with && findName(effect.with, [gear.name]));
  const own = settledIn(effects, sheet.states).filter(({ aura }) => !aura);
  const improvises = sheet.effects.some(
    ({ change, of, by }) => change === "ignore" && !by && of?.includes("improvised weapon"),
  );
  const figures: Effect[] = [
    { change: "parry", by: parry, ...(parry > 0 && !adds && { exclusive: "weapon parry" }) },
    { change: "parry", by: isShield(gear.weapon) ? -parry : 0, when: { weaponTags: ["ignores shields"] } },
    { change: "ap", by: ap },
    {
      name: "improvised weapon",
      change: "parry",
      by: improvised && gear.melee && !improvises ? sheet.rules.improvisedParry : 0,
    },
    shortOfStrength(gear, sheet),
  ];
  const isLost = ({ change, by = 0 }: Effect): boolean => gear.tooHeavy && by > 0 && INHERENT.includes(change);
  return [...figures.filter(({ by }) => by !== 0), ...own].filter((effect) => !isLost(effect)).concat(tied);
}
