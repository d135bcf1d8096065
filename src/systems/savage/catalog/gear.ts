import type { Effect } from "../model/effect.js";
import type { When } from "../model/when.js";
import type { Item } from "./entries.js";
import { ignores, plus } from "./shorthand.js";

const THROWN: Item = { range: "3/6/12", thrown: true, melee: true };
const BULLETS: When = { weaponTags: ["bullet"] };
const STOPS_BULLETS: Effect = { ...plus("damageTaken", -4, BULLETS), exclusive: "ballistic" };
const SHOT_AT: When = { attack: ["ranged", "not area"] };

const melee = (die: string, more?: Item): Item => ({ damage: `Str+${die}`, minStrength: die, ...more });

const bow = (range: string, minStrength: string, more?: Item): Item => ({
  damage: "2d6",
  range,
  minStrength,
  twoHanded: true,
  ...more,
});

const gun = (damage: string, range: string, ap: number, shots: number, more: Item): Item => ({
  damage,
  range,
  ...(ap > 0 && { ap }),
  shots,
  tags: ["bullet"],
  ...more,
});

const pistol = (damage: string, range: string, ap: number, shots: number, more?: Item): Item =>
  gun(damage, range, ap, shots, { minStrength: "d4", pistol: true, semiAuto: true, ...more });

const longArm = (damage: string, range: string, ap: number, shots: number, more?: Item): Item =>
  gun(damage, range, ap, shots, { minStrength: "d6", twoHanded: true, ...more });

const shield = (parry: number, cover: number, minStrength: string, deluxe: number): Item => {
  const covers: Effect = { name: "shield", ...plus("attacksAgainst", cover, SHOT_AT), exclusive: "cover" };
  const shields = cover === 0 ? [] : [plus("armor", 2, { attack: ["ranged"] })];
  return {
    parry,
    minStrength,
    ...(cover < 0 && { effects: [covers] }),
    deluxe: { parry: deluxe, minStrength: "d4", ...(cover < 0 && { effects: shields }) },
  };
};

const bands = (short: number): string => [short, 2 * short, 4 * short].join("/");
const NO_RECOIL: Effect[] = [ignores(["recoil"])];
const GRENADE: Item = { range: bands(5), thrown: true, evadable: true };

const launcher = (damage: string, more?: Item): Item => ({
  damage,
  range: bands(24),
  shots: 1,
  template: "medium",
  heavy: true,
  twoHanded: true,
  ...more,
});

const laser = (damage: string, short: number, shots: number, more: Item): Item => ({
  damage,
  range: bands(short),
  ap: 2,
  shots,
  tags: ["laser"],
  omits: "overcharging, and its victims' +2 against Bleeding Out",
  ...more,
});

/** These have only the Adventure Edition's figures, which Deluxe borrows. */
const HEAVY_AND_FUTURE: Record<string, Item> = {
  "Frag grenade": { ...GRENADE, damage: "3d6", template: "medium" },
  "Stun grenade": {
    ...GRENADE,
    template: "large",
    effects: [{ change: "inflict", state: "stunned", resist: "vigor" }],
  },
  M203: launcher("4d8"),
  Bazooka: launcher("4d8", { ap: 8, snapfire: true }),
  "AT-4": launcher("4d8+2", { ap: 24 }),
  Flamethrower: {
    damage: "3d6",
    template: "cone",
    shots: 10,
    minStrength: "d8",
    heavy: true,
    evadable: true,
    twoHanded: true,
    tags: ["fire"],
    omits: "setting its victims alight",
  },
  SAW: longArm("2d8", bands(30), 2, 200, { minStrength: "d8", rof: 4 }),
  Minigun: longArm("2d8+1", bands(30), 2, 4_000, { minStrength: "d10", rof: 5, minRof: 3 }),
  "M2 Browning": gun("2d10", bands(50), 4, 200, {
    rof: 3,
    heavy: true,
    twoHanded: true,
    effects: NO_RECOIL,
    omits: "that it is fixed to its mount",
  }),
  "Laser pistol": laser("2d6", 15, 50, { minStrength: "d4", pistol: true }),
  "Laser rifle": laser("3d6", 30, 100, { minStrength: "d6", rof: 3, twoHanded: true, effects: NO_RECOIL }),
  "Gatling laser": laser("3d6+4", 50, 800, { minStrength: "d8", rof: 4, twoHanded: true }),
  "Laser sword": { damage: "Str+d6+8", ap: 12, minStrength: "d4" },
  "Flak jacket": { armor: 2, minStrength: "d6" },
  "Body armor": { armor: 4, minStrength: "d4", effects: [STOPS_BULLETS] },
  "Infantry battle suit": { armor: 6, minStrength: "d6", effects: [STOPS_BULLETS] },
};

export const GEAR: Record<string, Item> = {
  Dagger: melee("d4", THROWN),
  Club: melee("d4", { blunt: true }),
  Baton: melee("d4", { blunt: true }),
  Staff: melee("d4", { parry: 1, reach: 1, twoHanded: true, blunt: true }),
  Rapier: melee("d4", { parry: 1 }),
  "Short sword": melee("d6"),
  "Hand axe": melee("d6", THROWN),
  Spear: melee("d6", { ...THROWN, reach: 1, parry: 1, twoHanded: true, versatile: true }),
  Warhammer: melee("d6", {
    ap: 1,
    blunt: true,
    deluxe: { ap: 0, effects: [plus("ap", 1, { target: { tags: ["rigid armor"] } })] },
  }),
  Flail: melee("d6", { blunt: true, tags: ["ignores shields"] }),
  Katana: { damage: "Str+d6+1", minStrength: "d6", twoHanded: true, deluxe: { damage: "Str+d6+2", ap: 2 } },
  "Long sword": melee("d8"),
  "Battle axe": melee("d8"),
  Halberd: melee("d8", { reach: 1, twoHanded: true }),
  "Great sword": melee("d10", { twoHanded: true, deluxe: { parry: -1 } }),
  "Great axe": melee("d10", { ap: 2, parry: -1, twoHanded: true, deluxe: { ap: 1 } }),

  Bow: bow("12/24/48", "d6"),
  "Long bow": bow("15/30/60", "d8", { ap: 1, deluxe: { ap: 0 } }),
  Crossbow: bow("10/20/40", "d6", { ap: 2, shots: 1, deluxe: { range: "15/30/60" } }),
  "Flintlock pistol": gun("2d6+1", "5/10/20", 0, 1, {
    minStrength: "d4",
    pistol: true,
    reload: 3,
    deluxe: { reload: 2 },
  }),
  Peacemaker: pistol("2d6+1", "12/24/48", 1, 6),
  "Glock 9mm": pistol("2d6", "12/24/48", 1, 17),
  "Colt 1911": pistol("2d6+1", "12/24/48", 1, 7),
  "Desert Eagle": pistol("2d8", "15/30/60", 2, 7, { minStrength: "d6" }),
  MP5: longArm("2d6", "12/24/48", 1, 30, { rof: 3 }),
  "Pump shotgun": longArm("3d6/2d6/d6", "12/24/48", 0, 6, { minStrength: "d4", shotgun: true }),
  "Hunting rifle": longArm("2d8", "24/48/96", 2, 5),
  "M-16": longArm("2d8", "24/48/96", 2, 30, { rof: 3, deluxe: { burst: true } }),
  AK47: longArm("2d8+1", "24/48/96", 2, 30, { rof: 3 }),
  "Barrett .50": longArm("2d10", "50/100/200", 4, 10, { minStrength: "d8", deluxe: { snapfire: true, heavy: true } }),
  M60: longArm("2d8+1", "30/60/120", 2, 100, { minStrength: "d8", rof: 3, deluxe: { snapfire: true } }),

  Cloth: { armor: 1, minStrength: "d4" },
  Leather: { armor: 1, minStrength: "d4" },
  "Thick leather": { armor: 2, minStrength: "d6", deluxe: "none" },
  Chain: { armor: 3, minStrength: "d8", deluxe: { armor: 2 } },
  Plate: { armor: 4, minStrength: "d10", tags: ["rigid armor"], deluxe: { armor: 3 } },
  "Kevlar vest": {
    armor: 2,
    minStrength: "d6",
    effects: [STOPS_BULLETS],
    deluxe: { effects: [plus("armor", 2, BULLETS), plus("apAgainst", -4, BULLETS)] },
  },
  "Kevlar with inserts": {
    armor: 4,
    minStrength: "d8",
    effects: [STOPS_BULLETS],
    deluxe: { effects: [plus("armor", 4, BULLETS)] },
  },

  "Small shield": shield(1, 0, "d4", 1),
  "Medium shield": shield(2, -2, "d6", 1),
  "Large shield": shield(2, -4, "d8", 2),

  ...Object.fromEntries(Object.entries(HEAVY_AND_FUTURE).map(([name, item]) => [name, { ...item, deluxe: "none" }])),
};

/** Other names that people use for the same things. */
export const GEAR_ALIASES: Record<string, string> = {
  Knife: "Dagger",
  "Light club": "Club",
  "Light leather": "Leather",
  "Chain mail": "Chain",
  "Plate mail": "Plate",
  Kevlar: "Kevlar vest",
  Glock: "Glock 9mm",
  Barrett: "Barrett .50",
  M1: "Hunting rifle",
  "M203 launcher": "M203",
  M2: "M2 Browning",
};
