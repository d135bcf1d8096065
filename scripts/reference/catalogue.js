import { execFileSync } from "node:child_process";
import { code, plain, table } from "./markdown.js";

const SHOW = "`wilddie show NAME` prints an entry in full, to [copy and alter](../catalogue.md).";
const EDITIONS = `Each entry is as the Adventure Edition has it. "In Deluxe" gives what differs under the \`deluxe\` and \`reference\` rules.`;
const BORROWED = "Where Deluxe has no such entry, the Adventure Edition's is used.";

function entriesOf(kind, ...flags) {
  const json = execFileSync(process.execPath, ["dist/wilddie.js", "list", kind, ...flags, "--json"]);
  return Object.entries(JSON.parse(json)[kind]);
}

const joined = (parts, between = ", ") => parts.filter(Boolean).join(between);
const omitted = ({ omits }) => omits && `Not simulated: ${omits}.`;
const meaningOf = (entry) => plain(joined([entry.description, omitted(entry)], " "));

const inDeluxe = ({ deluxe }, words) => (deluxe === "none" ? "No such entry." : deluxe && words(deluxe));

const needsOf = ({ requires }) => requires && (joined(requires) || "nothing");

function talentChanges(deluxe) {
  const isUntold = !deluxe.description && Object.keys(deluxe).some((key) => !["requires", "omits"].includes(key));
  return joined(
    [isUntold && "Its details differ.", meaningOf(deluxe), deluxe.requires && `Needs ${needsOf(deluxe)}.`],
    " ",
  );
}

const talentRow = ([name, entry]) => ({
  Name: name,
  "What it does": meaningOf(entry),
  Needs: needsOf(entry),
  "In Deluxe": inDeluxe(entry, talentChanges),
});

/** An item's keys, as a scenario writes them. */
function keysOf({ effects, omits, deluxe, ...keys }) {
  const written = Object.entries(keys).map(([key, value]) => code(value === true ? key : `${key}: ${value}`));
  const rules = effects && (effects.length > 0 ? "an effect of its own" : "no effect of its own");
  return joined([joined([...written, rules]), plain(omitted({ omits }))], ". ");
}

const itemRow = ([name, { damage, range, armor, minStrength, ...rest }]) => ({
  Name: name,
  Damage: damage,
  Range: range,
  Armour: armor,
  "Least Strength": minStrength,
  "Other keys": keysOf(rest),
  "In Deluxe": inDeluxe(rest, keysOf),
});

function costOf({ cost, choices = {} }) {
  const costs = [cost, ...Object.values(choices).map((choice) => choice.cost)].filter(Number.isFinite);
  return joined([...new Set([Math.min(...costs), Math.max(...costs)])].filter(Number.isFinite).map(String), " to ");
}

const powerRow = ([name, power]) => ({
  Name: name,
  "What it does": meaningOf(power),
  "Power Points": costOf(power),
  Range: power.range,
});

const powersIn = (rules) => table(entriesOf("powers", "--rules", rules).map(powerRow));

const namesOf = (...lists) => joined(lists.flat().map((one) => one?.name ?? one?.base ?? one));

const characterRow = ([name, { wildCard, skills, weapons, armor, edges, hindrances, abilities, powers }]) => ({
  Name: name,
  Kind: wildCard ? "Wild Card" : "Extra",
  Skills: joined(Object.entries(skills).map((skill) => skill.join(" "))),
  "Weapons and armour": namesOf(weapons, typeof armor === "number" ? `armour +${armor}` : armor),
  "Edges, abilities and powers": namesOf(edges, hindrances, abilities, powers),
});

const talentPage = (title, kind) => [
  `# ${title}`,
  `${EDITIONS} ${BORROWED}\n${SHOW} \`wilddie list ${kind}\` ends with the names that are accepted, but not simulated.`,
  table(entriesOf(kind).map(talentRow)),
];

function gearPage() {
  const gear = entriesOf("gear");
  const rowsOf = (isWorn) => gear.filter(([, item]) => "armor" in item === isWorn).map(itemRow);
  return [
    "# Gear",
    `${EDITIONS} ${BORROWED}\n[Weapons](../savage-fights.md#weapons) explains the keys. ${SHOW}`,
    ...["## Weapons and shields", table(rowsOf(false)), "## Armour", table(rowsOf(true))],
  ];
}

export const cataloguePages = () => ({
  "edges.md": talentPage("Edges", "edges"),
  "hindrances.md": talentPage("Hindrances", "hindrances"),
  "abilities.md": talentPage("Special abilities", "abilities"),
  "gear.md": gearPage(),
  "powers.md": [
    "# The powers of each edition",
    "Brackets give what a raise does. A range of `smarts` is as many inches as the caster's Smarts die has sides, and a cone has no range.",
    "`wilddie show NAME` adds a power's choices and modifiers. [Powers](../powers.md) explains casting.",
    ...["## The Adventure Edition", powersIn("swade"), "## Deluxe, and the `reference` rules", powersIn("deluxe")],
  ],
  "characters.md": [
    "# Starter characters",
    "`include: starter` brings these into a scenario. `wilddie show NAME` prints a whole sheet.",
    table(entriesOf("characters").map(characterRow)),
  ],
});
