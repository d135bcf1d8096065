// Invented characters, in the shapes that Foundry VTT and savaged.us export.
const die = (sides, modifier = 0) => ({ die: { sides, modifier }, "wild-die": { sides: 6 } });

export const item = (type, name, system = {}, more = {}) => ({ type, name, system, effects: [], ...more });
export const skill = (name, sides, modifier) => item("skill", name, die(sides, modifier));
export const adds = (name, key, value, more) => ({ name, changes: [{ key, mode: 2, value: String(value) }], ...more });
export const worn = (name, armor, more) =>
  item("armor", name, {
    armor,
    equipStatus: 3,
    locations: { head: true, torso: true, arms: true, legs: true },
    ...more,
  });

/** With Fighting d8 and Vigor d8, its bare Parry and Toughness are 6. */
export const actor = (items = [], system = {}, more = {}) => ({
  name: "Odile Marsh",
  type: "character",
  _stats: { systemId: "swade" },
  system: {
    attributes: { agility: die(8), smarts: die(6), spirit: die(6), strength: die(8), vigor: die(8) },
    stats: { parry: { value: 6, modifier: 0 }, toughness: { value: 6, armor: 0, modifier: 0 }, size: 0 },
    details: { autoCalcParry: true, autoCalcToughness: true },
    pace: { ground: 6 },
    bennies: { max: 3 },
    ...system,
  },
  items: [skill("Fighting", 8), skill("Unskilled Attempt", 4, -2), ...items],
  effects: [],
  ...more,
});

/** The same as a file of 2020 holds it: under `data`, with text for every number and flag. */
export const old = (document) =>
  JSON.parse(
    JSON.stringify(document, (key, value) =>
      ["number", "boolean"].includes(typeof value) && key !== "mode" ? String(value) : value,
    ).replaceAll('"system', '"data'),
  );

export const sheet = (more = {}) => ({
  name: "Tam Reed",
  wildcard: true,
  swade: true,
  playerCharacter: true,
  attributes: ["agility", "smarts", "spirit", "strength", "vigor"].map((name) => ({
    name,
    value: "d8",
    dieValue: 8,
    mod: 0,
  })),
  skills: [
    { name: "(Unskilled)", value: "d4-2" },
    { name: "Fighting", value: "d8", dieValue: 8, mod: 0 },
  ],
  parryTotal: 6,
  toughnessTotal: 6,
  armorValue: 0,
  paceTotal: 6,
  benniesMax: 3,
  armor: [{ name: "(Unarmored)", armor: 0, equipped: true }],
  weapons: [
    { name: "Unarmed", damage: "Str", range: "Melee", rof: 0, innate: true, profiles: [{ skillName: "Shooting" }] },
  ],
  ...more,
});
